"""Finds a call by its loudness alone. A spotter's phones miss a slow voice, an accent or a ringing room."""

import numpy as np

from voice_models.hearing.recogniser import Spot
from voice_models.hearing.tape import SILENT, Tape, blocks

_AGO = blocks(1.28)  # By now the spotter has had its say.
_BEFORE = blocks(1.0)
_SWELL = blocks(0.16)  # A voice takes this long to rise.
_SHORTEST, _LONGEST = blocks(0.5), blocks(1.0)
_STANDS_OUT = 6.0  # Decibels.
_CLARITY = -20.0  # Any find of the spotter's is clearer.


def call_after_lull(tape: Tape) -> Spot | None:
    """The word that began a moment ago, if it rose above all that came just before."""

    def rises(at: int) -> bool:
        return tape.peak(at, at + 1) > max(tape.peak(at - _BEFORE, at - _SWELL) + _STANDS_OUT, SILENT)

    start = tape.now - _AGO
    if start < 0 or not rises(start) or any(map(rises, range(start - _SWELL, start))):
        return None
    quietest = int(np.argmin(tape.levels(start + _SHORTEST, start + _LONGEST)))
    return Spot(start, start + _SHORTEST + quietest, _CLARITY)

"""Keeps the narrator from obeying itself, by what it is known to be saying."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz.distance.Indel import normalized_similarity as likeness

from voice_models.hearing.config import bare_words

_LATEST = 1.6  # Seconds by which a speaker may lag, until its lag has been measured.
_RINGS = 0.2  # Seconds for which the room holds a line's end.
_MEMORY = 20.0


@dataclass
class _SaidLine:
    words: list[str]
    holds_wake: bool
    ended: float = math.inf


class OwnVoice:
    def __init__(self, wakes: Sequence[str]) -> None:
        self.lag: float | None = None  # From playing a sound to hearing it, if known.
        self._wakes = wakes
        self._lines: list[_SaidLine] = []

    def says(self, text: str | None, now: float) -> None:
        for line in self._lines:
            line.ended = min(line.ended, now)
        self._lines = [line for line in self._lines if line.ended > now - _MEMORY]
        if text:
            words = bare_words(text).split()
            self._lines.append(_SaidLine(words, any(_holds(words, wake) for wake in self._wakes)))

    def said_wake(self, since: float) -> bool:
        return any(line.holds_wake for line in self._audible(since))

    def said(self, text: str, since: float) -> bool:
        """Whether a sound that lasted until `since`, and was heard as `text`, may have been ours."""
        return any(_holds(line.words, bare_words(text)) for line in self._audible(since))

    def _audible(self, since: float) -> list[_SaidLine]:
        lag = _LATEST if self.lag is None else self.lag
        return [line for line in self._lines if line.ended + lag + _RINGS > since]


def _holds(words: list[str], text: str) -> bool:
    """Loosely, since players choose their names: "Nar Rater" must count as "narrator"."""
    letters = text.replace(" ", "")
    return any(
        likeness("".join(words[at : at + count]), letters) >= 0.75
        for count in range(1, len(text.split()) + 3)
        for at in range(len(words))
    )

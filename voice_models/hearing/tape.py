"""The last few seconds of sound. Nothing older is kept anywhere."""

import numpy as np
import numpy.typing as npt

from voice_models.hearing.config import RATE

Audio = npt.NDArray[np.float32]  # Mono, at RATE, from -1 to 1.

STEP = 0.04
BLOCK = round(RATE * STEP)
_KEPT = 300  # Blocks.


class Tape:
    """Positions are counted in blocks since listening began."""

    def __init__(self) -> None:
        self.now = 0
        self._blocks = np.zeros((_KEPT, BLOCK), np.float32)

    def append(self, block: Audio) -> None:
        self._blocks[self.now % _KEPT] = block
        self.now += 1

    def audio(self, start: int, end: int) -> Audio:
        slots = [at % _KEPT for at in range(max(start, 0, self.now - _KEPT), min(end, self.now))]
        return self._blocks[slots].ravel()


def blocks(seconds: float) -> int:
    return round(seconds / STEP)

"""The last few seconds of sound, and how loud each moment was. Nothing older is kept anywhere."""

import numpy as np
import numpy.typing as npt

from voice_models.hearing.config import RATE

Audio = npt.NDArray[np.float32]  # Mono, at RATE, from -1 to 1.

STEP = 0.04
BLOCK = round(RATE * STEP)
SILENT = -75  # Decibels.
_KEPT = 300  # Blocks.


class Tape:
    """Positions are counted in blocks since listening began."""

    def __init__(self) -> None:
        self.now = 0
        self._blocks = np.zeros((_KEPT, BLOCK), np.float32)
        self._powers = np.zeros(_KEPT)
        hertz = np.fft.rfftfreq(BLOCK, 1 / RATE)
        self._voice_band = (hertz >= 200) & (hertz <= 5000)
        self._taper = np.hanning(BLOCK) ** 0.5

    def append(self, block: Audio) -> None:
        spectrum = np.fft.rfft(block * self._taper)[self._voice_band]
        self._blocks[self.now % _KEPT] = block
        self._powers[self.now % _KEPT] = 4 * np.vdot(spectrum, spectrum).real / BLOCK**2
        self.now += 1

    def _slots(self, start: int, end: int) -> list[int]:
        return [at % _KEPT for at in range(max(start, 0, self.now - _KEPT), min(end, self.now))]

    def audio(self, start: int, end: int) -> Audio:
        return self._blocks[self._slots(start, end)].ravel()

    def levels(self, start: int, end: int) -> Audio:
        """Decibels below full scale, each the mean of a block and the one before."""
        powers = self._powers[self._slots(start - 1, end)]
        if len(powers) > 1:
            powers = (powers[1:] + powers[:-1]) / 2
        return (10 * np.log10(powers + 1e-10)).astype(np.float32)

    def peak(self, start: int, end: int) -> float:
        return float(self.levels(start, end).max(initial=-100))

    def rise(self, start: int, end: int) -> float:
        """How much louder a stretch is than the moment before it. Someone who calls out stands out."""
        return self.peak(start, end) - self.peak(start - 11, start - 2)

    def floor(self) -> float:
        """The level of the room behind whoever is nearest."""
        levels = np.sort(self.levels(self.now - 125, self.now))
        return float(levels[len(levels) // 5])


def blocks(seconds: float) -> int:
    return round(seconds / STEP)

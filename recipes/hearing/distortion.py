"""Bends a spectrogram, so that a few voices stand for many."""

from random import Random

import numpy as np

from voice_models.hearing.tape import Audio

_FRAMES_A_SYLLABLE = 18


def distorted(bands: Audio, chance: Random) -> Audio:
    count, frames = bands.shape
    if chance.random() < 0.5:  # Another throat: the formants move apart from the pitch, and from each other.
        knots = np.linspace(0, count - 1, 6)
        shifts = [0, *(chance.gauss(0, 1.3) for _ in knots[2:]), 0]
        bands = _read_at(bands, np.interp(np.arange(count), knots, knots + shifts))
    if chance.random() < 0.5:  # Another rhythm.
        paces = [chance.lognormvariate(0, 0.18) for _ in range(frames // _FRAMES_A_SYLLABLE + 1)]
        times = np.cumsum(np.repeat(paces, _FRAMES_A_SYLLABLE)[:frames])
        bands = _read_at(bands.T, np.interp(times, times[[0, -1]], [0, frames - 1])).T
    if chance.random() < 0.35:
        low = chance.randrange(count)
        bands[low : low + chance.randint(2, 10)] = bands.mean()
    return bands


def _read_at(rows: Audio, places: np.ndarray) -> Audio:
    below = places.astype(int).clip(0, len(rows) - 2)
    share = (places - below).astype(np.float32)[:, None]
    return rows[below] * (1 - share) + rows[below + 1] * share

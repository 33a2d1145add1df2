"""The few instruments that the cues and the night are played on."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from voice_models.speaking.config import RATE

Wave = NDArray[np.float64]
# Each partial's frequency against the note's, its strength, and its life against the note's.
Timbre = tuple[tuple[float, float, float], ...]


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hertz(midi_note: float) -> float:
    return float(440 * 2 ** ((midi_note - 69) / 12))


def strike(midi_note: float, ring: float, timbre: Timbre) -> Wave:
    """A struck note that has died away after `ring` seconds."""
    t = clock(ring)
    wave = np.zeros_like(t)
    for ratio, strength, life in timbre:
        if (frequency := hertz(midi_note) * ratio) < RATE * 0.45:
            wave += strength * np.sin(2 * np.pi * frequency * t) * np.exp(-6 * t / (ring * life))
    return np.asarray(wave * np.minimum(t / 0.004, 1) * np.minimum((ring - t) / 0.05, 1))


def whistle(pitches: Iterable[float], seconds: float) -> Wave:
    """A soft tone that glides through these frequencies."""
    points = list(pitches)
    along = clock(seconds) / seconds
    phase = 2 * np.pi * np.cumsum(np.interp(along, np.linspace(0, 1, len(points)), points)) / RATE
    return np.asarray((np.sin(phase) + 0.08 * np.sin(2 * phase)) * np.sin(np.pi * along) ** 2)


def arrange(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Adds up sounds, each starting at its own time in seconds."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    whole = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        whole[start : start + len(wave)] += wave
    return whole


def in_a_hall(wave: Wave, seconds: float, wet: float) -> Wave:
    """Reverberation, by convolving with dying noise."""
    t = clock(seconds)
    echoes = np.random.default_rng(0).standard_normal(len(t)) * np.exp(-7 * t / seconds) * (t > 0.02)
    echoes *= wet / np.sqrt((echoes**2).sum())
    length = len(wave) + len(t)
    size = 1 << length.bit_length()
    dull = 1 / np.sqrt(1 + (np.fft.rfftfreq(size, 1 / RATE) / 3000) ** 2)
    return np.fft.irfft(np.fft.rfft(wave, size) * (1 + np.fft.rfft(echoes, size) * dull))[:length]

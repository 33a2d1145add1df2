"""Sound as Whisper takes it, for listening and for training alike."""

import math
from functools import cache

import numpy as np

from voice_models.hearing.config import RATE
from voice_models.hearing.tape import Audio

HOP, _SPAN, _BANDS = 160, 400, 80
_PEAK = 0.4


@cache
def mel_filters() -> Audio:
    """Triangles of equal area on Slaney's mel scale, which is linear up to 1 kHz (15 mels)."""
    step = math.log(6.4) / 27
    mels = np.linspace(0, 15 + math.log(RATE / 2000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_SPAN, 1 / RATE)
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, at, [0, 2 / (at[2] - at[0]), 0]) for at in corners], np.float32)


def spectrogram(sound: Audio) -> Audio:
    """A row for each band. It is the same whatever the microphone's gain."""
    centred = sound - sound.mean()
    padded = np.pad(centred * (_PEAK / max(np.abs(centred).max(), 1e-9)), _SPAN // 2, mode="reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, _SPAN)[::HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(_SPAN + 1)[:-1].astype(np.float32))) ** 2
    mel = np.log10(np.maximum(mel_filters() @ power.T, 1e-10))
    return np.ascontiguousarray((np.maximum(mel, mel.max() - 8) + 4) / 4, np.float32)

"""Makes every voice equally loud."""

import numpy as np

from voice_models.speaking.config import RATE, Samples, gain

SPEECH_LOUDNESS = -18.0

_FRAME = 1024
_KNEE = 0.8


def _k_weighting() -> Samples:
    """The power response of ITU-R BS.1770's filter: a cut below 38 Hz and 4 dB more above 1.7 kHz."""
    hertz = np.fft.rfftfreq(_FRAME, 1 / RATE)
    treble = (hertz / 1682) ** 4
    power = (hertz**2 / (hertz**2 + 38**2)) ** 2 * (1 + gain(4) ** 2 * treble) / (1 + treble)
    return np.asarray(power, np.float32)


_WEIGHTS = _k_weighting()


def loudness(samples: Samples) -> float:
    """Roughly LUFS, gated on frames short enough to measure one word."""
    frames = np.pad(samples, (0, _FRAME - len(samples) % _FRAME)).reshape(-1, _FRAME)
    power = (np.abs(np.fft.rfft(frames)) ** 2 * _WEIGHTS).sum(axis=1) * 2 / _FRAME**2 + 1e-12
    return float(10 * np.log10(power[power >= power.mean() / 10].mean()) - 0.691)


def level(samples: Samples) -> Samples:
    """Speech at the standard loudness, without the silence that its engine put at either end."""
    if not len(samples) or (peak := float(np.abs(samples).max())) < 1e-4:
        return samples[:0]
    audible = np.flatnonzero(np.abs(samples) > peak * gain(-42))
    speech = samples[max(0, audible[0] - RATE // 200) : audible[-1] + RATE // 50]
    speech = speech * gain(SPEECH_LOUDNESS - loudness(speech))
    ramp = np.linspace(0, 1, min(RATE // 250, len(speech)), dtype=np.float32)
    speech[: len(ramp)] *= ramp
    speech[-len(ramp) :] *= ramp[::-1]
    return soften(speech)


def soften(samples: Samples) -> Samples:
    """Rounds off the rare peak that would clip."""
    over = np.abs(samples) - _KNEE
    if not (over > 0).any():
        return samples
    rounded = np.sign(samples) * (_KNEE + (0.99 - _KNEE) * np.tanh(over / (0.99 - _KNEE)))
    return np.where(over > 0, rounded, samples).astype(np.float32)


def to_pcm(samples: Samples) -> bytes:
    return (samples * 32767).round().astype("<i2").tobytes()


def from_pcm(data: bytes) -> Samples:
    return np.frombuffer(data, "<i2", len(data) // 2).astype(np.float32) / np.float32(32767)

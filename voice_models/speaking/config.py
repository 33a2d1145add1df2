"""What every part of speaking agrees on."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voice_models import downloads
from voice_models.downloads import FIRST_LANGUAGE, Folders
from voice_models.speaking.diction import Diction

RATE = 22_050

# Mono, at RATE, from -1 to 1.
Samples = NDArray[np.float32]


@dataclass(frozen=True)
class VoiceConfig:
    engine: str = "auto"  # Or a name in the table of engines.
    folders: Folders = field(default_factory=dict)
    speaker: str | None = None
    voice: str | None = None  # None is the engine's default.
    theme: str = ""  # Chooses that default, where an engine has a voice to suit each.
    speed: float = 1.0
    cache_folder: Path = field(default_factory=lambda: downloads.cache_folder())
    language: str = FIRST_LANGUAGE  # Whose downloaded voices to use.
    diction: Diction = field(default_factory=Diction)


def silence(seconds: float) -> Samples:
    return np.zeros(max(0, round(seconds * RATE)), np.float32)


def resample(samples: Samples, rate: float) -> Samples:
    """From this rate to RATE."""
    if rate == RATE:
        return samples
    import soxr

    return np.asarray(soxr.resample(samples, rate, RATE), np.float32)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))

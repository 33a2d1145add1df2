"""The recordings of real people and rooms, in parts that share no file and no named speaker."""

import zlib
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from voice_models.hearing.tape import Audio

UNSEEN_WAKE = "jarvis"  # Nobody says it in training.


@cache
def read(path: Path) -> Audio:
    return soundfile.read(path, dtype="float32")[0]


@cache
def files(folder: Path, part: str, name: str) -> list[Path]:
    """Half are for the "report". Most of the rest are to "train" on, and the remainder to "tune" on."""
    paths = sorted((folder / name).glob("*.flac"))
    if name in ("rooms", "meetings"):  # Too few for a hash to share out evenly.
        kept = paths[::2]
        return {"report": paths[1::2], "tune": kept[1::2], "train": kept[::2]}[part]

    def part_of(path: Path) -> str:
        number = zlib.crc32(path.stem.split("-" if name == "speech" else "_")[0].encode())
        if number % 2:
            return "report"
        return "tune" if number // 2 % 4 == 0 or name == f"wake/{UNSEEN_WAKE}" else "train"

    return [path for path in paths if part_of(path) == part]


def rms(audio: Audio) -> float:
    return float(np.sqrt(np.mean(audio**2))) + 1e-9


def powers(audio: Audio) -> Audio:
    """Of each 10 ms."""
    return (audio[: len(audio) // 160 * 160].reshape(-1, 160) ** 2).mean(axis=1)


def speech_span(audio: Audio) -> tuple[int, int]:
    """From the first to the last 10 ms within 30 dB of the loudest and clear of the clip's own noise."""
    power = powers(audio)
    gate = min(max(power.max() / 1000, 4 * np.percentile(power, 10)), power.max() / 30)
    loud = np.flatnonzero(power > gate)
    return max(0, loud[0] - 2) * 160, (loud[-1] + 3) * 160


def trimmed(audio: Audio) -> Audio:
    """The speech alone, at unit level."""
    speech = audio[slice(*speech_span(audio))]
    return speech / rms(speech)

"""What the listener asks of a recogniser."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

import numpy as np
import numpy.typing as npt

from voice_models.hearing.config import EarsConfig

Audio = npt.NDArray[np.float32]  # Mono, at config.RATE, within -1..1.


class Expect(Enum):
    WAKE = auto()  # The wake word, and perhaps a command after it.
    COMMAND = auto()  # A command, with or without the wake word.
    ANSWER = auto()  # Yes or no.


@dataclass(frozen=True)
class Spot:
    """Where the wake word may have been said, in seconds before the end of the audio fed so far."""

    began: float
    ended: float


@dataclass(frozen=True)
class Verdict:
    woke: bool = False  # The wake word is there, or wasn't needed.
    alone: bool = False  # It is certainly there, and nothing follows it.
    phrase: str | None = None
    sure: bool = False


class Spotter(Protocol):
    def feed(self, block: Audio) -> Spot | None: ...


class Judge(Protocol):
    def judge(self, window: Audio, expect: Expect) -> Verdict: ...


@dataclass(frozen=True)
class Recogniser:
    name: str
    spotter: Spotter
    judge: Judge


def pcm(audio: Audio) -> bytes:
    return (np.clip(audio, -1, 1) * 32767).astype(np.int16).tobytes()


def read_transcript(text: str, config: EarsConfig, expect: Expect) -> Verdict:
    wake = next((wake for wake in config.wake if f"{text} ".startswith(f"{wake} ")), "")
    if expect is Expect.WAKE and not wake:
        return Verdict()
    rest = text.removeprefix(wake).strip()
    known = rest in (config.answers if expect is Expect.ANSWER else config.commands)
    return Verdict(woke=True, alone=bool(wake) and not rest, phrase=rest if known else None, sure=known)

"""What the listener asks of a recogniser."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

import numpy as np

from voice_models.hearing.config import EarsConfig
from voice_models.hearing.tape import Audio, Tape, blocks

SEARCH_EVERY = blocks(0.4)  # For a spotter that searches in windows.


class Expect(Enum):
    WAKE = auto()  # The wake word, and perhaps a command after it.
    COMMAND = auto()  # A command, with or without the wake word.
    ANSWER = auto()  # Yes or no.

    def phrases(self, config: EarsConfig) -> dict[str, str]:
        return config.answers if self is Expect.ANSWER else config.commands


class Call(Enum):
    """Whether a sound is the wake word."""

    NO = auto()
    FAINT = auto()  # Worth hearing out.
    CLEAR = auto()  # Worth ducking for.


@dataclass(frozen=True)
class Spot:
    """Where on the tape the wake word may have been said."""

    start: int
    end: int
    clarity: float = 0.0  # The spotter's own score. Above 10 or so, it is usually right.

    def overlaps(self, other: "Spot", slack: int) -> bool:
        return self.start < other.end - slack and other.start < self.end


@dataclass(frozen=True)
class Glance:
    call: Call
    likeness: float = 0.0  # Log odds, by its phones alone, that this is the wake word and not a rhyme.


@dataclass(frozen=True)
class Summons:
    """What is known of a wake word before its command is heard."""

    likeness: float = 0.0
    headroom: float = 60.0  # Decibels above the room's floor.
    amid_talk: float = 0.0  # From 0 to 1: how far it merely carries on the talk before it, at the same level.


@dataclass(frozen=True)
class Verdict:
    woke: bool = False  # The wake word is there, or wasn't needed.
    alone: bool = False  # It is certainly there, and nothing follows it.
    phrase: str | None = None
    sure: bool = False


class Spotter(Protocol):
    def spot(self, tape: Tape) -> Spot | None:
        """Called once for each block added to the tape."""


class Judge(Protocol):
    least_clarity: float  # A fainter spot is not worth a glance.

    def glance(self, wake: Audio, summons: Summons) -> Glance:
        """A quick look at a spot, before anything has followed it."""

    def judge(self, window: Audio, expect: Expect, summons: Summons) -> Verdict: ...


@dataclass(frozen=True)
class Recogniser:
    name: str
    spotter: Spotter
    judge: Judge
    second_chance: bool = False  # The judge is good enough to be shown calls that the spotter passed over.


def levelled(audio: Audio) -> Audio:
    """At one loudness and with no offset, whatever the microphone's gain."""
    centred = audio - audio.mean()
    return np.asarray(centred * (0.4 / max(np.abs(centred).max(), 1e-5)), np.float32)


def pcm(audio: Audio) -> bytes:
    return (np.clip(audio, -1, 1) * 32767).astype(np.int16).tobytes()


def read_transcript(text: str, config: EarsConfig, expect: Expect) -> Verdict:
    """The verdict on a transcript that is taken at its word."""
    wake = next((wake for wake in config.wake if f"{text} ".startswith(f"{wake} ")), "")
    if expect is Expect.WAKE and not wake:
        return Verdict()
    rest = text.removeprefix(wake).strip()
    known = rest in expect.phrases(config)
    return Verdict(woke=True, alone=bool(wake) and not rest, phrase=rest if known else None, sure=known)

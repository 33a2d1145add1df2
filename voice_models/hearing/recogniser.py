"""What the listener asks of an engine."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol

from voice_models.hearing.tape import Audio, Tape


class Expect(Enum):
    WAKE = auto()  # The wake word, and perhaps a request after it.
    ANYONE = auto()  # A reply, or a request after the cue or while the button is held. It needs no wake word.


class Call(NamedTuple):
    """Someone may be speaking to us."""

    start: int  # On the tape. The sound from here holds all that they say, and a moment before it.
    expect: Expect


class Verdict(NamedTuple):
    """Probabilities."""

    called: float  # That we are being spoken to, and not about.
    finished: float  # If so, that the speaker has stopped.


class Guess(NamedTuple):
    text: str  # Without the wake word. Empty if nothing followed it.
    score: float  # The logarithm of its probability.


class Recogniser(Protocol):
    """The listener spots until there is a call, follows it until it has finished, and then transcribes it."""

    name: str  # In the table of engines.

    def spot(self, tape: Tape, since: int, expected: Sequence[Expect]) -> Call | None:
        """Asked after each block, except during a call. All sound before `since` has been dealt with."""

    def follow(self, sound: Audio, call: Call) -> Verdict:
        """Asked several times a second, with all the sound since the call's start."""

    def transcribe(self, sound: Audio, call: Call, names: Sequence[str]) -> Sequence[Guess]:
        """The likeliest first. `sound` was just followed, and may be again. `names` may be said in it."""

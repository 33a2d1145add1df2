"""What the ears report."""

from dataclasses import dataclass

from voice_models.report import Report
from voice_models.understanding.result import Understood


@dataclass(frozen=True)
class Woke:
    """A confirmed wake word with nothing after it yet. A command may follow without another."""


@dataclass(frozen=True)
class Addressed:
    """Someone is probably talking to us, or has finished."""

    on: bool


@dataclass(frozen=True)
class Heard:
    """A request or a reply. It may lack a slot, which is then to be asked for."""

    meaning: Understood
    text: str


@dataclass(frozen=True)
class Unsure:
    """Perhaps this request: worth a question, not an action."""

    meaning: Understood
    text: str


@dataclass(frozen=True)
class NotUnderstood:
    """Someone clearly spoke to us, and asked for nothing that we know."""


@dataclass(frozen=True)
class MicrophoneLevel:
    """The microphone's loudness, from 0 to 1."""

    value: float


@dataclass(frozen=True)
class Notice:
    """One line for the user, and whether commands can be heard from now on."""

    report: Report
    listening: bool


@dataclass(frozen=True)
class TypedMeaning:
    """What a typed request means. It goes to whoever asked, and is not an Event."""

    ticket: int
    meaning: Understood


@dataclass(frozen=True)
class ModelWanted:
    """Its recogniser would stand in for one that is slow or broken. It is not an Event."""

    name: str


Event = Woke | Addressed | Heard | Unsure | NotUnderstood | MicrophoneLevel | Notice

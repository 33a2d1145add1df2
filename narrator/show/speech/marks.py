"""Places in the speech. When the voice reaches one, the show takes it as an input like any other."""

from dataclasses import dataclass

from narrator.story.text.lines import Line


@dataclass(frozen=True)
class StepTold:
    step: str


@dataclass(frozen=True)
class OutcomeBegun:
    """From here on it can't be taken back unheard."""


@dataclass(frozen=True)
class OutcomeTold:
    """The screens may show it now."""


@dataclass(frozen=True)
class FactTold:
    event: int  # its place in the game's log
    line: Line
    last: bool  # of that event's facts


@dataclass(frozen=True)
class SpeakerDone:
    """A computer player has had its say, if it had anything to say."""

    step: str
    seats: tuple[int, ...]  # that speaker, then those still to come
    spoke: bool


@dataclass(frozen=True)
class ClaimTold:
    number: int


@dataclass(frozen=True)
class NewsTold:
    number: int


@dataclass(frozen=True)
class CommandAnnounced:
    question: str


@dataclass(frozen=True)
class ChangeAnnounced:
    question: str | None  # of a change of group, and None for the goodbye before a box switches off


@dataclass(frozen=True)
class QuestionPut:
    """The narrator has asked something aloud, and can listen for the reply."""


_OfTheGame = StepTold | OutcomeBegun | OutcomeTold | FactTold | SpeakerDone
Mark = _OfTheGame | ClaimTold | NewsTold | CommandAnnounced | ChangeAnnounced | QuestionPut

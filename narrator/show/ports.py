"""What the show needs from its devices. These defaults are a laptop with no speaker and no microphone."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from narrator.requests.phrases import wake_words
from narrator.requests.request import Request
from narrator.saves.saved import Saved
from narrator.saves.wall_clock import WALL_CLOCK
from narrator.story.packs.pack import Pack
from narrator.story.text.lines import Line
from narrator.words.language import Language


def reading_seconds(line: Line) -> float:
    return line.pause_before + 0.8 + 0.055 * len(line.text)


class Voice:
    @property
    def needs_a_speaker(self) -> bool:
        """True if there is speech, and nowhere on this machine to play it."""
        return False

    def say(self, ticket: int, line: Line) -> float | None:
        """Gives the seconds that the line takes, or None if `Show.spoken` will be given the ticket."""
        return reading_seconds(line)

    def hush(self) -> None: ...

    def foresee(self, lines: Sequence[Line]) -> None: ...

    def warm(self, texts: Sequence[str]) -> None: ...

    def cue(self, name: str) -> None: ...

    def ambience(self, on: bool) -> None: ...

    def duck(self, on: bool) -> None: ...

    def tune(self, voice: str, speed: float, volume: float, theme: str) -> None: ...

    def voices(self) -> list[str]:
        return []


class Ears:
    def narrator_says(self, text: str | None) -> None: ...

    def expect_answer(self, seconds: float, asked: Request | None = None) -> None: ...

    def know(
        self, seats: Sequence[str | tuple[str, ...]], roles: Mapping[str, Sequence[str]], theme: str
    ) -> None:
        """The names that requests may use, beside the built-in ones. All of them are public."""

    def understand(
        self, text: str, done: Callable[[Request | None], None], asked: Request | None = None
    ) -> None:
        """Reads a typed request. `done` must be run in a transaction of the show."""
        done(None)

    def tune(self, mode: str, held: bool, night: bool) -> None: ...


class BoxNetwork(NamedTuple):
    name: str
    password: str  # empty unless it is the box's own
    own: bool  # the box makes it, so it has no internet


class Machine:
    is_box = False  # it has no screen, keyboard or clock
    network: BoxNetwork | None = None  # the Wi-Fi that a box is on
    kept_games: Collection[Saved] = ()  # those put aside for another group, oldest first

    def change_group(self, kept: Saved | None) -> None:
        """Once this transaction is over, another show takes over: of that game, or of an empty table."""

    def power_off(self) -> None: ...

    def set_date(self, seconds: float, minutes_east: int) -> None: ...


@dataclass(frozen=True)
class Config:
    voice: Voice = field(default_factory=Voice)
    ears: Ears = field(default_factory=Ears)
    machine: Machine = field(default_factory=Machine)
    rate: float = 1.0  # how many of the clock's seconds pass in a real one
    wall_clock: Callable[[], float] = WALL_CLOCK.now  # seconds since 1970, for what outlasts a restart
    seed: int | None = None
    pack: Pack | None = None
    # Puts the sound devices into a language, and gives the wake word that they then listen for.
    change_language: Callable[[Language], str] = lambda language: wake_words(language)[0]

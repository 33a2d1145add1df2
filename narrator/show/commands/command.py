"""How a request is defined.

It is planned first. Planning changes nothing and raises the reason if the request doesn't apply, so the same
code refuses a command and greys out its button.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from narrator.answers.question import MOST_WORDS
from narrator.requests.definition import Definition, Kind, define
from narrator.requests.request import Request, Slots
from narrator.show import settings
from narrator.show.evening import Evening
from narrator.show.groups import Groups
from narrator.show.invitations import Invitations
from narrator.show.match.match import Match
from narrator.show.ports import Voice
from narrator.show.seats.seating import Seating
from narrator.show.speech.queue import SpeechQueue
from narrator.show.stage import Stage
from narrator.show.stage.choices import HostChoices
from narrator.show.stage.guests import Guests
from narrator.snapshot.public import Snapshot, ToldGame
from narrator.snapshot.seat import SettingChoices
from narrator.story.text.lines import Line
from narrator.table.members import Member
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Phrase, Value

Care = Literal["", "final", "confirm", "vouch"]
Details = Mapping[str, Value]
# The orders that anyone may speak to a box whose game is waiting for its players.
_FOR_ANY_GROUP = (
    *("afresh", "old_game", "switch_off", "cancel"),
    *("pause", "louder", "quieter", "slower", "faster"),
)


class Plan(NamedTuple):
    run: Callable[[], None]
    # "final" can't be undone, so if it was spoken it can be cancelled. "confirm" always asks the host.
    # "vouch" is one player's own move, so if it was spoken it waits for a phone.
    care: Care = ""
    read_back: Phrase | None = None  # what is said while it waits
    question: Phrase | None = None  # what phones are asked while it waits
    mover: Member | None = None  # whose move it is, if that is known
    lapse: Callable[[], Phrase | None] = lambda: None  # what is said if no phone confirms it
    # An order is asked about with the message `order.shall_NAME`. If it has said nothing once it is done,
    # whoever typed it is shown `order.did_NAME`. Both are given the `details`. If those take time to
    # make they are a function, since every button is planned for every view.
    details: Details | Callable[[], Details] = dict
    worded_as: str = ""  # the NAME, where that is not the command's own
    inverse: Request | None = None  # the order that puts things back as they were
    answer: Callable[[], list[Line]] | None = None  # all that a question does is to say these lines
    asks_first: bool = False  # however clearly it was said, it is asked about and needs a yes
    # What it would act on, unless it does the same whenever it arrives. A phone sends that back with a tap,
    # so that one meant for the end of a speech can't end the next.
    target: str = ""

    def target_id(self, game: ToldGame | None) -> str:
        return f"{game.step_name if game else ''}/{self.target}"


@dataclass(frozen=True)
class Command:
    definition: Definition
    plan: Callable[["Call"], Plan]
    key: str = ""  # in the terminal. A command with a key has a button on the host's phone too.
    by_day: bool = False  # though it has a key, at night it is ignored and not refused aloud

    @property
    def name(self) -> str:
        return self.definition.name


def order(
    name: str,
    plan: Callable[["Call"], Plan],
    slots: str = "",
    key: str = "",
    kind: Kind = "order",
    by_day: bool = False,
    **choices: Iterable[str],
) -> Command:
    """`slots` is like "player count?", where a question mark means that the slot may be left out."""
    return Command(define(name, kind, slots, **choices), plan, key, by_day)


@dataclass(eq=False)
class Desk(ABC):
    """What requests work with."""

    stage: Stage
    evening: Evening
    invitations: Invitations
    seating: Seating
    groups: Groups
    voice: Voice
    snapshot: Callable[[], Snapshot]  # all that an answer may be drawn from

    def __post_init__(self) -> None:
        stage = self.stage
        self.guests, self.choices, self.speech, self.timers = (
            stage.guests,
            stage.choices,
            stage.speech,
            stage.timers,
        )

    def settings_on_offer(self) -> dict[str, SettingChoices]:
        return settings.offered(self.voice, self.stage.language)

    @abstractmethod
    def usable(self) -> Mapping[str, Plan]:
        """The commands with a button that apply now."""

    @abstractmethod
    def awaits_a_phone(self) -> bool:
        """Whether a spoken move has yet to be confirmed."""

    @abstractmethod
    def cancelling(self, call: "Call") -> Plan: ...


class MissingSlotError(RefusalError):
    """The request would apply, if only it said this."""

    def __init__(self, slot: str) -> None:
        super().__init__(f"ask.{slot}")
        self.slot = slot


@dataclass(slots=True)
class Call:
    """One request, and where it came from: a phone, the room, or with neither the terminal."""

    command: Command
    desk: Desk
    slots: Slots = field(default_factory=dict)
    giver: Member | None = None
    spoken: bool = False
    private: bool = False  # the answer is only shown, so it talks over nobody
    text: str = field(default="", compare=False)
    polar: bool | None = None
    most_words: int = field(default=MOST_WORDS, compare=False)

    @property
    def request(self) -> Request:
        return Request(self.command.name, self.text, self.slots, polar=self.polar)

    @property
    def evening(self) -> Evening:
        return self.desk.evening

    @property
    def guests(self) -> Guests:
        return self.desk.guests

    @property
    def choices(self) -> HostChoices:
        return self.desk.choices

    @property
    def speech(self) -> SpeechQueue:
        return self.desk.speech

    def plan(self) -> Plan:
        command, desk = self.command, self.desk
        if (
            self.spoken
            and command.definition.kind in ("order", "retraction")
            and command.name not in _FOR_ANY_GROUP
        ):
            desk.groups.check_spoken_order()
        return command.plan(self)

    def attempt(self) -> Plan | None:
        """None if the request doesn't apply."""
        try:
            return self.plan()
        except RefusalError:
            return None

    def need_permission(self, permission: str) -> None:
        self.evening.mode.check(permission)

    def slot(self, name: str) -> str | int:
        if name not in self.slots:
            raise MissingSlotError(name)
        return self.slots[name]

    def count(self) -> int:
        """How many times over, which is once unless a number is given."""
        if (count := int(self.slots.get("count", 1))) < 1:
            raise RefusalError("order.unchanged")
        return count

    def member(self, slot: str = "player") -> Member:
        if not (member := self.guests.named(str(self.slot(slot)))):
            raise RefusalError("refuse.no_such_player")
        return member

    def seat(self, match: Match, slot: str = "player") -> int:
        if (seat := match.seat_of(member := self.member(slot))) is None:
            raise RefusalError("answer.not_playing", name=self.guests.said(member))
        return seat

    def running_game(self) -> Match:
        if (match := self.evening.game()).paused:
            raise RefusalError("refuse.paused")
        return match

    def need_lull(self, length: Literal["ask", "explain"] = "ask") -> None:
        """An answer must not talk over a night or a speech, nor a long one over any short clock."""
        scene = self.evening.scene
        busy = scene.dark or (scene.under_way and length not in scene.kind.commands)
        if busy and not (scene.paused or self.private):
            raise RefusalError("refuse.not_now")

    @property
    def confirmed_if_spoken(self) -> Care:
        """Anyone can shout."""
        return "confirm" if self.spoken else ""

    def need_lull_if_spoken(self) -> None:
        if self.spoken:
            self.need_lull()

    def reply(self, sentences: Callable[[], Sequence[Phrase | Line]]) -> Plan:
        def lines() -> list[Line]:
            return self.speech.lines_of(sentences())

        return Plan(lambda: self.speech.reply(lines()), answer=lines)

    def say(self, *phrases: Phrase) -> None:
        self.speech.reply(self.speech.lines_of(phrases))

    def then_say(self, change: Callable[[], object], *phrases: Phrase) -> Callable[[], None]:
        def run() -> None:
            change()
            self.say(*phrases)

        return run

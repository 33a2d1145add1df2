"""What one phone's player may know besides, and what the host can do."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import NamedTuple, TypedDict

from narrator.game.events import Stance, Undone
from narrator.game.setup import Setup
from narrator.game.views import Rules, SeatView
from narrator.saves.records import Preferences
from narrator.snapshot.prompt import Prompt
from narrator.snapshot.public import ClockView, Forecast, Person, Situation, ToldGame
from narrator.story.text.lines import Line
from narrator.story.wording.words import Words
from narrator.table.draft import Draft
from narrator.words.phrase import Phrase, Value

Choice = str | float | bool
SettingChoices = Mapping[Choice, Value]  # each with its label
STANCES_WITH_A_ROLE = ("claim_role", "claim_card")


class Advice(NamedTuple):
    """A hint that a player has asked for."""

    prompt: str
    options: tuple[str, ...]
    why: str
    name: Value
    about: Value


class Guesses(NamedTuple):
    """What a player who is out expects."""

    verdicts: tuple[tuple[int, int | None], ...] = ()  # (round, who goes out)
    winner: str | None = None


class Hand(NamedTuple):
    """All that comes from a seat's card."""

    view: SeatView
    stances: tuple[Stance, ...]  # what it may tell the computer players now
    guesses: Guesses
    advice: Advice | None
    hints_on: bool


class TurnView(TypedDict):
    """A player's turn with a shared phone."""

    id: str
    player: str
    held: bool  # They have taken the phone.
    timed: bool
    seconds: int
    clock: ClockView | None
    more: int  # How many turns follow.
    skippable: bool


class DeviceView(TypedDict):
    players: list[str]
    turn: TurnView | None


class TypedRequest(NamedTuple):
    number: int
    text: str
    reply: tuple[Value | Line, ...]  # its sentences; none until it has been understood
    asks: bool  # the reply is a question


def joined(sentences: Sequence[Value]) -> Value | None:
    if not sentences:
        return None
    return reduce(lambda first, second: Phrase("order.joined", first=first, second=second), sentences)


class SeatSnapshot(NamedTuple):
    person: Person
    situation: Situation
    game: ToldGame | None
    words: Words  # of that game, or else of the next
    seat: int | None = None
    hand: Hand | None = None
    prompts: tuple[Prompt, ...] = ()  # those that come from no card
    device: DeviceView | None = None
    spoken: str | None = None  # the name, spelt as it sounds
    avatars: tuple[str, ...] | None = None  # those that can be chosen, between games
    question: TypedRequest | None = None  # the last that they asked in private
    needs: tuple[str, ...] = ()
    may_recall: bool = True  # the narrator may bring up their earlier games
    waiting: str | None = None  # what a new phone that has asked for this seat is waiting for


class Judging(NamedTuple):
    undo: Undone | None
    done: bool
    foul: tuple[str, ...]  # the ids of those who can be given one
    floor: tuple[str, ...]


class Editing(NamedTuple):
    """The next game, while the host may change it."""

    preferences: Preferences
    setup: Setup  # the one in `preferences`, as this table can play it
    rules: Rules
    seats: int
    draft: Draft | None
    verbs: Mapping[str, str]  # each effect's usual word, in the table's language
    draft_forecast: Forecast | None


class HostStatus(TypedDict):
    """The host's fields that read the same in every language."""

    targets: dict[str, str]  # By command, what it would act on now. Send it back as `target`.
    bonuses: dict[str, float]  # After a game with fouls: the judge's points, by player id.
    hold_to_talk: bool
    first_game: bool
    can_add_bot: bool
    offer_brisk: bool
    wifi_hidden: bool
    box: bool  # The narrator is a box, which takes `date` and the command `switch_off`.
    kept_game: bool  # The command `old_game` has a game to go back to.
    wake: str


class HostSnapshot(NamedTuple):
    """The host is a player, so nothing here is secret."""

    status: HostStatus
    people: tuple[Person, ...]
    game: ToldGame | None  # the one in progress
    words: Words  # of that game, or else of the next
    commands: dict[str, bool]  # each button, and whether it applies now
    seat_actions: tuple[tuple[str, ...], ...]  # for each of `people`
    settings: tuple[tuple[str, Choice, SettingChoices], ...]  # (key, value, choices)
    editing: Editing | None
    judging: Judging | None
    request: TypedRequest | None

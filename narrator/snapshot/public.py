"""What the whole room knows. Nothing here holds a secret, or an outcome that the voice has yet to break."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypedDict

from narrator.game.setup import Setup
from narrator.game.steps import StepKind
from narrator.game.views import PublicView, Rules, Step
from narrator.saves.club.league import League
from narrator.story.recap import Recap
from narrator.story.text.lines import Line
from narrator.story.wording.words import Words
from narrator.words.phrase import Phrase, Said, Value


class Person(NamedTuple):
    """Someone at the table, or a computer player."""

    id: str
    said: Said  # the name, as a message takes it
    avatar: str
    bot: bool
    gone: bool
    host: bool
    offline: bool  # never from dusk to dawn, when it would show who was awake
    trade: str | None
    gender: str
    wins: int
    games: int

    @property
    def name(self) -> str:
        return self.said.text


class ClockView(TypedDict):
    """A countdown. It holds no wall time, so it changes only when the clock is set, stopped or started."""

    id: str
    seconds: int
    left: int  # As of when it last started or stopped. Ping for the exact figure.
    running: bool
    rate: float  # How far `left` falls in a second.


class HandCount(NamedTuple):
    """A show of hands that the host is entering."""

    counted: tuple[int | None, ...]  # the seats whose totals are in; None is the skips
    hands_left: int
    counting: tuple[int | None, ...]  # whose total the host has chosen to enter next, if anyone's


class ToldGame(NamedTuple):
    """A game, which may be over."""

    number: int
    public: PublicView  # without who has acted, so that one seat's vote changes no other's snapshot
    step: Step  # it may be ahead of `public.step`, while an outcome is being told
    step_name: str  # never the same for two steps
    outcome_pending: bool  # the voice has news that `public` doesn't show yet
    players: tuple[Person, ...]  # by seat
    cards: tuple[str | None, ...]  # the roles that the screens show
    all_out: bool  # the vote is on whether all the candidates go
    hand_count: HandCount | None
    only_computers_left: bool
    cards_open: bool  # the people who are out chose to watch with every card up
    words: Words  # in the voice's language

    @property
    def rules(self) -> Rules:
        return self.public.rules


class ToldStory(NamedTuple):
    """What the voice has made of the game on the screens."""

    tally: PublicView  # its count is ahead of the game's `public` while it is read out
    facts: tuple[Line, ...]
    trades: tuple[str, ...]  # by seat
    recap: Callable[[Words], Recap] | None  # once the winner has been named
    predictions: tuple[tuple[bool, ...], ...]  # by seat, whether each guess came true; once the game is over
    share: Value | None  # the daily game's result


class Forecast(NamedTuple):
    """How computer players fare with a set-up."""

    setup: Setup
    seats: int
    wins: Mapping[str, int]  # by result
    advice: str | None  # the key of a message


class NextGame(NamedTuple):
    problem: Phrase | None  # why it can't be dealt
    players: tuple[str, ...]  # the ids of those who would be dealt in
    forecast: Forecast | None


class Situation(NamedTuple):
    """What the room is doing."""

    kind: StepKind  # of the step that is shown
    under_way: bool  # false between games
    dark: bool
    paused: bool


class Snapshot(NamedTuple):
    acted: tuple[int, ...]  # the seats that have, in a step that marks them
    done: int  # how many have, in a step that counts them
    situation: Situation
    people: tuple[Person, ...]
    game: ToldGame | None
    story: ToldStory | None  # whenever there is a `game`
    next_game: NextGame | None  # between games
    dealt_in: tuple[str, ...]  # the ids of the players of `game`, or else of the next
    rules: Rules  # of the game in progress, or else of the next, as near as they can be drawn up
    words: Words  # for `rules`, in the voice's language
    clock: ClockView | None
    league: League | None
    regulars: frozenset[str]  # between games, the league's names for the people who are here
    code: str
    join_url: str
    wifi: str | None  # its name
    games: int  # how many have been dealt, on any evening
    caption: Line | None
    heard: Value | None
    notices: tuple[Value, ...]
    table_sound: bool

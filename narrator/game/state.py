"""The whole state of a game, secrets included. Only `narrator.game` looks inside it."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar, cast

from narrator.game.events import BestMove, Deed, Event, GameOver, Need, Result, Slip
from narrator.game.role import Role
from narrator.game.rules import Rules

SWAP_DRAWS = 48

Phase = Literal["deal", "night", "dawn", "day", "vote", "verdict", "over"]
Targets = tuple[int, ...]
_T = TypeVar("_T")


@dataclass(frozen=True)
class Step:
    """What the game is waiting for. All of it is public."""

    kind: str  # a key of `STEPS`
    phase: Phase
    seconds: int | None  # None has no clock; 0 ends as soon as it has been told
    serial: int = 0
    log_from: int = 0  # where the events that opened it begin
    role: str = ""
    gang: int = 0
    seat: int | None = None
    number: int = 0  # on the card that a call is for


@dataclass(frozen=True)
class Card:
    """What changes hands in a swap."""

    role: str
    gang: int = 0
    spent: tuple[str, ...] = ()  # a power's key, "gun" or "pardon", once for each use
    last_picks: tuple[tuple[str, Targets], ...] = ()  # last night's, of powers that may not repeat
    lost: tuple[str, ...] = ()  # powers that are gone, whatever uses they had
    dents: int = 0  # armour spent, which not even its holder knows
    follows: int | None = None
    number: int = 0  # it is called by this, where two holders of one role mustn't wake together


@dataclass(frozen=True, slots=True)
class Finding:
    """A private result: `verb` is its effect, and only the field for that effect's answer is filled."""

    round: int
    verb: str
    target: int | None
    guilty: bool | None = None  # check
    cards: tuple[str, ...] = ()  # inspect, look, steal
    answer: bool | int | None = None  # seek, sniff, charm; a count for sense
    seats: Targets | None = None  # watch, track
    power: str = ""  # the key of the power that gave it

    @property
    def failed(self) -> bool:
        return self.guilty is None and self.answer is None and self.seats is None and not self.cards


@dataclass(frozen=True)
class Player:
    card: Card
    dealt: Card
    lives: int
    shown: str | None = None  # the role that the room was last told
    revealed: bool = False
    lover: int | None = None
    findings: tuple[Finding, ...] = ()
    voted_out: bool = False
    charmed: bool = False
    ran_down_quarry: bool = False
    fouls: int = 0
    owes_a_speech: bool = False
    linked: Targets = ()  # the pair whom they last made lovers


@dataclass(frozen=True, slots=True)
class Day:
    defended: Targets = ()
    quashed: Targets = ()  # the defended whose trial was stopped, so the room knows of it
    tried: Targets = ()
    accused: int | None = None
    candidates: Targets = ()
    hands: tuple[tuple[int | None, int], ...] = ()  # (choice, total) as the host counted them
    silenced: Targets = ()
    cursed: Targets = ()
    speakers: Targets | None = None  # whose speeches are yet to end, once the speeches have opened
    speaking: int | None = None  # whose speech was the last to begin
    penalised: bool = False  # a third foul fell on that speech
    asked: int | None = None  # the candidate on whom hands are raised now
    run_off: bool = False
    all_out: bool = False  # the vote is on whether all the candidates go
    best_mover: int | None = None
    # The night's silences and curses, which stay secret until the day's talk is sure to open.
    to_silence: Targets = ()
    to_curse: Targets = ()


@dataclass(frozen=True, slots=True)
class Penalty:
    """A foul or, if `outright`, a disqualification."""

    seat: int
    outright: bool = False


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """Whatever a day can change, as it stood before a step that may be undone."""

    what: Slip
    seat: int | None
    target: int | None
    events: int  # the length of the log
    deeds: int
    step: Step
    day: Day
    picks: dict[str, dict[int, Targets]]
    upcoming: tuple[Step, ...]
    farewells: Targets
    toppled: Targets
    lives_at_last_check: int
    quiet_phases: int
    opener: int | None
    vote_cancelled: bool
    best_move: BestMove | None
    players: tuple[tuple[int, Player], ...] = ()  # only those who have changed since
    decided: GameOver | None = None
    night_penalties: tuple[Penalty, ...] = ()

    @classmethod
    def of(cls, state: "State", what: Slip, seat: int | None, target: int | None) -> "Checkpoint":
        kept = {name: getattr(state, name) for name in _RESTORED}
        return cls(what, seat, target, len(state.log), len(state.deeds), state.step, **kept)

    def restore(self, state: "State") -> None:
        """Restores all but the step and the log. An undo adds to those, so that no prompt id is reused."""
        for name in _RESTORED:
            setattr(state, name, getattr(self, name))
        earlier = dict(self.players)
        state.players = tuple(earlier.get(seat, player) for seat, player in enumerate(state.players))
        state.deeds, state.hunters, state.result, state.winners = state.deeds[: self.deeds], (), None, ()


_RESTORED = (
    *("day", "picks", "upcoming", "farewells", "toppled", "lives_at_last_check", "quiet_phases", "opener"),
    *("vote_cancelled", "best_move", "decided", "night_penalties"),
)


def without(seats: Targets, *unwanted: int) -> Targets:
    for seat in unwanted:
        if seat in seats:
            place = seats.index(seat)
            seats = seats[:place] + seats[place + 1 :]
    return seats


def neighbours(living: Targets, seat: int) -> set[int]:
    """The nearest living player on each side of a living one."""
    place = living.index(seat) if seat in living else None
    return set() if place is None else {living[place - 1], living[(place + 1) % len(living)]} - {seat}


def _with(value: _T, changes: dict[str, Any]) -> _T:
    # Several times quicker than dataclasses.replace, and simulations do this for every pick.
    twin = object.__new__(type(value))
    twin.__dict__.update(value.__dict__, **changes)
    return twin


@dataclass
class State:
    """Never changed once `apply` has returned it: the engine works on a `copy`, and replaces whole fields."""

    rules: Rules
    players: tuple[Player, ...]
    step: Step
    spares: tuple[str, ...] = ()
    swap_draws: int = 0  # a bit for each night, drawn before the deal so that no secret touches it
    round: int = 0
    picks: dict[str, dict[int, Targets]] = field(default_factory=dict)  # verb -> seat -> targets
    locked: tuple[tuple[str, int], ...] = ()  # (verb, seat) of the calls' picks, which can't be changed
    upcoming: tuple[Step, ...] = ()  # the calls or defences still to come
    day: Day = Day()
    hunters: Targets = ()
    leaving: Targets = ()
    lives_at_last_check: int = 0
    quiet_phases: int = 0
    log: tuple[Event, ...] = ()
    deeds: tuple[Deed, ...] = ()
    result: Result | None = None
    winners: Targets = ()
    toppled: Targets = ()  # vital Godfathers who are out, and whose gangs have fallen with them
    farewells: Targets = ()  # who is owed last words
    opener: int | None = None  # who spoke first on the last day of speeches
    vote_cancelled: bool = False
    plans: dict[int, Targets] = field(default_factory=dict)  # gang -> whom it means to shoot, in order
    best_move: BestMove | None = None
    undo: tuple[Checkpoint, ...] = ()
    decided: GameOver | None = None  # the ending, kept secret until the last words are over
    night_penalties: tuple[Penalty, ...] = ()  # given with eyes shut, and told in the morning
    needs: tuple[Need, ...] = ()  # which the rules are adapted to at the next nightfall

    # Not fields, so they are neither saved nor compared.
    _counted = cast(object, None)
    _living = cast(Targets, ())

    def copy(self) -> "State":
        twin = object.__new__(State)
        twin.__dict__ = self.__dict__.copy()
        return twin

    def living(self) -> Targets:
        # Every offer and view asks, so the answer is kept for as long as the players are the same.
        if self._counted is not self.players:
            self._living = tuple([seat for seat, player in enumerate(self.players) if player.lives])
            self._counted = self.players
        return self._living

    def role(self, seat: int) -> Role:
        return self.rules.roles[self.players[seat].card.role]

    def present(self) -> Targets:
        """The living, less those who have gone home and are yet to be taken out."""
        living = self.living()
        return without(living, *self.leaving) if self.leaving else living

    def neighbours(self, seat: int) -> set[int]:
        return neighbours(self.living(), seat)

    def gang(self, number: int) -> Targets:
        """The living members of a gang."""
        players = self.players
        return tuple([seat for seat in self.living() if players[seat].card.gang == number])

    def picked(self, verb: str) -> dict[int, Targets]:
        return self.picks.get(verb) or {}

    def update(self, seat: int, **changes: Any) -> None:
        players = self.players
        self.players = (*players[:seat], _with(players[seat], changes), *players[seat + 1 :])

    def update_card(self, seat: int, **changes: Any) -> None:
        self.update(seat, card=_with(self.players[seat].card, changes))

    def forget(self, *verbs: str) -> None:
        self.picks = {verb: picks for verb, picks in self.picks.items() if verb not in verbs}

    def owe_last_words(self, seats: Targets) -> None:
        """To those of them who are out."""
        if self.rules.options.last_words_seconds:
            self.farewells += tuple(seat for seat in seats if not self.players[seat].lives)

    def announce(self, event: Event) -> None:
        self.log += (event,)

    def record(self, what: str, actors: Targets, targets: Targets, outcome: str = "") -> None:
        night = self.step.phase in ("night", "dawn")
        self.deeds += (Deed(self.round, night, what, actors, targets, outcome),)

    def begin(self, step: Step, *events: Event) -> None:
        self.step = _with(step, {"serial": self.step.serial + 1, "log_from": len(self.log)})
        self.log += events

"""How a step is described. Its words are keyed by its id."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Literal

from narrator.game.actions import Choose, Offer
from narrator.game.events import Slip
from narrator.game.state import State, Targets, without
from narrator.game.variants import VARIANTS


@dataclass(frozen=True)
class Pace:
    """How a step is timed, in seconds."""

    warnings: tuple[int, ...] = ()
    shortest: float = 0  # it never ends early before this
    grace: float = 0.5  # from the last player acting to the end
    beat: float = 0.4  # the silence after a step that is only told
    extra: int = 0  # what "more time" adds
    turn: int = 0  # each player's turn with a shared phone


ASK_OR_FOUL = frozenset({"ask", "foul"})
SPEECH_COMMANDS = frozenset({"done", "foul", "ask", "predict"})


def breaks_off(state: State, seat: int) -> bool:
    """For `on_leave`: the step is broken off, and the day goes on once the leaver is out."""
    return True


def no_offers(state: State, seat: int) -> list[Offer]:
    return []


def keep_pick(state: State, choice: Choose) -> None:
    """Most picks wait for their step to end, and may be changed until then."""
    picks = dict(state.picked(choice.verb))
    if choice.targets is None:
        picks.pop(choice.seat, None)
    else:
        picks[choice.seat] = choice.targets
    state.picks = state.picks | {choice.verb: picks}


def actors(state: State) -> Targets:
    """The player whose step it is, or else everyone who is still at the table."""
    seat = state.step.seat
    return state.present() if seat is None else () if seat in state.leaving else (seat,)


@dataclass(frozen=True)
class StepKind:
    id: str
    end: Callable[[State, Random], None] | None  # begins the step that follows
    offers: Callable[[State, int], list[Offer]] = no_offers  # asked for each of the `actors`
    take: Callable[[State, Choose], None] = keep_pick
    actors: Callable[[State], Targets] = actors  # public, so the room may count them
    awaits: str | None = None  # it may end early once every actor has made this pick
    reveals: bool = False  # a Mayor may show their card
    # Called when someone goes home. True breaks the step off, so that they are taken out at once.
    on_leave: Callable[[State, int], bool] = lambda state, seat: False
    interlude: bool = False  # it comes after a night or a verdict, and before the next talk or night
    undone_as: Slip | None = None  # what an undo of its end is called; None if that is no step to undo

    pace: Pace = Pace()
    brisk: Pace | None = None  # where it differs
    mark: Literal["ready", "voted"] | None = None  # shown beside each player who has acted
    counts_done: bool = False  # the room sees how many have acted
    eyes_shut: bool = False
    by_hand: bool = False  # people vote with their hands, and the host enters the totals
    at_ease: bool = False  # open talk, whose clock goes on from where it stopped after an interruption
    retold: bool = False  # after a pause it is told again from its start
    # "next" and "vote" end it, "ask" and "explain" get short and long answers, and the eliminated "predict".
    # "done" ends a speech, and "floor" and "foul" may be given.
    commands: frozenset[str] = frozenset({"ask"})
    turns: Literal["timed", "untimed", "asked"] = "asked"  # how a shared phone goes round
    talk: Literal["round", "speaker"] | None = None  # how computer players take the floor


def suspects(state: State) -> Targets:
    """Those who can be named by day."""
    return state.living() if VARIANTS[state.rules.variant].single_round else state.present()


def choice(state: State, seat: int, verb: str, among: Targets) -> Offer:
    """Any one of the others, or nobody."""
    return Offer(verb, 1, without(among, seat), True, False, state.picked(verb).get(seat))


def button(state: State, seat: int, verb: str) -> Offer:
    return Offer(verb, 0, (), False, False, state.picked(verb).get(seat))


def counted_by_hand(kind: StepKind, id: str) -> StepKind:
    """A vote's twin for a show of hands, which waits for the host's count and not for the voters."""
    unmarked = replace(kind, id=id, awaits=None, mark=None, counts_done=False, turns="asked")
    return replace(unmarked, by_hand=True, pace=Pace(warnings=(60, 15), extra=60), brisk=None)


def speech_kind(id: str, end: Callable[[State, Random], None], **differences: Any) -> StepKind:
    """A step in which one player speaks, and may finish early."""
    usual: dict[str, Any] = {
        "offers": lambda state, seat: [button(state, seat, "rest")],
        "awaits": "rest",
        "undone_as": "speech",
        "pace": Pace(warnings=(10,), extra=30),
        "commands": SPEECH_COMMANDS,
        "talk": "speaker",
    }
    return StepKind(id, end, **usual | differences)

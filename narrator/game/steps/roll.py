"""The open vote, on one candidate after another."""

from dataclasses import replace
from random import Random

from narrator.game import events as told
from narrator.game.actions import Offer
from narrator.game.days import day
from narrator.game.state import State, Step, Targets, without
from narrator.game.steps.closing import HANDS_SECONDS, close_vote
from narrator.game.steps.kind import ASK_OR_FOUL, Pace, StepKind, breaks_off, counted_by_hand

_SECONDS, _BRISK_SECONDS = 10, 6


def open_roll(state: State) -> None:
    today = state.day
    _call(state, 0, told.RollOpened(today.candidates, today.run_off, state.rules.options.voting == "hands"))


def ask(state: State, kind: str, seat: int, *events: told.Event) -> None:
    """Puts a question about `seat` to the voters: the step `kind`, or its twin for a show of hands."""
    state.day = replace(state.day, asked=seat)
    if state.rules.options.voting == "hands":
        state.begin(Step(f"{kind}_hands", "vote", HANDS_SECONDS), *events)
    else:
        seconds = state.rules.time_to_pick(_BRISK_SECONDS if state.rules.brisk else _SECONDS)
        state.begin(Step(kind, "vote", seconds), *events)


def _call(state: State, place: int, news: told.Event) -> None:
    candidates, hands = state.day.candidates, state.rules.options.voting == "hands"
    if place < len(candidates) - 1 and day.hands_left(state):
        ask(state, "roll", candidates[place], news, told.RollCalled(candidates[place], hands))
        return
    last, rest = candidates[-1], day.hands_left(state)
    voters = () if hands else _yet_to_vote(state)
    _cast(state, voters, last)
    state.day = replace(state.day, asked=None, hands=state.day.hands + ((last, rest),) * hands)
    state.announce(news)
    for seat in candidates[place:-1]:
        state.announce(told.RollCounted(seat, 0, ()))
    state.announce(told.RollCounted(last, rest, voters, rest=True))
    close_vote(state)


def _count(state: State, chance: Random) -> None:
    seat = state.day.asked
    assert seat is not None
    voters = day.hands_raised(state)
    state.forget("hand")
    _cast(state, voters, seat)
    votes = dict(state.day.hands).get(seat, 0) + sum(day.votes_of(state, voter) for voter in voters)
    _call(state, state.day.candidates.index(seat) + 1, told.RollCounted(seat, votes, voters))


def _cast(state: State, voters: Targets, seat: int) -> None:
    state.picks = state.picks | {"vote": state.picked("vote") | dict.fromkeys(voters, (seat,))}


def _yet_to_vote(state: State) -> Targets:
    return without(day.voices(state), *state.picked("vote"))


def _yes_or_no(state: State, seat: int) -> list[Offer]:
    assert state.day.asked is not None
    return [Offer("hand", 1, (state.day.asked,), True, False, state.picked("hand").get(seat))]


ROLL = StepKind(
    "roll",
    _count,
    _yes_or_no,
    actors=_yet_to_vote,
    awaits="hand",
    on_leave=breaks_off,
    undone_as="vote",
    pace=Pace(grace=1.5, extra=15, turn=6),
    mark="voted",
    counts_done=True,
    commands=ASK_OR_FOUL,
    turns="untimed",
)
KINDS = (ROLL, counted_by_hand(ROLL, "roll_hands"))

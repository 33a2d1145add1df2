"""Pointing and ballots."""

from dataclasses import replace
from random import Random

from narrator.game import events as told
from narrator.game.actions import Offer
from narrator.game.days import day, verdicts
from narrator.game.state import State, Step, Targets, without
from narrator.game.steps.closing import HANDS_SECONDS, close_vote, pronounce
from narrator.game.steps.kind import ASK_OR_FOUL, Pace, StepKind, choice, counted_by_hand, suspects
from narrator.game.steps.roll import open_roll

POINTED_SECONDS, BRISK_POINTED_SECONDS = 5, 3


def open_pointing(state: State) -> None:
    seconds = state.rules.time_to_pick(state.rules.options.vote_seconds)
    state.begin(Step("point", "day", seconds), told.PointingOpened())


def _show_points(state: State, chance: Random) -> None:
    points = tuple((seat, targets[0]) for seat, targets in sorted(state.picked("point").items()) if targets)
    seconds = BRISK_POINTED_SECONDS if state.rules.brisk else POINTED_SECONDS
    state.begin(Step("pointed", "day", seconds), told.Pointed(points))


def open_ballot(state: State, chance: Random | None = None) -> None:
    options, everyone, trial = state.rules.options, not state.day.candidates, state.day.accused is not None
    if everyone:
        state.day = replace(state.day, candidates=suspects(state))
    today, hands = state.day, options.voting == "hands"
    if trial or options.vote_order == "together":
        seconds = state.rules.time_to_pick(options.vote_seconds)
        step = Step("hands", "vote", HANDS_SECONDS) if hands else Step("ballot", "vote", seconds)
        needed = day.majority(state) if trial else None
        state.begin(step, told.BallotOpened(today.candidates, everyone, trial, hands, today.run_off, needed))
    elif len(today.candidates) == 1:
        pronounce(state, verdicts.on_sole_nominee(state))
    else:
        open_roll(state)


def strike_off(state: State, seat: int) -> bool:
    """Takes someone who has gone home off the ballot. If they were all of it, the day is opened again."""
    today = state.day
    day.give_back_picks_of(state, (seat,))
    state.upcoming = tuple(step for step in state.upcoming if step.seat != seat)
    state.day = replace(
        today,
        candidates=without(today.candidates, seat),
        tried=tuple(each for each in today.tried if each != seat or each != today.accused),
        hands=tuple(entry for entry in today.hands if entry[0] != seat),
    )
    return today.candidates == (seat,)


def _voters(state: State) -> Targets:
    everyone, accused = day.voices(state), state.day.accused
    return everyone if accused is None else without(everyone, accused)


def _point(state: State, seat: int) -> list[Offer]:
    return [choice(state, seat, "point", suspects(state))]


def _vote(state: State, seat: int) -> list[Offer]:
    return [choice(state, seat, "vote", state.day.candidates)]


_PACE = Pace(warnings=(10,), grace=3, extra=30, turn=10)
_BALLOT = StepKind(
    "ballot",
    close_vote,
    _vote,
    actors=_voters,
    awaits="vote",
    on_leave=strike_off,
    reveals=True,
    undone_as="vote",
    pace=_PACE,
    brisk=replace(_PACE, grace=1.5),
    commands=ASK_OR_FOUL,
    mark="voted",
    counts_done=True,
    turns="untimed",
)
KINDS = (
    replace(_BALLOT, id="point", end=_show_points, offers=_point, awaits="point"),
    StepKind("pointed", open_ballot, reveals=True, commands=ASK_OR_FOUL | {"next", "vote"}),
    _BALLOT,
    counted_by_hand(_BALLOT, "hands"),
)

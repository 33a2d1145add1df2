"""A tie's speeches and run-off, and the vote on whether all the tied go."""

from dataclasses import replace
from random import Random

from narrator.game import events as told
from narrator.game.days import day
from narrator.game.days.speaking import begin_speech, half_a_speech
from narrator.game.state import State, Step
from narrator.game.steps.closing import close_vote
from narrator.game.steps.kind import Pace, StepKind, breaks_off, counted_by_hand, speech_kind
from narrator.game.steps.roll import ROLL, ask
from narrator.game.steps.vote import open_ballot


def _break_tie(state: State, chance: Random) -> None:
    tied = next(event for event in reversed(state.log) if isinstance(event, told.Tied))
    state.forget("vote")
    state.day = replace(state.day, candidates=tied.seats, hands=(), run_off=True, all_out=tied.again)
    if tied.again:
        opened = told.AllOutOpened(tied.seats, day.majority(state), state.rules.options.voting == "hands")
        ask(state, "all_out", tied.seats[0], opened)
        return
    heard = [seat for seat in tied.seats if seat in day.voices(state)]
    state.upcoming = tuple(Step("tie_speech", "day", half_a_speech(state), seat=seat) for seat in heard)
    _next_speaker(state, chance)


def _next_speaker(state: State, chance: Random) -> None:
    if state.upcoming:
        speech, state.upcoming = state.upcoming[0], state.upcoming[1:]
        begin_speech(state, speech, "tie")
    else:
        open_ballot(state)


_ALL_OUT = replace(ROLL, id="all_out", end=close_vote)
KINDS = (
    StepKind("tied", _break_tie, on_leave=breaks_off, pace=Pace(beat=1)),
    speech_kind("tie_speech", _next_speaker, on_leave=breaks_off, reveals=True),
    _ALL_OUT,
    counted_by_hand(_ALL_OUT, "all_out_hands"),
)

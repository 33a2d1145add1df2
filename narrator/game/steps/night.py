"""From the deal to dawn."""

from random import Random
from typing import Any

from narrator.game import events as told
from narrator.game.actions import Choose, Offer
from narrator.game.days import farewells
from narrator.game.nights import night, picks
from narrator.game.nights.calls import ROOMY_CALLS, any_power_tonight, calls
from narrator.game.role import KILL, PLAIN_GANG
from narrator.game.state import Day, State, Step, without
from narrator.game.steps.kind import Pace, StepKind, button, choice, keep_pick

LOOK_SECONDS, BRISK_LOOK_SECONDS = 8, 5
SQUEEZED_LOOK_SECONDS = 14  # after shortened calls, in which a pick is more easily missed
PLANNED_SHOTS = 3


def nightfall(state: State, chance: Random) -> None:
    state.round += 1
    state.picks, state.day = {}, Day()
    new_needs = tuple([need for need in state.needs if need not in state.rules.needs])
    rules = state.rules = state.rules.adapted(new_needs) if new_needs else state.rules
    called = rules.options.night == "called"
    state.upcoming = calls(state) if called else ()
    fell = told.NightFell(
        state.round,
        called,
        rules.kills_on(state.round),
        rules.plans_on(state.round),
        called and rules.quick_on(state.round),
        len(state.upcoming),
        new_needs,
    )
    seconds = rules.time_to_pick(rules.options.night_seconds)
    state.begin(Step("dusk", "night", 0) if called else Step("night", "night", seconds), fell)


def _look_seconds(state: State) -> int:
    rules = state.rules
    fell = next(event for event in reversed(state.log) if isinstance(event, told.NightFell))
    if fell.calls > ROOMY_CALLS and rules.shortens_calls_on(state.round):
        return SQUEEZED_LOOK_SECONDS
    return rules.time_to_pick(BRISK_LOOK_SECONDS if rules.brisk else LOOK_SECONDS)


def _next_call(state: State, chance: Random) -> None:
    step, two_gangs = state.step, state.rules.options.gangs > 1
    ended = [told.CallEnded(step.role, step.gang * two_gangs, step.number)] if step.kind == "call" else []
    if not state.upcoming and state.rules.plans_on(state.round) and not any_power_tonight(state):
        state.log += tuple(ended)
        _daybreak(state, chance)
        return
    if not state.upcoming:
        state.locked = tuple(sorted((verb, seat) for verb, made in state.picks.items() for seat in made))
        state.begin(Step("look", "night", _look_seconds(state)), *ended, told.LastLook())
        return
    call, state.upcoming = state.upcoming[0], state.upcoming[1:]
    meeting_only = call.role == PLAIN_GANG and not state.rules.kills_on(state.round)
    state.begin(call, *ended, told.Called(call.role, call.gang * two_gangs, meeting_only, call.number))


def _daybreak(state: State, chance: Random) -> None:
    were_alive = state.living()
    events = night.resolve(state, chance)
    farewells.owe_after_night(state, without(were_alive, *state.living()))
    state.picks, state.locked = {}, ()
    state.begin(Step("dawn", "dawn", 0), *events)


def _confirm_card(state: State, seat: int) -> list[Offer]:
    return [] if seat in state.picked("card") else [Offer("card", final=True)]


def _when_called(state: State, seat: int) -> list[Offer]:
    if not picks.is_awake(state, seat):
        return []
    found = [offer for offer in picks.usable(state, seat) if picks.belongs_to_call(state, offer.verb)]
    if state.step.role == PLAIN_GANG and state.rules.plans_on(state.round):
        targets, chosen = picks.targets_of(state, seat, KILL), state.picked("plan").get(seat)
        found.append(Offer("plan", min(PLANNED_SHOTS, len(targets)), targets, may_pass=True, chosen=chosen))
    return picks.still_open(found)


def _last_look(state: State, seat: int) -> list[Offer]:
    """The first offer is one that it is always safe to take: a pick that was missed, or a mere suspect."""
    powers = picks.usable(state, seat)
    missed = [offer for offer in powers if not offer.optional]
    picked_when_called = any(picker == seat for _, picker in state.locked)
    optional = [] if picked_when_called else [offer for offer in powers if offer.optional]
    return picks.still_open((missed or [choice(state, seat, "suspect", state.living())]) + optional)


def _together(state: State, seat: int) -> list[Offer]:
    return [*_last_look(state, seat), button(state, seat, "done")]


def _take(state: State, pick: Choose) -> None:
    keep_pick(state, pick)
    if pick.verb == "plan" and pick.targets:
        state.plans = state.plans | {state.step.gang: pick.targets}
    if pick.targets and pick.verb in picks.final_picks(state, pick.seat):
        answers = night.instant_answers(state, pick.seat, pick.verb)
        state.update(pick.seat, findings=(*state.players[pick.seat].findings, *answers))


_HUSH = frozenset({"foul"})  # which is given in silence, and told in the morning
_EYES_SHUT: dict[str, Any] = {"eyes_shut": True, "retold": True, "commands": _HUSH}
KINDS = (
    StepKind(
        "deal",
        nightfall,
        _confirm_card,
        awaits="card",
        pace=Pace(turn=12),
        mark="ready",
        counts_done=True,
        commands=frozenset({"ask", "explain"}),
        turns="timed",
    ),
    StepKind("dusk", _next_call, pace=Pace(beat=3), brisk=Pace(beat=1.5), **_EYES_SHUT),
    # A call and the last look await nobody: ending early would tell the room who had picked.
    StepKind("call", _next_call, _when_called, _take, pace=Pace(warnings=(5,)), brisk=Pace(), **_EYES_SHUT),
    StepKind("look", _daybreak, _last_look, _take, retold=True, commands=_HUSH, turns="timed"),
    StepKind(
        "night",
        _daybreak,
        _together,
        _take,
        awaits="done",
        pace=Pace(warnings=(10,), shortest=15, extra=30, turn=20),
        brisk=Pace(warnings=(10,), shortest=10, extra=30, turn=15),
        counts_done=True,
        commands=_HUSH,
        turns="timed",
    ),
)

"""The order of a game: which step follows which."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from narrator.game import day, night, victory
from narrator.game import events as told
from narrator.game.calls import calls
from narrator.game.fates import eliminate, fate, follow_through, hit, tell_outs
from narrator.game.state import State, Step, StepKind, Targets

LOOK_SECONDS = 8
NOTES_SECONDS = 5
LAST_CALL_SECONDS = 15
POINTED_SECONDS = 5
TRIAL_VOTE_SECONDS = 15
HANDS_SECONDS = 180


def advance(state: State, chance: Random) -> None:
    if state.step.kind in ("look", "night"):
        events = night.resolve(state, chance)
        state.picks, state.locked = {}, ()
        state.begin(Step("dawn", "dawn", 0), *events)
    else:
        _NEXT[state.step.kind](state)


def _nightfall(state: State) -> None:
    state.round += 1
    state.picks = {}
    options = state.rules.options
    called = options.night == "called"
    state.upcoming = calls(state) if called else ()
    fell = told.NightFell(state.round, called, state.rules.kills_on(state.round))
    state.begin(Step("dusk", "night", 0) if called else Step("night", "night", options.night_seconds), fell)


def _next_call(state: State) -> None:
    step, two_gangs = state.step, state.rules.options.gangs > 1
    ended = [told.CallEnded(step.role, step.gang * two_gangs)] if step.kind == "call" else []
    if not state.upcoming:
        state.locked = tuple(sorted((verb, seat) for verb, picks in state.picks.items() for seat in picks))
        state.begin(Step("look", "night", LOOK_SECONDS), *ended, told.LastLook())
        return
    call, state.upcoming = state.upcoming[0], state.upcoming[1:]
    meeting_only = call.gang > 0 and not state.rules.kills_on(state.round)
    state.begin(call, *ended, told.Called(call.role, call.gang * two_gangs, meeting_only))


def settle(state: State) -> None:
    """Deals with departures and Hunters, one at a time, and then checks for victory."""
    phase, living = state.step.phase, state.living()
    leavers = [seat for seat in state.leaving if seat in living and not state.rules.one_night]
    state.hunters = tuple(seat for seat in state.hunters if living and seat not in state.leaving)
    if state.hunters:
        hunter, state.hunters = state.hunters[0], state.hunters[1:]
        state.update(hunter, shown=state.players[hunter].card.role)
        seconds = state.rules.options.call_seconds
        state.begin(Step("hunter", phase, seconds, seat=hunter), told.HunterCalled(hunter))
    elif leavers:
        eliminate(state, leavers[0])
        state.record("leave", (), (leavers[0],), "out")
        follow_through(state)
        state.begin(Step("aftermath", phase, 0), told.Left(leavers[0], tell_outs(state, living)))
    elif outcome := _result(state):
        over = victory.game_over(state, outcome)
        state.result, state.winners = outcome, over.winners
        state.begin(Step("over", "over", None), over)
    elif phase == "dawn":
        state.begin(Step("notes", "dawn", NOTES_SECONDS), told.NotesGiven())
    elif phase == "day":
        _discuss(state, resumed=True)
    else:
        _nightfall(state)


def _result(state: State) -> told.Result | None:
    phase = state.step.phase
    if state.rules.one_night:
        return victory.one_night_result(state) if phase == "verdict" else None
    if phase != "day":
        lives = sum(player.lives for player in state.players)
        state.quiet_phases = state.quiet_phases + 1 if lives == state.lives_at_last_check else 0
        state.lives_at_last_check = lives
    return victory.result(state)


def _fire(state: State) -> None:
    hunter, living = state.step.seat, state.living()
    assert hunter is not None
    targets = state.picked("hunt").get(hunter, ())
    for target in targets:
        hit(state, target)
        state.record("hunt", (hunter,), targets, fate(state, target))
        follow_through(state)
    fired = told.HunterFired(hunter, targets[0] if targets else None, tell_outs(state, living))
    state.begin(Step("aftermath", state.step.phase, 0), fired)


def _discuss(state: State, resumed: bool = False) -> None:
    seconds = state.rules.discussion_seconds
    state.forget("ready", "vote")
    state.day = replace(state.day, accused=None, candidates=(), hands=())
    state.begin(
        Step("discussion", "day", seconds or None), told.DiscussionOpened(state.round, seconds, resumed)
    )


def _end_discussion(state: State) -> None:
    options = state.rules.options
    if options.day == "ballot":
        _open_ballot(state)
    elif options.day == "point":
        state.begin(Step("point", "day", options.vote_seconds), told.PointingOpened())
    elif options.day == "trial":
        _no_suspect(state)
    elif all(seat in state.picked("nominate") for seat in state.living()):
        _hear_nominees(state)
    else:
        state.begin(Step("last_call", "day", LAST_CALL_SECONDS), told.LastCall())


def _no_suspect(state: State) -> None:
    state.begin(Step("verdict", "verdict", 0), told.Verdict(state.round, "no_suspect"))


def _hear_nominees(state: State) -> None:
    if nominees := day.nominees(state):
        state.day = replace(state.day, candidates=nominees)
        _hear(state, nominees)
    else:
        _no_suspect(state)


def open_trial(state: State, accuser: int, accused: int) -> None:
    tried = (*state.day.tried, accused)
    state.day = replace(state.day, accused=accused, candidates=(accused,), tried=tried)
    state.announce(told.Accused(accuser, accused))
    _hear(state, (accuser, accused))


def _hear(state: State, speakers: Targets) -> None:
    seconds = state.rules.options.defence_seconds
    state.upcoming = tuple(Step("defence", "day", seconds, seat=seat) for seat in speakers if seconds)
    _next_speaker(state)


def _next_speaker(state: State) -> None:
    if not state.upcoming:
        _open_ballot(state)
        return
    turn, state.upcoming = state.upcoming[0], state.upcoming[1:]
    assert turn.seat is not None
    state.forget("rest")
    accusing = turn.seat not in state.day.candidates
    state.begin(turn, told.FloorGiven(turn.seat, state.rules.options.defence_seconds, accusing))


def _show_points(state: State) -> None:
    points = tuple((seat, targets[0]) for seat, targets in sorted(state.picked("point").items()) if targets)
    state.begin(Step("pointed", "day", POINTED_SECONDS), told.Pointed(points))


def _open_ballot(state: State) -> None:
    options, everyone, trial = state.rules.options, not state.day.candidates, state.day.accused is not None
    if everyone:
        state.day = replace(state.day, candidates=state.living())
    hands = options.voting == "hands"
    seconds = TRIAL_VOTE_SECONDS if trial else options.vote_seconds
    step = Step("hands", "vote", HANDS_SECONDS) if hands else Step("ballot", "vote", seconds)
    state.begin(step, told.BallotOpened(state.day.candidates, everyone, trial, hands))


def _close_ballot(state: State) -> None:
    verdict = day.settle_ballot(state)
    # An acquittal belongs to the day, which goes on.
    state.begin(Step("verdict", "day" if verdict.outcome == "acquitted" else "verdict", 0), verdict)


_NEXT: dict[StepKind, Callable[[State], None]] = {
    "deal": _nightfall,
    "dusk": _next_call,
    "call": _next_call,
    "dawn": settle,
    "hunter": _fire,
    "aftermath": settle,
    "notes": _discuss,
    "discussion": _end_discussion,
    "last_call": _hear_nominees,
    "defence": _next_speaker,
    "point": _show_points,
    "pointed": _open_ballot,
    "ballot": _close_ballot,
    "hands": _close_ballot,
    "verdict": settle,
}

# The pick that each step waits for. A called night's windows are absent: they never end early.
_AWAITED: dict[StepKind, str] = {
    "deal": "card",
    "night": "done",
    "hunter": "hunt",
    "discussion": "ready",
    "last_call": "nominate",
    "defence": "rest",
    "point": "point",
    "ballot": "vote",
}


def awaited(state: State) -> Targets | None:
    """Who has yet to act before this step may end early. None if it never does."""
    step = state.step
    if step.kind not in _AWAITED:
        return None
    acted = state.picked(_AWAITED[step.kind])
    seats = state.living() if step.seat is None else (step.seat,)
    excused = (*state.leaving, state.day.accused if step.kind == "ballot" else None)
    return tuple([seat for seat in seats if seat not in acted and seat not in excused])

"""What follows a night or a verdict: Hunters, departures, victory, and then the next phase."""

from dataclasses import replace
from random import Random

from narrator.game import events as told
from narrator.game import victory
from narrator.game.actions import Offer
from narrator.game.changes import change_all_due
from narrator.game.days import day, farewells, fouls
from narrator.game.fates import eliminate, fate, follow_through, hit, tell_outs
from narrator.game.nights.calls import may_be_held
from narrator.game.state import Phase, State, Step, without
from narrator.game.steps.kind import ASK_OR_FOUL, Pace, StepKind, button, speech_kind, suspects
from narrator.game.steps.night import nightfall
from narrator.game.steps.talk import discuss
from narrator.game.variants import VARIANTS

NOTES_SECONDS, BRISK_NOTES_SECONDS = 5, 4


def settle(state: State, chance: Random) -> None:
    """Deals with Hunters and departures, one at a time, and then with changes and victory."""
    variant, living = VARIANTS[state.rules.variant], state.living()
    # A vote that is broken off goes back to its day.
    phase: Phase = "day" if state.step.phase == "vote" else state.step.phase
    leavers = [seat for seat in state.leaving if seat in living and not variant.single_round]
    state.hunters = tuple(seat for seat in state.hunters if living and seat not in state.leaving)
    if state.hunters:
        hunter, state.hunters = state.hunters[0], state.hunters[1:]
        state.update(hunter, shown=state.players[hunter].card.role)
        seconds = state.rules.time_to_pick(state.rules.options.call_seconds)
        state.begin(Step("hunter", phase, seconds, seat=hunter), told.HunterCalled(hunter))
    elif leavers:
        eliminate(state, leavers[0])
        state.record("leave", (), (leavers[0],), "out")
        follow_through(state)
        state.begin(Step("aftermath", phase, 0), told.Left(leavers[0], tell_outs(state, living)))
    else:
        if not state.decided:
            change_all_due(state)
            if outcome := variant.result(state):
                state.decided = victory.game_over(state, outcome)
        if state.decided and not farewells.owed_last_words(state):
            victory.declare(state)
        else:
            # Last words that end a game come by the same steps as any others, so nothing gives the end away.
            _go_on(state, phase, chance)


def _go_on(state: State, phase: Phase, chance: Random) -> None:
    seconds = BRISK_NOTES_SECONDS if state.rules.brisk else NOTES_SECONDS
    if phase == "dawn":
        growls = [told.Growled(state.round)] if _bear_growls(state) else []
        state.begin(Step("notes", "dawn", seconds), *growls, told.NotesGiven())
    elif state.night_penalties:
        fouls.tell_next_from_the_night(state)
    elif farewells.begin_next(state, phase):
        return
    elif state.decided:
        victory.declare(state)
    elif phase == "day":
        day.announce_marks(state)
        discuss(state)
    elif state.rules.cards_change and _may_yet_change(state):
        state.begin(Step("notes", "verdict", seconds), told.NotesGiven(dusk=True))
    else:
        nightfall(state, chance)


def _may_yet_change(state: State) -> bool:
    return any(role.becomes and may_be_held(state, role.face) for role in state.rules.possible)


def _bear_growls(state: State) -> bool:
    tamers = [seat for seat in state.living() if state.role(seat).growls]
    return any(state.role(each).reads_guilty for seat in tamers for each in state.neighbours(seat))


def _after_notes(state: State, chance: Random) -> None:
    if state.step.phase == "dawn":
        _carry_on(state, "day", chance)
    else:
        nightfall(state, chance)


def _carry_on(state: State, phase: Phase, chance: Random) -> None:
    if suspects(state) == state.living():
        _go_on(state, phase, chance)
    else:
        # Someone went home meanwhile, and is taken out before anyone can name them.
        state.step = replace(state.step, phase=phase)
        settle(state, chance)


def _after_last_words(state: State, chance: Random) -> None:
    state.farewells = state.farewells[1:]
    _carry_on(state, state.step.phase, chance)


def _after_best_move(state: State, chance: Random) -> None:
    farewells.note_best_move(state)
    _carry_on(state, state.step.phase, chance)


def _best_move(state: State, seat: int) -> list[Offer]:
    others = without(tuple(range(state.rules.seats)), seat)
    most = min(farewells.SUSPECTS, len(others))
    # Each name counts as soon as it is tapped, so that none is lost when the time runs out.
    chosen = state.picked("best_move").get(seat)
    offer = Offer("best_move", most, others, may_pass=True, chosen=chosen, fewest=1)
    return [offer, button(state, seat, "rest")]


def _fire(state: State, chance: Random) -> None:
    hunter, living = state.step.seat, state.living()
    assert hunter is not None
    targets = state.picked("hunt").get(hunter, ())
    for target in targets:
        hit(state, target)
        state.owe_last_words(targets)
        state.record("hunt", (hunter,), targets, fate(state, target))
        follow_through(state)
    fired = told.HunterFired(hunter, targets[0] if targets else None, tell_outs(state, living))
    state.begin(Step("aftermath", state.step.phase, 0), fired)


def _last_shot(state: State, seat: int) -> list[Offer]:
    shot = Offer("hunt", 1, state.living(), may_pass=True, final=True)
    return [] if seat in state.picked("hunt") else [shot]


KINDS = (
    StepKind("dawn", settle, interlude=True),
    StepKind("verdict", settle, pace=Pace(beat=3), brisk=Pace(beat=1.5)),
    StepKind("hunter", _fire, _last_shot, awaits="hunt", interlude=True, pace=Pace(warnings=(5,), turn=10)),
    StepKind("aftermath", settle, interlude=True),
    StepKind("notes", _after_notes, interlude=True, pace=Pace(turn=6), turns="timed"),
    StepKind(
        "best_move",
        _after_best_move,
        _best_move,
        awaits="rest",
        interlude=True,
        pace=Pace(warnings=(5,), turn=20),
        commands=ASK_OR_FOUL,
    ),
    speech_kind("last_words", _after_last_words, interlude=True),
    StepKind("over", None),
)

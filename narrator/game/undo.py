"""Taking back the last public step, so long as it has shown no secret."""

from dataclasses import replace

from narrator.game import actions
from narrator.game import events as told
from narrator.game.actions import Action, IllegalMoveError
from narrator.game.state import Checkpoint, State
from narrator.game.steps import STEPS

DEPTH = 12
_CHARGES: dict[str, told.Slip] = {"nominate": "nomination", "accuse": "accusation"}
_WITHOUT_A_VOTE = ("no_suspect", "cancelled", "sole_nominee")


def remember(before: State, state: State, action: Action) -> None:
    """Notes in `state` what it would take to go back to `before`."""
    if state.step.phase == "night" or isinstance(action, actions.Leave):
        state.undo = ()
        return
    if slip := _undoable(before, state, action):
        # Old checkpoints go in batches: dropping one shifts the rest, and the journal would rewrite them all.
        kept = state.undo if len(state.undo) < 2 * DEPTH else state.undo[-DEPTH:]
        state.undo = (*kept, Checkpoint.of(before, *slip))
    if state.undo and state.players is not before.players:
        top = state.undo[-1]
        known = dict(top.players)
        changed = [
            (s, p) for s, p in enumerate(before.players) if p is not state.players[s] and s not in known
        ]
        state.undo = (*state.undo[:-1], replace(top, players=(*top.players, *changed)))


def _undoable(before: State, state: State, action: Action) -> tuple[told.Slip, int | None, int | None] | None:
    match action:
        case actions.Choose(seat, verb, targets):
            heard = verb in _CHARGES and state.log is not before.log
            return (_CHARGES[verb], seat, (targets or before.picked(verb)[seat])[0]) if heard else None
        case actions.Advance() if (what := STEPS[before.step.kind].undone_as) and not _just_counted(before):
            return what, before.step.seat, before.day.asked
        case actions.CountHands(choice):
            return "hands", None, choice
        case actions.Foul(seat):
            return "foul", seat, None
        case actions.Disqualify(seat):
            return "disqualification", seat, None
        case actions.TakeBackFoul(seat):
            return "foul_taken_back", seat, None
        case actions.TakeBackNomination(seat):
            return "nomination_taken_back", seat, before.picked("nominate")[seat][0]
        case actions.GiveFloor(seat):
            return "floor", seat, None
    return None


def _just_counted(state: State) -> bool:
    """The last total of a count closes it, and the two are taken back together."""
    if not (STEPS[state.step.kind].by_hand and state.undo):
        return False
    return state.undo[-1].what == "hands" and _is_at(state, state.undo[-1])


def _is_at(state: State, point: Checkpoint) -> bool:
    step = state.step
    return (step.kind, step.seat, state.day.asked) == (point.step.kind, point.step.seat, point.day.asked)


def last(state: State, heard: int | None = None) -> told.Undone:
    """What an undo would take back, when the room has heard so many events. Raises IllegalMoveError."""
    point = state.undo[-1] if state.undo else None
    for event in reversed(state.log[point.events if point else 0 : heard]):
        if reason := _secret_in(event, state.rules.cards_change):
            raise IllegalMoveError(reason)
    if point is None:
        raise IllegalMoveError("moves.nothing_to_undo")
    verdicts = (event for event in state.log[point.events :] if isinstance(event, told.Verdict))
    if any(verdict.outcome not in _WITHOUT_A_VOTE for verdict in verdicts):
        return told.Undone("verdict", None, None, point.events, False)
    same_step = point.what != STEPS[point.step.kind].undone_as and _is_at(state, point)
    return told.Undone(point.what, point.seat, point.target, point.events, same_step)


def _secret_in(event: told.Event, cards_change: bool) -> str | None:
    """The key of the reason why there is no going back past this event."""
    if isinstance(event, told.Accused) and event.quashed:
        return "moves.undo_result"
    if not isinstance(event, told.Verdict | told.Removed):
        return event.bars_undo
    named, fates = {event.seat}, set[str]()
    if isinstance(event, told.Verdict):
        named, fates = named | set(event.seats), {event.outcome, *(fate for _, fate in event.spared)}
    if any(out.role for out in event.outs) or "pardoned" in fates or getattr(event, "scapegoat", False):
        return "moves.undo_card"
    # A player whose card changes because of this elimination, such as the Apprentice, learns the role.
    if cards_change and event.outs:
        return "moves.undo_card"
    # A defence or a heartbreak tells of a night's pick.
    if "quashed" in fates or any(out.seat not in named for out in event.outs):
        return "moves.undo_result"
    return None


def take_back(state: State, heard: int | None) -> None:
    undone, point, picks = last(state, heard), state.undo[-1], state.picks
    state.undo = state.undo[:-1]
    point.restore(state)
    # Statements stay in the log, since the room has heard them whatever else is taken back.
    tail = (
        each if isinstance(each, told.Spoke | told.Undone) else told.Void()
        for each in state.log[point.events :]
    )
    state.log = (*state.log[: point.events], *tail)
    if undone.same_step:
        # Keep the votes and buttons pressed since: only the nominations go back.
        state.picks = picks | {verb: state.picked(verb) for verb in _CHARGES}
    if undone.same_step or point.step.seconds == 0:  # A penalty from the night has no step to open again.
        state.begin(point.step, undone)
        return
    if (awaited := STEPS[point.step.kind].awaits) and awaited not in _CHARGES:
        state.forget(awaited)
    opening = next(each for each in reversed(state.log[: point.events]) if each.opens_step)
    if isinstance(opening, told.DiscussionOpened):
        opening = replace(opening, resumed=True)
    state.begin(point.step, undone, opening)

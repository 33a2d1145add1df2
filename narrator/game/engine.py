"""The one way in: an action gives a new state and the public events that it caused."""

from dataclasses import replace
from random import Random

from narrator.game import day, flow, night, offers
from narrator.game.actions import Action, Advance, Choose, CountHands, IllegalMoveError, Leave, Say
from narrator.game.events import Accused, Event, Nominated
from narrator.game.state import State


def apply(before: State, action: Action, chance: Random) -> tuple[State, tuple[Event, ...]]:
    """Raises IllegalMoveError, with the reason. `before` is never changed."""
    if before.result:
        raise IllegalMoveError("the game is over")
    state = before.copy()
    match action:
        case Choose():
            _choose(state, action)
        case Advance():
            flow.advance(state, chance)
        case CountHands():
            day.count_hands(state, action)
        case Say(speech):
            if state.step.phase != "day" or speech.seat not in state.living():
                raise IllegalMoveError("only the living speak, and only by day")
            state.announce(speech)
        case Leave(seat):
            _leave(state, seat)
    return state, state.log[len(before.log) :]


def _leave(state: State, seat: int) -> None:
    if not 0 <= seat < state.rules.seats:
        raise IllegalMoveError("there is no such seat")
    if seat not in state.leaving:
        state.leaving += (seat,)
    if state.step.kind == "discussion" and state.players[seat].lives and not state.rules.one_night:
        flow.settle(state)


def _choose(state: State, choice: Choose) -> None:
    offers.check(state, choice)
    seat, verb, targets = choice.seat, choice.verb, choice.targets
    picks = dict(state.picked(verb))
    if targets is None:
        picks.pop(seat, None)
    elif verb == "reveal":
        day.reveal(state, seat)
        return
    elif verb == "accuse" and targets[0] in state.day.defended:
        state.day = replace(state.day, quashed=(*state.day.quashed, *targets))
        state.announce(Accused(seat, targets[0], quashed=True))
        return
    else:
        picks[seat] = targets
    state.picks = state.picks | {verb: picks}
    if targets:
        _take_effect(state, seat, verb, targets[0])


def _take_effect(state: State, seat: int, verb: str, target: int) -> None:
    """For the few picks that don't wait for their step to end."""
    if verb == "nominate":
        day.record_choice(state, "nominate", seat, target)
        state.announce(Nominated(seat, target))
    elif verb == "accuse":
        day.record_choice(state, "nominate", seat, target)
        flow.open_trial(state, seat, target)
    elif offers.answered_at_once(state, verb):
        state.update(seat, findings=(*state.players[seat].findings, night.finding(state, seat, verb, target)))

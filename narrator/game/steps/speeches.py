"""One player has the floor: for their speech of the day, or because it was given to them."""

from random import Random

from narrator.game import events as told
from narrator.game.actions import Choose, IllegalMoveError, Offer
from narrator.game.days import day
from narrator.game.days.speaking import begin_speech, end_speech
from narrator.game.state import State, Step
from narrator.game.steps import talk
from narrator.game.steps.kind import SPEECH_COMMANDS, breaks_off, button, keep_pick, speech_kind

FLOOR_SECONDS = 30
SHORTEST_FLOOR, LONGEST_FLOOR = 5, 600


def give_floor(state: State, seat: int, seconds: int | None) -> None:
    seconds = FLOOR_SECONDS if seconds is None else seconds
    if not SHORTEST_FLOOR <= seconds <= LONGEST_FLOOR:
        raise IllegalMoveError("moves.floor_seconds", least=SHORTEST_FLOOR, most=LONGEST_FLOOR)
    if seat not in day.voices(state):
        raise IllegalMoveError("moves.silenced" if seat in state.day.silenced else "moves.target_not_living")
    begin_speech(state, Step("floor", "day", seconds, seat=seat), "floor")


def _during_a_speech(state: State, seat: int) -> list[Offer]:
    if seat != state.step.seat:
        return talk.gun(state, seat)
    return [*_nomination(state, seat), button(state, seat, "rest"), *talk.gun(state, seat)]


def _nomination(state: State, seat: int) -> list[Offer]:
    """Unlike an accusation, it may be changed until the speech ends."""
    if state.rules.options.day != "nominate" or state.vote_cancelled:
        return talk.charges(state, seat)
    chosen = state.picked("nominate").get(seat)
    return [Offer("nominate", 1, talk.chargeable(state, seat), may_pass=True, chosen=chosen)]


def _take_during_a_speech(state: State, pick: Choose) -> None:
    if pick.verb != "nominate":
        if pick.verb == "accuse" and pick.targets and pick.targets[0] not in state.day.defended:
            end_speech(state)
        talk.take(state, pick)
        return
    (former,) = state.picked("nominate").get(pick.seat) or (None,)
    keep_pick(state, Choose(pick.seat, pick.verb, pick.targets or None))
    if pick.targets and pick.targets[0] != former:
        state.announce(told.Nominated(pick.seat, pick.targets[0], former))
    elif not pick.targets and former is not None:
        state.announce(told.NominationWithdrawn(pick.seat, former))


def _close_speech(state: State, chance: Random) -> None:
    for seat, target in day.nominations(state):
        if seat == state.step.seat:
            day.record_choice(state, "nominate", seat, target)
    end_speech(state)
    talk.discuss(state)


def _while_given(state: State, seat: int) -> list[Offer]:
    charges = talk.charges(state, seat) if state.rules.options.talk == "open" else []
    return [*charges, *[button(state, seat, "rest")] * (seat == state.step.seat), *talk.gun(state, seat)]


_IN_THE_TALK = {
    "actors": day.voices,
    "reveals": True,
    "on_leave": breaks_off,
    "commands": SPEECH_COMMANDS | {"floor", "next"},
}
KINDS = (
    speech_kind("speech", _close_speech, offers=_during_a_speech, take=_take_during_a_speech, **_IN_THE_TALK),
    speech_kind("floor", talk.discuss, offers=_while_given, take=talk.take, **_IN_THE_TALK),
)

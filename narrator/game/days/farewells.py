"""Who is owed last words or a best move. That never depends on how they went, which may be secret."""

from dataclasses import replace

from narrator.game.days.speaking import begin_speech
from narrator.game.events import BestMove, BestMoveCalled, BestMoveMade
from narrator.game.state import Phase, State, Step, Targets, without

BEST_MOVE_SECONDS = 20
SUSPECTS = 3


def owe_after_night(state: State, outs: Targets) -> None:
    rules = state.rules
    state.owe_last_words(outs)
    first_shooting = state.round == (1 if rules.kills_on(1) else 2)
    if rules.options.best_move and first_shooting and len(outs) == 1:
        voted_out = sum(player.voted_out for player in state.players)
        state.day = replace(state.day, best_mover=outs[0] if voted_out < 2 else None)


def owed_last_words(state: State) -> Targets:
    return without(state.farewells, *state.leaving, *state.day.silenced) if state.farewells else ()


def begin_next(state: State, phase: Phase) -> bool:
    """False if nobody is owed anything."""
    mover = state.day.best_mover
    if mover is not None and mover not in state.leaving:
        state.forget("rest")
        called = BestMoveCalled(mover, BEST_MOVE_SECONDS)
        state.begin(Step("best_move", phase, BEST_MOVE_SECONDS, seat=mover), called)
        return True
    state.farewells = owed_last_words(state)
    if state.farewells:
        seconds = state.rules.options.last_words_seconds
        begin_speech(state, Step("last_words", phase, seconds, seat=state.farewells[0]), "last_words")
    return bool(state.farewells)


def note_best_move(state: State) -> None:
    seat = state.step.seat
    assert seat is not None
    suspects = tuple(sorted(state.picked("best_move").get(seat, ())))
    if suspects:
        state.best_move = BestMove(seat, suspects, sum(bool(state.players[s].card.gang) for s in suspects))
    state.day = replace(state.day, best_mover=None)
    state.announce(BestMoveMade(seat, suspects))

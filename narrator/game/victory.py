"""Whether the game is over, and who won."""

from dataclasses import replace

from narrator.game.events import Dawned, GameOver, Result
from narrator.game.fates import face_up
from narrator.game.state import State, Step

QUIET_PHASES = 10


def result(state: State) -> Result | None:
    options, living = state.rules.options, state.living()
    if options.jester_ends_game and _jesters(state):
        return "jester"
    if not living:
        return "draw"
    if len(living) == 2 and state.players[living[0]].lover == living[1] and not _same_side(state, *living):
        return "lovers"
    aims = [aim for seat in living if (aim := state.role(seat).wins)]
    if aims and _lone_winners(state):
        return "alone"
    if "last" not in aims and (side := _winning_side(state)):
        return side
    stalled = options.draw_after_nights and _nights_with_nobody_out(state) >= options.draw_after_nights
    return "draw" if stalled or state.quiet_phases >= QUIET_PHASES else None


def _nights_with_nobody_out(state: State) -> int:
    nights = 0
    for event in reversed(state.log):
        if getattr(event, "outs", ()):
            break
        nights += isinstance(event, Dawned) and state.rules.kills_on(event.round)
    return nights


def _winning_side(state: State) -> Result | None:
    living = state.living()
    gangs = [gang for seat in living if (gang := state.players[seat].card.gang)]
    if not gangs:
        return "town"
    lead = len(gangs) - (len(living) - len(gangs))
    needed = state.rules.options.mafia_win == "outnumber"
    return "mafia" if len(set(gangs)) == 1 and lead >= needed else None


def _lone_winners(state: State) -> list[int]:
    winners = []
    for seat in state.living():
        aim, others = state.role(seat).wins, [other for other in state.living() if other != seat]
        last = aim == "last" and len(others) < 2 and all(state.role(other).wins != "last" for other in others)
        if last or (aim == "charmed" and all(state.players[other].charmed for other in others)):
            winners.append(seat)
    return winners


def game_over(state: State, outcome: Result) -> GameOver:
    seats, living = range(state.rules.seats), state.living()
    winners = _jesters(state) + [seat for seat in seats if state.players[seat].ran_down_quarry]
    winners += [seat for seat in living if state.role(seat).wins == "alive"]
    gang = 0
    if outcome == "lovers":
        winners += living
    elif outcome == "alone":
        winners += _lone_winners(state)
    elif outcome == "town":
        winners += [seat for seat in seats if state.role(seat).side == "town"]
    elif outcome == "mafia":
        gang = max(state.players[seat].card.gang for seat in living)
        winners += [s for s in seats if state.players[s].card.gang == gang or state.role(s).side == "ally"]
    return GameOver(
        outcome,
        tuple(sorted(set(winners))),
        tuple(face_up(state, seat) for seat in seats),
        tuple(player.dealt.role for player in state.players),
        living,
        state.deeds,
        gang if state.rules.options.gangs > 1 else 0,
        state.spares,
    )


def declare(state: State) -> None:
    """Ends a decided game. Fouls and a best move may have been added since it was decided."""
    assert state.decided
    fouls = tuple(player.fouls for player in state.players) if state.rules.options.fouls else ()
    over = replace(state.decided, fouls=fouls, best_move=state.best_move)
    state.result, state.winners, state.decided = over.result, over.winners, None
    state.begin(Step("over", "over", None), over)


def _jesters(state: State) -> list[int]:
    voted_out = (seat for seat, player in enumerate(state.players) if player.voted_out)
    return [seat for seat in voted_out if state.role(seat).wins == "voted_out"]


def _same_side(state: State, one: int, other: int) -> bool:
    gang = state.players[one].card.gang
    both_town = state.role(one).side == state.role(other).side == "town"
    return both_town or (gang != 0 and gang == state.players[other].card.gang)

"""Losing lives, and what follows from an elimination."""

from narrator.game.events import Out
from narrator.game.state import State, Targets


def hit(state: State, seat: int) -> None:
    state.update(seat, lives=max(0, state.players[seat].lives - 1))


def eliminate(state: State, seat: int) -> None:
    state.update(seat, lives=0)


def fate(state: State, seat: int) -> str:
    return "hit" if state.players[seat].lives else "out"


def follow_through(state: State) -> None:
    """Eliminates the lovers of those who are out, and a vital Godfather's gang, and so on in a chain."""
    while doomed := _next_doomed(state):
        what, first, seat = doomed
        eliminate(state, seat)
        state.record(what, (first,), (seat,), "out")
    if state.rules.options.godfather_is_vital:
        # A gang falls once, so whoever joins it later is safe.
        out = (seat for seat, player in enumerate(state.players) if not player.lives)
        state.toppled = tuple(seat for seat in out if state.role(seat).leads_gang)


def _next_doomed(state: State) -> tuple[str, int, int] | None:
    vital = state.rules.options.godfather_is_vital
    for seat, player in enumerate(state.players):
        if player.lives:
            continue
        if player.lover is not None and state.players[player.lover].lives:
            return "heartbreak", seat, player.lover
        falls = vital and state.role(seat).leads_gang and seat not in state.toppled
        if falls and (members := state.gang(player.card.gang)):
            return "fall", seat, members[0]
    return None


def tell_outs(state: State, were_alive: Targets) -> tuple[Out, ...]:
    """Makes public who has gone since `were_alive`, and lines up any Hunters among them."""
    gone = [seat for seat in were_alive if not state.players[seat].lives]
    hunters = [seat for seat in gone if state.role(seat).last_shot and seat not in state.leaving]
    state.hunters = tuple(sorted((*state.hunters, *hunters)))
    if not state.rules.options.reveal_roles:
        return tuple(Out(seat) for seat in gone)
    for seat in gone:
        state.update(seat, shown=state.players[seat].card.role)
    return tuple(face_up(state, seat) for seat in gone)


def face_up(state: State, seat: int) -> Out:
    card = state.players[seat].card
    return Out(seat, card.role, state.role(seat).side, card.gang if state.rules.options.gangs > 1 else 0)

"""The effects that pick up cards: to look at them, or to exchange them."""

from narrator.game.actions import SPARES
from narrator.game.powers.effect import Effect, Learnt, Night, Pick


def _cards(night: Night, seat: int, target: int) -> Learnt:
    return {"cards": night.dusk.spares[:2] if target == SPARES else (night.dusk.role(target).id,)}


def _look(night: Night, pick: Pick) -> None:
    """Sees a player's card, or two of the spare cards."""
    night.state.record("look", (pick.seat,), () if pick.targets == (SPARES,) else pick.targets)


def _steal(night: Night, pick: Pick) -> None:
    """Trades cards with the target, and sees the new one."""
    _trade(night, "steal", pick, pick.seat, pick.targets[0])


def _swap(night: Night, pick: Pick) -> None:
    """Two players who are still in exchange cards, unseen."""
    _trade(night, "swap", pick, *pick.targets)


def _trade(night: Night, effect: str, pick: Pick, one: int, other: int) -> None:
    state = night.state
    first, second = state.players[one], state.players[other]
    if first.lives and second.lives:
        state.update(one, card=second.card, revealed=False)
        state.update(other, card=first.card, revealed=False)
        state.record(effect, (pick.seat,), pick.targets)


EFFECTS = (
    Effect("look", stage="swap", call=30, act=_look, learn=_cards, at_once="always", for_all=False),
    Effect("steal", stage="swap", call=125, act=_steal, learn=_cards, at_once="always", for_all=False),
    Effect("swap", stage="swap", call=130, act=_swap, targets=2),
)

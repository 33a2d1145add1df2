"""The effects that take a life, or a place in the game."""

from narrator.game.fates import eliminate
from narrator.game.powers.effect import Blow, Effect, Night, Pick
from narrator.game.role import PLAIN_GANG
from narrator.game.state import Card


def _attack(night: Night, pick: Pick) -> None:
    """A hit that a guard redirects, and that a protection, a heal or armour stops."""
    what = "shoot" if pick.power.verb == "shoot" else "attack"
    night.attacks += [Blow(what, (pick.seat,), target) for target in pick.targets]


def _pierce(night: Night, pick: Pick) -> None:
    """A hit that nothing can redirect or stop."""
    what = "poison" if pick.power.verb == "poison" else "pierce"
    night.piercings += [Blow(what, (pick.seat,), target) for target in pick.targets]


def _recruit(night: Night, pick: Pick) -> None:
    """A town player joins the holder's gang, and the holder leaves the game either way."""
    state, (target,) = night.state, pick.targets
    joined = state.players[target].lives and state.role(target).side == "town"
    if joined:
        state.update(target, card=Card(PLAIN_GANG, night.dusk.players[pick.seat].card.gang), revealed=False)
    eliminate(state, pick.seat)
    state.record("recruit", (pick.seat,), (target,), "joined" if joined else "failed")


EFFECTS = (
    # A member's say in the gang's one attack, which `Night.gang_kill` settles.
    Effect("kill", stage="attack", call=20, lethal=True, for_all=False),
    Effect("attack", stage="attack", call=105, act=_attack, lethal=True),
    Effect("pierce", stage="attack", call=105, act=_pierce, lethal=True),
    Effect("recruit", stage="recruit", call=20, act=_recruit, sacrifices=True, targets=1),
)

"""The effects that do no harm tonight: blocks, protections, and marks for a later hour."""

from dataclasses import replace
from functools import partial

from narrator.game.powers.effect import Effect, Night, Pick


def _block(night: Night, pick: Pick) -> None:
    """Every effect of the target's fails tonight, but for a block."""
    night.blocked.update(pick.targets)
    night.record("block", pick)


def _link(night: Night, pick: Pick) -> None:
    """Two players become lovers, in place of any earlier love of theirs."""
    state, (one, other) = night.state, pick.targets
    for seat in pick.targets:
        if (jilted := state.players[seat].lover) is not None:
            state.update(jilted, lover=None)
    state.update(one, lover=other)
    state.update(other, lover=one)
    state.update(pick.seat, linked=pick.targets)
    state.record("link", (pick.seat,), pick.targets)


def _protect(night: Night, pick: Pick) -> None:
    """Stops every attack on the target tonight."""
    night.protections += [(pick.seat, target) for target in pick.targets]


def _heal(night: Night, pick: Pick) -> None:
    """A protection that is spent only if it stops an attack that nothing earlier did."""
    night.heals.append(pick)


def _guard(night: Night, pick: Pick) -> None:
    """Attacks on the target fall on the holder instead."""
    night.guards += [(pick.seat, target) for target in pick.targets if target != pick.seat]


def _frame(night: Night, pick: Pick) -> None:
    """The target reads guilty tonight."""
    night.framed.update(pick.targets)
    night.record("frame", pick)


def _charm(night: Night, pick: Pick) -> None:
    """The target is charmed for good. The holder keeps a note of it."""
    for target in pick.targets:
        night.state.update(target, charmed=True)
    night.record("charm", pick)


def _follow(night: Night, pick: Pick) -> None:
    """The card follows the target, in place of anyone before."""
    night.state.update_card(pick.seat, follows=pick.targets[0])
    night.record("follow", pick)


def _for_tomorrow(effect: str, seats: str, night: Night, pick: Pick) -> None:
    """Adds the targets to `seats`, which is a field of the coming Day."""
    day = night.state.day
    night.state.day = replace(day, **{seats: getattr(day, seats) + pick.targets})
    night.record(effect, pick)


EFFECTS = (
    Effect("block", stage="block", call=25, act=_block, alters_answers=True, unblockable=True),
    Effect("link", stage="mark", call=10, act=_link, targets=2),
    # The target can't be tried, or hit by a vote, tomorrow.
    Effect("defend", stage="mark", call=120, act=partial(_for_tomorrow, "defend", "defended")),
    Effect("protect", stage="mark", call=52, act=_protect),
    Effect("heal", stage="mark", call=110, act=_heal, free_if_idle=True),
    Effect("guard", stage="mark", call=54, act=_guard, sacrifices=True),
    Effect("frame", stage="mark", call=25, act=_frame, alters_answers=True),
    # The target has no voice and no vote tomorrow.
    Effect("silence", stage="mark", call=121, act=partial(_for_tomorrow, "silence", "to_silence")),
    # The target starts tomorrow's ballot with two votes against them.
    Effect("curse", stage="mark", call=122, act=partial(_for_tomorrow, "curse", "to_curse")),
    Effect("charm", stage="mark", call=124, act=_charm, learn=lambda night, seat, target: {"answer": True}),
    Effect("follow", stage="mark", call=85, act=_follow, targets=1),
)

"""The effects that find something out."""

from functools import partial

from narrator.game.fates import eliminate
from narrator.game.powers.effect import Effect, Learnt, Night, Pick
from narrator.game.state import Finding

SOUGHT = "detective"


def _check(night: Night, seat: int, target: int) -> Learnt:
    """How the target reads."""
    return {"guilty": night.reads_guilty(target)}


def _confront(night: Night, pick: Pick, found: Finding) -> None:
    """A check may frighten its target to death, or arrest them."""
    state, target = night.state, found.target
    if target is None or not state.players[target].lives:
        return
    arrested = state.rules.options.detective_arrests and found.guilty and state.players[target].card.gang
    if arrested or state.role(target).dies_if_checked:
        eliminate(state, target)
        state.record("arrest" if arrested else "fright", (pick.seat,), (target,), "out")


def _misread(night: Night, seat: int, target: int) -> Learnt:
    """The opposite of a check's answer, which its holder can't tell from a check."""
    return {"guilty": not night.reads_guilty(target)}


def _inspect(night: Night, seat: int, target: int) -> Learnt:
    """The target's role at nightfall."""
    return {"cards": (night.dusk.role(target).id,)}


def _seek(night: Night, seat: int, target: int) -> Learnt:
    """Whether the target is the Detective."""
    return {"answer": night.dusk.role(target).id == SOUGHT}


def _sniff(night: Night, seat: int, target: int) -> Learnt:
    """Whether the target or a neighbour reads guilty."""
    return {"answer": any(map(night.reads_guilty, (target, *night.dusk.neighbours(target))))}


def _lose_the_scent(night: Night, pick: Pick, found: Finding) -> None:
    """A no is a sniff's last answer."""
    if not found.answer:
        night.state.update_card(pick.seat, lost=(*night.state.players[pick.seat].card.lost, pick.power.key))


def _watch(night: Night, seat: int, target: int) -> Learnt:
    """Who else visited the target."""
    return {"seats": tuple(sorted(who for who, whom in night.visits() if whom == target and who != seat))}


def _track(night: Night, seat: int, target: int) -> Learnt:
    """Whom the target visited."""
    return {"seats": tuple(sorted(whom for who, whom in night.visits() if who == target))}


def _reading(found: Finding) -> str:
    return "guilty" if found.guilty else "clear"


def _yes_or_no(found: Finding) -> str:
    return "yes" if found.answer else "no"


_may_be_instant = partial(Effect, stage="learn", at_once="if_instant")
EFFECTS = (
    _may_be_instant("check", call=32, learn=_check, outcome=_reading, react=_confront),
    _may_be_instant("misread", call=32, learn=_misread, outcome=_reading, told_as="check"),
    _may_be_instant("inspect", call=33, learn=_inspect, outcome=lambda found: found.cards[0]),
    _may_be_instant("seek", call=34, learn=_seek, outcome=_yes_or_no),
    Effect("sniff", stage="learn", call=35, learn=_sniff, outcome=_yes_or_no, react=_lose_the_scent),
    Effect("watch", stage="learn", call=36, learn=_watch, outcome=lambda found: ""),
    Effect("track", stage="learn", call=37, learn=_track, outcome=lambda found: ""),
)

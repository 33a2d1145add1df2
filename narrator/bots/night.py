"""What a seat does with each power. It goes by the power's effects, so any role can be played."""

from collections.abc import Callable, Sequence
from functools import partial

from narrator.bots import kills
from narrator.bots.dice import COIN
from narrator.bots.mind import Intent, Mind, most, top
from narrator.bots.record import LIKELY, SURE
from narrator.game.actions import SPARES, Offer
from narrator.game.views import neighbours

_Strategy = Callable[[Mind, Offer], Intent]


def _pick(scores: Sequence[int], offer: Offer, why: str, avoid: Sequence[int] = ()) -> Intent:
    """The best targets. Those to avoid are named only to make up the number."""
    ranked = top(scores, offer.targets, len(offer.targets))
    return Intent(tuple(sorted(ranked, key=lambda seat: seat in avoid)[: offer.pick]), why)


def _reversed(scores: Sequence[int]) -> list[int]:
    return [-score for score in scores]


def _own_side(mind: Mind) -> tuple[int, ...]:
    return (mind.seat, *mind.friends, *(() if mind.view.lover is None else (mind.view.lover,)))


def _first(mind: Mind, offer: Offer, seats: Sequence[int], why: str) -> Intent | None:
    """For these players before any other, if any of them is on offer."""
    if not (wanted := [seat for seat in seats if seat in offer.targets]):
        return None
    rest = [seat for seat in top(mind.dice, offer.targets, len(offer.targets)) if seat not in wanted]
    return Intent(tuple([*wanted, *rest][: offer.pick]), why)


def _on_an_investigator(mind: Mind, offer: Offer, effect: str, avoid: Sequence[int] = ()) -> Intent | None:
    known = [*kills.investigators(mind), *kills.unmasked(mind)] if mind.attentive else []
    plan = _first(mind, offer, [seat for seat in dict.fromkeys(known) if seat not in avoid], effect)
    if plan is None:
        return None
    named = effect != "silence" and kills.is_the_detective(mind, plan.targets[0])
    return plan._replace(why=f"{effect}_{'detective' if named else 'investigator'}")


def _block(mind: Mind, offer: Offer) -> Intent:
    if mind.side == "town":
        return _pick(mind.leaning(0, 0), offer, "block_suspect", [mind.seat])
    own = (mind.seat, *mind.friends)
    return _on_an_investigator(mind, offer, "block", own) or _pick(_reversed(mind.dice), offer, "block", own)


def _recruit(mind: Mind, offer: Offer) -> Intent:
    reputation = mind.reputation()
    suspected = reputation[mind.seat] > 0 and most(reputation, mind.public.living) == mind.seat
    if mind.side != "gang" or not (suspected or mind.sometimes(COIN, 15)):
        return Intent((), "wait")
    avoid = (*kills.gangs_victim(mind), mind.seat, *mind.friends)
    plan = _pick(_reversed(mind.suspicion()), offer, "recruit", avoid)
    return Intent((), "wait") if plan.targets[0] in avoid else plan


def _ask(effect: str, mind: Mind, offer: Offer) -> Intent:
    """A question about one player goes to a suspect of whom nothing is settled."""
    clues, town = mind.clues, mind.side == "town"
    known = [mind.seat, *mind.friends, *clues.cards, *(s for e, s in clues.asked if e == effect)]
    known += [*clues.guilty, *mind.record.in_gang] if town else [*kills.gangs_victim(mind)]
    if offer.power and offer.power.whom == "dead":
        known = [seat for seat in offer.targets if seat in clues.cards or mind.public.shown[seat]]
    scores = mind.suspicion() if mind.attentive and town else mind.dice
    plan = _pick(scores, offer, effect if town else "scout", known)
    return plan._replace(why="check_again") if plan.targets[0] in known else plan


def _sniff(mind: Mind, offer: Offer) -> Intent:
    """A clear answer ends the power, so it picks the three unsettled neighbours who look most guilty."""
    known, scores = {mind.seat, *mind.clues.guilty, *mind.record.in_gang}, mind.suspicion()
    worth = [0] * len(scores)
    for seat in offer.targets:
        group = {seat, *neighbours(mind.public.living, seat)}
        spoiled = any(mind.clues.guilty.get(each) or mind.record.in_gang.get(each) for each in group)
        unsettled = sum([LIKELY + min(scores[each], LIKELY) for each in group - known])
        worth[seat] = unsettled - SURE * 10 * spoiled
    return _pick(worth, offer, "sniff", [seat for effect, seat in mind.clues.asked if effect == "sniff"])


def _on_the_trusted(effect: str, mind: Mind, offer: Offer) -> Intent:
    """On an investigator, or else on whomever it suspects least."""
    known = _on_an_investigator(mind, offer, effect, [mind.seat])
    return known or _pick(_reversed(mind.suspicion()), offer, effect, [mind.seat])


def _protect(mind: Mind, offer: Offer) -> Intent:
    if mind.side != "town":
        return _shelter(mind, offer)
    if not mind.attentive:
        return _pick(mind.dice, offer, "protect")
    if plan := _on_an_investigator(mind, offer, "protect"):
        return plan
    scores = mind.suspicion()
    # It rates itself by how the room sees it, since the gang kills the trusted.
    scores[mind.seat] = min(mind.reputation()[mind.seat], 0) - (20 if mind.style.cunning else -20)
    plan = _pick(_reversed(scores), offer, "protect")
    return plan._replace(why="protect_self") if plan.targets == (mind.seat,) else plan


def _shelter(mind: Mind, offer: Offer) -> Intent:
    """Outside the town, a shield is for oneself or a partner. A scarce one is kept until it is needed."""
    scarce = offer.power and offer.power.uses
    if scarce and not (mind.reputation()[mind.seat] < 0 or mind.margin <= 2 or mind.sometimes(COIN, 25)):
        return Intent((), "wait")
    plan = _first(mind, offer, _own_side(mind), "shelter")
    if plan and plan.targets == (mind.seat,):
        return plan._replace(why="shelter_self")
    return plan or Intent((), "no_use")


def _guard(mind: Mind, offer: Offer) -> Intent:
    """It costs the guard's own life, so it is for someone who is worth more."""
    return _on_the_trusted("guard", mind, offer) if mind.side == "town" else Intent((), "no_use")


def _heal(mind: Mind, offer: Offer) -> Intent:
    attacked = mind.view.gang_targets
    if attacked is None or mind.side != "town":
        return _protect(mind, offer)  # a heal that stops nothing is not spent
    scores = mind.suspicion()
    scores[mind.seat] = -SURE
    worth_it = top(_reversed(scores), [seat for seat in attacked if scores[seat] < 2 * LIKELY], len(attacked))
    return _first(mind, offer, worth_it, "heal") or Intent((), "wait")


def _defend(mind: Mind, offer: Offer) -> Intent:
    if mind.side != "town":
        at_risk = top(mind.reputation(), _own_side(mind), len(mind.public.living))
        return _first(mind, offer, at_risk, "defend_own") or Intent((), "no_use")
    plan = _first(mind, offer, [mind.seat], "defend_self") if offer.pick == 1 else None
    return plan or _pick(_reversed(mind.suspicion()), offer, "defend")


def _strike(mind: Mind, offer: Offer) -> Intent:
    """A shot or a poison is kept for a real suspect, or for when time is running out."""
    if mind.side != "town":
        return _murder(mind, offer)
    scores = mind.leaning(0, 0)
    plan = _pick(scores, offer, "suspect", [mind.seat])
    enough = mind.style.whim + (20 if mind.margin <= 2 else 80)
    rash = mind.style.naive and mind.public.round > 1 and mind.sometimes(COIN, 30)
    worth_it = mind.seat not in plan.targets and (scores[plan.targets[-1]] >= enough or rash)
    return plan if worth_it else Intent((), "hold_fire")


def _murder(mind: Mind, offer: Offer) -> Intent:
    avoid = (*_own_side(mind), *kills.gangs_victim(mind))
    scores = kills.prey(mind, offer.targets)
    if mind.side == "alone" and mind.record.gang_left * 3 >= len(mind.public.living):
        plan = _pick(mind.suspicion(), offer, "kill_rival", avoid)
    else:
        plan = _pick(scores, offer, "", avoid)
        plan = plan._replace(why=kills.why_prey(mind, plan.targets[0]))
    scarce = offer.power is None or offer.power.uses
    ripe = scores[plan.targets[0]] >= SURE // 2 or mind.margin <= 3 or mind.public.round >= 3
    if any(seat in avoid for seat in plan.targets) or (scarce and not ripe):
        return Intent((), "wait")
    return plan


def _frame(mind: Mind, offer: Offer) -> Intent:
    if mind.side == "town":
        return Intent((), "no_use")
    return _pick(mind.reputation(), offer, "frame", (*_own_side(mind), *kills.gangs_victim(mind)))


def _silence(mind: Mind, offer: Offer) -> Intent:
    avoid = (*_own_side(mind), *kills.gangs_victim(mind))
    if mind.side == "town":
        scores = mind.leaning(0, 0)
        plan = _pick(scores, offer, "suspect", avoid)
        return plan if scores[plan.targets[-1]] > mind.style.whim else Intent((), "no_suspect")
    known = _on_an_investigator(mind, offer, "silence", avoid)
    return known or _pick(kills.prey(mind, offer.targets), offer, "silence", avoid)


def _curse(mind: Mind, offer: Offer) -> Intent:
    return _pick(mind.leaning(0, 10 * SURE), offer, "curse", _own_side(mind))


def _charm(mind: Mind, offer: Offer) -> Intent:
    """It is wasted on someone who is about to be voted out."""
    charmed = [mind.seat, *(seat for effect, seat in mind.clues.asked if effect == "charm")]
    return _pick(_reversed(mind.suspicion()), offer, "charm", charmed)


def _follow(mind: Mind, offer: Offer) -> Intent:
    if mind.role.wins == "quarry":
        return _pick(mind.suspicion(), offer, "quarry", _own_side(mind))
    return _pick(_reversed(mind.suspicion()), offer, "model", [mind.seat])


def prime_suspect(mind: Mind, offer: Offer) -> Intent:
    scores = mind.leaning(0, 10 * SURE)
    target = most(scores, offer.targets)
    return Intent((target,), "suspect") if scores[target] > -LIKELY else Intent((), "no_suspect")


def at_random(dice: bytes, offer: Offer) -> tuple[int, ...]:
    # The spares are target -1, which takes the roll's last byte.
    return tuple(sorted(offer.targets, key=dice.__getitem__)[: offer.pick])


def _anyone(why: str, mind: Mind, offer: Offer) -> Intent:
    players = offer._replace(targets=tuple(seat for seat in offer.targets if seat != SPARES))
    return Intent(at_random(mind.dice, players), why)


# A power with several effects is used for the first of them here: the gravest.
EFFECTS: dict[str, _Strategy] = {
    "kill": kills.kill,
    "recruit": _recruit,
    "pierce": _strike,
    "attack": _strike,
    "swap": partial(_anyone, "swap"),
    "link": partial(_anyone, "link"),
    "follow": _follow,
    "charm": _charm,
    "block": _block,
    "silence": _silence,
    "curse": _curse,
    "inspect": partial(_ask, "inspect"),
    "check": partial(_ask, "check"),
    "misread": partial(_ask, "check"),
    "guard": _guard,
    "protect": _protect,
    "heal": _heal,
    "sniff": _sniff,
    "track": partial(_ask, "track"),
    "watch": partial(_on_the_trusted, "watch"),
    "seek": partial(_ask, "seek"),
    "defend": _defend,
    "frame": _frame,
    "look": partial(_anyone, "look"),
    "steal": partial(_anyone, "steal"),
}
# The picks that are not a night's powers.
_OTHERS: dict[str, _Strategy] = {"gun": _strike, "hunt": prime_suspect, "suspect": prime_suspect}


def use_power(mind: Mind, offer: Offer) -> Intent:
    if offer.power is None:
        return _OTHERS.get(offer.verb, partial(_anyone, "any"))(mind, offer)
    does = offer.power.does
    return EFFECTS[does[0] if len(does) == 1 else next(each for each in EFFECTS if each in does)](mind, offer)

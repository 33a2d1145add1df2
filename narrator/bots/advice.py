"""What a sharp player would do in a seat, and why."""

from narrator.bots import day, night
from narrator.bots.levels import STYLES
from narrator.bots.mind import Mind, Plan
from narrator.bots.speech import grounds
from narrator.game.actions import Offer
from narrator.game.views import SeatView

# A computer holds back so that people get their turn. A person who asks has no need to.
_PLANS = day.DAY | {"nominate": day.point, "accuse": day.point}


def advise(view: SeatView, offer: Offer, seed: int) -> Plan:
    mind = Mind(STYLES["sharp"], seed, view, frozenset())
    plan = _PLANS.get(offer.verb, night.use_power)(mind, offer)
    return Plan(plan.targets, *_why_suspect(mind, plan.targets[0])) if plan.why == "suspect" else plan


def _why_suspect(mind: Mind, target: int) -> tuple[str, int | None]:
    pressed = any(whom == target and who != mind.seat for who, whom in mind.record.charges)
    if mind.side == "alone":
        return "be_suspected", None
    if target in mind.friends:
        return "drop_partner" if pressed or mind.record.proof[target] > 0 else "quarrel", None
    if mind.side != "town":
        return "blend_in" if pressed else "divert", None
    if mind.secrets().get(target):
        return "known" if mind.view.known_gang else "found_guilty", None
    return next(grounds(mind, target), ("crowd" if pressed else "hunch", None))

"""What a sharp player would do in a seat, and why."""

from narrator.bots import day
from narrator.bots.levels import STYLES
from narrator.bots.mind import Intent, Mind
from narrator.bots.player import decide, is_blind_shot, without_gambits
from narrator.bots.record import LIKELY
from narrator.bots.speech import grounds
from narrator.game.actions import Offer
from narrator.game.views import SeatView

_FOUND = {"check": "found_guilty", "inspect": "saw_card", "known": "known"}
_FOUND |= dict.fromkeys(("watch", "track"), "saw_visit")
_FOUND |= dict.fromkeys(("sniff", "sense", "growl"), "deduced")


def advise(view: SeatView, offer: Offer, seed: int) -> Intent:
    mind = Mind(STYLES["sharp"], seed, view, frozenset([view.seat] if is_blind_shot(view, offer) else []))
    offer = without_gambits(view, offer)
    # A computer nominates sparingly, to leave room for people. Advice to a person needn't.
    plan = day.point(mind, offer) if offer.verb in ("nominate", "accuse") else decide(mind, offer)
    return Intent(plan.targets, *_why_suspect(mind, plan.targets[0])) if plan.why == "suspect" else plan


def _why_suspect(mind: Mind, target: int) -> tuple[str, int | None]:
    pressed = any(whom == target and who != mind.seat for who, whom in mind.record.charges)
    if mind.role.wins == "voted_out":
        return "be_suspected", None
    if mind.role.wins == "quarry" and mind.view.card and mind.view.card.follows == target:
        return "run_down", None
    if target in mind.friends:
        return "drop_partner" if pressed or mind.record.proof[target] > 0 else "quarrel", None
    if mind.side != "town":
        return "blend_in" if pressed else "divert", None
    if mind.secrets().get(target):
        return "known" if mind.view.known_gang else _FOUND[mind.clues.source[target]], None
    if mind.clues.hints.get(target, 0) > LIKELY // 2:
        return "among_few", None
    return next(grounds(mind, target), ("crowd" if pressed else "hunch", None))

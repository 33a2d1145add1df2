"""What a seat does by day: nominating, accusing, pointing, voting and showing its card."""

from collections.abc import Callable

from narrator.bots import foresight
from narrator.bots.dice import MOOD
from narrator.bots.mind import Intent, Mind, most, top
from narrator.bots.record import LIKELY, SURE, PublicRecord
from narrator.game.actions import Offer
from narrator.game.views import PublicView

_NOMINEES_HEARD = 3
_MOST_NOMINATIONS = 5
_MOST_TRIALS = 3
PLEADING = ("defence", "tie_speech")
_ONE_VOICE = 2  # the pressure that one player's suspicion adds
_TO_THE_END = 10 * SURE  # loyalty that nothing outweighs


def speakers_wanted(record: PublicRecord) -> int:
    """How many speak in this discussion: three or four, and one more after each trial."""
    return 1 if record.trials else 3 + record.round % 2


def has_room(verb: str, public: PublicView, record: PublicRecord, humans: frozenset[int]) -> bool:
    """Whether the day can take another nominee or trial from a computer, and still leave one for a person."""
    if verb == "nominate":
        return len(set(record.nominations)) < _NOMINEES_HEARD - 1
    people = len(humans.intersection(public.living))
    spoken = sum([not speech.by_person for speech in record.speeches])
    talk_is_done = spoken >= min(speakers_wanted(record), len(public.living) - people)
    return talk_is_done and record.trials < _MOST_TRIALS - bool(people)


def opinion(mind: Mind) -> list[int]:
    """How much it wants each player out, during the talk. At the vote a gang member is more loyal."""
    style = mind.style
    if not (mind.friends and style.cunning):
        return mind.leaning(style.herd // 2, style.loyalty)
    # A quarrel with a partner who is in no danger clears whichever of them outlives the other.
    # It is never worth a trial, though, nor a nomination when one vote could win the game.
    day = mind.options.day
    cheap = day != "trial" and (day != "nominate" or mind.margin > 1)
    safe = max([mind.record.pressure[seat] for seat in mind.friends]) <= _ONE_VOICE
    quarrel = cheap and safe and mind.sometimes(MOOD, 70)
    return mind.leaning(3 * style.herd, -2 * LIKELY if quarrel else style.loyalty)


def point(mind: Mind, offer: Offer) -> Intent:
    return Intent((most(opinion(mind), offer.targets),), "suspect")


def _nominate(mind: Mind, offer: Offer) -> Intent:
    """Once there are nominees enough, only a check or a card is reason to add another."""
    if offer.chosen:  # In a speech it could be changed.
        return Intent(offer.chosen, "suspect")
    record, view = mind.record, mind.view
    room = has_room("nominate", mind.public, record, mind.humans)
    evidence = record.investigators or record.claims or mind.has_clues or view.known_gang
    if not room and not (evidence and len(record.nominations) < _MOST_NOMINATIONS):
        return Intent((), "enough")
    scores = opinion(mind)
    target = most(scores, offer.targets)
    if not room and scores[target] <= mind.style.whim + LIKELY:
        return Intent((), "enough")
    heard = sorted(dict.fromkeys(record.nominations), key=record.nominations.count, reverse=True)
    return Intent((), "enough") if target in heard[:_NOMINEES_HEARD] else Intent((target,), "suspect")


def _accuse(mind: Mind, offer: Offer) -> Intent:
    if not has_room("accuse", mind.public, mind.record, mind.humans):
        return Intent((), "enough")
    scores = opinion(mind)
    target = most(scores, offer.targets)
    return Intent((target,), "suspect") if scores[target] > -LIKELY // 2 else Intent((), "no_suspect")


def _loyalty_at_the_vote(mind: Mind) -> int:
    if not (mind.friends and mind.style.cunning):
        return mind.style.loyalty
    if mind.margin <= 1 and not any(map(mind.record.in_gang.get, mind.friends)):
        return _TO_THE_END
    if mind.options.day == "nominate":
        return mind.style.loyalty // 2  # with so few to choose from, a vote that spares a partner stands out
    # A partner who is lost anyway is worth voting for.
    pressure = mind.record.pressure
    rival = max([pressure[seat] for seat in mind.public.living if seat not in mind.friends])
    return 0 if any(pressure[seat] > rival for seat in mind.friends) else 2 * LIKELY


def at_the_vote(mind: Mind) -> list[int]:
    needs_a_crowd = mind.options.count == "majority"
    herd = mind.style.herd * (6 if mind.friends and mind.style.cunning else 1 + needs_a_crowd)
    return mind.leaning(herd, _loyalty_at_the_vote(mind))


def _vote(mind: Mind, offer: Offer) -> Intent:
    if not offer.targets:
        return Intent((), "only_you")
    if mind.public.accused is not None:
        return _judge(mind, mind.public.accused)
    if (planned := foresight.best_vote(mind, offer.targets)) is not None:
        return Intent((planned,), "suspect")
    scores = at_the_vote(mind)
    target = most(scores, offer.targets)
    if scores[target] < -LIKELY // 2 and len(offer.targets) < len(mind.public.living) - 1:
        return Intent((), "skip")
    return Intent((target,), "suspect")


def _judge(mind: Mind, accused: int) -> Intent:
    """Guilty if the accused is among the more suspect. The bar drops as the day's trials run out."""
    style = mind.style
    scores = mind.leaning(style.herd // 2, _loyalty_at_the_vote(mind))
    others = sorted(scores[seat] for seat in mind.public.living if seat not in (mind.seat, accused))
    if not others:
        return Intent((accused,), "suspect")
    bar = max(others[len(others) // 2], others[-1] - style.whim - LIKELY) - 25 * (mind.record.trials - 1)
    a_gangs_outsider = mind.side != "town" and mind.friends and accused not in mind.friends
    wanted = a_gangs_outsider and scores[accused] > -LIKELY
    return Intent((accused,), "suspect") if wanted or scores[accused] >= bar else Intent((), "acquit")


def _hand(mind: Mind, offer: Offer) -> Intent:
    (asked,), candidates = offer.targets, mind.public.candidates
    scores = at_the_vote(mind)
    if mind.public.step.kind.startswith("all_out"):
        return Intent(offer.targets, "all_out") if _wants_all_out(mind, scores) else Intent((), "all_stay")
    still_to_come = [seat for seat in candidates[candidates.index(asked) :] if seat != mind.seat]
    best = most(scores, still_to_come)
    return Intent((asked,), "suspect") if best == asked else Intent((), "save_vote", best)


def _wants_all_out(mind: Mind, scores: list[int]) -> bool:
    tied = mind.public.candidates
    if mind.seat in tied:
        return False
    if mind.friends:
        return not set(tied).intersection(mind.friends)
    others = sorted(scores[seat] for seat in mind.public.living if seat != mind.seat)
    worst, best = max(scores[seat] for seat in tied), min(scores[seat] for seat in tied)
    return best > -LIKELY and worst >= others[len(others) // 2]


def _best_move(mind: Mind, offer: Offer) -> Intent:
    return Intent(top(mind.suspicion(), offer.targets, offer.pick), "best_move")


def in_danger(mind: Mind) -> bool:
    public, pressure = mind.public, mind.record.pressure
    if public.step.kind in PLEADING:
        return mind.seat in public.candidates
    return pressure[mind.seat] >= 2 * _ONE_VOICE and pressure[mind.seat] == max(pressure)


def has_a_rival(mind: Mind) -> bool:
    """Whether others have claimed its card, in numbers that leave no place for it."""
    record = mind.record
    claimants = sum(role == mind.role.id and seat != mind.seat for seat, role in record.claimed.items())
    return claimants >= max(1, record.deck.places.get(mind.role.id, 0))


def should_come_out(mind: Mind) -> bool:
    """Whether an investigator has more to gain from being known than from staying hidden."""
    living = mind.public.living
    if mind.seat not in living:  # These are its last words.
        return True
    results = [guilty for seat, guilty in mind.clues.guilty.items() if seat in living]
    if in_danger(mind) or has_a_rival(mind):
        return mind.attentive or not mind.style.naive
    if not mind.options.reveal_roles:
        # No verdict will show whether it was right, so its results are all that the town has.
        return any(results) or mind.margin <= 2
    ripe = mind.style.cunning and (mind.margin <= 2 or len(results) >= 2)
    return mind.attentive and (any(results) or ripe)


def should_reveal(mind: Mind) -> bool:
    if mind.role.publishes_checks:
        return should_come_out(mind)
    if mind.side != "town":
        return False
    return mind.attentive and (in_danger(mind) or mind.margin <= 2)


DAY: dict[str, Callable[[Mind, Offer], Intent]] = {
    "nominate": _nominate,
    "accuse": _accuse,
    "point": point,
    "vote": _vote,
    "hand": _hand,
    "best_move": _best_move,
}

"""What a seat says. Its stance may be a lie; the reason that it gives is always true of the public log."""

from collections.abc import Iterator
from dataclasses import replace

from narrator.bots.day import PLEADING, has_a_rival, in_danger, opinion, should_come_out, speakers_wanted
from narrator.bots.dice import BLUFF, COIN
from narrator.bots.mind import Mind, acting_role, least, most
from narrator.bots.record import PublicRecord
from narrator.game.events import Reason, Spoke
from narrator.game.views import SeatView

_STRONGEST_FIRST = ("named_by_detective", "shielded_gang", "victim_suspected", "voted_out_innocent")
_CLAIMS = ("claim_guilty", "claim_clear")
_PLEAS = ("cleared_by", "trusted_by", "spared_innocent", "no_margin")
_MOST_CLAIMS_A_DAY = 3
_BLUFF = 35  # how often a cornered player claims a card that it lacks
_BLUFFERS = (None, "voted_out", "last", "charmed")  # by how they win. The rest have no need to lie.


def is_due_to_speak(record: PublicRecord, seat: int) -> bool:
    """Only the first few to be asked speak. They are asked in an order that no card affects."""
    spoken = sum([not speech.by_person for speech in record.speeches[record.speeches_before :]])
    if spoken >= speakers_wanted(record):
        return False
    return all(speech.seat != seat for speech in record.speeches)


def grounds(mind: Mind, target: int) -> Iterator[tuple[Reason, int | None]]:
    """The public reasons to suspect a player, best first."""
    record = mind.record
    if record.claims:
        liars = mind.liars()
        if target in liars and record.claimed[target] == record.deck.detective:
            yield "false_claim", None
        for seat in mind.believed(liars):
            if record.claims[seat].get(target) and seat != mind.seat:
                yield "named_by_detective", seat
    for wanted in _STRONGEST_FIRST:
        for reason, about in reversed(record.grounds[target]):
            if reason == wanted and about != mind.seat and not _did_the_same(mind, reason, about):
                yield reason, about
                break
    if (target, mind.seat) in record.charges:
        yield "accused_me", None


def _did_the_same(mind: Mind, reason: Reason, about: int) -> bool:
    return reason != "named_by_detective" and (reason, about) in mind.record.grounds[mind.seat]


def speak(mind: Mind, is_due: bool) -> Spoke | None:
    public = mind.public
    at_bay = mind.seat not in public.living or (public.step.kind in PLEADING and in_danger(mind))
    claim = _best_claim(mind) if at_bay and is_due else _claim(mind)
    claim = None if claim in mind.record.speeches else claim
    if claim or not is_due:
        return claim
    if public.step.kind in PLEADING:
        return _defence(mind) if mind.seat in public.candidates else _case(mind)
    # Where a suspect is given the floor, the plea is kept for then.
    options = public.rules.options
    gets_the_floor = options.day in ("nominate", "trial") and options.defence_seconds
    if mind.view.card and in_danger(mind) and not gets_the_floor:
        return _defence(mind)
    said = {(each.stance, each.target, each.reason, each.about) for each in mind.record.speeches}
    for remark in _remarks(mind):
        if (remark.stance, remark.target, remark.reason, remark.about) not in said:
            return remark
    # Having said something today, it would be odd to have no opinion.
    has_spoken = any(each.seat == mind.seat for each in mind.record.speeches)
    return _best_suspicion(mind) if has_spoken else Spoke(mind.seat, "suspect")


def _best_suspicion(mind: Mind) -> Spoke:
    return next(_suspicions(mind, most(opinion(mind), _others(mind))))


def answer(mind: Mind) -> Spoke:
    """To a person who has asked or accused it. It always has something to say, if only the same again."""
    accused = any(whom == mind.seat for _, whom in mind.record.charges)
    claim = _best_claim(mind) if accused else _claim(mind) or _standing_claim(mind, guilty=True)
    suspicion = _best_suspicion(mind)
    if claim or not accused:
        return claim or suspicion
    plea = _defence(mind, naming_another=True)
    return plea or replace(suspicion, stance="defend")


def _others(mind: Mind) -> list[int]:
    return [seat for seat in mind.public.living if seat != mind.seat]


def _suspicions(mind: Mind, target: int) -> Iterator[Spoke]:
    for reason, about in grounds(mind, target):
        yield Spoke(mind.seat, "suspect", target, reason, about)
    yield Spoke(mind.seat, "suspect", target)


def _remarks(mind: Mind) -> Iterator[Spoke]:
    """What it might say, in the order that it would like to."""
    record, others, scores = mind.record, _others(mind), opinion(mind)
    suspect = most(scores, others)
    if sum([speech.target == suspect for speech in record.speeches]) < 2:
        yield from _suspicions(mind, suspect)
    # Vouching for someone who is proved innocent would tell the room nothing.
    open_cases = [seat for seat in others if seat != suspect and seat not in record.in_gang]
    if open_cases:
        trusted = least(mind.suspicion(), open_cases)
        about = record.credit.get(trusted)
        yield Spoke(mind.seat, "trust", trusted, "hunch" if about is None else "voted_out_gang", about)
    yield from _suspicions(mind, suspect)


def _case(mind: Mind) -> Spoke | None:
    """An accuser's case, unless it has made it already."""
    accused = mind.public.accused
    made = any(each.seat == mind.seat and each.target == accused for each in mind.record.speeches)
    return None if accused is None or made else next(_suspicions(mind, accused))


def _defence(mind: Mind, naming_another: bool = False) -> Spoke | None:
    """A plea rests on its record, or else points elsewhere."""
    seat, others = mind.seat, _others(mind)
    rivals = [each for each in mind.public.candidates if each != seat and each not in mind.friends]
    suspect = most(opinion(mind), rivals or others)
    pleas = [Spoke(seat, "defend", suspect, each.reason, each.about) for each in _suspicions(mind, suspect)]
    if (about := mind.record.credit.get(seat)) is not None:
        pleas.insert(0, Spoke(seat, "defend", None, "voted_out_gang", about))
    pleas.insert(0 if len(pleas) < 3 and mind.sometimes(COIN, 35) else len(pleas), Spoke(seat, "defend"))
    said = [
        replace(each, reason="hunch", about=None) if each.reason in _PLEAS else each
        for each in mind.record.speeches
    ]
    fresh = (each for each in pleas if each not in said)
    plea = next((each for each in fresh if each.target is not None or not naming_another), None)
    if plea and plea.reason == "hunch":
        reason, about = next(_merits(mind), ("hunch", None))
        return replace(plea, reason=reason, about=about)
    return plea


def _merits(mind: Mind) -> Iterator[tuple[Reason, int | None]]:
    """What the public log says in its own favour, best first."""
    record, seat = mind.record, mind.seat
    for claimant in mind.believed(mind.exposed()):
        if record.claims[claimant].get(seat) is False:
            yield "cleared_by", claimant
    for speech in record.speeches:
        if speech.stance == "trust" and speech.target == seat:
            yield "trusted_by", speech.seat
    if seat in record.spared:
        yield "spared_innocent", record.spared[seat]
    if mind.margin <= 2 and mind.sometimes(BLUFF, 50) and not mind.public.single_round:
        yield "no_margin", None


def _claimable(view: SeatView, record: PublicRecord) -> list[str]:
    """Where a true holder would show the card instead, a mere claim fools nobody."""
    provable = () if view.public.single_round else view.public.rules.revealers
    return [face for face in record.deck.investigators if face not in provable]


def may_claim(view: SeatView, record: PublicRecord) -> bool:
    """Only a claim is made by a seat that is not due to speak, whether it is true or false."""
    role, claimable = acting_role(view), _claimable(view, record)
    if view.seat not in view.public.living and view.public.shown[view.seat] not in (None, *claimable):
        return False
    return role.id in claimable if role.side == "town" else bool(claimable) and role.wins in _BLUFFERS


def _claim(mind: Mind, at_bay: bool = False) -> Spoke | None:
    """A new result. The day has room for only a few, but there is always room for that of one `at_bay`."""
    if not may_claim(mind.view, mind.record):
        return None
    today = mind.record.speeches
    claimants = [speech.seat for speech in today if speech.stance in _CLAIMS and not speech.by_person]
    if mind.seat in claimants or (len(claimants) >= _MOST_CLAIMS_A_DAY and not at_bay):
        return None
    return _true_claim(mind) if mind.side == "town" else _false_claim(mind)


def _best_claim(mind: Mind) -> Spoke | None:
    """For a seat that is accused or going out: a guilty result before a clear one, and news before old."""
    news = _claim(mind, at_bay=True)
    if news and news.stance == "claim_guilty":
        return news
    return _standing_claim(mind, guilty=True) or news or _standing_claim(mind, guilty=False)


def _standing_claim(mind: Mind, guilty: bool) -> Spoke | None:
    """A result that it has claimed before, true or false, about someone who is still in."""
    record, living = mind.record, mind.public.living
    told = record.claims.get(mind.seat, {})
    targets = [seat for seat, result in told.items() if result == guilty and seat in living]
    if not targets or mind.seat in mind.exposed():
        return None
    return replace(_result(mind, record.claimed[mind.seat], targets[-1], guilty), reason="said_before")


def _result(mind: Mind, role: str, target: int, guilty: bool) -> Spoke:
    named = None if role == mind.record.deck.detective else role
    return Spoke(mind.seat, "claim_guilty" if guilty else "claim_clear", target, role=named)


def _true_claim(mind: Mind) -> Spoke | None:
    told, found = mind.record.claims.get(mind.seat, {}), mind.clues.guilty
    news = {seat: guilty for seat, guilty in found.items() if seat in mind.public.living and seat not in told}
    if not news and not told and (in_danger(mind) or has_a_rival(mind)):
        news = found  # old news is better than none
    if not news or not (told or mind.public.single_round or should_come_out(mind)):
        return None
    target = max(reversed(news), key=news.__getitem__)
    return _result(mind, mind.role.id, target, news[target])


def _false_claim(mind: Mind) -> Spoke | None:
    record, seat, jester = mind.record, mind.seat, mind.role.wins == "voted_out"
    told = record.claims.get(seat, {})
    accusers = [each for each, results in record.claims.items() if results.get(seat)]
    if not told:
        cornered = bool(accusers) or in_danger(mind) or seat not in mind.public.living
        if not (cornered or jester or mind.public.single_round) or not mind.sometimes(BLUFF, _BLUFF):
            return None
        if any(friend in record.claims for friend in mind.friends):
            return None
    elif seat in mind.exposed():
        return None
    role = record.claimed.get(seat) or _cover(mind, accusers)
    scores = mind.leaning(mind.style.herd, 0)
    fresh = [s for s in _others(mind) if s not in told and s not in record.in_gang and s not in mind.friends]
    if not (role and fresh):
        return None
    # A false "guilty" is found out at the verdict, so it is kept for when that no longer matters.
    if accusers or mind.margin <= 2 or jester or mind.public.single_round:
        return _result(mind, role, most(scores, fresh), True)
    return _result(mind, role, least(scores, fresh), False)


def _cover(mind: Mind, accusers: list[int]) -> str | None:
    """The card to claim: its accuser's, or else any that has not turned up."""
    record = mind.record
    shown = list(record.holders.values())
    free = [face for face in _claimable(mind.view, record) if shown.count(face) < record.deck.places[face]]
    answered = [record.claimed[seat] for seat in accusers if record.claimed[seat] in free]
    return (answered or free)[mind.dice[COIN] % len(answered or free)] if free else None

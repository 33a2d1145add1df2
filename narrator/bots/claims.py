"""Which claims to a card, and to its results, hold up."""

from narrator.bots.cards import CHECKS, is_enemy
from narrator.bots.record import LIKELY, PublicRecord
from narrator.game.views import PLAIN_TOWN, PublicView


def exposed(record: PublicRecord, public: PublicView) -> list[int]:
    """Those whose claim the whole room can see through."""
    if record.exposed is None:
        record.exposed = [seat for seat in record.claims if _is_exposed(record, public, seat)]
    return record.exposed.copy()


def _is_exposed(record: PublicRecord, public: PublicView, seat: int) -> bool:
    rules, deck, claimed = record.rules, record.deck, record.claimed[seat]
    if record.holders.get(seat) == claimed:
        return False
    places = deck.places.get(claimed, 0)
    if not places or public.shown[seat] or record.in_gang.get(seat):
        return True
    # A person may not know that the card can be shown.
    could_prove_it = claimed in rules.revealers and not public.single_round and seat not in record.people
    if could_prove_it:
        return True
    if deck.cards_move or claimed == PLAIN_TOWN:
        return False
    taken = list(record.holders.values()).count(claimed) >= places
    return taken or (is_refuted(record, public, seat) and not _may_be_mistaken(record, seat))


def is_refuted(record: PublicRecord, public: PublicView, seat: int) -> bool:
    """Whether a card that has been shown since is not what this player said."""
    roles = record.rules.roles
    claimed = roles.get(record.claimed[seat])
    by_reading = claimed is None or not claimed.effects & {"inspect", "look", "watch", "track"}
    for target, guilty in record.claims[seat].items():
        if card := public.shown[target]:
            role = roles[card]
            if guilty != (role.reads_guilty if by_reading else is_enemy(role) or role.side == "ally"):
                return True
    return False


def _may_be_mistaken(record: PublicRecord, seat: int) -> bool:
    deck, claimed = record.deck, record.rules.roles[record.claimed[seat]]
    guesses = bool(claimed.effects & {"watch", "track"})
    misled = deck.frames and (claimed.senses or bool(claimed.effects & (CHECKS | {"sniff"})))
    return guesses or misled or claimed.id in deck.deluded or deck.turncoats


def points(record: PublicRecord, public: PublicView, liars: list[int]) -> list[int]:
    """What the claims add to each player's suspicion."""
    if scores := record.claim_points.get(key := tuple(liars)):
        return scores
    scores = record.claim_points[key] = [0] * record.rules.seats
    deck, believed = record.deck, [seat for seat in record.claims if seat not in liars]
    for seat in liars:
        scores[seat] += 2 * LIKELY
    for seat in believed:
        claimed, results = record.claimed[seat], record.claims[seat]
        role = record.rules.roles[claimed]
        rivals = [each for each in believed if record.claimed[each] == claimed]
        contested = len(rivals) > deck.places[claimed] and claimed != PLAIN_TOWN
        if is_enemy(role) or role.side == "ally":
            scores[seat] += 2 * LIKELY
        elif contested:
            # One of them is lying, and it is more often the one who answered the other.
            scores[seat] += LIKELY + 60 * rivals.index(seat) - LIKELY * any(map(record.in_gang.get, results))
        elif not deck.cards_move and is_refuted(record, public, seat):
            continue
        elif claimed != PLAIN_TOWN:  # which anyone can say
            scores[seat] -= LIKELY
        doubt = 5 if contested or claimed not in deck.investigators else 2 if claimed in deck.deluded else 1
        for target, guilty in results.items():
            scores[target] += (2 * LIKELY if guilty else -LIKELY) // doubt
    return scores

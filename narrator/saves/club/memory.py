"""What the narrator may say of a table's regulars. Every topic here is true of the history."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import combinations, takewhile
from typing import NamedTuple

from narrator.saves.club.past import PastGame, PastSeat
from narrator.saves.club.regulars import Regulars
from narrator.story.drama.topics import Topic, concerning
from narrator.table.members import Member

LATELY = 10  # a player's own games
_TRADES_HELD_FOR = 30  # games
_MILESTONES = (10, 25, 50)  # and then every hundred
_MOST_WELCOMED = 6
_LEAST_MISSED, _MOST_MISSED = 3, 60
_LEAST_WON_TOGETHER = 3
# Each run, how long it must be to be worth a word, and what a game in it is like.
_RUNS: dict[str, tuple[int, Callable[[PastSeat], bool]]] = {
    "win_streak": (2, lambda seat: seat.won),
    "losing_streak": (3, lambda seat: not seat.won),
    "guilty_run": (2, lambda seat: seat.side == "gang"),
    "innocent_run": (6, lambda seat: seat.side == "town"),
    "survivor_run": (3, lambda seat: seat.alive),
}


class Appearance(NamedTuple):
    place: int  # the game's, in the history
    game: PastGame
    number: int  # the seat's

    @property
    def seat(self) -> PastSeat:
        return self.game.seats[self.number]


Past = Sequence[Appearance]  # one person's, the latest first


class ClubMemory:
    """Building it reads the whole history, so that is done off the event loop. Asking it is quick."""

    def __init__(self, games: Sequence[PastGame], regulars: Regulars) -> None:
        self.regulars, self._games = regulars, len(games)
        self.recent_trades = sorted(
            {s.trade for game in games[-_TRADES_HELD_FOR:] for s in game.seats if not s.computer} - {""}
        )
        self._pasts: dict[str, list[Appearance]] = {}
        by_identity: dict[tuple[str, str, int], list[Appearance]] = {}
        for place in reversed(range(len(games))):
            for number, seat in enumerate(games[place].seats):
                if seat.phone or not seat.computer:  # a computer may have finished a person's game
                    if (key := (seat.name, seat.phone, seat.namesake)) not in by_identity:
                        by_identity[key] = self._pasts.setdefault(regulars.of(seat), [])
                    by_identity[key].append(Appearance(place, games[place], number))

    def past(self, member: Member) -> Past:
        """Until someone says whether they are the regular of that name, only their own phone's games."""
        past = [] if member.bot else self._pasts.get(self.regulars.of(member), [])
        if self.regulars.namesakes(member):
            return list(takewhile(lambda each: each.seat.phone == member.phone, past))
        return past

    def usual_trade(self, member: Member, on_offer: Collection[str]) -> str:
        """Their latest that they chose, or that was given and belongs to this theme and language."""
        seats = (each.seat for each in self.past(member))
        return next((seat.trade for seat in seats if seat.chose_trade or seat.trade in on_offer), "")

    def topics(self, players: Sequence[Member], left_out: Collection[int]) -> list[Topic]:
        people = {at: each for at, each in enumerate(players) if not each.bot}
        pasts = {at: self.past(each) for at, each in people.items()}
        if not any(pasts.values()):
            return []
        sure = [at for at, each in people.items() if not self.regulars.namesakes(each)]
        known = {at: past for at, past in pasts.items() if past}
        found = [each for at, past in known.items() for each in (*_runs(at, past), *_last_game(at, past[0]))]
        found += [topic for at in sure if at in known for topic in _career(at, known[at])]
        found += self._returns(known)
        found += _pairs({at: past for at, past in known.items() if at not in left_out})
        new = tuple(at for at in sure if at not in known and at not in left_out)
        found += [Topic("newcomer", new)] * (0 < len(new) <= _MOST_WELCOMED)
        return [topic for topic in found if topic.everyone.isdisjoint(left_out)]

    def _returns(self, pasts: dict[int, Past]) -> Iterator[Topic]:
        """Only to a table that played on without them: a machine may serve several."""
        missed = {at: self._games - 1 - past[0].place for at, past in pasts.items()}
        if list(missed.values()).count(0) * 2 >= len(missed):
            for at, count in missed.items():
                if _LEAST_MISSED <= count <= _MOST_MISSED:
                    yield concerning("returned", at, count=count)


def _run(holds: Iterable[bool]) -> int:
    return sum(takewhile(bool, holds))


def _runs(at: int, past: Past) -> Iterator[Topic]:
    for kind, (least, holds) in _RUNS.items():
        if (count := _run(holds(each.seat) for each in past)) >= least:
            yield concerning(kind, at, count=count)
    if (count := sum(each.seat.first_out for each in past[:LATELY])) > 1:
        yield concerning("first_out_habit", at, count=count)


def _career(at: int, past: Past) -> Iterator[Topic]:
    if (count := len(past) + 1) in _MILESTONES or count % 100 == 0:
        yield concerning("milestone", at, count=count)
    if len(past) > 1 and not any(each.seat.won for each in past):
        yield concerning("never_won", at, count=len(past))


def _last_game(at: int, last: Appearance) -> Iterator[Topic]:
    seat = last.seat
    facts = {
        "first_out_last": seat.first_out,
        "wronged_last": (seat.side, seat.fate) == ("town", "vote"),
        "caught_last": (seat.side, seat.fate) == ("gang", "vote"),
        "fooled_last": seat.side == "gang" and seat.won and seat.alive,
        "survived_last": seat.side == "town" and seat.alive,
    }
    return (concerning(kind, at, count=1) for kind, holds in facts.items() if holds and not seat.computer)


def _pairs(pasts: dict[int, Past]) -> Iterator[Topic]:
    allies = []
    for (one, ones), (other, others) in combinations(pasts.items(), 2):
        if ones[0].place != others[0].place:
            continue
        if ones[0].seat.gang == others[0].seat.gang > 0:
            yield concerning("partners", one, other)
        yield from _grudge(one, ones[0], other, others[0])
        yield from _grudge(other, others[0], one, ones[0])
        together = zip(ones, others, strict=False)
        wins = _run(a.place == b.place and a.seat.won and b.seat.won for a, b in together)
        allies.append(concerning("allies", one, other, wins))
    if allies and (best := max(allies, key=lambda topic: topic.count)).count >= _LEAST_WON_TOGETHER:
        yield best


def _grudge(victim: int, theirs: Appearance, culprit: int, culprits: Appearance) -> Iterator[Topic]:
    seat = theirs.seat
    if culprits.number in seat.put_out_by and seat.side == "town":
        yield concerning("grudge" if seat.fate == "vote" else "night_grudge", victim, culprit)

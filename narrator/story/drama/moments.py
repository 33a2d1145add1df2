"""Picks the three moments that decided a game, now that every card is face up."""

from collections.abc import Iterator
from typing import NamedTuple

from narrator.game.events import Deed, GameOver
from narrator.story.drama.record import AGAINST, DETECTIVE, GameSoFar, all_along, margin
from narrator.story.drama.topics import Topic, concerning

MOST_MOMENTS = 3

# For each kind of story: how much it matters, and the result that it helps to explain.
_WEIGHTS = {
    "moment_jester": (14, "jester"),
    "moment_lie": (11, "mafia"),
    "moment_unheeded": (11, "mafia"),
    "moment_bluff": (10, "town"),
    "moment_heeded": (9, "town"),
    "moment_sold": (9, "mafia"),
    "moment_last_caught": (8, "town"),
    "moment_last_mistake": (8, "mafia"),
    "moment_good_shot": (8, "town"),
    "moment_heartbreak": (8, ""),
    "moment_escape": (7, "mafia"),
    "moment_silenced": (7, "mafia"),
    "moment_bad_shot": (7, "mafia"),
    "moment_save": (7, "town"),
    "moment_swung": (6, "mafia"),
    "moment_railroad": (6, "mafia"),
    "moment_spotted": (6, "town"),
    "moment_found": (5, "town"),
    "moment_caught": (5, "town"),
    "moment_detective_lost": (4, "mafia"),
    "moment_own_goal": (3, "mafia"),
    "moment_night": (1, "mafia"),
}
# A deed with no story of its own is told in the timeline's words. Any that is not here weighs nothing.
_PLAIN_WEIGHTS = {
    **dict.fromkeys(("recruit", "swap", "steal"), 8),
    **dict.fromkeys(("change", "fall", "removal"), 6),
    **dict.fromkeys(("verdict", "miss"), 4),
}
_FOR_THE_WINNERS, _FOR_THE_LAST_VERDICT, _FOR_A_RESCUE = 2, 6, 5
# Three of a kind, of one night or about one player would make a thin story.
_SAME_KIND, _SAME_TIME, _SAME_PLAYER = 5, 3, 3

_SHOTS = ("shoot", "attack", "poison", "pierce", "hunt", "gun", "return_fire")
_RESCUES = ("protect", "heal", "guard")
_NEVER_DECISIVE = ("vote", "nominate", "foul", "best_move", "leave", "no_verdict")


class Moment(NamedTuple):
    place: int  # in the timeline
    deed: Deed
    topics: list[Topic]  # ways to tell it, the best first
    weight: int


def deciding_moments(over: GameOver, record: GameSoFar) -> list[Moment]:
    """In the order in which they happened."""
    hindsight = _Hindsight(over, record)
    rest = [hindsight.moment(at) for at, deed in enumerate(over.timeline) if deed.what not in _NEVER_DECISIVE]
    chosen: list[Moment] = []
    while rest and len(chosen) < MOST_MOMENTS:
        chosen.append(max(rest, key=lambda each: each.weight - sum(_overlap(each, old) for old in chosen)))
        rest = [each for each in rest if not _is_the_same_event(each.deed, chosen[-1].deed)]
    return sorted(chosen, key=lambda each: each.place)


def _is_the_same_event(one: Deed, other: Deed) -> bool:
    """As an attack is, and the rescue from it."""
    return (one.round, one.night, one.targets) == (other.round, other.night, other.targets)


def _overlap(one: Moment, other: Moment) -> int:
    kinds = [each.topics[0].kind if each.topics else each.deed.what for each in (one, other)]
    players = [each.topics[0].everyone if each.topics else {*each.deed.targets} for each in (one, other)]
    return (
        _SAME_KIND * (kinds[0] == kinds[1])
        + _SAME_TIME * ((one.deed.round, one.deed.night) == (other.deed.round, other.deed.night))
        + _SAME_PLAYER * (players[0] == players[1] or one.deed.targets == other.deed.targets)
    )


class _Hindsight:
    def __init__(self, over: GameOver, record: GameSoFar) -> None:
        self._over, self._record = over, record
        self._gang, self._town = all_along(over, "gang"), all_along(over, "town")
        self._detectives = {seat for seat in self._town if over.dealt[seat] == DETECTIVE}
        self._exits = [deed for deed in over.timeline if deed.outcome == "out"]
        self._last_verdict = next((deed for deed in self._exits[::-1] if deed.what == "verdict"), None)

    def moment(self, place: int) -> Moment:
        deed = self._over.timeline[place]
        topics = sorted(self._topics(deed), key=self._weight, reverse=True)
        rescued = deed.what in _RESCUES and deed.outcome == "saved"
        plain = _PLAIN_WEIGHTS.get(deed.what, _FOR_A_RESCUE * rescued + (deed.outcome == "out"))
        weight = self._weight(topics[0]) if topics else plain
        return Moment(place, deed, topics, weight + _FOR_THE_LAST_VERDICT * (deed is self._last_verdict))

    def _weight(self, topic: Topic) -> int:
        weight, result = _WEIGHTS[topic.kind]
        return weight + _FOR_THE_WINNERS * (result == self._over.result)

    def _topics(self, deed: Deed) -> Iterator[Topic]:
        if deed.what == "tie":
            yield from self._escapes(deed.targets)
        if len(deed.targets) != 1 or deed.targets[0] in deed.actors:
            return
        (target,), actor = deed.targets, next(iter(deed.actors), None)
        side, went = self._over.cards[target].side, deed.outcome == "out"
        if actor is None:
            if deed.what == "verdict" and went:
                yield from self._voted_out(deed, target)
        elif deed.what == "kill" and went:
            yield from self._taken(deed, target)
        elif deed.what in _RESCUES and deed.outcome == "saved":
            yield concerning("moment_save", actor, target)
        elif (deed.what, deed.outcome) == ("check", "guilty") and target in self._gang:
            yield concerning("moment_found", actor, target)
        elif deed.what in _SHOTS and went and actor in self._town and side in ("gang", "town"):
            yield concerning("moment_good_shot" if side == "gang" else "moment_bad_shot", actor, target)
        elif deed.what == "heartbreak":
            yield concerning("moment_heartbreak", actor, target)

    def _taken(self, deed: Deed, victim: int) -> Iterator[Topic]:
        if victim in self._detectives:
            for found in self._found_by(victim, deed):
                yield concerning("moment_silenced", victim, found)
            yield Topic("moment_detective_lost", deed.actors, victim)
        yield Topic("moment_night", deed.actors, victim)

    def _voted_out(self, deed: Deed, seat: int) -> Iterator[Topic]:
        card = self._over.cards[seat]
        if card.role == "jester" and seat in self._over.winners:
            yield concerning("moment_jester", seat)
        elif card.side == "gang":
            yield from self._right_verdict(deed, seat)
        elif card.side == "town":
            yield from self._wrong_verdict(deed, seat)

    def _right_verdict(self, deed: Deed, seat: int) -> Iterator[Topic]:
        record, cards = self._record, self._over.cards
        if seat in self._gang and record.claimed_cards.get(seat) == DETECTIVE:
            yield concerning("moment_bluff", seat)
        for stand in record.stands(AGAINST[:3], on=seat):
            if stand.seat in self._detectives and seat in self._found_by(stand.seat, deed, stand.round):
                yield concerning("moment_heeded", stand.seat, seat)
        for voter in self._voters(seat):
            if voter in self._gang and cards[voter].gang == cards[seat].gang:
                yield concerning("moment_sold", voter, seat)
        if deed is self._exits[-1] and self._over.result == "town":
            yield concerning("moment_last_caught", seat)
        if (accuser := self._first_accuser(deed, seat)) in self._town and accuser is not None:
            yield concerning("moment_spotted", accuser, seat)
        yield concerning("moment_caught", seat)

    def _wrong_verdict(self, deed: Deed, seat: int) -> Iterator[Topic]:
        record, verdict = self._record, self._record.voted_out.get(seat)
        for stand in record.stands(["guilty"], on=seat):
            if stand.seat in self._gang:
                yield concerning("moment_lie", stand.seat, seat)
        for found in self._found_by(seat, deed) if seat in self._detectives else ():
            if record.stands(AGAINST[:3], by=seat, on=found):
                yield concerning("moment_unheeded", seat, found)
        ended_soon = self._exits[-1].round <= deed.round + self._exits[-1].night
        if deed is self._last_verdict and self._over.result == "mafia" and ended_soon:
            yield concerning("moment_last_mistake", seat)
        if verdict and verdict.seat == seat and not verdict.scapegoat and verdict.totals:
            most = verdict.totals[0][1]
            yield from self._escapes(tuple(each for each, votes in verdict.totals[1:] if votes == most - 1))
            helpers = tuple(voter for voter in self._voters(seat) if voter in self._gang)
            if 0 < margin(verdict) <= len(helpers):
                yield Topic("moment_swung", helpers, seat)
        if (accuser := self._first_accuser(deed, seat)) in self._gang and accuser is not None:
            yield concerning("moment_railroad", accuser, seat)
        yield concerning("moment_own_goal", seat)

    def _escapes(self, seats: tuple[int, ...]) -> Iterator[Topic]:
        """Of those who were one vote from going, gang members who were never caught."""
        at_large = self._gang.intersection(self._over.alive)
        return (concerning("moment_escape", seat) for seat in seats if seat in at_large)

    def _found_by(self, detective: int, deed: Deed, round: int | None = None) -> list[int]:
        """Gang members whom they had found by that round, or else before this deed, and who were still in."""
        before = self._over.timeline[: self._over.timeline.index(deed)]
        gone = {seat for each in before if each.outcome == "out" for seat in each.targets}
        return [
            each.targets[0]
            for each in before
            if (each.what, each.actors, each.outcome) == ("check", (detective,), "guilty")
            and each.targets[0] in self._gang - gone
            and each.round <= (round or deed.round)
        ]

    def _voters(self, seat: int) -> list[int]:
        ballots = self._record.voted_out[seat].ballots if seat in self._record.voted_out else ()
        return [voter for voter, choice in ballots if choice == seat != voter]

    def _first_accuser(self, deed: Deed, seat: int) -> int | None:
        stands = self._record.stands(["nominated"], on=seat, round=deed.round)
        return stands[0].seat if stands else None

"""What the room has seen of a game: who is out, and who spoke or voted for or against whom."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from narrator.game import events

DETECTIVE = "detective"

# The first two are what a player says that a check showed.
How = Literal["guilty", "clear", "suspected", "trusted", "nominated", "voted"]
AGAINST: tuple[How, ...] = ("guilty", "nominated", "suspected", "voted")  # the strongest first
_SAID: dict[events.Stance, How] = {
    "claim_guilty": "guilty",
    "claim_clear": "clear",
    "suspect": "suspected",
    "trust": "trusted",
}


class Stand(NamedTuple):
    """A player went on record about another."""

    round: int
    seat: int
    target: int
    how: How


class GameSoFar:
    def __init__(self, log: Iterable[events.Event] = ()) -> None:
        self.round = 0
        self.outs: dict[int, events.Out] = {}  # by seat, in the order in which they went
        self.first_out: int | None = None  # None unless one player went first, by night or by a vote
        self.taken_by_night: set[int] = set()
        self.voted_out: dict[int, events.Verdict] = {}  # by seat
        self.claimed_cards: dict[int, str] = {}  # by seat, the last that they said they held
        self._stands: list[Stand] = []
        for event in log:
            self.follow(event)

    def follow(self, event: events.Event) -> None:
        match event:
            case events.NightFell(round):
                self.round = round
            case events.Nominated(seat, target, former):
                self._withdraw(seat, former)
                self._note(seat, target, "nominated")
            case events.Accused(seat, target):
                self._note(seat, target, "nominated")
            case events.NominationWithdrawn(seat, target):
                self._withdraw(seat, target)
            case events.CheckPublished(seat, target, guilty):
                self._note(seat, target, "guilty" if guilty else "clear")
            case events.Spoke():
                self._spoke(event)
            case events.Tied() | events.Verdict():
                for voter, choice in event.ballots:
                    self._note(voter, choice, "voted")
        self._note_outs(event)

    def stands(
        self, hows: Collection[How], by: int | None = None, on: int | None = None, round: int | None = None
    ) -> list[Stand]:
        """In the order of `hows`, and then the earliest first."""
        found = [
            each
            for each in self._stands
            if by in (None, each.seat) and on in (None, each.target) and round in (None, each.round)
        ]
        return [each for how in hows for each in found if each.how == how]

    def side_shown(self, seat: int) -> str | None:
        return self.outs[seat].side if seat in self.outs else None

    def _spoke(self, spoke: events.Spoke) -> None:
        if spoke.stance in _SAID:
            self._note(spoke.seat, spoke.target, _SAID[spoke.stance])
        if spoke.stance in ("claim_guilty", "claim_clear", "claim_role"):
            self.claimed_cards[spoke.seat] = spoke.role or DETECTIVE

    def _note(self, seat: int, target: int | None, how: How) -> None:
        if target is not None and target != seat:
            self._stands.append(Stand(self.round, seat, target, how))

    def _withdraw(self, seat: int, target: int | None) -> None:
        self._stands = [each for each in self._stands if each != (self.round, seat, target, "nominated")]

    def _note_outs(self, event: events.Event) -> None:
        outs = {out.seat: out for out in getattr(event, "outs", ())}
        by_itself: set[int] = set()  # as against those who followed another out
        if isinstance(event, events.Dawned):
            by_itself = {*outs}
            self.taken_by_night |= by_itself
        elif isinstance(event, events.Verdict):
            by_itself = outs.keys() & {event.seat, *event.seats}
            self.voted_out |= dict.fromkeys(sorted(by_itself), event)
        if not self.outs and len(by_itself) == 1:
            (self.first_out,) = by_itself
        self.outs |= outs


def margin(verdict: events.Verdict) -> int:
    """How many of the leader's votes would have had to stay at home, to spare them."""
    most, second = [*(votes for _, votes in verdict.totals), 0, 0][:2]
    return most - max(second, 0 if verdict.trial else verdict.skips, (verdict.needed or 1) - 1)


def all_along(over: events.GameOver, side: str) -> set[int]:
    """Who ended on that side with the card that they were dealt. Any other may have changed sides."""
    return {card.seat for card in over.cards if card.side == side and card.role == over.dealt[card.seat]}

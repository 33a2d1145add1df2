"""One seat's reading of the table: the public record, and what its own card adds."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from operator import add
from typing import NamedTuple

from narrator.bots import claims, gangs
from narrator.bots.cards import is_enemy
from narrator.bots.clues import Clues
from narrator.bots.dice import ATTENTION, roll
from narrator.bots.levels import Style
from narrator.bots.record import LIKELY, SURE, record_of
from narrator.game.views import PLAIN_TOWN, Role, SeatView

_NEVER = 10 * SURE
_BENEFIT_OF_THE_DOUBT = 7  # taken off the only person among computers
_A_PERSONS_WORD = 40  # added to whoever a trusted person goes after
_A_WOUND = 40  # added for each life lost to a vote, so that the town's votes add up


class Intent(NamedTuple):
    """A pick, and the key of its reason. No targets is a pass."""

    targets: tuple[int, ...]
    why: str
    about: int | None = None


def acting_role(view: SeatView) -> Role:
    """A Pickpocket plays for the card that it stole, and a Hunter who is out has no card."""
    if view.findings and view.findings[0].verb == "steal":
        return view.public.rules.roles[view.findings[0].cards[0]]
    return view.public.rules.roles[view.card.role if view.card else PLAIN_TOWN]


class Mind:
    def __init__(self, style: Style, seed: int, view: SeatView, humans: frozenset[int]) -> None:
        self.style, self.seed, self.view, self.humans = style, seed, view, humans
        self.seat, self.public, self.options = view.seat, view.public, view.public.rules.options
        self.record = record_of(view.public)
        # One roll lasts a day, so that what it says, points at and votes for agree.
        self.dice = roll(seed, "night" if view.public.step.phase == "night" else "day", view.public.round)
        self.role = acting_role(view)
        self.side = self.role.side
        self.friends = view.known_gang if self.side == "ally" else view.teammates
        self.has_clues = bool(view.findings or view.known_holders or self.role.growls)

    @cached_property
    def clues(self) -> Clues:
        return Clues(self.view, self.record)

    def sometimes(self, habit: int, percent: int) -> bool:
        return self.dice[habit] * 100 < percent * 256

    @property
    def attentive(self) -> bool:
        return self.sometimes(ATTENTION, self.style.attention)

    @property
    def lone_human(self) -> int | None:
        return next(iter(self.humans)) if len(self.humans) == 1 else None

    @property
    def margin(self) -> int:
        """How many more innocents can go before the gang wins, at worst."""
        return len(self.public.living) - 2 * self.record.gang_left

    def secrets(self) -> dict[int, bool]:
        """Whom a town seat privately takes to be in a gang, and whom not."""
        view = self.view
        if view.known_gang:
            return {seat: seat in view.known_gang for seat in self.public.living if seat != self.seat}
        known = dict(self.clues.guilty) if self.has_clues else {}
        known |= dict.fromkeys(view.own_kind, False)
        if (saved := self.saved()) is not None:
            known[saved] = False
        return known

    def saved(self) -> int | None:
        """The player whom it protected on a night when nobody was taken."""
        card, rules = self.view.card, self.public.rules
        if not (self.style.cunning and self.record.quiet_night and card):
            return None
        protections = {power.key for power in rules.roles[card.role].powers if "protect" in power.does}
        protected = next((targets[0] for key, targets in card.last_picks if key in protections), None)
        return protected if rules.options.lives == 1 and rules.kills_on(self.record.round) else None

    def reputation(self) -> list[int]:
        """How suspect each player looks to the room."""
        record = self.record
        if gangs.can_be_weighed(record) and (weighed := gangs.suspicions(record, {})):
            return weighed
        claimed = claims.points(record, self.public, self.exposed())
        return list(map(sum, zip(record.conduct, record.proof, claimed, strict=True)))

    def suspicion(self) -> list[int]:
        """Its own suspicions. A gang member has those that an innocent in its seat would have."""
        record, whim, memory = self.record, self.style.whim, self.style.memory
        if gangs.can_be_weighed(record) and (weighed := gangs.suspicions(record, self._settled())):
            doubts, facts = weighed, [0] * len(weighed)
        else:
            doubts = record.conduct
            facts = list(map(add, record.proof, claims.points(record, self.public, self.liars())))
        each_seat = zip(facts, doubts, self.dice, strict=False)
        scores = [fact + doubt * memory // 100 + (hunch * whim >> 8) for fact, doubt, hunch in each_seat]
        if self.side == "town":
            for seat, guilty in self.secrets().items():
                scores[seat] += self._certainty(seat, guilty) * (1 if guilty else -1)
            for seat, points in self.clues.hints.items() if self.has_clues else ():
                scores[seat] += points
        return scores

    def _settled(self) -> dict[int, bool]:
        """Who is in the gang and who is not, as it knows for certain or has to pretend."""
        if self.side != "town":
            return self.record.claims.get(self.seat, {}) | {self.seat: False}
        secrets = self.secrets().items()
        return {s: guilty for s, guilty in secrets if self._certainty(s, guilty) > SURE} | {self.seat: False}

    def _certainty(self, seat: int, guilty: bool) -> int:
        deck, source = self.record.deck, self.clues.source.get(seat) if self.has_clues else None
        if source == "check" and self.clues.unsure:
            return LIKELY // 2
        seen = self.view.known_gang or (source == "inspect" and guilty)
        doubtful = deck.cards_move or source == "track" or (guilty in deck.misreadings and not seen)
        return 2 * LIKELY if doubtful else 2 * SURE

    def exposed(self) -> list[int]:
        return claims.exposed(self.record, self.public)

    def liars(self) -> list[int]:
        """The exposed, and those whose claim this seat knows, or must pretend, to be false."""
        record, card, liars = self.record, self.view.card, self.exposed()
        role = self.public.rules.roles[card.role] if card else None
        own = {record.claimed.get(self.seat), role.id if role and role.side == "town" else None}
        deck, town = record.deck, self.side == "town"
        seen = self.clues.cards if town and self.has_clues and not deck.cards_move else {}
        for seat, results in record.claims.items():
            claimed = record.claimed[seat]
            rival = claimed in own and deck.places.get(claimed) == 1 and claimed != PLAIN_TOWN
            mistaken = town and ((role and role.reads_guilty) or claimed in deck.deluded)
            framed = results.get(self.seat) and not mistaken
            disproved = seat in seen and is_enemy(seen[seat])
            if (rival or framed or disproved) and seat != self.seat and seat not in liars:
                liars.append(seat)
        return liars

    def believed(self, liars: list[int]) -> list[int]:
        return [seat for seat in self.record.claims if seat not in liars]

    def leaning(self, herd: int, loyalty: int) -> list[int]:
        """How much it wants each player out."""
        record, scores = self.record, self.suspicion()
        if self.role.wins == "voted_out" or (self.side == "ally" and not self.friends):
            # A Jester courts suspicion by going for the trusted. A Traitor takes suspects for its friends.
            scores = [(hunch >> 1) - score // 4 for score, hunch in zip(scores, self.dice, strict=False)]
        elif self.side == "alone":
            self._serve_own_ends(scores)
        for seat, pressure in enumerate(record.pressure):
            if pressure:
                scores[seat] += herd * pressure
        if self.humans:
            # People argue aloud, where no computer hears it, so the marks that they do make count for more.
            for person, whom in sorted(record.charges):
                if person in self.humans and scores[person] < self.style.whim + LIKELY:
                    scores[whom] += _A_PERSONS_WORD
        for seat in record.wounded:
            scores[seat] += _A_WOUND
        for seat in self.friends:
            scores[seat] -= loyalty
        if (human := self.lone_human) is not None:
            # The one person can't answer back in words that a computer hears, so a crowd counts for less.
            scores[human] -= _BENEFIT_OF_THE_DOUBT + herd * record.pressure[human] // 5
        if self.view.lover is not None:
            scores[self.view.lover] -= _NEVER
        return scores

    def _serve_own_ends(self, scores: list[int]) -> None:
        """A player with an aim of their own passes for an innocent, and leans a little its way."""
        card = self.view.card
        if self.role.wins == "quarry" and card and card.follows is not None:
            scores[card.follows] += 2 * LIKELY
        elif self.role.wins == "charmed":
            for effect, seat in self.clues.asked:
                scores[seat] -= LIKELY // 2 * (effect == "charm")


def top(scores: Sequence[int], among: Iterable[int], count: int) -> tuple[int, ...]:
    return tuple(sorted(among, key=scores.__getitem__, reverse=True)[:count])


def most(scores: list[int], among: Iterable[int]) -> int:
    return max(among, key=scores.__getitem__)


def least(scores: list[int], among: Iterable[int]) -> int:
    return min(among, key=scores.__getitem__)

"""What a seat's own results say about the other players."""

from collections.abc import Iterable

from narrator.bots.cards import CHECKS, is_enemy
from narrator.bots.record import LIKELY, PublicRecord
from narrator.game.actions import SPARES
from narrator.game.views import Finding, Role, SeatView, neighbours

_A_SHARED_CLUE = 2 * LIKELY  # split among those of whom one must be guilty
_SEEN_OUT_AT_NIGHT = 30


class Clues:
    def __init__(self, view: SeatView, record: PublicRecord) -> None:
        self._view, self._record, self._roles = view, record, view.public.rules.roles
        self._role = self._roles[view.card.role] if view.card else None
        self.guilty: dict[int, bool] = {}  # oldest first
        self.source: dict[int, str] = {}  # the effect that settled each of those
        self.cards: dict[int, Role] = {}
        self.hints: dict[int, int] = {}  # points of suspicion, short of an answer
        self.asked: set[tuple[str, int]] = set()  # (effect, target)
        self.unsure = False  # it may be the one whose answers are all false
        self._groups: list[tuple[str, set[int], int]] = []  # (effect, players, how many are guilty)
        for seat in view.known_holders:
            assert self._role and self._role.knows
            self._see(seat, self._roles[self._role.knows], "known")
        for found in view.findings:
            if found.failed:
                continue
            if found.target is None:  # Only a sense has none.
                beside = neighbours(record.at_dusk(found.round), view.seat)
                self._count("sense", beside, int(found.answer or 0))
            else:
                self._read(found, found.target)
        if self._role and self._role.growls:
            self._listen_to_the_bear()
        if self._role and self._role.id in record.deck.deluded:
            self._test_own_answers()
        for group in self._groups:
            self._narrow(*group)

    def _settle(self, seat: int, guilty: bool, effect: str) -> None:
        if seat != self._view.seat:
            self.guilty[seat], self.source[seat] = guilty, effect

    def _see(self, seat: int, role: Role, effect: str) -> None:
        self.cards[seat] = role
        self._settle(seat, is_enemy(role) or role.side == "ally", effect)

    def _read(self, found: Finding, target: int) -> None:
        record, effect = self._record, found.verb
        taken = record.taken.get(found.round, ())
        self.asked.add((effect, target))
        match effect:
            case "check":
                powers = self._role.powers if self._role else ()
                checks = [
                    e for power in powers if power.key == found.power for e in power.does if e in CHECKS
                ]
                # A power that does both gives two answers, and the later one stands.
                self._settle(target, found.guilty != (checks[-1:] == ["misread"]), effect)
            case "steal":  # Whoever was robbed now holds the thief's own card.
                self._settle(target, False, "inspect")
            case "inspect" | "look" if target != SPARES:
                self._see(target, self._roles[found.cards[0]], "inspect")
            case "seek" if found.answer and record.deck.detective:
                self._see(target, self._roles[record.deck.detective], "inspect")
            case "sniff":
                group = {target, *neighbours(record.at_dusk(found.round), target)}
                self._count(effect, group, int(bool(found.answer)))
            case "watch" if found.seats and target in taken:
                self._count(effect, set(found.seats), 1)
            case "track" if set(found.seats or ()) & set(taken):
                self._count(effect, {target}, 1)
            case "track":
                self._hint([target], _SEEN_OUT_AT_NIGHT if found.seats else -_SEEN_OUT_AT_NIGHT)

    def _listen_to_the_bear(self) -> None:
        record = self._record
        alone = sum(record.deck.places[each.face] for each in record.rules.possible if each.growls) == 1
        for living, growled in record.growls.values():
            if self._view.seat in living and (alone or not growled):
                self._count("growl", neighbours(living, self._view.seat), int(growled))

    def _test_own_answers(self) -> None:
        """The cards that have been shown since tell a true reader from a deluded one."""
        shown, checked = self._view.public.shown, [s for s, by in self.source.items() if by == "check"]
        tested = [self.guilty[s] == self._roles[card].reads_guilty for s in checked if (card := shown[s])]
        lead = 2 * sum(tested) - len(tested)
        # Most players are innocent, so a run of guilty answers is a sign too.
        lead = lead or round((len(checked) - 2 * sum(self.guilty[s] for s in checked)) / 3)
        self.unsure = not lead
        if lead < 0:
            self.guilty |= {seat: not self.guilty[seat] for seat in checked}

    def _count(self, effect: str, group: set[int], guilty: int) -> None:
        if guilty:
            self._groups.append((effect, group, guilty))
        else:
            for seat in sorted(group):
                self._settle(seat, False, effect)

    def _narrow(self, effect: str, group: set[int], guilty: int) -> None:
        """At least so many of a group are guilty. What is known of some may settle the rest."""
        known = self.guilty | self._record.in_gang | {self._view.seat: False}
        guilty -= sum(known.get(seat, False) for seat in group)
        rest = sorted(group - known.keys())
        if 0 < guilty >= len(rest):
            for seat in rest:
                self._settle(seat, True, effect)
        elif guilty > 0:
            self._hint(rest, _A_SHARED_CLUE * guilty // len(rest))

    def _hint(self, seats: Iterable[int], points: int) -> None:
        for seat in seats:
            # The same clue, given again the next night, is no more news.
            self.hints[seat] = max(points, self.hints.get(seat, points))

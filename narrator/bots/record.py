"""What anyone who followed the game could have noted down. It is read from the public log alone.

Suspicion is in whole points, so that every machine agrees on it. A hundred make a player
about three times as likely to be in a gang.
"""

from narrator.bots.cards import Deck, investigates, is_enemy
from narrator.game import events
from narrator.game.events import Event, Out, Reason, Spoke
from narrator.game.views import PublicView, Rules

SURE = 1000
LIKELY = 250

# How much each act shows that one player is against another.
_SAID, _POINTED, _NAMED, _VOTED, _VOUCHED, _SPARED = 2, 2, 3, 3, -3, -2
# Points for each unit of that, once one of the two is proved to be in a gang, or not to be.
_GANG_QUARREL, _AGAINST_INNOCENT = -14, 3
_VICTIMS_SUSPECT, _DEFIED_PROOF = 15, 120
_CURSED = 4  # in pressure


class PublicRecord:
    def __init__(self, rules: Rules) -> None:
        seats = rules.seats
        self.rules, self.deck = rules, Deck(rules)
        self.log: tuple[Event, ...] = ()
        self.protectors = self.deck.protectors
        self.gang_left = rules.gang_members  # at most, unless cards change

        self.conduct = [0] * seats  # suspicion from what each has done
        self.proof = [0] * seats  # suspicion from cards shown and checks published
        self.hostility = [[0] * seats for _ in range(seats)]  # [who][towards whom]
        self.wounded: list[int] = []  # once for each life that a vote has taken
        self.in_gang: dict[int, bool] = {}
        self.holders: dict[int, str] = {}  # the face of each card that has been shown
        self.investigators: dict[int, int] = {}  # shown to be one -> in which round
        self.claims: dict[int, dict[int, bool]] = {}  # who has claimed a card -> target -> guilty
        self.claimed: dict[int, str] = {}  # which card
        self.claimed_on: dict[int, int] = {}
        self.grounds: list[list[tuple[Reason, int]]] = [[] for _ in range(seats)]  # oldest first
        self.credit: dict[int, int] = {}  # who helped to vote out which gang member
        self.spared: dict[int, int] = {}  # who voted otherwise when which innocent was voted out
        self.people: set[int] = set()  # who have made a statement
        self.living = tuple(range(seats))
        self._living_at_dusk: dict[int, tuple[int, ...]] = {}
        self.taken: dict[int, tuple[int, ...]] = {}  # on each night
        self.growls: dict[int, tuple[tuple[int, ...], bool]] = {}  # each dawn's living, and if a bear growled
        self.round = 0
        self.quiet_night = False
        # What `claims` has worked out, which holds for every seat until the next event.
        self.exposed: list[int] | None = None
        self.claim_points: dict[tuple[int, ...], list[int]] = {}  # by who is taken to be lying
        self._new_day()

    def _new_day(self) -> None:
        self.pressure = [0] * self.rules.seats
        self.charges: set[tuple[int, int]] = set()  # (who, whom): in words, or by pointing
        self.speeches: list[Spoke] = []
        self.speeches_before = 0  # those made before this discussion opened
        self.nominations: list[int] = []
        self.points: list[int] = []
        self.trials = 0
        self.muted = False  # whoever has the floor may not speak

    def read(self, log: tuple[Event, ...]) -> None:
        for event in log[len(self.log) :]:
            self._note_talk(event)
            self._note_night(event)
            self._note_outcome(event)
        self.log, self.exposed, self.claim_points = log, None, {}

    def _note_talk(self, event: Event) -> None:
        match event:
            case Spoke():
                self._spoke(event)
            case events.Nominated(seat, target, instead_of):
                self._withdraw(seat, instead_of)
                self.nominations.append(target)
                self._charge(seat, target, _NAMED)
            case events.NominationWithdrawn(seat, target):
                self._withdraw(seat, target)
            case events.SpeechBegan() | events.FloorGiven():
                self.muted = getattr(event, "why", "") == "muted"
            case events.DiscussionOpened():
                self.speeches_before = len(self.speeches)
            case events.Accused(seat, target, quashed):
                self.trials += not quashed
                self._charge(seat, target, _NAMED)
            case events.Pointed():
                self._pointed(event)
            case events.BestMoveMade(suspects=suspects):
                for seat in suspects:
                    self.conduct[seat] += _VICTIMS_SUSPECT

    def _note_night(self, event: Event) -> None:
        match event:
            case events.Dawned():
                self._dawned(event)
            case events.NotesGiven(dusk=False):
                self.growls.setdefault(self.round, (self.living, False))
            case events.Growled():
                self.growls[self.round] = self.living, True
            case events.Silenced(seats) if self.deck.silenced_are_innocent:
                for seat in seats:
                    self.proof[seat] = min(self.proof[seat], -LIKELY)
            case events.CurseLaid(seats):
                for seat in seats:
                    self.pressure[seat] += _CURSED

    def _note_outcome(self, event: Event) -> None:
        match event:
            case events.Tied(ballots=ballots):
                for voter, choice in ballots:
                    if choice is not None:
                        self._oppose(voter, choice, _POINTED)
            case events.Verdict():
                self._verdict(event)
            case events.HunterCalled(seat) if self.deck.last_shots_are_innocent:
                self._prove(seat, False)
            case events.GunFired(seat, role, _, outs):
                self._show(seat, role)
                self._note_outs(outs)
            case events.HunterFired(outs=outs) | events.Left(outs=outs) | events.Removed(outs=outs):
                self._note_outs(outs)
            case events.Revealed(seat, role) | events.Vouched(seat, role):
                self._show(seat, role)
            case events.CheckPublished():
                self._published(event)

    def at_dusk(self, night: int) -> tuple[int, ...]:
        return self._living_at_dusk.get(night, self.living)

    def _charge(self, seat: int, target: int, weight: int) -> None:
        if target == seat:  # Nominating oneself says nothing about anyone.
            return
        self.pressure[target] += weight
        self.charges.add((seat, target))
        self._oppose(seat, target, weight)

    def _oppose(self, seat: int, target: int, weight: int) -> None:
        if target not in self.in_gang:
            self.hostility[seat][target] += weight
        elif self.in_gang[target] == (weight < 0):
            self.conduct[seat] += _DEFIED_PROOF

    def _prove(self, seat: int, in_gang: bool) -> None:
        """Notes which side a player is on, and rescores all who have been for or against them."""
        self.in_gang[seat], self.proof[seat] = in_gang, SURE if in_gang else -SURE
        own = self.hostility[seat]
        for other, row in enumerate(self.hostility):
            if in_gang:
                self.conduct[other] += _GANG_QUARREL * (row[seat] + own[other])
            else:
                self.conduct[other] += _AGAINST_INNOCENT * row[seat]
            row[seat] = own[other] = 0

    def _note_outs(self, outs: tuple[Out, ...]) -> None:
        for out in outs:
            self.living = tuple([seat for seat in self.living if seat != out.seat])
            if out.role:
                self._show(out.seat, out.role)
                self.gang_left = max(1, self.gang_left - (out.side == "gang"))
                self.protectors -= "protect" in self.rules.roles[out.role].effects

    def _show(self, seat: int, card: str) -> None:
        role = self.rules.roles[card]
        self._prove(seat, is_enemy(role))
        self.holders[seat] = role.face
        if investigates(role):
            self.investigators.setdefault(seat, self.round)

    def _dawned(self, dawn: events.Dawned) -> None:
        self.round, self.quiet_night = dawn.round, not dawn.outs
        self._living_at_dusk[dawn.round] = self.living
        self.taken[dawn.round] = tuple([out.seat for out in dawn.outs])
        if self.deck.turncoats:
            self._doubt_the_innocent()
        if self.deck.cards_move:
            self.in_gang.clear()
            self.proof = [max(-LIKELY, min(LIKELY, points)) * 2 // 3 for points in self.proof]
        self._note_outs(dawn.outs)
        victims = [out.seat for out in dawn.outs if out.side != "gang"]
        for seat, target in sorted(self.charges):
            if seat in victims:
                self.conduct[target] += _VICTIMS_SUSPECT
                self.grounds[target].append(("victim_suspected", seat))
        for seat in victims:
            if seat not in self.in_gang:
                self._prove(seat, False)
        self._new_day()

    def _doubt_the_innocent(self) -> None:
        """Those whose card was never shown may have changed sides in the night."""
        for seat in self.living:
            if self.in_gang.get(seat) is False and seat not in self.holders:
                del self.in_gang[seat]
                self.proof[seat] = -LIKELY

    def _spoke(self, speech: Spoke) -> None:
        self.speeches.append(speech)
        seat, target = speech.seat, speech.target
        if speech.by_person:
            self.people.add(seat)
        against = self._claim(speech) if speech.stance.startswith("claim") else speech.stance != "trust"
        if target is None or target == seat:
            return
        if any((s.seat, s.stance, s.target) == (seat, speech.stance, target) for s in self.speeches[:-1]):
            return  # A repeated statement counts once.
        if against:
            self._charge(seat, target, _SAID)
        else:
            self._oppose(seat, target, _VOUCHED)

    def _claim(self, speech: Spoke) -> bool:
        """Notes a claim, and says whether it is against its target."""
        seat, deck, roles = speech.seat, self.deck, self.rules.roles
        if speech.stance == "claim_card":  # Its role is the target's, and the speaker's own is implied.
            seen = roles.get(speech.role or "")
            guilty = seen is not None and (is_enemy(seen) or seen.side == "ally")
            seers = (face for face in deck.investigators if roles[face].effects & {"inspect", "look"})
            claimed = self.claimed.get(seat) or next(seers, deck.detective)
        else:
            guilty = speech.stance == "claim_guilty"
            claimed = speech.role or self.claimed.get(seat) or deck.detective
        self.claimed[seat] = claimed
        self.claimed_on.setdefault(seat, self.round)
        results = self.claims.setdefault(seat, {})
        if speech.target is not None:
            results[speech.target] = guilty
        return guilty

    def _withdraw(self, seat: int, target: int | None) -> None:
        if target is not None and target in self.nominations:
            self.nominations.remove(target)
            self._charge(seat, target, -_NAMED)

    def _pointed(self, pointed: events.Pointed) -> None:
        # The points say better than the talk did where the vote is going.
        self.pressure = [0] * self.rules.seats
        self.points = [target for _, target in pointed.points]
        for seat, target in pointed.points:
            self._charge(seat, target, _POINTED)
            self.pressure[target] += _POINTED

    def _verdict(self, verdict: events.Verdict) -> None:
        leader = None if verdict.scapegoat else verdict.seat
        if verdict.role and verdict.seat is not None:
            self._show(verdict.seat, verdict.role)
        for voter, choice in () if verdict.seats else verdict.ballots:
            if choice is not None:
                self._oppose(voter, choice, _VOTED)
            if leader is not None and leader not in (voter, choice):
                self._oppose(voter, leader, _SPARED)
        if leader is None:
            self._note_outs(verdict.outs)
            return
        self.pressure[leader] = 0
        if verdict.outcome == "hit":
            self.wounded.append(leader)
        self._note_outs(verdict.outs)
        side = next((out.side for out in verdict.outs if out.seat == leader), None)
        for voter, choice in verdict.ballots:
            if side == "gang" and choice == leader:
                self.credit[voter] = leader
            elif side == "gang":
                self.grounds[voter].append(("shielded_gang", leader))
            elif side == "town" and choice == leader:
                self.grounds[voter].append(("voted_out_innocent", leader))
            elif side == "town":
                self.spared[voter] = leader

    def _published(self, check: events.CheckPublished) -> None:
        if check.guilty in self.deck.misreadings or self.deck.cards_move:
            self.proof[check.target] = 2 * LIKELY if check.guilty else -LIKELY
        else:
            self._prove(check.target, check.guilty)
        if check.guilty:
            self.grounds[check.target].append(("named_by_detective", check.seat))


_latest: PublicRecord | None = None


def record_of(public: PublicView) -> PublicRecord:
    """Valid until the next call, which updates the same record unless the log is another, or was undone."""
    global _latest
    record, log = _latest, public.log
    if record and record.rules is public.rules and record.log is log:
        return record
    if not (record and record.rules is public.rules and log[: len(record.log)] == record.log):
        record = _latest = PublicRecord(public.rules)
    record.read(log)
    return record

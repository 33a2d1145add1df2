"""Takes the snapshots that screens and answers are handed. It changes nothing."""

from dataclasses import replace
from functools import cached_property

from narrator.game.rules import MOST_SEATS
from narrator.game.steps import STEPS
from narrator.prompts.predictions import came_true
from narrator.show import settings
from narrator.show.asking import guesses_of
from narrator.show.commands import BUTTONS
from narrator.show.match.match import Match
from narrator.show.mode import would_offer_brisk
from narrator.show.parts import Parts
from narrator.show.targets import TARGETED, target_of
from narrator.snapshot.caching import cached
from narrator.snapshot.public import NextGame, Situation, Snapshot, ToldGame, ToldStory
from narrator.snapshot.seat import Editing, HostSnapshot, Judging, SeatSnapshot
from narrator.table import roster
from narrator.table.members import Claim, Member
from narrator.table.refusal import RefusalError


class SnapshotTaker:
    """The show between two transactions. Each snapshot is taken when it is first asked for."""

    def __init__(self, parts: Parts) -> None:
        self._parts, self._evening, self._guests = parts, parts.evening, parts.guests
        self._scene, self._match = parts.evening.scene, parts.evening.match
        shown = self._match.curtain.step if self._match else None
        kind, scene = STEPS[shown.kind] if shown else self._scene.kind, self._scene
        self._situation = Situation(kind, scene.under_way, scene.dark, scene.paused)
        # From dusk until the notes are read, a phone that is online marks someone who was awake.
        self._people = self._guests.people(not shown or shown.phase not in ("night", "dawn"))
        self._by_id = {person.id: person for person in self._people}
        self._game = self._told_game(self._match) if self._match else None
        self._seats_game = self._game and _shared_by_equals(self._game.without_progress())
        self._words = self._game.words if self._game else self._evening.words()
        living = self._game.public.living if self._game else ()
        self._with_computers = any(scene.members[seat].bot for seat in living)
        self._shared_devices = parts.phones.devices()

    def _told_game(self, match: Match) -> ToldGame:
        curtain, notes = match.curtain, match.game.notes
        return ToldGame(
            self._guests.room.game,
            match.public,
            curtain.step,
            match.step_name if match.under_way and not curtain.drawn else "",
            curtain.drawn,
            tuple([self._by_id[member.id] for member in match.members]),
            curtain.cards(),
            curtain.all_out(),
            curtain.hand_count(self._parts.asking.counting(match)),
            match.only_computers_left,
            notes.cards_open,
            self._evening.words(match.rules),
        )

    def _story(self, match: Match) -> ToldStory:
        public, narration, over = match.public, match.narration, not match.under_way
        seats = range(len(match.members)) if over else ()
        return ToldStory(
            match.curtain.tally(),
            narration.facts,
            narration.trades,
            narration.recap if over else None,
            tuple(came_true(guesses_of(match, seat), public) for seat in seats),
            match.share if over else None,
        )

    @cached_property
    def public(self) -> Snapshot:
        parts, evening, room = self._parts, self._evening, self._guests.room
        (rules, problem), players = evening.draft_rules(), tuple([each.id for each in evening.next_players()])
        forecast = None if problem else parts.reports.forecast_for(evening.next_setup(), len(players))
        playing, countdown = self._situation.under_way and self._game, self._scene.countdown
        wifi, chosen, league = parts.invitations.wifi, parts.choices.settings, parts.reports.league
        return Snapshot(
            self._situation,
            self._people,
            self._game,
            self._story(self._match) if self._match else None,
            NextGame(rules, problem.phrase if problem else None, players, forecast),
            playing.rules if playing else rules,
            playing.words if playing else evening.words(rules),
            countdown.face() if countdown else None,
            league,
            tuple(map(league.regulars.of, self._guests.members)) if league else (),
            room.code,
            parts.invitations.join_url,
            wifi.name if wifi else None,
            room.game,
            parts.speech.caption,
            parts.listening.shown,
            parts.reports.notices,
            chosen.table_sound or parts.voice.needs_a_speaker,
        )

    def of_token(self, token: str) -> SeatSnapshot | None:
        key = roster.key_of(token)
        if member := roster.holder_of(self._guests.room, key):
            return self.of_member(member)
        claim = self._parts.claims.made_by(key)
        return self._of_claim(claim) if claim else None

    def of_member(self, member: Member) -> SeatSnapshot:
        asking, match, game, person = (
            self._parts.asking,
            self._match,
            self._seats_game,
            self._by_id[member.id],
        )
        seat = match.seat_of(member) if match else None
        return SeatSnapshot(
            person,
            self._situation,
            game,
            self._words,
            seat,
            asking.hand(match, seat, game.public, self._with_computers)
            if match and game and seat is not None
            else None,
            tuple([each.prompt for each in asking.in_the_open(member, person.host)]),
            self._shared_devices.get(member.id),
            member.spoken,
            None if self._situation.under_way else tuple(roster.avatars_for(self._guests.room, member)),
            question=self._parts.private_questions.asked_by(member),
            needs=member.needs,
            may_recall=self._parts.regulars.may_recall(member),
        )

    def _of_claim(self, claim: Claim) -> SeatSnapshot | None:
        """A phone that has asked for a seat is owed none of its secrets yet."""
        if not (member := self._guests.find(claim.member)):
            return None
        person = self._by_id[member.id]._replace(host=False)
        seat = self._match.seat_of(member) if self._match else None
        waiting = self._parts.claims.standing(claim)
        return SeatSnapshot(person, self._situation, self._seats_game, self._words, seat, waiting=waiting)

    @cached_property
    def host(self) -> HostSnapshot:
        parts, mode, chosen = self._parts, self._evening.mode, self._parts.choices.settings
        host, offered = self._guests.host, settings.offered(parts.voice, parts.language)
        usable, wifi = parts.control.usable(host), parts.invitations.wifi
        aimed = (name for name in TARGETED if name in usable or name not in BUTTONS)
        targets = {name: target_of(parts.control.call(name, giver=host), self._game) for name in aimed}
        return HostSnapshot(
            tuple([(name, name in usable) for name in BUTTONS]),
            {name: target for name, target in targets.items() if target},
            parts.seating.actions(),
            tuple([(key, getattr(chosen, key), each) for key, each in offered.items() if mode.permits(key)]),
            chosen.listening == "hold",
            not self._match and not self._guests.room.results,
            bool(wifi and wifi.hidden),
            parts.groups.machine.is_box,
            bool(parts.groups.machine.kept_games),
            parts.language.wake,
            self._editing() if not self._situation.under_way and mode.permits("set_up") else None,
            self._judging(match, host) if (match := self._evening.playing) else None,
            parts.typed_requests.typed_by(host),
            self._bonuses() if mode.permits("history") else (),
        )

    def _bonuses(self) -> tuple[tuple[str, float], ...]:
        match = self._match
        return (
            tuple((match.members[seat].id, n) for seat, n in (match.bonuses or {}).items()) if match else ()
        )

    def _editing(self) -> Editing:
        choices, workshop, room = self._parts.choices, self._parts.workshop, self._guests.room
        trial = workshop.trial()
        return Editing(
            replace(choices.preferences, draft=None),  # or each letter typed would rebuild the whole form
            self._evening.next_setup(),
            workshop.draft,
            workshop.verbs if workshop.draft else {},
            trial and self._parts.reports.forecast_for(*trial),
            len(roster.next_players(room)) < MOST_SEATS,
            would_offer_brisk(room, choices.setup),
        )

    def _judging(self, match: Match, host: Member | None) -> Judging:
        control = self._parts.control

        def players_for(command: str, seats: tuple[int, ...]) -> tuple[str, ...]:
            members = (match.members[seat] for seat in seats if command in match.kind.commands)
            return tuple(
                m.id for m in members if control.applies(control.call(command, {"player": m.name}, host))
            )

        try:
            undo = match.last_step() if self._evening.mode.permits("undo") else None
        except RefusalError:
            undo = None
        done = "done" in match.kind.commands and control.applies(control.call("done", giver=host))
        liable = players_for("foul", match.public.liable)
        return Judging(undo, done, liable, players_for("floor", match.public.living))


@cached
def _shared_by_equals(game: ToldGame) -> ToldGame:
    """The first of those that are equal, so that comparing seats' snapshots takes no time."""
    return game

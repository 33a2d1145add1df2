"""Takes the snapshots that screens and answers are handed. It changes nothing."""

from dataclasses import replace
from functools import cached_property

from narrator.game.rules import MOST_SEATS
from narrator.game.steps import STEPS
from narrator.prompts.predictions import came_true
from narrator.show.commands import BUTTONS
from narrator.show.commands.command import Plan
from narrator.show.match.match import Match
from narrator.show.mode import would_offer_brisk
from narrator.show.parts import Parts
from narrator.snapshot.caching import cached
from narrator.snapshot.public import NextGame, Situation, Snapshot, ToldGame, ToldStory
from narrator.snapshot.seat import Editing, Guesses, Hand, HostSnapshot, HostStatus, Judging, SeatSnapshot
from narrator.table import roster
from narrator.table.members import Member

_NO_GUESSES = Guesses()


class SnapshotTaker:
    """The show between two transactions. Each snapshot is taken when it is first asked for."""

    def __init__(self, parts: Parts) -> None:
        self._parts, self._evening, self._guests = parts, parts.evening, parts.guests
        self._room, self._settings = parts.guests.room, parts.choices.settings
        self._scene, self._match = scene, match = parts.evening.scene, parts.evening.match
        shown = match.curtain.step if match else None
        kind = STEPS[shown.kind] if shown else scene.kind
        self._situation = Situation(kind, scene.under_way, scene.dark, scene.paused)
        # From dusk until the notes are read, a phone that is online marks someone who was awake.
        self._people = self._guests.people(not shown or shown.phase not in ("night", "dawn"))
        self._by_id = {person.id: person for person in self._people}
        self._game = game = _shared_by_equals(self._told_game(match)) if match else None
        self._words = game.words if game else self._evening.words()
        self._with_computers = bool(game and any(game.players[seat].bot for seat in game.public.living))
        self._holders = {member.key: member for member in self._room.members}
        self._shared_devices, self._open_prompts = parts.phones.devices(), parts.asking.in_the_open()

    def _told_game(self, match: Match) -> ToldGame:
        curtain, notes, asking = match.curtain, match.game.notes, self._parts.asking
        return ToldGame(
            self._room.game,
            match.public._replace(acted=(), done=0),
            curtain.step,
            match.step_name if match.under_way and not curtain.drawn else "",
            curtain.drawn,
            tuple([self._by_id[member.id] for member in match.members]),
            curtain.cards(),
            curtain.all_out(),
            curtain.hand_count(asking.counting(match)),
            match.only_computers_left,
            notes.cards_open,
            match.words if match.under_way else self._evening.words(match.rules),
        )

    def _story(self, match: Match, game: ToldGame) -> ToldStory:
        narration, over = match.narration, not match.under_way
        return ToldStory(
            match.curtain.count_ahead() or game.public,
            narration.facts,
            narration.trades,
            narration.recap if over else None,
            tuple(came_true(match.guesses(seat), game.public) for seat in range(len(game.players)))
            if over
            else (),
            match.share if over else None,
        )

    def _next_game(self) -> NextGame:
        evening, reports = self._evening, self._parts.reports
        problem, players = evening.draft_rules()[1], tuple(each.id for each in evening.next_players())
        forecast = None if problem else reports.forecast("next_game", evening.next_setup(), len(players))
        return NextGame(problem, players, forecast)

    @cached_property
    def public(self) -> Snapshot:
        parts, room, match, game = self._parts, self._room, self._match, self._game
        next_game = None if self._situation.under_way else self._next_game()
        countdown, wifi, league = self._scene.countdown, parts.invitations.wifi, parts.reports.league
        return Snapshot(
            match.public.acted if match else (),
            match.public.done if match else 0,
            self._situation,
            self._people,
            game,
            self._story(match, game) if match and game else None,
            next_game,
            next_game.players if next_game and not game else tuple([each.id for each in self._scene.members]),
            self._evening.rules_in_view(),
            self._evening.words() if next_game else self._words,
            countdown.face() if countdown else None,
            league,
            frozenset(map(league.regulars.of, roster.people(room)) if league and next_game else ()),
            room.code,
            parts.invitations.join_url,
            wifi.name if wifi else None,
            room.game,
            parts.speech.caption,
            parts.listening.shown,
            parts.reports.notices,
            self._settings.table_sound or parts.voice.needs_a_speaker,
        )

    def of_token(self, token: str) -> SeatSnapshot | None:
        key, claims = roster.key_of(token), self._parts.claims
        if member := self._holders.get(key):
            return self.of_member(member)
        if not ((claim := claims.made_by(key)) and (member := self._guests.find(claim.member))):
            return None
        # A phone that has asked for a seat is owed none of its secrets yet.
        person, waiting = self._by_id[member.id]._replace(host=False), claims.standing(claim)
        seat = self._match.seat_of(member) if self._match else None
        return SeatSnapshot(person, self._situation, self._game, self._words, seat, waiting=waiting)

    def of_member(self, member: Member) -> SeatSnapshot:
        parts, match, game = self._parts, self._match, self._game
        seat, asked = match.seat_of(member) if match else None, self._open_prompts.get(member.id)
        return SeatSnapshot(
            self._by_id[member.id],
            self._situation,
            game,
            self._words,
            seat,
            self._hand(match, game, seat) if match and game and seat is not None else None,
            tuple(each.prompt for each in asked) if asked else (),
            self._shared_devices.get(member.id),
            member.spoken,
            None if self._situation.under_way else tuple(roster.avatars_for(self._room, member)),
            parts.private_questions.asked_by(member),
            member.needs,
            parts.regulars.may_recall(member),
        )

    def _hand(self, match: Match, game: ToldGame, seat: int) -> Hand:
        view, hints_on, asking = (
            match.curtain.seat(seat, game.public),
            self._settings.hints,
            self._parts.asking,
        )
        stances = match.curtain.stances(seat) if self._with_computers else ()
        guesses = _NO_GUESSES if view.card else match.guesses(seat)
        return Hand(view, stances, guesses, asking.advice.get(seat) if hints_on else None, hints_on)

    @cached_property
    def host(self) -> HostSnapshot:
        parts, mode, host, playing = self._parts, self._parts.mode, self._guests.host, self._evening.playing
        plans, offered = parts.control.usable(host), parts.control.settings_on_offer()
        if playing and "done" in playing.kind.commands and (done := parts.control.call("done").attempt()):
            plans["done"] = done
        editing = self._editing() if not playing and mode.permits("set_up") else None
        return HostSnapshot(
            self._host_status(plans, editing is not None),
            self._people,
            self._game if playing else None,
            self.public.words,
            {name: name in plans for name in BUTTONS},
            parts.seating.actions(),
            tuple(
                [
                    (key, getattr(self._settings, key), each)
                    for key, each in offered.items()
                    if mode.permits(key)
                ]
            ),
            editing,
            self._judging(playing, host, plans) if playing else None,
            parts.typed_requests.typed_by(host),
        )

    def _host_status(self, plans: dict[str, Plan], may_edit: bool) -> HostStatus:
        parts, room, match = self._parts, self._room, self._match
        bonuses = match.bonuses if match and parts.mode.permits("history") else None
        wifi, machine = parts.invitations.wifi, parts.groups.machine
        return {
            "targets": {name: plan.target_id(self._game) for name, plan in plans.items() if plan.target},
            "bonuses": bonuses or {},
            "hold_to_talk": self._settings.listening == "hold",
            "first_game": not match and not room.results,
            "can_add_bot": may_edit and len(roster.next_players(room)) < MOST_SEATS,
            "offer_brisk": may_edit and would_offer_brisk(room, parts.choices.setup),
            "wifi_hidden": bool(wifi and wifi.hidden),
            "box": machine.is_box,
            "kept_game": bool(machine.kept_games),
            "wake": parts.language.wake,
        }

    def _editing(self) -> Editing:
        parts, evening, workshop = self._parts, self._evening, self._parts.workshop
        trial = workshop.trial()
        return Editing(
            replace(parts.choices.preferences, draft=None),  # or each letter typed would rebuild the form
            evening.next_setup(),
            evening.rules_in_view(),
            len(evening.next_players()),
            workshop.draft,
            workshop.verbs if workshop.draft else {},
            trial and parts.reports.forecast("draft", *trial),
        )

    def _judging(self, match: Match, host: Member | None, plans: dict[str, Plan]) -> Judging:
        control, public = self._parts.control, match.public

        def players_for(command: str, seats: tuple[int, ...]) -> tuple[str, ...]:
            members = [match.members[seat] for seat in seats] if command in match.kind.commands else ()
            return tuple(m.id for m in members if control.call(command, {"player": m.name}, host).attempt())

        undo = match.last_step() if "undo" in plans else None
        return Judging(
            undo, "done" in plans, players_for("foul", public.liable), players_for("floor", public.living)
        )


@cached
def _shared_by_equals(game: ToldGame) -> ToldGame:
    """The first of those that are equal, so that comparing seats' snapshots takes no time."""
    return game

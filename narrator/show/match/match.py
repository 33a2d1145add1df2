"""One game in progress: each step is told, then timed, then ended."""

from collections.abc import Sequence
from functools import partial
from random import Random

from narrator.game import undo
from narrator.game.actions import Action, Adapt, Advance, Choose, IllegalMoveError, Leave, Undo
from narrator.game.engine import apply
from narrator.game.events import Event, Undone
from narrator.game.rules import Rules
from narrator.game.state import Penalty, State
from narrator.game.steps import StepKind, awaited, kind_of
from narrator.game.views import PublicView
from narrator.saves.records import SpokenMove
from narrator.saves.saved import SavedGame
from narrator.show.match.bot_seats import BotSeats
from narrator.show.match.curtain import Curtain
from narrator.show.match.narration import Narration
from narrator.show.match.telling import Cue, Telling
from narrator.show.match.timekeeper import Timekeeper
from narrator.show.mode import Mode
from narrator.show.scene import Scene
from narrator.show.stage import Stage
from narrator.show.time.countdown import Countdown
from narrator.snapshot.seat import Guesses
from narrator.table import roster
from narrator.table.members import Member
from narrator.table.refusal import RefusalError, refused
from narrator.words.durations import time_left
from narrator.words.phrase import Listed, Phrase, Said, Value

_MOST_ALARMS_SKIPPED = 200_000
# A discussion is prodded halfway through, but no sooner or later than this.
_SOONEST_PROD_SECONDS, _LATEST_PROD_SECONDS = 45, 120


class Match(Scene):
    def __init__(self, stage: Stage, mode: Mode, game: SavedGame) -> None:
        super().__init__(stage)
        self.game, self._notes, self._mode = game, game.notes, mode
        self._stage, self._speech = stage, stage.speech
        self._members = [member for id in game.opening.seats if (member := stage.guests.find(id))]
        self._seats = {id: seat for seat, id in enumerate(game.opening.seats)}
        self._room, self._chance = stage.guests.room, stage.chance
        self.words = stage.language.words(self.rules, stage.choices.setup.roles)
        self.curtain = Curtain(game)
        self.narration = Narration(stage, game, self._members, self.words, self._follow)
        self.timekeeper = Timekeeper(self, stage, game, self.advance)
        self.bots = BotSeats(self, stage, game, self.act)
        self.share: Value | None = None

    @property
    def _state(self) -> State:
        return self.game.state

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def public(self) -> PublicView:
        """As far as the room has been told."""
        return self.curtain.public()

    @property
    def decided(self) -> bool:
        """The game has a result, though the room may not have heard it."""
        return self._state.result is not None

    @property
    def ending_told(self) -> bool:
        return self.decided and self.curtain.telling is Telling.TOLD

    @property
    def kind(self) -> StepKind:
        return kind_of(self._state)

    @property
    def step_name(self) -> str:
        return f"g{self._room.game}-s{self._state.step.serial}"

    @property
    def countdown(self) -> Countdown | None:
        return self.timekeeper.countdown

    @property
    def under_way(self) -> bool:
        """A game whose ending is still a surprise counts."""
        return not self.decided or self.curtain.drawn

    @property
    def dark(self) -> bool:
        return self.curtain.step.phase == "night"

    @property
    def members(self) -> Sequence[Member]:
        return self._members

    @property
    def only_computers_left(self) -> bool:
        """A seat whose player has gone home counts as a person's, since they may come back for it."""
        playing = (self._members[seat] for seat in self.curtain.in_play())
        return self.under_way and all(member.bot and not member.gone for member in playing)

    def said(self, seat: int) -> Said:
        return self._guests.said(self._members[seat])

    def seat_of(self, member: Member) -> int | None:
        return self._seats.get(member.id)

    def turn_takers(self) -> Sequence[Member] | None:
        if self.decided or self.curtain.drawn:
            return None
        public, kind = self.public, self.kind
        unasked = kind.turns != "asked" or (public.step.seat is not None and kind.pace.turn)
        actors = public.actors if public.step.seat is None else (public.step.seat,)
        return [self._members[seat] for seat in actors] if unasked else []

    def is_done(self, member: Member) -> bool:
        seat, verb = self.seat_of(member), self.kind.awaits
        return verb is not None and seat in self._state.picked(verb)

    def finish_turn(self, member: Member) -> None:
        """At night nobody presses Done on a shared phone, since every turn must be as long as the last."""
        seat, verb = self.seat_of(member), self.kind.awaits
        if self.dark and verb and seat in (awaited(self._state) or ()) and seat is not None:
            self.act(Choose(seat, verb))

    def begin(self) -> None:
        self.narration.begin()
        guests = self._guests
        if waiting := [guests.said(each) for each in guests.members if each.id not in self._seats]:
            self._speech.tell(self.words.say("script.sitting_out", names=Listed(tuple(waiting))))
        self._enter_step(self._state, ())
        self.narration.render_ahead()

    def restore(self) -> None:
        """Picks the game up after a restart. It is paused even if it is decided, or that would show."""
        self.narration.catch_up()
        self.share = self._mode.finish(self._state) if self.decided else None
        if self.under_way:
            self.timekeeper.reset()
            self.pause()
            self.curtain.follow(Cue.BROKEN_OFF)
        elif not self.ending_told:
            self._retell_step()

    def act(self, action: Action) -> None:
        before = self._state
        chance = self._chance.source(f"game/{self._room.deals}/{before.step.serial}")
        with refused(IllegalMoveError):
            state, events = apply(before, action, chance)
        self.timekeeper.save()
        self.game.state = state
        self.game.unsaved.append(action)
        if events and isinstance(events[0], Undone):
            self._go_back(events[0])
        elif state.step.serial != before.step.serial:
            self._enter_step(before, events)
        else:
            if events:
                self.narration.tell_news()
            self.bots.follow(action)
            self.timekeeper.end_if_all_have_acted()

    def advance(self) -> None:
        if not self.decided and (needs := roster.needs(self._members)) != self._state.needs:
            self.act(Adapt(needs))
        self.act(Advance())

    def send_home(self, seat: int) -> bool:
        """Returns whether that player was still in the game."""
        if still_in := not self.decided and seat in self._state.living():
            self.act(Leave(seat))
        return still_in

    def check(self, action: Action) -> None:
        with refused(IllegalMoveError):
            apply(self._state, action, Random(0))

    def last_step(self) -> Undone:
        """What an undo would take back. While an outcome is broken the refusal is always the same."""
        if self.curtain.drawn and self.curtain.telling is not Telling.OUTCOME_AHEAD and not self.dark:
            raise RefusalError("refuse.being_told")
        with refused(IllegalMoveError):
            if self._notes.cards_open:
                raise IllegalMoveError("moves.undo_card")
            return undo.last(self._state, self.curtain.events_heard())

    @property
    def bonuses(self) -> dict[str, float] | None:
        """The judge's points by player id, after a game that has fouls and counts for the league."""
        if self.under_way or not self.rules.options.fouls or any(each.bot for each in self.members):
            return None
        return {id: self._notes.bonuses.get(seat, 0) for id, seat in self._seats.items()}

    def set_bonus(self, seat: int, points: float) -> None:
        self._notes.bonuses = self._notes.bonuses | {seat: round(points, 2)}

    def guesses(self, seat: int) -> Guesses:
        notes = self._notes
        return Guesses(tuple(notes.verdict_guesses.get(seat, {}).items()), notes.winner_guesses.get(seat))

    def note_guesses(self, seat: int, guesses: Guesses) -> None:
        self._notes.verdict_guesses[seat] = dict(guesses.verdicts)
        if guesses.winner:
            self._notes.winner_guesses[seat] = guesses.winner

    def fouls_given(self, seat: int) -> int:
        """As the judge counts them: with those of the night, which the room has yet to hear."""
        return self.public.fouls[seat] + self._state.night_penalties.count(Penalty(seat, outright=False))

    def has_just_given_a_foul(self) -> bool:
        try:
            step = self.last_step()
        except RefusalError:
            return False
        return step.what == "foul" and step.same_step

    def undo(self) -> None:
        self.act(Undo(self.curtain.events_heard()))

    def _go_back(self, undone: Undone) -> None:
        self._speech.drop_asides()
        self.curtain.follow(Cue.OUTCOME_TOLD)  # there is no longer any to hide
        self.curtain.follow(Cue.BROKEN_OFF)
        self.narration.forget_what_was_undone()
        self._enter_step(self._state, (), same_clock=undone.same_step)

    def pause(self) -> None:
        self._set_paused(True)
        if self.kind.retold:
            self.curtain.follow(Cue.BROKEN_OFF)

    def resume(self) -> None:
        self._set_paused(False)
        if self.curtain.telling.stopped:
            self._retell_step()

    def cancels_today(self, who: str) -> int:
        return self._notes.cancels.count((self.public.round, who))

    def note_cancel(self, who: str) -> None:
        self._notes.cancels.append((self.public.round, who))

    @property
    def unconfirmed(self) -> tuple[SpokenMove, ...]:
        return self._notes.unconfirmed

    def note_unconfirmed(self, moves: tuple[SpokenMove, ...]) -> None:
        self._notes.unconfirmed = moves

    def show_cards(self) -> None:
        self._notes.cards_open = True

    def skip_to_the_result(self) -> None:
        """The computers play on in silence, on a clock that jumps."""
        self.resume()
        self._speech.drop_asides()
        for _ in range(_MOST_ALARMS_SKIPPED):
            if self.decided:
                return
            if mark := self._speech.pass_over():
                mark()
            elif not self.timers.jump():
                return

    def _set_paused(self, paused: bool) -> None:
        self.timekeeper.set_paused(paused)
        self._speech.hold(paused)

    def _enter_step(self, before: State, events: Sequence[Event], same_clock: bool = False) -> None:
        if self.curtain.telling.stopped:  # the step that was to be told again is gone, but not its facts
            self.curtain.follow(Cue.TAKEN_UP)
            self._speech.clear_script()
            self.narration.retell(opening=False)
        self.curtain.begin_step(before, events)
        self.timekeeper.enter(same_clock)
        self._speech.drop_passing()
        self.narration.tell_news()
        self._speech.tell([], partial(self._open_step, self.step_name))
        self._notes.score_owed = self.decided
        self.share = self._mode.finish(self._state) if self.decided else None

    def _retell_step(self) -> None:
        self.curtain.follow(Cue.TAKEN_UP)
        self.timekeeper.reset()
        self._speech.clear_script()
        if self.kind.eyes_shut:
            self._speech.tell(Phrase("say.eyes_shut"))
        runs_on = self.countdown if self.kind.at_ease else None
        self.narration.retell(opening=not runs_on)
        self._speech.tell(
            time_left(runs_on.left) if runs_on else [], partial(self._open_step, self.step_name)
        )

    def _open_step(self, step_name: str) -> None:
        """The step has been told, and its time begins."""
        if step_name != self.step_name:
            return
        self._follow(Cue.STEP_TOLD)
        if self.decided:
            self._speech.tell(self._mode.farewell(self._stage) or [])
        elif self.timekeeper.start():
            self.bots.schedule_moves()
            self.timekeeper.watch()
            if self.kind.at_ease:
                half = self.countdown.left / 2 if self.countdown else _LATEST_PROD_SECONDS
                wait = min(max(half, _SOONEST_PROD_SECONDS), _LATEST_PROD_SECONDS)
                self.timers.set("prod", wait, self.narration.prod)

    def _follow(self, cue: Cue) -> None:
        """The score waits for the curtain, since a scoreboard that moved would name the winner."""
        self.curtain.follow(cue)
        state, notes = self._state, self._notes
        if notes.score_owed and not self.curtain.drawn:
            notes.score_owed = False
            self._guests.score(self._members, state.winners, str(state.result), state.round)

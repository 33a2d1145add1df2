"""The way into the show. Each input is a transaction: applied, spoken of and journalled before the next."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from narrator.show import inputs
from narrator.show.parts import Parts
from narrator.show.snapshots import SnapshotTaker
from narrator.show.time.countdown import ClockReading
from narrator.show.time.timers import Timers
from narrator.snapshot.public import Snapshot
from narrator.table import roster
from narrator.table.members import Member
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Phrase, Value

_RETRY_SECONDS = 5


class Show(Parts):
    on_change: Callable[[], None] | None = None
    _in_transaction = _opened = _closed = False
    _moment: SnapshotTaker | None = None
    _stories_kept_at: tuple[int, str] | None = None  # (round, phase)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Whatever changes the show does so inside one."""
        if self._in_transaction or self._closed:
            yield
            return
        self._in_transaction = True
        try:
            yield
        finally:
            try:
                self._carry_on()
                self._save()
            finally:
                self._in_transaction, self._moment = False, None
            if self.on_change:
                self.on_change()

    def moment(self) -> SnapshotTaker:
        """Where snapshots come from. Within a transaction anything may have changed since the last."""
        if self._moment is None or self._in_transaction:
            self._moment = SnapshotTaker(self)
        return self._moment

    def snapshot(self) -> Snapshot:
        return self.moment().public

    def open(self, bots: int = 0, abandoned: bool = False, why: Phrase | None = None) -> None:
        """Greets the room. `abandoned` says that any game was left on an earlier evening.

        `why` is said first, when this show takes over from another.
        """
        with self.transaction():
            self._opened, room = True, self._saved.room
            self.choices.change(evenings=max(self.choices.preferences.evenings, room.evening))
            # Whoever is at a laptop has its terminal anyway. On a box a new host could claim any old seat.
            if abandoned := abandoned and not self.groups.machine.is_box:
                self.seating.abandon()
            if why:
                self.speech.tell_despite_pause(why)
            if not (match := self.evening.playing):
                self.seating.fill_with_bots(bots)
            elif match.paused and not why:
                self.speech.aside(Phrase("say.restored"))
                if abandoned:
                    self.invitations.invite()
            self.invitations.welcome()
            self.groups.remind(now=not why)
            self.claims.announce_approved()

    def close(self) -> None:
        """Another show takes over. A report that is still on its way is neither spoken of nor written."""
        self._closed = True
        self.voice.hush()

    def wait(self) -> float | None:
        """The clock's seconds until `tick` has something to do."""
        return min((wait for timers in self._timers() if (wait := timers.wait()) is not None), default=None)

    def tick(self) -> None:
        with self.transaction():
            any(timers.ring_one() for timers in self._timers())

    def _timers(self) -> tuple[Timers, ...]:
        return self.timers, self.evening.scene.timers, self.phones.timers

    def clock_reading(self) -> ClockReading | None:
        return clock.reading() if (clock := self.evening.scene.countdown) else None

    def spoken(self, ticket: int, sounded: bool) -> None:
        with self.transaction():
            self.speech.spoken(ticket, sounded)

    @property
    def room_code(self) -> str:
        return self._saved.room.code

    def member(self, token: str | None) -> Member | None:
        return roster.holder_of(self._saved.room, roster.key_of(token)) if token else None

    def join(self, name: str, beside: str | None = None, phone: str = "") -> str:
        with self.transaction():
            token = self.seating.join(name, self.member(beside), phone)
            if member := self.member(token):
                self.groups.greet(member)
            return token

    def reclaim(self, name: str, beside: str | None = None) -> str:
        with self.transaction():
            return self.claims.ask(name, self.member(beside))

    def submit(self, token: str, data: object) -> None:
        """Raises RefusalError, and then nothing has changed."""
        member, key = self.member(token), roster.key_of(token)
        if member is None:
            self._submit_unseated(key, data)
            return
        message, seqs = inputs.read(data), self._saved.seqs
        if message.seq is not None and message.seq <= seqs.get(key[:12], -1):
            return
        sender = inputs.Sender(member, self.moment().of_member(member))
        with self.transaction():
            message.deliver(self, sender)
            if message.seq is not None:
                seqs[key[:12]] = message.seq

    def _submit_unseated(self, key: str, data: object) -> None:
        if not (claim := self.claims.made_by(key)):
            raise RefusalError("refuse.no_seat")
        if inputs.read(data).type != "leave":
            raise RefusalError("refuse.waiting")
        with self.transaction():
            self.claims.withdraw(claim)

    def change_group(self, tokens: list[str] | None) -> None:
        """From a phone with no seat: back to the kept game of one of its tokens, or with None afresh."""
        kept = next(filter(None, map(self.groups.kept_for, tokens or ())), None)
        if tokens is not None and not kept:
            raise RefusalError("groups.none_kept")
        with self.transaction():
            self.groups.change(None, kept)

    def command(self, name: str) -> None:
        """From the terminal."""
        with self.transaction():
            self.control.give(self.control.call(name))

    def presence(self, token: str, online: bool) -> None:
        with self.transaction():
            key, member = roster.key_of(token), self.member(token)
            self.guests.note_presence(key, online)
            self.claims.presence(key, online)
            if member:
                self.seating.is_back()
                self.groups.note_phone(member)
            if member and not online:
                self.phones.lost(member)
                if self.guests.is_host(member):
                    self.listening.hold_to_talk(False)

    def interrupt(self, why: Phrase) -> None:
        """Pauses a game in progress."""
        with self.transaction():
            if (match := self.evening.playing) and not match.paused:
                match.pause()
                self.speech.reply(why)

    def report(self, topic: str, notice: Value | None) -> None:
        """Puts a standing notice on the screens, or with None takes it down."""
        with self.transaction():
            self.reports.set_notice(topic, notice)

    @property
    def unsaved(self) -> OSError | None:
        return self._journal.failing if self._journal else None

    def _carry_on(self) -> None:
        """Each mark that the voice has reached is an input, and may leave more to say."""
        while True:
            self.evening.close_finished_scene()
            self.claims.review()
            self.control.review()
            self.phones.review()
            self.bulletin.queue_unsaid()
            self.tuning.follow(self.listening.talk_held)
            if (mark := self.speech.advance()) is None:
                return
            mark()

    def _save(self) -> None:
        game = self._saved.game = match.game if (match := self.evening.match) else None
        if game and self._stories_kept_at != (place := (game.state.round, game.state.step.phase)):
            self._stories_kept_at = place
            self.evening.remember_stories()
        if self._journal and self._opened:  # a launch that fails leaves the folder as it was
            self._journal.commit(self._saved, self.choices.preferences)
        if not (error := self.unsaved):
            self.reports.set_notice("disk", None)
            return
        if not self.reports.set_notice("disk", Phrase("label.not_saved", cause=error.strerror or str(error))):
            self.speech.aside(Phrase("say.disk_failed"))
            self._carry_on()
        self.timers.set_real("disk", _RETRY_SECONDS, lambda: None)  # every transaction tries the write again

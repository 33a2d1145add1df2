"""Giving a request: at once, after a chance to cancel, or once a phone confirms it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from narrator.game.spelling import SetupError, lookup
from narrator.requests.request import Slots
from narrator.saves.records import SpokenMove
from narrator.show.commands import BUTTONS, COMMANDS
from narrator.show.commands.command import Call, Desk, Plan
from narrator.show.scene import Asked, OpenPrompt, yes_or_no
from narrator.snapshot.prompt import Prompt, labelled
from narrator.table.members import Member
from narrator.table.refusal import RefusalError, refused
from narrator.words.phrase import Phrase, Value

CANCEL_SECONDS = 5
_CONFIRM_SECONDS = 60
_VOUCH_SECONDS = 30
_SPOKEN_CANCELS = 2
_THE_ROOM = ""  # stands for a member's id, since a voice has no seat
_ANY_STEP = ""  # stands for a step's name, since a question for the host stays open as the game moves on


@dataclass
class _Held:
    id: str
    call: Call
    plan: Plan
    step: str  # it lapses if the game moves on
    words: Value  # the request, as phones quote it
    announced: bool = False

    @property
    def as_saved(self) -> SpokenMove:
        step = _ANY_STEP if self.plan.care == "confirm" else self.step
        return SpokenMove(step, self.call.command.name, dict(self.call.slots))


def _is_for(held: _Held, call: Call) -> bool:
    """A held move may have gained the name of its mover."""
    return replace(held.call, slots=call.slots) == call and call.slots.items() <= held.call.slots.items()


@dataclass(eq=False)
class Control(Desk):
    def __post_init__(self) -> None:
        super().__post_init__()
        self._pending: _Held | None = None  # takes effect unless it is cancelled
        self._unconfirmed: _Held | None = None  # waits for the host
        self._unvouched: list[_Held] = []  # each waits for its player, or the host
        # These can't be confirmed in a pause, such as a restart's, and are asked about again after it.
        self._put_off = list(match.unconfirmed) if (match := self.evening.playing) else []

    def call(
        self, name: str, slots: Slots | None = None, giver: Member | None = None, spoken: bool = False
    ) -> Call:
        with refused(SetupError):
            return Call(COMMANDS[lookup(name, COMMANDS, "command")], self, slots or {}, giver, spoken)

    def give(self, call: Call, words: Value = "") -> bool:
        """Returns whether it is held, for a chance to cancel it or for a phone to confirm it."""
        plan = call.plan()
        if not (plan.care == "confirm" or (plan.care and call.spoken)):
            plan.run()
            return False
        if plan.mover:  # Name them now, so that a late confirmation can't credit the next speaker.
            call = replace(call, slots={**call.slots, "by": plan.mover.name})
        held = _Held(self.guests.question_id(), call, plan, self.evening.scene.step_name, words)
        if plan.care == "final":
            if self._pending and self._pending.call != call:
                raise RefusalError("refuse.one_at_a_time")
            self._pending = self._pending or held
            return True
        if plan.care == "confirm":
            self._unconfirmed = held
        else:
            self._unvouched = [*(each for each in self._unvouched if each.call != call), held]
        seconds = _CONFIRM_SECONDS if plan.care == "confirm" else _VOUCH_SECONDS
        self.timers.set_real(held.id, seconds, partial(self._lapse, held))
        if call.spoken and plan.read_back:
            self.speech.reply(plan.read_back)
        return True

    def usable(self, giver: Member | None = None) -> dict[str, Plan]:
        return {
            name: plan for name, each in BUTTONS.items() if (plan := Call(each, self, {}, giver).attempt())
        }

    def review(self) -> None:
        """A pause only puts a pending command off, or it would be a way to cancel without limit."""
        scene = self.evening.scene
        if (pending := self._pending) and pending.step != scene.step_name:
            self._pending = None
        elif pending and pending.announced == (put_off := scene.paused and scene.under_way):
            pending.announced, pending.id = not put_off, self.guests.question_id()
            if pending.announced and pending.plan.read_back:
                wait = partial(
                    self.timers.set, "pending", CANCEL_SECONDS, partial(self._take_effect, pending.id)
                )
                self.speech.interject(pending.plan.read_back, wait, vital=True)
        self._ask_the_host_again()
        if scene.paused:
            self._put_off_moves()
        else:
            self._ask_again(scene.step_name)
        for held in self._unvouched:
            if not held.call.attempt():
                self._lapse(held)
        # A fourth foul's question would mislead once an earlier foul has been taken back.
        if self._unconfirmed and not self._plan_to_confirm(self._unconfirmed.call):
            self._unconfirmed = None
        if match := self.evening.playing:
            waiting = (held.as_saved for held in (self._unconfirmed, *self._unvouched) if held)
            match.note_unconfirmed((*self._put_off, *waiting))

    def _plan_to_confirm(self, call: Call) -> Plan | None:
        """None if the request doesn't apply, or is not one that the host is asked about."""
        return plan if (plan := call.attempt()) and plan.care == "confirm" else None

    def _ask_the_host_again(self) -> None:
        """After a restart. It has no time limit, since the host's phone may be slow to come back."""
        for move in [each for each in self._put_off if each.step == _ANY_STEP and self.evening.playing]:
            for spoken in (False, True):
                call = self.call(move.command, move.slots, spoken=spoken)
                if plan := self._plan_to_confirm(call):
                    self._unconfirmed = _Held(self.guests.question_id(), call, plan, _ANY_STEP, "")
                    self._put_off.remove(move)
                    break

    def _put_off_moves(self) -> None:
        for held in self._unvouched:
            if not held.call.attempt():
                self._forget(held)
                self._put_off.append(held.as_saved)

    def _ask_again(self, step: str) -> None:
        moves, self._put_off = self._put_off, []
        for move in (each for each in moves if each.step == step):
            try:
                self.give(self.call(move.command, move.slots, spoken=True))
            except RefusalError as reason:
                self.speech.aside(reason.phrase)

    def _take_effect(self, question: str) -> None:
        if not ((held := self._pending) and held.id == question):
            return
        self._pending = None
        with suppress(RefusalError):
            plan = held.call.plan()
            plan.run()
            # "Next" found a newer speech to end, and the wait that it meant is still there.
            if not plan.care and (meant := held.call.plan()).care:
                meant.run()

    def _lapse(self, held: _Held) -> None:
        waiting = any(each is held for each in self._unvouched)
        self._forget(held)
        if waiting and self.evening.playing and not self.evening.dark and (told := held.plan.lapse()):
            self.speech.aside(told)

    def _forget(self, held: _Held) -> None:
        self._pending = None if self._pending is held else self._pending
        self._unconfirmed = None if self._unconfirmed is held else self._unconfirmed
        self._unvouched = [each for each in self._unvouched if each is not held]

    def _held(self) -> list[_Held]:
        return [each for each in (self._pending, self._unconfirmed, *self._unvouched) if each]

    def holds(self, call: Call) -> bool:
        """Whether that request has yet to take effect."""
        return any(_is_for(each, call) for each in self._held())

    def drop(self, call: Call) -> bool:
        """Whoever gave a request has corrected it. Returns whether it had yet to take effect."""
        dropped = [each for each in self._held() if _is_for(each, call)]
        for held in dropped:
            self._forget(held)
        return bool(dropped)

    def awaits_a_phone(self) -> bool:
        return bool(self._unvouched)

    def cancelling(self, call: Call) -> Plan:
        """Stopping a pending command is rationed, since whoever does it may be in a gang."""
        if self.groups.is_changing:
            return Plan(partial(self.groups.cancel, Phrase("say.cancelled")))
        giver, is_host = call.giver, call.giver in (None, self.guests.host)
        if not self._pending and not (is_host and (self._unconfirmed or self._unvouched)):
            if call.spoken and (match := self.evening.playing) and match.has_just_given_a_foul():
                return replace(call, command=COMMANDS["undo"]).plan()
            raise RefusalError("refuse.nothing_to_cancel")
        if self._pending and giver and not self._may_cancel(giver):
            raise RefusalError("refuse.cancel_spent")
        if self._pending and call.spoken and self._cancels_by(_THE_ROOM) >= _SPOKEN_CANCELS:
            raise RefusalError("refuse.room_cancels_spent")

        def run() -> None:
            if self._pending and (match := self.evening.playing) and (giver or call.spoken):
                match.note_cancel(giver.id if giver else _THE_ROOM)
            name = self.guests.said(giver) if giver and self._pending else None
            self._pending = None
            if is_host:
                self._unconfirmed, self._unvouched = None, []
            call.say(Phrase("say.cancelled_by", name=name) if name else Phrase("say.cancelled"))

        return Plan(run)

    def _cancels_by(self, who: str) -> int:
        match = self.evening.playing
        return match.cancels_today(who) if match else 0

    def _may_cancel(self, member: Member) -> bool:
        has_a_say = self.evening.is_alive(member) or member is self.guests.host
        return has_a_say and not self._cancels_by(member.id)

    def confirm_prompt(self) -> OpenPrompt | None:
        if not ((held := self._unconfirmed) and held.plan.question):
            return None
        return yes_or_no(f"{held.id}-confirm", held.plan.question, partial(self._confirm, held, None))

    def prompts(self) -> Asked:
        if (held := self._pending) and held.announced:
            text = Phrase("prompt.cancel", phrase=held.words)
            button = Prompt(f"{held.id}-cancel", "cancel", text, labelled("cancel"), "button")
            for member in filter(self._may_cancel, self.guests.members):
                yield member, OpenPrompt(button, partial(self._cancel, member))
        for held, member in product(self._unvouched, self.guests.members):
            if prompt := self._vouch_prompt(held, member):
                yield member, prompt

    def _cancel(self, member: Member, options: list[str]) -> None:
        self.give(self.call("cancel", giver=member))

    def _vouch_prompt(self, held: _Held, member: Member) -> OpenPrompt | None:
        """If the request names no mover, anyone who could have made it may own it."""
        name, question, match = f"{held.id}-confirm", held.plan.question, self.evening.playing
        if not (match and question):
            return None
        if mover := held.plan.mover:
            asked = member in (mover, self.guests.host)
            return yes_or_no(name, question, partial(self._confirm, held, mover)) if asked else None
        if match.seat_of(member) is None or not replace(held.call, giver=member).attempt():
            return None
        prompt = Prompt(name, "confirm", question, labelled("mine"), "button")
        return OpenPrompt(prompt, lambda _: self._confirm(held, member, True))

    def _confirm(self, held: _Held, mover: Member | None, yes: bool) -> None:
        if yes:
            replace(held.call, giver=mover).plan().run()
        self._forget(held)

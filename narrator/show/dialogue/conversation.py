"""One asker's requests, in turn: each is completed, and then answered, obeyed, asked about or refused."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from narrator.answers.question import MOST_WORDS
from narrator.game.setup.presets import PRESETS
from narrator.requests.phrases import phrases
from narrator.requests.request import Request
from narrator.show.commands import COMMANDS, DEFINITIONS
from narrator.show.commands.command import Call, MissingSlotError, Plan
from narrator.show.control import Control
from narrator.show.dialogue.context import (
    Earlier,
    change_implied,
    completed,
    for_the_next_game,
    is_order,
    parts,
)
from narrator.story.text import mentions
from narrator.story.text.lines import Line
from narrator.table.members import Member
from narrator.table.refusal import RefusalError
from narrator.words.language import english
from narrator.words.phrase import Listed, Phrase, Value

NOT_UNDERSTOOD = Phrase("ask.baffled")
_REMEMBERED_SECONDS = 90


@dataclass
class Response:
    """What came of one sentence."""

    written: list[Value | Line] = field(default_factory=list)  # all of it, for whoever typed it
    aloud: list[Line] = field(default_factory=list)  # the part that is for the room
    queued: int = 0  # how many of those lines are the voice's reply already
    asked: Request | None = None  # it awaits a missing slot, or else a yes
    question: Phrase | None = None

    @property
    def unspoken(self) -> bool:
        """Each reply drops the one before it, so a sentence's several replies must be given again as one."""
        return len(self.aloud) > self.queued


class _Given(NamedTuple):
    """An order, and how things stood once it had been given."""

    call: Call
    inverse: Request | None
    step: str
    events: int
    was_a_move: bool  # it is in the game's log, where an undo will find it


class Conversation:
    """With the room if it is `spoken`. Nothing of one that is `private` is ever acted on or said aloud."""

    def __init__(
        self, control: Control, giver: Member | None = None, spoken: bool = False, private: bool = False
    ) -> None:
        self._control, self._evening, self._speech = control, control.evening, control.speech
        self._guests, self._timers = control.guests, control.timers
        self.giver, self._spoken, self._private = giver, spoken, private
        self._earlier: Earlier | None = None
        self._given: _Given | None = None
        self._remembered_until = 0.0
        self._agreed_to: str | None = None  # the order that the sentence in hand says yes to
        self._answered_after: list[Line] | None = None  # what was narrated before the last answer

    def is_ready(self, request: Request) -> bool:
        """Whether all of a sentence could be done now, with nothing to ask."""
        return all(
            each.command in COMMANDS and not (each.missing or each.unexplained) and self._call(each).attempt()
            for each in parts(request)
        )

    def quoted(self, request: Request) -> str:
        fixed = phrases(self._speech.language).get(request.command)
        return fixed[0] if fixed and not (request.slots or request.then) else request.text

    def take(self, request: Request | None, asked: Request | None = None) -> Response:
        """`asked` is what the narrator last asked back about, if this may be the reply."""
        if self._timers.now() > self._remembered_until:
            self._earlier = self._given = None
            asked = asked if self._spoken else None  # The microphone's window for a reply is shorter still.
        response, request = Response(), self._replying(request, asked)
        if request is None or request.command not in DEFINITIONS:
            self._tell(response, Phrase("order.help_in_private") if self._private else NOT_UNDERSTOOD)
            return response
        most_words = MOST_WORDS // len(list(parts(request)))
        while request and not response.asked:
            request = self._take_first(request, response, most_words)
        self._remembered_until = self._timers.now() + _REMEMBERED_SECONDS * self._timers.rate
        return response

    def _replying(self, request: Request | None, asked: Request | None) -> Request | None:
        self._agreed_to = None
        if request and request.command == "yes" and asked and not asked.missing:
            self._agreed_to = asked.command
            return replace(asked, unexplained="")
        if request and asked and request.command in ("no", "cancel", "undo"):
            self._given = None
            return Request("never_mind")
        if request and asked and request.command == asked.command and asked.missing in request.slots:
            return replace(request, then=request.then or asked.then, polar=asked.polar)
        return request

    def _take_first(self, said: Request, response: Response, most_words: int) -> Request | None:
        """Gives what is left of the sentence."""
        match = self._evening.playing
        seats = [each.name for each in (match.members if match else self._evening.next_players())]
        request = completed(said, self._earlier, self.giver.name if self.giver else None, seats)
        if request is None:
            self._tell(response, Phrase("order.follows_nothing"))
            return said.then
        if is_order(request) and self._private:
            self._tell(response, Phrase("order.questions_only"))
            return request.then
        if not self._evening.playing:
            request = for_the_next_game(request)
        if request.command == "repeat" and self._earlier and self._answered_after == self._narrated:
            request = replace(self._earlier.request, then=request.then)
        if not self._private and (mended := self._taking_back(said, request)):
            return mended
        try:
            self._carry_out(request, response, most_words)
        except RefusalError as reason:
            self._tell(response, reason.phrase)
            self._earlier, self._given = Earlier(replace(request, then=None)), None
            if is_order(request) and any(map(is_order, parts(request.then))):  # They may rest on this one.
                self._tell(response, Phrase("order.rest_left"))
                return None
        return request.then

    def _taking_back(self, said: Request, request: Request) -> Request | None:
        """What a correction or a retraction comes to, where it is about this asker's last order."""
        if not (given := self._given) or said.unexplained:
            return None
        if said.command == "instead":
            guessed = "count" in said.slots and request.slots.get("player") != given.call.slots.get("player")
            return self._corrected(given, said, request if guessed else replace(request, unexplained=""))
        if said.command in ("never_mind", "undo") and self._control.holds(given.call):
            return replace(request, command="cancel")
        inverse, last_in_the_log = self._inverse(given), given.events == self._events
        if said.command == "cancel":
            meant = not self._call(request).attempt()
        else:
            # An undo takes back the game's last move, which will do if that is the last thing that happened.
            meant = said.command == "undo" and given.was_a_move != last_in_the_log
        if not (inverse and meant):
            return None
        self._given = None
        return replace(inverse, then=request.then)

    def _corrected(self, given: _Given, said: Request, request: Request) -> Request:
        self._given = None
        overwrites = request.command.startswith("set_") and "role" not in said.slots
        if self._control.drop(given.call) or overwrites:
            return request
        inverse = self._inverse(given)
        return replace(inverse, then=request) if inverse else replace(request, unexplained=said.text)

    def _inverse(self, given: _Given) -> Request | None:
        """None once the game has moved on, so that it would fall on something else."""
        if not given.inverse or given.step != self._evening.scene.step_name:
            return None
        return None if given.inverse.command == "undo" and given.events != self._events else given.inverse

    @property
    def _narrated(self) -> list[Line]:
        return list(self._speech.recent)

    @property
    def _events(self) -> int:
        return len(match.public.log) if (match := self._evening.match) else 0

    def _call(self, request: Request, most_words: int = MOST_WORDS) -> Call:
        slots = {slot: value for slot, value in request.slots.items() if slot != request.missing}
        call = self._control.call(request.command, slots, self.giver, self._spoken)
        call = replace(call, text=request.text, polar=request.polar, most_words=most_words)
        if self._private or self._spoken or is_order(request) or self._evening.hushed:
            return replace(call, private=self._private)
        # An answer that would talk over someone is shown to whoever typed the question.
        return replace(call, private=not call.attempt())

    def _carry_out(self, request: Request, response: Response, most_words: int) -> None:
        call, self._answered_after = self._call(request, most_words), None
        try:
            plan = call.plan()  # One that could not apply anyway is refused, and not asked about.
        except MissingSlotError as lack:
            self._ask(response, request if request.missing else replace(request, missing=lack.slot))
            return
        if request.missing:
            self._ask(response, request)
        elif plan.answer:
            lines, self._answered_after = plan.answer(), self._narrated
            response.written += lines
            response.aloud += [] if call.private else lines
            self._earlier, self._given = Earlier(replace(request, then=None), self._named_in(lines)), None
            self._offer_change(request, response)
        elif request.unexplained or (plan.asks_first and request.command != self._agreed_to):
            response.asked, response.question = request, _worded("shall", call, plan)
        else:
            self._obey(request, call, plan, response)

    def _offer_change(self, request: Request, response: Response) -> None:
        """Only between games, when rules are being chosen."""
        if self._private or self._evening.playing or not (change := change_implied(request)):
            return
        with suppress(RefusalError):
            as_it_is = self._call(change).plan().inverse
            if as_it_is and as_it_is.slots != change.slots:
                response.asked, response.question = change, Phrase("ask.change_it")

    def _obey(self, request: Request, call: Call, plan: Plan, response: Response) -> None:
        speech, events = self._speech, self._events
        before = speech.last_reply
        held = self._control.give(call, self.quoted(request))
        if speech.last_reply is not before:
            response.queued = 0 if response.aloud else len(speech.last_reply)
            response.aloud += speech.last_reply
            response.written += speech.last_reply
        elif not self._spoken:
            response.written.append(plan.read_back if held and plan.read_back else _worded("did", call, plan))
        self._earlier = Earlier(replace(request, then=None))
        step = self._evening.scene.step_name
        self._given = _Given(call, plan.inverse, step, self._events, self._events != events)

    def _tell(self, response: Response, phrase: Phrase) -> None:
        """What is refused is for whoever asked alone, so that typing stirs no night."""
        response.written.append(phrase)
        response.aloud += self._speech.lines(phrase) if self._spoken else []

    def _ask(self, response: Response, request: Request) -> None:
        slot = str(request.missing)
        kind = {"target": "player", "other_role": "role"}.get(slot, slot)
        if slot == "by" and not is_order(request):
            kind = "player"
        if kind == "role" and self._private and self._evening.playing and not request.candidates:
            self._tell(response, Phrase("order.own_role_on_card"))
        options = tuple(self._named(kind, str(each)) for each in request.candidates)
        response.asked = request
        response.question = (
            Phrase("ask.which", options=Listed(options, "or")) if options[1:] else _ask_for(kind)
        )

    def _named(self, kind: str, value: str) -> Value:
        if kind == "role" and self._evening.knows_role(value):
            return self._evening.words().said(mentions.role(value))
        if kind == "preset" and value in PRESETS:
            return PRESETS[value].name
        member = self._guests.named(value)
        return self._guests.said(member) if member else value

    def _named_in(self, lines: list[Line]) -> tuple[str, ...]:
        text = " ".join(line.text for line in lines)
        names = (each.name for each in self._guests.members)
        return tuple(name for name in names if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def _ask_for(kind: str) -> Phrase:
    return Phrase(f"ask.{kind}" if english().has(f"ask.{kind}") else "ask.more")


def _worded(tense: str, call: Call, plan: Plan) -> Phrase:
    details = plan.details() if callable(plan.details) else plan.details
    return Phrase(f"order.{tense}_{plan.worded_as or call.command.name}", **details)

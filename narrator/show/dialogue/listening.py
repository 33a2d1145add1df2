"""What the show does about words that the microphone heard."""

from functools import partial

from narrator.requests.request import Request
from narrator.show.commands import COMMANDS
from narrator.show.control import Control
from narrator.show.dialogue.conversation import NOT_UNDERSTOOD, Conversation
from narrator.show.ports import Ears, Voice
from narrator.story.text.lines import Line
from narrator.words.phrase import Phrase, Value

_ANSWER_SECONDS = 6
_SHOWN_SECONDS = 6
# A page's own delay and a video call's, plus the time that the listener takes to decide.
_RELAY_TAIL_SECONDS = 3


class Listening:
    def __init__(self, control: Control, voice: Voice, ears: Ears) -> None:
        self._choices, self._language = control.choices, control.stage.language
        self._speech, self._timers = control.speech, control.timers
        self._evening, self._voice, self._ears = control.evening, voice, ears
        self._conversation = Conversation(control, spoken=True)
        self._asked: Request | None = None  # awaits a missing slot, or else a yes
        self.shown: Value | None = None
        self.talk_held = False
        self._relayed = False

    def hold_to_talk(self, held: bool) -> None:
        self.talk_held = held

    def note_relay(self, on: bool) -> None:
        """Whether a table screen or a player's page is playing the narration."""
        self._relayed = on

    @property
    def is_deaf(self) -> bool:
        quiet_for = (self._timers.now() - self._speech.quiet_since) / self._timers.rate
        # Sound from a page bypasses the echo canceller.
        own_voice = self._relayed and (self._speech.speaking or quiet_for < _RELAY_TAIL_SECONDS)
        return own_voice or self._choices.settings.listening == "off"

    @property
    def _may_stir(self) -> bool:
        return not self.is_deaf and not self._evening.hushed

    def addressed(self, on: bool) -> None:
        self._voice.duck(on and self._may_stir)

    def woke(self) -> None:
        if self._may_stir:
            self._voice.cue("wake")
            self._show(Phrase("ask.woke", wake=self._language.wake))

    def not_understood(self) -> None:
        """Someone spoke to the narrator, and asked for nothing that it can do."""
        if self._may_stir:
            self._asked = None
            self._speech.reply(NOT_UNDERSTOOD)

    def heard(self, request: Request) -> None:
        if self.is_deaf:
            return
        asked, self._asked = self._asked, None
        agreed = request.command == "yes" and asked is not None and not asked.missing
        if (request.command in ("yes", "no") and not agreed) or (asked and request.command == "cancel"):
            if request.command != "cancel" or not self._conversation.is_ready(request):
                return
            asked = None
        meant = asked if asked and agreed else request
        if self._evening.hushed and not self._may_break_the_night(meant):
            return
        self._voice.cue("wake")
        self._show(self._conversation.quoted(meant) if agreed else request.text)
        response = self._conversation.take(request, asked)
        if response.asked and response.question:
            self._ask(response.asked, response.question, response.aloud)
        elif response.unspoken:
            self._speech.reply(response.aloud)

    def _may_break_the_night(self, request: Request) -> bool:
        """Only what can be done whole, or the refusal of a lone command that has a button."""
        command = COMMANDS.get(request.command)
        lone = not (request.then or request.missing or request.unexplained)
        refused_aloud = command and command.key and not command.by_day and lone
        return bool(refused_aloud) or self._conversation.is_ready(request)

    def unsure(self, request: Request) -> None:
        if self._may_stir and self._conversation.is_ready(request):
            quoted = self._conversation.quoted(request)
            self._show(Phrase("ask.which", options=quoted))
            self._ask(request, Phrase("say.did_you_say", phrase=quoted), [])

    def _await_answer(self) -> None:
        if self._asked:
            seconds = _ANSWER_SECONDS + _RELAY_TAIL_SECONDS * self._relayed
            self._ears.expect_answer(seconds, self._asked)
            self._timers.set_real("asked", seconds + 2, self._give_up)

    def _ask(self, request: Request, question: Phrase, after: list[Line]) -> None:
        self._asked = request
        self._timers.cancel("asked")
        if after:
            self._speech.reply([*after, *self._speech.lines(question)], self._await_answer)
        else:
            self._speech.interject(question, self._await_answer)

    def _give_up(self) -> None:
        self._asked = None

    def _show(self, text: Value | None) -> None:
        self.shown = text
        if text:
            self._timers.set_real("heard", _SHOWN_SECONDS, partial(self._show, None))

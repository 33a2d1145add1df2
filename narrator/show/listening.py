"""What the show does about what the microphone hears."""

from narrator.show import control, notices
from narrator.show.commands import COMMANDS, applies
from narrator.show.errors import RefusalError
from narrator.show.evening import Evening
from narrator.show.phrases import PHRASES

_ANSWER_SECONDS = 6
_SHOWN_SECONDS = 6
# The table screen's own delay, plus the time that the listener takes to decide.
_RELAY_TAIL_SECONDS = 2.5


class Listening:
    def __init__(self, evening: Evening) -> None:
        self._evening, self._stage = evening, evening.stage
        self._doubt: str | None = None
        self.relayed = False  # the table screen is playing the narration

    @property
    def _deaf(self) -> bool:
        stage = self._stage
        quiet_for = (stage.timers.now() - stage.announcer.quiet_since) / stage.config.rate
        # Sound from the table screen bypasses the echo canceller.
        own_voice = self.relayed and (stage.announcer.speaking or quiet_for < _RELAY_TAIL_SECONDS)
        return own_voice or stage.settings.listening == "off"

    @property
    def _may_stir(self) -> bool:
        return not self._deaf and not self._evening.hushed

    def addressed(self, on: bool) -> None:
        self._stage.config.voice.duck(on and self._may_stir)

    def woke(self) -> None:
        if self._may_stir:
            self._stage.config.voice.cue("wake")
            self._show(f"{self._stage.config.wake}…")

    def heard(self, command: str, text: str) -> None:
        if self._deaf:
            return
        doubt, self._doubt = self._doubt, None
        if command not in COMMANDS:
            if command != "yes" or doubt is None:
                return
            command, text = doubt, PHRASES[doubt][0]
        self._stage.config.voice.cue("wake")
        self._show(text)
        try:
            control.give(self._evening, command, spoken=True)
        except RefusalError as reason:
            self._stage.announcer.reply([notices.line(str(reason))])

    def unsure(self, command: str) -> None:
        if not self._may_stir or command not in COMMANDS or not applies(self._evening, command):
            return
        stage, phrase = self._stage, PHRASES[command][0]
        self._doubt = command
        self._show(f"{phrase}?")

        def wait() -> None:
            stage.config.ears.expect_answer(_ANSWER_SECONDS)
            stage.timers.set("doubt", (_ANSWER_SECONDS + 2) * stage.config.rate, self._forget_doubt)

        stage.timers.cancel("doubt")
        stage.announcer.interject(notices.say("did_you_say", phrase=phrase), wait)

    def _forget_doubt(self) -> None:
        self._doubt = None

    def _show(self, text: str | None) -> None:
        self._evening.heard = text
        if text:
            self._stage.timers.set(
                "heard", _SHOWN_SECONDS * self._stage.config.rate, lambda: self._show(None)
            )

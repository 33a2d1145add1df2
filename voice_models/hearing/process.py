"""The listening process.

It is sent its configuration, then orders, each with its time. It sends events and,
once it has loaded, None as a pulse.
"""

import time
from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

from voice_models.engines import ENGINES
from voice_models.hearing.config import RATE, EarsConfig, Names
from voice_models.hearing.engines.choice import choose
from voice_models.hearing.events import Event, MicrophoneLevel, ModelWanted, Notice, TypedMeaning
from voice_models.hearing.listener import Listener
from voice_models.hearing.microphone import Microphone
from voice_models.hearing.recogniser import Recogniser
from voice_models.hearing.tape import Audio
from voice_models.report import Report
from voice_models.understanding.loading import load_understander
from voice_models.understanding.result import Understood
from voice_models.understanding.understander import Understander
from voice_models.worker import Parent

Inbox = deque[tuple[float, str, tuple[Any, ...]]]
Emit = Callable[[Event | TypedMeaning], None]

_IDLE = 0.05
_BEHIND = 1.0  # Seconds.
_PULSE_EVERY = 0.5
_METER_EVERY = RATE // 5
_METER_RANGE = 60  # Decibels.


class TypedRequests:
    """Reads typed requests. It needs no microphone or recogniser."""

    def __init__(self, understander: Understander, emit: Emit) -> None:
        self._understander, self._emit = understander, emit

    def step(self, inbox: Inbox) -> None:
        while inbox:
            _, name, arguments = inbox.popleft()
            if name in ("know", "understand"):
                getattr(self, name)(*arguments)
        time.sleep(_IDLE)

    def know(self, names: Names) -> None:
        self._understander.set_vocabulary(names.vocabulary)

    def understand(self, ticket: int, text: str, asked: Understood | None) -> None:
        reply = self._understander.reply(text, asked) if asked else Understood()
        self._emit(TypedMeaning(ticket, reply if reply.command else self._understander.understand(text)))


class SpokenRequests:
    """Joins the microphone to the listener."""

    def __init__(
        self, config: EarsConfig, recogniser: Recogniser, understander: Understander, emit: Emit
    ) -> None:
        self._config, self._emit = config, emit
        self._typed = TypedRequests(understander, emit)
        self._engine = ENGINES[recogniser.name].title
        self._listener = Listener(config, recogniser, understander)
        self._microphone: Microphone | None = None
        self._wanted = True
        self._notice: Notice | None = None
        self._metered: list[Audio] = []

    def step(self, inbox: Inbox) -> None:
        audio = self._microphone.read() if self._microphone else np.zeros(0, np.float32)
        # Transcribing can leave us behind the microphone, so each order waits for the sound of its own time.
        heard_until = self._microphone.captured_at if self._microphone else time.monotonic()
        while inbox and inbox[0][0] <= heard_until:
            _, name, arguments = inbox.popleft()
            self._obey(name, arguments)
        self._listener.behind = time.monotonic() - heard_until > _BEHIND
        for event in self._listener.feed(audio):
            self._emit(event)
        self._meter(audio)
        self._tend_microphone(heard=len(audio) > 0)

    def _obey(self, name: str, arguments: tuple[Any, ...]) -> None:
        if name == "set_mode":
            self._wanted = arguments[0] != "off"
        getattr(self._typed if name == "understand" else self._listener, name)(*arguments)

    def _tend_microphone(self, heard: bool) -> None:
        if not self._wanted:
            if self._microphone:
                self._microphone.close()
                self._microphone = None
                self._emit(MicrophoneLevel(0.0))
            time.sleep(_IDLE)
        elif self._microphone is None:
            self._microphone = Microphone(self._config.microphone)
        elif self._microphone.problem:
            self._announce(Notice(self._microphone.problem, False))
        elif heard:
            report = Report("hearing.listening", microphone=self._microphone.name, engine=self._engine)
            self._announce(Notice(report, True))

    def _announce(self, notice: Notice) -> None:
        if notice != self._notice:
            self._notice = notice
            self._emit(notice)
            if not notice.listening:
                self._emit(MicrophoneLevel(0.0))

    def _meter(self, audio: Audio) -> None:
        if len(audio):
            self._metered.append(audio)
        if sum(map(len, self._metered)) >= _METER_EVERY:
            decibels = 10 * np.log10(np.concatenate(self._metered).var() + 1e-12)
            self._emit(MicrophoneLevel(round(float(np.clip(1 + decibels / _METER_RANGE, 0, 1)), 2)))
            self._metered.clear()


def _work(parent: Parent) -> None:
    inbox: Inbox = deque()
    config: EarsConfig = parent.receive()
    understander = load_understander(config.grammar, {}, lambda report: parent.send(Notice(report, True)))
    requests: TypedRequests | SpokenRequests = TypedRequests(understander, parent.send)
    if config.engine != "none":
        recogniser, reason, warning, wanted = choose(config)
        if warning:
            parent.send(Notice(reason, recogniser is not None))
        if wanted:
            parent.send(ModelWanted(wanted))
        if recogniser:  # Without one, starting again would mend nothing, so it waits to be reloaded.
            requests = SpokenRequests(config, recogniser, understander, parent.send)
    pulse_due = 0.0
    while True:
        if time.monotonic() >= pulse_due:
            parent.send(None)
            pulse_due = time.monotonic() + _PULSE_EVERY
        while parent.has_mail():
            inbox.append(parent.receive())
        requests.step(inbox)


if __name__ == "__main__":
    Parent().serve(_work)

"""The listening process: orders come pickled on its input, and events go pickled to its output."""

import os
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import IO, Any

import numpy as np

from voice_models.hearing.config import RATE, EarsConfig, HearingError
from voice_models.hearing.engines import load_recogniser
from voice_models.hearing.events import Event, Level, Notice
from voice_models.hearing.listener import Listener
from voice_models.hearing.microphone import Microphone
from voice_models.hearing.tape import Audio

Inbox = deque[tuple[float, str, tuple[Any, ...]]]

_BEHIND = 1.0  # Seconds.
_METER_EVERY = RATE // 5
_METER_RANGE = 60  # Decibels.


class Station:
    """Joins the microphone to the listener."""

    def __init__(self, config: EarsConfig, emit: Callable[[Event], None]) -> None:
        self._config = config
        self._emit = emit
        recogniser = load_recogniser(config, lambda text: emit(Notice(text, False)))
        self._engine = recogniser.name
        self._listener = Listener(config, recogniser)
        self._microphone: Microphone | None = None
        self._wanted = True
        self._notice: Notice | None = None
        self._metered: list[Audio] = []

    def step(self, inbox: Inbox) -> None:
        audio = self._microphone.read() if self._microphone else np.zeros(0, np.float32)
        # The judge can leave us behind the room, so orders wait for the sound that came in with them.
        horizon = self._microphone.captured_at if self._microphone else time.monotonic()
        while inbox and inbox[0][0] <= horizon:
            _, name, arguments = inbox.popleft()
            self._obey(name, arguments)
        self._listener.behind = time.monotonic() - horizon > _BEHIND
        for event in self._listener.feed(audio):
            self._emit(event)
        self._meter(audio)
        self._tend_microphone(heard=len(audio) > 0)

    def _obey(self, name: str, arguments: tuple[Any, ...]) -> None:
        if name == "set_mode":
            self._wanted = arguments[0] != "off"
        getattr(self._listener, name)(*arguments)

    def _tend_microphone(self, heard: bool) -> None:
        if not self._wanted:
            if self._microphone:
                self._microphone.close()
                self._microphone = None
                self._emit(Level(0.0))
            time.sleep(0.05)
        elif self._microphone is None:
            self._microphone = Microphone(self._config.microphone)
        elif self._microphone.problem:
            self._announce(Notice(self._microphone.problem, False))
        elif heard:
            self._announce(Notice(f'Listening on "{self._microphone.name}" with {self._engine}.', True))

    def _announce(self, notice: Notice) -> None:
        if notice != self._notice:
            self._notice = notice
            self._emit(notice)
            if not notice.listening:
                self._emit(Level(0.0))

    def _meter(self, audio: Audio) -> None:
        if len(audio):
            self._metered.append(audio)
        if sum(map(len, self._metered)) >= _METER_EVERY:
            decibels = 10 * np.log10(np.concatenate(self._metered).var() + 1e-12)
            self._emit(Level(round(float(np.clip(1 + decibels / _METER_RANGE, 0, 1)), 2)))
            self._metered.clear()


def _receive(pipe: IO[bytes], inbox: Inbox, ready: threading.Event) -> None:
    try:
        while True:
            name, arguments = pickle.load(pipe)
            if name != "hear_playback" or ready.is_set():
                inbox.append((time.monotonic(), name, arguments))
    finally:
        os._exit(0)  # The parent has gone.


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.
    events = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints must not get among the events.

    def emit(event: Event) -> None:
        pickle.dump(event, events)
        events.flush()

    orders = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
    _, (config,) = pickle.load(orders)
    inbox: Inbox = deque()
    ready = threading.Event()
    receiver = threading.Thread(target=_receive, args=(orders, inbox, ready), daemon=True)
    receiver.start()
    try:
        station = Station(config, emit)
    except HearingError as error:
        emit(Notice(str(error), False))
        receiver.join()  # Starting again would mend nothing, so wait to be reloaded.
        return
    ready.set()
    while True:
        station.step(inbox)


if __name__ == "__main__":
    main()

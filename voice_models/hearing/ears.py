"""The ears as the rest of the program sees them. The listening is done by another process."""

import itertools
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from voice_models.hearing.config import EarsConfig, Mode, Names
from voice_models.hearing.events import Addressed, Event, ModelWanted, Notice, TypedMeaning
from voice_models.report import Report
from voice_models.supervisor import Abandoned, Supervisor
from voice_models.understanding.result import Understood
from voice_models.worker import WorkerError

if TYPE_CHECKING:
    from voice_models.hearing.tape import Audio

# How long the process may be silent before it counts as hung. The first loading converts and fits models.
LOAD_SECONDS = 300.0
SILENT_SECONDS = 30.0
_POLL = 0.1
_BACKLOG = 500  # Orders. Beyond this the process is stuck, and playback is not worth keeping for it.
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")


class LiveEars:
    """Thread-safe. Only `close` blocks, and trouble comes as a Notice, never as an exception.

    With the engine "none" it opens no microphone, and starts its process for the first typed request.
    """

    def __init__(
        self,
        config: EarsConfig,
        on_event: Callable[[Event], None],
        download: Callable[[str], None] = lambda name: None,
    ) -> None:
        self._config, self._on_event, self._download = config, on_event, download
        self._lock = threading.RLock()
        self._process = Supervisor("voice_models.hearing.process", ONE_THREAD)
        self._standing: dict[str, object] = {}  # What a new process must be told again.
        self._configured = self._loaded = self._closed = self._reloading = False
        self._thread = threading.Thread(target=self._run, name="ears", daemon=True)
        self._tickets = itertools.count()
        self._typed: dict[int, tuple[str, Understood | None, Callable[[Understood], None]]] = {}
        if config.engine != "none":
            self._thread.start()

    def hear_playback(self, samples: "Audio", rate: int) -> None:
        """What is going to the speaker, so that its echo can be taken out."""
        if self._loaded and self._process.backlog < _BACKLOG:
            self._order("hear_playback", samples, rate)

    def narrator_says(self, text: str | None) -> None:
        self._set("narrator_says", text)

    def expect_answer(self, seconds: float, asked: Understood | None = None) -> None:
        """For this long a reply needs no wake word: yes, no, or the slot that `asked` is missing."""
        self._order("expect_answer", seconds, asked)

    def know(self, names: Names) -> None:
        self._set("know", names)

    def understand(self, text: str, asked: Understood | None, done: Callable[[Understood], None]) -> None:
        """Reads a typed request. `done` is called once, from another thread."""
        with self._lock:
            ticket = next(self._tickets)
            self._typed[ticket] = text, asked, done
            self._order("understand", ticket, text, asked)
            if self._thread.ident is None:
                self._thread.start()

    def set_mode(self, mode: Mode) -> None:
        """With "hold" it listens only while held, and needs no wake word. "off" closes the microphone."""
        self._set("set_mode", mode)

    def set_held(self, held: bool) -> None:
        self._set("set_held", held)

    def set_night(self, night: bool) -> None:
        """At night nothing is reported before a command is confirmed, so that a stir betrays nobody."""
        self._set("set_night", night)

    def reload(self, config: EarsConfig | None = None) -> None:
        """Chooses the recogniser again, as after a download or for another language."""
        self._config = config or self._config
        self._reloading = True

    def close(self) -> None:
        self._closed = True
        if self._thread.ident and threading.current_thread() is not self._thread:
            self._thread.join(5)

    def _set(self, name: str, value: object) -> None:
        with self._lock:
            self._standing[name] = value
            self._order(name, value)

    def _order(self, name: str, *arguments: object) -> None:
        with self._lock:
            if self._configured:
                self._process.send((time.monotonic(), name, arguments))

    def _wanted(self) -> bool:
        return not (self._closed or self._reloading)

    def _run(self) -> None:
        while not self._closed:
            self._reloading = False
            try:
                with suppress(Abandoned):
                    self._start()
                    self._relay()
            except WorkerError as error:
                if self._process.failures > 1:
                    for ticket in list(self._typed):
                        self._answer(TypedMeaning(ticket, Understood()))
                if self._process.failures <= 2:  # However long it goes on failing.
                    self._on_event(Notice(Report("hearing.restarting", cause=_cause(error.report)), False))
            with self._lock:
                self._configured = self._loaded = False
            self._process.stop()

    def _start(self) -> None:
        self._process.start(self._wanted)
        with self._lock:
            self._process.send(self._config)
            self._configured = True
            for name, value in self._standing.items():
                self._order(name, value)
            for ticket, (text, asked, _) in self._typed.items():
                self._order("understand", ticket, text, asked)

    def _answer(self, read: TypedMeaning) -> None:
        with self._lock:
            *_, done = self._typed.pop(read.ticket)
        done(read.meaning)

    def _relay(self) -> None:
        addressed = False
        try:
            while self._wanted():
                patience = SILENT_SECONDS if self._loaded else LOAD_SECONDS
                if (event := self._process.receive(patience, self._wanted, _POLL)) is None:
                    self._loaded = True
                elif isinstance(event, TypedMeaning):
                    self._answer(event)
                elif isinstance(event, ModelWanted):
                    self._download(event.name)
                else:
                    addressed = event.on if isinstance(event, Addressed) else addressed
                    self._on_event(event)
        finally:
            if addressed and not self._closed:
                self._on_event(Addressed(False))


def _cause(report: Report) -> Report:
    return Report("worker.exit_code", **report.values) if report.key == "worker.stopped" else report

"""The ears as the rest of the program sees them. The listening is done by another process."""

import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import IO, TYPE_CHECKING, Any

from voice_models.hearing.config import EarsConfig, Mode
from voice_models.hearing.events import Addressed, Event, Notice

if TYPE_CHECKING:
    from voice_models.hearing.tape import Audio

__all__ = ["Ears", "EarsConfig"]

Order = tuple[str, tuple[Any, ...]]

_BACKLOG = 500  # Orders. Beyond this the process is stuck, and playback is not worth keeping for it.
_LONGEST_REST = 30.0
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")


class Ears:
    """Thread-safe. Only `close` blocks, and trouble comes as a Notice, never as an exception."""

    def __init__(self, config: EarsConfig, on_event: Callable[[Event], None]) -> None:
        self._config = config
        self._on_event = on_event
        self._lock = threading.Lock()
        self._orders: queue.SimpleQueue[Order | None] = queue.SimpleQueue()
        self._standing: dict[str, Order] = {}  # What a new process must be told again.
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = threading.Event()
        self._reloading = False
        self._supervisor = threading.Thread(target=self._supervise, name="ears", daemon=True)
        self._supervisor.start()

    def hear_playback(self, samples: "Audio", rate: int) -> None:
        """What is going to the speaker, so that its echo can be taken out."""
        if self._orders.qsize() < _BACKLOG:
            self._orders.put(("hear_playback", (samples.copy(), rate)))

    def narrator_says(self, text: str | None) -> None:
        self._set("narrator_says", text)

    def expect_answer(self, seconds: float) -> None:
        """For this long, yes and no count, with no wake word."""
        self._orders.put(("expect_answer", (seconds,)))

    def set_mode(self, mode: Mode) -> None:
        """With "hold" it listens only while held, and needs no wake word. "off" closes the microphone."""
        self._set("set_mode", mode)

    def set_held(self, held: bool) -> None:
        self._set("set_held", held)

    def set_night(self, night: bool) -> None:
        """At night nothing is reported before a command is confirmed, so that a stir betrays nobody."""
        self._set("set_night", night)

    def reload(self) -> None:
        """Chooses the recogniser again, as after a download."""
        with self._lock:
            if self._process:
                self._reloading = True
                self._process.kill()

    def close(self) -> None:
        self._closed.set()
        self.reload()
        if threading.current_thread() is not self._supervisor:
            self._supervisor.join(5)

    def _set(self, name: str, value: object) -> None:
        with self._lock:
            self._standing[name] = (name, (value,))
            self._orders.put(self._standing[name])

    def _supervise(self) -> None:
        rest = 0.5
        while not self._closed.is_set():
            began = time.monotonic()
            try:
                cause = f"exit code {self._run_process()}"
            except OSError as error:
                cause = str(error)
            if self._closed.is_set() or self._reloading:
                continue
            if time.monotonic() - began > 2 * _LONGEST_REST:
                rest = 0.5
            if rest < 2:  # Say it twice at most, however long it goes on failing.
                self._on_event(Notice(f"The listener stopped ({cause}). Starting it again.", False))
            self._closed.wait(rest)
            rest = min(2 * rest, _LONGEST_REST)

    def _run_process(self) -> int:
        # It ends when its input does, so it can't outlive us, however we die.
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "voice_models.hearing.process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, **ONE_THREAD, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        assert process.stdin and process.stdout
        with self._lock:
            self._process, self._reloading = process, False
            orders = self._orders = queue.SimpleQueue()
            for order in (("configure", (self._config,)), *self._standing.values()):
                orders.put(order)
            if self._closed.is_set():
                process.kill()
        threading.Thread(target=_send, args=(orders, process.stdin), name="ears-orders", daemon=True).start()
        try:
            self._relay(process.stdout)
        finally:
            orders.put(None)
            process.stdout.close()
        return process.wait()

    def _relay(self, pipe: IO[bytes]) -> None:
        addressed = False
        with suppress(EOFError, pickle.UnpicklingError):
            while not self._closed.is_set():
                event = pickle.load(pipe)
                addressed = event.on if isinstance(event, Addressed) else addressed
                self._on_event(event)
        if addressed and not self._closed.is_set():
            self._on_event(Addressed(False))


def _send(orders: "queue.SimpleQueue[Order | None]", pipe: IO[bytes]) -> None:
    with suppress(OSError), pipe:
        while order := orders.get():
            pickle.dump(order, pipe)
            pipe.flush()

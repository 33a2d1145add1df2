"""A child process that runs one module of ours, and ends with its parent however that ends.

Native speech and sound libraries hang, abort and print. In a child they can do so without harming a game.
"""

import contextlib
import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any

Wanted = Callable[[], bool]

_ENDED = object()
_POLL = 0.01


class WorkerError(Exception):
    """The child died, hung or reported a failure."""


class Abandoned(Exception):
    """The answer stopped being wanted before it came."""


class Worker:
    """The parent's end."""

    def __init__(self, module: str) -> None:
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", module],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                start_new_session=True,  # Ctrl-C is for the parent.
            )
        except OSError as error:
            raise WorkerError(f"it could not be started: {error.strerror}") from error
        assert self._process.stdin
        assert self._process.stdout
        self._to, self._from = self._process.stdin, self._process.stdout
        self._inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
        threading.Thread(target=self._read, name=module, daemon=True).start()

    def _read(self) -> None:
        with self._from, contextlib.suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._inbox.put(pickle.load(self._from))
        self._inbox.put(_ENDED)

    def send(self, message: object) -> None:
        try:
            self._to.write(pickle.dumps(message))
            self._to.flush()
        except OSError:
            raise WorkerError("it stopped") from None

    def has_mail(self) -> bool:
        return not self._inbox.empty()

    def receive(self, seconds: float, wanted: Wanted = lambda: True) -> Any:
        # Counting polls, not reading the clock: time that this process spent suspended is not a hang.
        for _ in range(max(1, round(seconds / _POLL))):
            with contextlib.suppress(queue.Empty):
                message = self._inbox.get(timeout=_POLL)
                if message is _ENDED:
                    raise WorkerError("it stopped")
                if isinstance(message, WorkerError):
                    raise message
                return message
            if not wanted():
                raise Abandoned
        raise WorkerError("it stopped answering")

    def close(self) -> None:
        self._process.kill()
        with contextlib.suppress(OSError):
            self._to.close()
        # A child stuck in a driver can outlast even a kill.
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(2)


class Parent:
    """The child's end."""

    def __init__(self) -> None:
        # Sees each message as it arrives, while the child may be busy.
        self.peek: Callable[[Any], None] = lambda _: None
        self._to = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # Libraries print, and that must not pass for a message.
        self._inbox: queue.SimpleQueue[Any] = queue.SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self) -> None:
        try:
            while True:
                message = pickle.load(sys.stdin.buffer)
                self.peek(message)
                self._inbox.put(message)
        finally:
            os._exit(0)  # The pipe closes when the parent dies.

    def send(self, message: object) -> None:
        self._to.write(pickle.dumps(message))
        self._to.flush()

    def receive(self) -> Any:
        return self._inbox.get()

    def serve(self, work: Callable[["Parent"], None]) -> None:
        """Runs the child's work, and hands a failure to the parent as one line."""
        try:
            work(self)
        except Exception as error:
            self.send(WorkerError((str(error).strip() or type(error).__name__).splitlines()[0][:160]))
        finally:
            os._exit(0)  # espeak and PortAudio can both hang while they are cleaned up.

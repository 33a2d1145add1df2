"""Runs a show in real time, on the event loop."""

import asyncio
import sys
import time
from collections.abc import Callable
from contextlib import suppress

from narrator.show.show import Show
from narrator.words.language import WordedError
from narrator.words.phrase import Phrase

_HEARTBEAT_SECONDS = 1.0
_SLEEP_SECONDS = 4.0
_FASTEST_CLOCK = 100_000


def _uptime() -> float:
    """Seconds that run on during sleep, and that setting the date doesn't change."""
    if sys.platform == "win32":
        return time.monotonic()
    # On macOS CLOCK_MONOTONIC counts sleep, though `time.monotonic` doesn't.
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


class WakefulClock:
    """Runs `rate` times as fast as real time, and doesn't count time that the machine spent asleep."""

    def __init__(self, rate: float, uptime: Callable[[], float] = _uptime) -> None:
        self.rate, self.slept = rate, False
        self._uptime, self._now, self._read_at = uptime, 0.0, uptime()

    def __call__(self) -> float:
        last, self._read_at = self._read_at, self._uptime()
        if self._read_at - last > _SLEEP_SECONDS:
            self.slept = True
        else:
            self._now += (self._read_at - last) * self.rate
        return self._now

    def excuse_the_wait(self) -> None:
        """The time since it was last read went on work, such as starting on a slow machine."""
        self._read_at, self.slept = self._uptime(), False


class Driver:
    """The loop's own queue is the show's one queue: taps, commands and alarms all run on it in turn."""

    show: Show

    def __init__(self, rate: float) -> None:
        if not 0 < rate <= _FASTEST_CLOCK:
            raise WordedError("usage.time_scale", most=str(_FASTEST_CLOCK))
        self.clock = WakefulClock(rate)
        self._loop = asyncio.get_running_loop()
        self._alarm: asyncio.TimerHandle | None = None

    def call(self, work: Callable[[], None]) -> None:
        """Runs `work` on the loop. Safe from any thread."""
        with suppress(RuntimeError):  # the loop has closed, and a device is still reporting
            self._loop.call_soon_threadsafe(work)

    def post(self, work: Callable[[], None]) -> None:
        """Runs `work` in a transaction of the show. Safe from any thread."""
        self.call(lambda: self._run(work))

    def spoken(self, ticket: int, sounded: bool) -> None:
        """The voice's report of a line. Safe from any thread."""
        self.call(lambda: self.show.spoken(ticket, sounded))

    def _run(self, work: Callable[[], None]) -> None:
        with self.show.transaction():
            work()

    def rearm(self) -> None:
        self.stop()
        wait = self.show.wait()
        seconds = _HEARTBEAT_SECONDS if wait is None else min(wait / self.clock.rate, _HEARTBEAT_SECONDS)
        self._alarm = self._loop.call_later(seconds, self._ring)

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()

    def _ring(self) -> None:
        try:
            self.clock()
            if self.clock.slept:
                self.clock.slept = False
                self.show.interrupt(Phrase("say.slept"))
            if self.show.wait() == 0:
                self.show.tick()
        finally:
            self.rearm()

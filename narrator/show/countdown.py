"""The clock that the room sees."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from narrator.show.clock import Timers


class Countdown:
    def __init__(
        self,
        name: str,
        timers: Timers,
        seconds: float,
        on_end: Callable[[], None],
        warnings: Sequence[int] = (),
        warn: Callable[[int], None] = lambda seconds: None,
    ) -> None:
        self._name, self._timers, self._on_end = name, timers, on_end
        self._warnings, self._warn = warnings, warn
        self._seconds = self._left_when_set = seconds
        self._ends_at: float | None = None
        self._settings = 0

    @property
    def id(self) -> str:
        return f"{self._name}-{self._settings}"

    @property
    def left(self) -> float:
        return self._left_when_set if self._ends_at is None else max(0.0, self._ends_at - self._timers.now())

    def start(self) -> None:
        self._set(self._left_when_set)

    def extend(self, seconds: float) -> None:
        self._seconds += seconds
        if self._ends_at is None:
            self._left_when_set += seconds
        else:
            self._set(self.left + seconds)

    def mark(self) -> None:
        """Tells the screens to read the clock again, as they must when it stops or goes on."""
        self._left_when_set = self.left
        self._settings += 1

    def view(self, rate: float) -> dict[str, Any]:
        # It holds no wall time, so that it changes only when the clock is set.
        running = self._ends_at is not None and not self._timers.stopped
        seconds, left = round(self._seconds), round(self._left_when_set)
        return {"id": self.id, "seconds": seconds, "left": left, "running": running, "rate": rate}

    def _set(self, left: float) -> None:
        self._ends_at = self._timers.now() + left
        self.mark()
        self._timers.set("countdown", left, self._on_end)
        for seconds in self._warnings:
            self._timers.cancel(f"warning-{seconds}")
            if left > seconds:
                self._timers.set(f"warning-{seconds}", left - seconds, partial(self._warn, seconds))

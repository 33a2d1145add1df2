"""The clock that the room sees."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from narrator.show.time.timers import Timers
from narrator.snapshot.public import ClockView

# A clock that is kept waiting stops here, or just short of its first warning if that comes sooner.
_LEAST_KEPT_SECONDS = 5
ClockReading = dict[str, Any]  # its `id`, and the seconds `left` at this instant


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
        self._times_set = 0
        self._started = self._kept_waiting = False

    @property
    def id(self) -> str:
        return f"{self._name}-{self._times_set}"

    @property
    def left(self) -> float:
        return self._left_when_set if self._ends_at is None else max(0.0, self._ends_at - self._timers.now())

    def start(self) -> None:
        self._started = True
        self._set(self._left_when_set)

    def extend(self, seconds: float) -> None:
        """Negative seconds shorten it."""
        self._seconds = max(self._seconds + seconds, self.left + seconds)
        if self._started:
            self._set(self.left + seconds)
        else:
            self._left_when_set += seconds

    def keep_waiting(self, waiting: bool) -> None:
        """While it is kept waiting, it runs down to its last seconds and stops there."""
        if waiting == self._kept_waiting:
            return
        self._kept_waiting = waiting
        if self._started and self._ends_at is None:
            self._set(self.left)
        elif self._started:
            self._arm(self.left)

    def refresh(self) -> None:
        """Tells the screens to read the clock again, as they must when it stops or goes on."""
        self._left_when_set = self.left
        self._times_set += 1

    def reading(self) -> ClockReading:
        return {"id": self.id, "left": round(self.left, 2)}

    def face(self) -> ClockView:
        seconds, left = round(self._seconds), round(self._left_when_set)
        running = self._ends_at is not None and not self._timers.stopped
        return ClockView(id=self.id, seconds=seconds, left=left, running=running, rate=self._timers.rate)

    def _set(self, left: float) -> None:
        self._ends_at = self._timers.now() + left
        self.refresh()
        self._arm(left)

    def _arm(self, left: float) -> None:
        for seconds in self._warnings:
            self._timers.cancel(f"{self._name}-warning-{seconds}")
        if self._kept_waiting:
            kept = max([_LEAST_KEPT_SECONDS, *(seconds + 1 for seconds in self._warnings)])
            self._timers.set(f"{self._name}-end", max(0.0, left - kept), self._stand)
            return
        self._timers.set(f"{self._name}-end", left, self._on_end)
        for seconds in self._warnings:
            if left > seconds:
                self._timers.set(
                    f"{self._name}-warning-{seconds}", left - seconds, partial(self._warn, seconds)
                )

    def _stand(self) -> None:
        self.refresh()
        self._ends_at = None

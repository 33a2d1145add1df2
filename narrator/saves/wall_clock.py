"""The date and time. A box has no battery for its clock, so it corrects this one and never the system's."""

import math
import os
import time
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone


class WallClock:
    """Corrections are offsets from the monotonic clock, so they hold if the system's is set later."""

    def __init__(self) -> None:
        self._offset, self._least_offset = math.nan, -math.inf
        self._zone: timezone | None = None

    def now(self) -> float:
        """Seconds since 1970."""
        if self._zone:
            return self._offset + time.monotonic()
        return max(time.time(), self._least_offset + time.monotonic())

    def local(self, seconds: float) -> datetime:
        return datetime.fromtimestamp(seconds, UTC).astimezone(self._zone)

    def today(self) -> date:
        return self.local(self.now()).date()

    def set(self, seconds: float, minutes_east: int) -> None:
        self._offset, self._zone = seconds - time.monotonic(), timezone(timedelta(minutes=minutes_east))

    def go_on_from(self, seconds: float) -> None:
        """Until it is set, it is at least this late."""
        self._least_offset = seconds - time.monotonic()

    def stamp(self, file: int) -> None:
        """Dates a file that has just been written, which is also how a correction outlasts a power cut."""
        if self._zone or self._least_offset > -math.inf:
            with suppress(OSError):
                os.utime(file, (self.now(), self.now()))


WALL_CLOCK = WallClock()

"""The sockets that have asked for the narration."""

import asyncio
from collections.abc import Callable

from web_companion.outbox import Outbox
from web_companion.room import Json
from web_companion.wording import DeniedError

_SILENT_BLOCKS = 10  # a second: any pause within a line is sent, so that it keeps its length


class Listeners:
    def __init__(self, lease_seconds: float) -> None:
        self.on_change: Callable[[bool], None] = lambda listening: None  # when the first starts or last stops
        self._lease_seconds = lease_seconds
        self._lapses: dict[Outbox, asyncio.TimerHandle | None] = {}
        self._silent_blocks = 0

    @property
    def are_listening(self) -> bool:
        return bool(self._lapses)

    async def take(self, outbox: Outbox, message: Json) -> None:
        """Act on a message from a screen that holds no seat."""
        if message.get("type") != "sound":
            raise DeniedError(400, "table_only_watches")
        if message.get("on") is not True:
            self.remove(outbox)
            return
        is_first = not self._lapses
        if lapse := self._lapses.get(outbox):
            lapse.cancel()
        # A frozen page can't say that it has stopped playing.
        call_later, leased = asyncio.get_running_loop().call_later, message.get("lease") is True
        self._lapses[outbox] = call_later(self._lease_seconds, self.remove, outbox) if leased else None
        if is_first:
            self.on_change(True)

    def remove(self, outbox: Outbox) -> None:
        if outbox not in self._lapses:
            return
        if lapse := self._lapses.pop(outbox):
            lapse.cancel()
        if not self._lapses:
            self.on_change(False)

    def send(self, pcm: bytes) -> None:
        for outbox in self._lapses:
            outbox.sound(pcm)

    def send_unless_long_silent(self, pcm: bytes) -> None:
        """Most of a day is silence, which would cost a home's uplink as much as speech."""
        self._silent_blocks = 0 if any(pcm) else self._silent_blocks + 1
        if self._silent_blocks <= _SILENT_BLOCKS:
            self.send(pcm)

"""When a sealed socket's frames leave. Nothing that is sent, or left unsent, depends on anyone's card.

Every sealed socket gets one frame on each beat, whether or not there is anything to say. While a seat is in
a game it gets a frame off the beat only by day, and only for one of two public causes: the view that everyone
shares has changed, or the page sent a frame off the beat, as it does for a vote.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Mapping
from typing import Any

from aiohttp import WSMsgType, web

from web_companion.outbox import Outbox, ViewEncoder, to_json
from web_companion.room import View
from web_companion.seal import Seal

_log = logging.getLogger(__name__)
_OPENING_FRAMES = 8  # room for any first view, so that a phone that reconnects needn't wait for the beat
_PACKING_SHARE = 0.1  # of a beat


class SealedOutbox(Outbox):
    is_sealed = True

    def __init__(
        self, socket: web.WebSocketResponse, request: web.Request, most_replies: int, seal: Seal
    ) -> None:
        super().__init__(socket, request, most_replies)
        self._seal = seal
        self._due: deque[bool] = deque()  # for each frame that is to leave, whether it is on the beat
        self._holds_a_card = False
        self._dark = False
        self._public: Mapping[str, Any] | None = None  # what all were shown when the last round ended

    def show(self, view: View, encoder: ViewEncoder) -> None:
        public, own = view
        self._holds_a_card = own.get("you") is not None and not public["stage"]["between_games"]
        self._dark = public["dark"]
        super().show(view, encoder)
        if self._public is None:
            self._public = public
            self._add_pong()
            self._due.extend([False] * _OPENING_FRAMES if self._holds_a_card else [])

    async def round_ended(self) -> None:
        if self._last_view and self._last_view[0] != self._public:
            self._public = self._last_view[0]
            await self.hurry()

    async def hurry(self) -> None:
        """By day, send exactly one frame now. What doesn't fit in it waits for the beat."""
        if self._holds_a_card and not self._dark:
            await self.send_frame(on_beat=False)

    def prepare_beat(self) -> None:
        if self._seal.has_room:
            self._add_pong()
            self._pack()

    def _add_pong(self) -> None:
        if self.pong and len(self._replies) < self._most_replies:
            self._replies.append(to_json(self.pong()))

    async def send_frame(self, on_beat: bool) -> None:
        if len(self._due) <= _OPENING_FRAMES:  # a phone that has stopped reading is owed no backlog
            self._due.append(on_beat)
            await self.write()

    def _pack(self) -> None:
        """Pack no more than begins in the next frame, so that a slow reader skips to the newest view."""
        while self._seal.has_room and (message := self._next_message()):
            self._seal.pack(*message)

    def _next_frame(self) -> tuple[bytes, WSMsgType] | None:
        if self._due:
            on_beat = self._due.popleft()
            if not on_beat:
                self._pack()
            return self._seal.next_frame(on_beat), WSMsgType.BINARY
        if self._holds_a_card and not self.closing:
            return None
        self._pack()
        return None if self._seal.is_empty else (self._seal.next_frame(False), WSMsgType.BINARY)


class Beat:
    """One beat for all sealed sockets. It runs while there are any."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._outboxes: list[SealedOutbox] = []
        self._task: asyncio.Task[None] | None = None

    def add(self, outbox: SealedOutbox) -> None:
        self._outboxes.append(outbox)
        self._task = self._task or asyncio.create_task(self._run())

    def remove(self, outbox: SealedOutbox) -> None:
        self._outboxes.remove(outbox)
        if self._task and not self._outboxes:
            self._task.cancel()
            self._task = None

    async def _run(self) -> None:
        now = asyncio.get_running_loop().time
        beat_at, lead = now(), self._seconds * _PACKING_SHARE
        while True:
            # A machine that has stalled skips the beats that it missed.
            beat_at += self._seconds * (1 + max(0, (now() - beat_at) // self._seconds))
            await asyncio.sleep(beat_at - lead - now())
            await self.strike(beat_at)

    async def strike(self, at: float) -> None:
        """Pack now and send at a set time, so that the work of deflating a view delays no frame."""
        for outbox in self._outboxes:
            try:
                outbox.prepare_beat()
            except Exception:  # every phone would fall silent if the beat stopped
                _log.exception("A socket's messages could not be packed")
        await asyncio.sleep(at - asyncio.get_running_loop().time())
        for outbox in self._outboxes:
            await outbox.send_frame(on_beat=True)

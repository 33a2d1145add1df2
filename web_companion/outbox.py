"""The sending side of one socket. Nothing here waits, so a stalled phone holds up nobody else."""

import asyncio
import json
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSMsgType, web

from web_companion.room import Json, View, is_hosts
from web_companion.seal import Kind

_SOUND_BLOCKS = 20  # two seconds of narration: a table that falls further behind skips ahead
_CLOSE_SECONDS = 2
_CATCH_UP_SECONDS = 0.05  # between looks at a phone that has fallen behind
_LARGEST_FRAME = 2**20
_MOST_KEPT_BYTES = 2**21
_encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def to_json(value: object) -> bytes:
    # Half a surrogate pair, as in a file's name that is not UTF-8, becomes its JSON escape.
    return _encode(value).encode(errors="backslashreplace")


class ViewEncoder:
    """Encodes each piece of a view once, however many seats and rounds of views share it."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[object, bytes]] = {}  # The piece is kept, so that its id is not reused.
        self._kept_bytes = 0

    def encode(self, view: View) -> bytes:
        if self._kept_bytes > _MOST_KEPT_BYTES:
            self._known, self._kept_bytes = {}, 0
        return b"{%b}" % b",".join([self._json(part, depth=2)[1:-1] for part in view if part])

    def _json(self, piece: object, depth: int) -> bytes:
        """What is nested deeper than `depth` is not remembered by itself."""
        if known := self._known.get(id(piece)):
            return known[1]
        if depth and isinstance(piece, dict):
            members = [
                self._json(name, 0) + b":" + self._json(each, depth - 1) for name, each in piece.items()
            ]
            text = b"{%b}" % b",".join(members)
        elif depth and isinstance(piece, list):
            text = b"[%b]" % b",".join([self._json(each, depth - 1) for each in piece])
        else:
            text = to_json(piece)
        self._known[id(piece)] = piece, text
        self._kept_bytes += len(text)
        return text


class Outbox:
    """Holds the newest view, replies in order, and a little sound."""

    is_sealed = False

    def __init__(self, socket: web.WebSocketResponse, request: web.Request, most_replies: int) -> None:
        self.language: str | None = None  # None is the room's own
        self.pong: Callable[[], Json] | None = None  # set once the socket has a seat or a table
        self._socket = socket
        self._transport = request.transport
        if self._transport:  # A frame is written only into an empty buffer, so aiohttp then never waits.
            self._transport.set_write_buffer_limits(_LARGEST_FRAME)
        self._most_replies = most_replies
        self._last_view: View | None = None
        self._view: bytes | None = None
        self._level: bytes | None = None
        self._replies: deque[bytes] = deque()
        self._sound: deque[bytes] = deque(maxlen=_SOUND_BLOCKS)
        self._ready = asyncio.Event()
        self.closing = False
        self._writer = asyncio.create_task(self._keep_writing())

    @property
    def is_hosts(self) -> bool:
        return is_hosts(self._last_view)

    def show(self, view: View, encoder: ViewEncoder) -> None:
        """`write` sends a view only if it differs: the mere arrival of a message could betray a secret."""
        if view != self._last_view and not self.closing:
            self._view = encoder.encode(view)
        self._last_view = view

    async def round_ended(self) -> None:
        """Every socket has now been shown the same change. Only a sealed one needs to know."""

    def reply(self, message: Json) -> None:
        if len(self._replies) >= self._most_replies:
            self._abort()
        elif not self.closing:
            self._replies.append(to_json(message))
            self._ready.set()

    def level(self, value: float) -> None:
        self._level = to_json({"type": "level", "value": round(value, 2)})
        self._ready.set()

    def sound(self, pcm: bytes) -> None:
        self._sound.append(pcm)
        self._ready.set()

    def close(self) -> None:
        """Send what is waiting and close, or hang up on a phone that won't read it."""
        if not self.closing:
            self.closing = True
            self._ready.set()
            asyncio.get_running_loop().call_later(_CLOSE_SECONDS, self._abort)

    async def closed(self) -> None:
        self.close()
        await self._writer

    def _abort(self) -> None:
        if self._transport is not None:
            self._transport.abort()

    def _next_message(self) -> tuple[Kind, bytes] | None:
        # The view goes before the ack, so that an acknowledged pick is already on the screen.
        if self._view is not None:
            view, self._view = self._view, None
            return Kind.VIEW, view
        if self._replies:
            return Kind.JSON, self._replies.popleft()
        if self._sound:
            return Kind.SOUND, self._sound.popleft()
        if self._level is not None:
            level, self._level = self._level, None
            return Kind.JSON, level
        return None

    def _next_frame(self) -> tuple[bytes, WSMsgType] | None:
        if (message := self._next_message()) is None:
            return None
        kind, body = message
        return body, WSMsgType.BINARY if kind is Kind.SOUND else WSMsgType.TEXT

    @property
    def _is_behind(self) -> bool:
        return bool(self._transport and self._transport.get_write_buffer_size())

    async def write(self) -> None:
        """Send what is waiting. For a phone that has fallen behind, the rest is sent later."""
        with suppress(ConnectionError):
            while not self._is_behind:
                if not (frame := self._next_frame()):
                    return
                await self._socket.send_frame(*frame)
            self._ready.set()

    async def _keep_writing(self) -> None:
        while not self.closing or self._ready.is_set():
            await self._ready.wait()
            self._ready.clear()
            await self.write()
            if self._is_behind:
                await asyncio.sleep(_CATCH_UP_SECONDS)
        with suppress(ConnectionError):
            await self._socket.close()

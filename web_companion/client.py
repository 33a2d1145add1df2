"""One open WebSocket, plain or sealed. Either way the rest of the server sees the same messages."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, suppress
from dataclasses import dataclass

from aiohttp import WSMessage, WSMsgType, web

from web_companion.beat import Beat, SealedOutbox
from web_companion.limits import Bucket, Limits
from web_companion.outbox import Outbox
from web_companion.seal import BrokenSealError, Seal
from web_companion.wording import DeniedError


@dataclass(frozen=True)
class Client:
    request: web.Request
    outbox: Outbox
    texts: AsyncIterator[str | bytes]  # each message that it sends, not yet parsed
    hello_by: float  # on the event loop's clock

    async def hello(self) -> str | bytes:
        """Return the first message."""
        try:
            async with asyncio.timeout_at(self.hello_by):
                return await anext(self.texts)
        except (TimeoutError, StopAsyncIteration):
            raise DeniedError(400, "no_token") from None


@asynccontextmanager
async def connected(
    socket: web.WebSocketResponse, request: web.Request, limits: Limits, beat: Beat
) -> AsyncIterator[Client]:
    """A socket is sealed if its first frame is a public key."""
    hello_by = asyncio.get_running_loop().time() + limits.hello_seconds
    first, seal = None, None
    with suppress(TimeoutError, BrokenSealError, ConnectionError):
        async with asyncio.timeout_at(hello_by):
            first = await socket.receive()
        if first.type is WSMsgType.BINARY:
            seal = Seal(first.data, limits.message_bytes)
            await socket.send_bytes(seal.public_key)
    async with AsyncExitStack() as stack:
        outbox: Outbox
        if seal:
            outbox = sealed = SealedOutbox(socket, request, limits.unread_replies, seal)
            texts = _sealed_texts(socket, seal, sealed, Bucket(limits.messages))
            beat.add(sealed)
            stack.callback(beat.remove, sealed)
        else:
            outbox, texts = Outbox(socket, request, limits.unread_replies), _plain_texts(socket, first)
        stack.push_async_callback(outbox.closed)
        yield Client(request, outbox, await stack.enter_async_context(aclosing(texts)), hello_by)


async def _plain_texts(
    socket: web.WebSocketResponse, first: WSMessage | None
) -> AsyncGenerator[str | bytes, None]:
    if first is None or first.type is not WSMsgType.TEXT:
        return
    yield first.data
    async for frame in socket:
        if frame.type is WSMsgType.ERROR:
            return
        yield frame.data


async def _sealed_texts(
    socket: web.WebSocketResponse, seal: Seal, outbox: SealedOutbox, frames: Bucket
) -> AsyncGenerator[str | bytes, None]:
    """Ends at a frame that is plain or won't open."""
    is_hello = True
    async for frame in socket:
        if frame.type is not WSMsgType.BINARY:
            return
        try:
            on_beat, texts = seal.open(frame.data)
        except BrokenSealError:
            return
        for text in texts:
            yield text
        # Its messages have now been handled, so their replies are waiting. A hello has the opening frames.
        if not (on_beat or is_hello):
            await outbox.hurry()
        is_hello = is_hello and not texts
        await asyncio.sleep(frames.spend())  # a flood of empty frames is slowed as messages are

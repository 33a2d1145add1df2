"""The WebSocket: who is connected, what they may send, and what each is shown."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial

from aiohttp import web

from web_companion.beat import Beat
from web_companion.client import Client, connected
from web_companion.guard import Guard, parse_object, seq_of, seq_of_refused
from web_companion.joining import Joining
from web_companion.limits import Bucket, Buckets, Limits
from web_companion.listeners import Listeners
from web_companion.outbox import Outbox, ViewEncoder
from web_companion.owner import OwnerScreens
from web_companion.room import GameRoom, Json, RefusedError, View
from web_companion.wifi import WifiCode
from web_companion.wording import DeniedError, Wording

_log = logging.getLogger(__name__)
_ROUND_GAP_SECONDS = 0.01


class Sockets:
    def __init__(
        self, room: GameRoom, guard: Guard, joining: Joining, wording: Wording, limits: Limits
    ) -> None:
        self._room, self._guard, self._joining = room, guard, joining
        self._wording, self._limits = wording, limits
        self.beat = Beat(limits.beat_seconds)
        self._wifi = WifiCode(room)
        self._rates = Buckets(limits.messages)
        self._all: list[Outbox] = []
        self._seats: dict[str, list[Outbox]] = {}
        self.tables: list[Outbox] = []
        self.owner = OwnerScreens(guard)
        self.table_sound = Listeners(limits.sound_lease_seconds)
        self.player_sound = Listeners(limits.sound_lease_seconds)
        self._sound_sockets: dict[Outbox, str] = {}  # each with the token of its seat
        self._encoder = ViewEncoder()
        self._next_round: asyncio.Task[None] | None = None
        self._next_round_at = 0.0  # unless it is for a lone tap
        self._submitting = 0

    def refresh(self) -> None:
        """Start a round of views: at once for a lone tap, or else after a gap, so that a rush shares one."""
        is_lone = self._submitting == 1
        if self._all and (is_lone or not self._next_round):
            if self._next_round:
                self._next_round.cancel()
            self._next_round = asyncio.create_task(self._show_views(0 if is_lone else self._next_round_at))

    def close(self) -> None:
        for outbox in self._all:
            outbox.close()

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        # No compression by the WebSocket itself: a sealed frame must have one size on the wire.
        socket = web.WebSocketResponse(
            max_msg_size=self._limits.message_bytes, heartbeat=self._limits.heartbeat_seconds, compress=False
        )
        if not socket.can_prepare(request):
            raise DeniedError(400, "socket_only")
        await socket.prepare(request)
        self.owner.note_socket(request)
        async with connected(socket, request, self._limits, self.beat) as client:
            await self._serve_client(client)
        return socket

    async def _serve_client(self, client: Client) -> None:
        outbox = client.outbox
        self._all.append(outbox)
        try:
            hello = parse_object(await client.hello())
            outbox.language = self._wording.match(hello.get("language"))
            if answer := await self._joining.answer(client.request, hello):
                outbox.reply(answer)
            elif "code" in hello and "token" not in hello:
                self._guard.check_code(client.request, hello["code"])
                await self._serve_table(client, hello)
            elif isinstance(token := hello.get("token"), str):
                serve = self._serve_sound if hello.get("type") == "listen" else self._serve_seat
                await serve(client, token)
            else:
                raise DeniedError(400, "no_token")
        except RefusedError as refusal:
            wrong_code = isinstance(refusal, DeniedError) and refusal.status == 403
            self._refuse(outbox, refusal, **({"gone": True} if wrong_code else {}))
        finally:
            self._all.remove(outbox)
            self._wifi.forget(outbox)
            self.owner.forget(outbox)

    def _refuse(self, outbox: Outbox, refusal: RefusedError, **fields: object) -> None:
        text = self._wording.refusal(outbox.language, refusal)
        outbox.reply({"type": "error", "error": text, **fields})

    def _seat_view(self, outbox: Outbox, token: str) -> View | None:
        """A socket whose token holds no seat is told why, and closed."""
        if view := self._room.view(token, outbox.language):
            return view
        if reason := self._room.farewell(token):
            self._refuse(outbox, reason, gone=True, farewell=True)
        else:
            self._refuse(outbox, DeniedError(403, "no_seat"), gone=True)
        outbox.close()
        return None

    async def _serve_seat(self, client: Client, token: str) -> None:
        outbox = client.outbox
        if not self._seat_view(outbox, token):
            return
        tabs = self._seats.setdefault(token, [])
        tabs.append(outbox)
        # The oldest gives way: it is most likely one that a sleeping phone left behind.
        for oldest in tabs[: -self._limits.sockets_per_seat]:
            oldest.close()
        try:
            if len(tabs) == 1:
                self._joining.note_online(token)
                self._room.presence(token, True)
            outbox.pong = partial(self._pong, token)
            await self._show_seat(token)
            await self._take_messages(client, lambda: self._rates[token], partial(self._submit, token))
        finally:
            tabs.remove(outbox)
            if not tabs:
                del self._seats[token]
                self._joining.note_offline(token, client.request)
                self._room.presence(token, False)

    async def _submit(self, token: str, outbox: Outbox, message: Json) -> None:
        self._submitting += 1
        try:
            saved = await self._apply(token, message)
        finally:
            self._submitting -= 1
        if echo := seq_of(message):
            outbox.reply({"type": "ack", **echo} | ({} if saved else {"saved": False}))
            if self._next_round:  # an ack never comes before the view that it changed
                await self._show_seat(token)
            await outbox.write()

    async def _apply(self, token: str, message: Json) -> bool:
        if message.get("type") != "show_wifi":
            return await self._room.submit(token, message)
        self._wifi.allow(token, message.get("screen"))
        self.refresh()
        return True

    async def _serve_table(self, client: Client, hello: Json) -> None:
        outbox, rate = client.outbox, Bucket(self._limits.messages)
        if len(self.tables) >= self._limits.tables:
            raise DeniedError(400, "too_many_tables")
        self.tables.append(outbox)
        try:
            outbox.pong = self._pong
            self._wifi.add_table(outbox, hello.get("page"), self._guard.is_from_this_machine(client.request))
            self.owner.admit(outbox, client.request, hello.get("owner"))
            await self._show_table(outbox)
            self.refresh()  # for the host's list of table screens
            await self._take_messages(client, lambda: rate, self._take_from_table)
        finally:
            self.tables.remove(outbox)
            self.refresh()
            self.table_sound.remove(outbox)

    async def _take_from_table(self, outbox: Outbox, message: Json) -> None:
        if self.owner.press(outbox, message):
            return
        if message.get("type") == "sound" and message.get("on") is True and not self._allows_table_sound():
            # Or any guest could silence the speaker by asking for its sound.
            raise DeniedError(400, "table_sound_off")
        await self.table_sound.take(outbox, message)

    def _allows_table_sound(self) -> bool:
        return bool(self._room.table_view()[0].get("table_sound"))

    async def _serve_sound(self, client: Client, token: str) -> None:
        """A player's second socket. It carries only what is public, so the seat's own keeps its beat."""
        outbox, rate = client.outbox, Bucket(self._limits.messages)
        older = [other for other, seat in self._sound_sockets.items() if seat == token]
        for oldest in older[: 1 - self._limits.sound_sockets_per_seat]:
            oldest.close()
        self._sound_sockets[outbox] = token
        try:
            outbox.pong = self._pong
            await self._show_sound_socket(outbox, token)
            await self._take_messages(client, lambda: rate, self.player_sound.take)
        finally:
            del self._sound_sockets[outbox]
            self.player_sound.remove(outbox)

    def _pong(self, token: str | None = None) -> Json:
        return {"type": "pong", **self._room.clocks(token)}

    async def _take_messages(
        self, client: Client, rate: Callable[[], Bucket], take: Callable[[Outbox, Json], Awaitable[None]]
    ) -> None:
        """`take` gets each well-formed message but pings. A flood is slowed, never dropped."""
        outbox, warned = client.outbox, False
        async for text in client.texts:
            delay = rate().spend()
            if delay and not warned:
                warned = True
                self._refuse(outbox, DeniedError(429, "too_many_messages"))
            await asyncio.sleep(delay)  # even 0 lets the other phones' messages be handled
            if outbox.closing:
                return
            try:
                message = parse_object(text)
                if message.get("type") == "ping" and outbox.pong:
                    outbox.reply(outbox.pong())
                else:
                    await take(outbox, message)
            except RefusedError as refusal:
                self._refuse(outbox, refusal, **seq_of_refused(text))
            except Exception:
                _log.exception("A phone's message could not be handled")
                self._refuse(outbox, DeniedError(500, "failed"), **seq_of_refused(text))

    async def _show_views(self, at: float) -> None:
        """Writing never waits, so nothing interrupts a round. Sealed seats are sent theirs at its end."""
        now = asyncio.get_running_loop().time
        if at > now():
            await asyncio.sleep(at - now())
        self._next_round = None
        # The host's view takes by far the longest to build, so nobody else's waits for it.
        for token in sorted(self._seats, key=lambda token: self._seats[token][-1].is_hosts):
            await self._show_seat(token)
        for outbox in self.tables:
            await self._show_table(outbox)
        for outbox, token in self._sound_sockets.items():
            await self._show_sound_socket(outbox, token)
        for outbox in self._all:
            await outbox.round_ended()
        self._next_round_at = now() + _ROUND_GAP_SECONDS

    async def _show_seat(self, token: str) -> None:
        for outbox in self._seats[token]:
            if view := self._seat_view(outbox, token):
                await self._show(outbox, view)

    async def _show_table(self, outbox: Outbox) -> None:
        self.owner.show(outbox)
        await self._show(outbox, self._room.table_view(outbox.language))
        if not self._allows_table_sound():
            self.table_sound.remove(outbox)

    async def _show_sound_socket(self, outbox: Outbox, token: str) -> None:
        if self._seat_view(outbox, token):
            await self._show(outbox, self._room.table_view(outbox.language))

    async def _show(self, outbox: Outbox, view: View) -> None:
        outbox.show(view, self._encoder)
        self._wifi.show(outbox, view)
        await outbox.write()

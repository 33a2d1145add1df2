"""The HTTP server that phones and the table screen talk to."""

import asyncio
import logging
import socket
from functools import cache
from typing import Any
from urllib.parse import unquote, urlsplit

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from web_companion import assets
from web_companion.guard import Guard, parse_object
from web_companion.joining import Joining
from web_companion.limits import ConnectionLimiter, Limits
from web_companion.qr import svg_qr
from web_companion.room import GameRoom, RefusedError
from web_companion.sockets import Sockets
from web_companion.wording import DeniedError, Wording, WordSource


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A phone that tries HTTPS first, or hangs up, deserves no traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))


_log = logging.getLogger(__name__)
_log.addFilter(_is_our_fault)


class Companion:
    """Call every method on the event loop."""

    def __init__(
        self, room: GameRoom, words: WordSource, public_url: str | None = None, limits: Limits | None = None
    ) -> None:
        self.join_url = ""
        self._wording = Wording(words)
        self._limits = limits or Limits()
        self._prefix = unquote(urlsplit(public_url or "").path).rstrip("/")
        self._guard = Guard(room, public_url, self._limits)
        self._joining = Joining(room, self._guard)
        self._sockets = sockets = Sockets(room, self._guard, self._joining, self._wording, self._limits)
        self.refresh, self.owner = sockets.refresh, sockets.owner
        self.table_sound, self.player_sound = sockets.table_sound, sockets.player_sound
        self._catalogue = cache(lambda language: assets.of_json(self._wording.for_pages(language)))
        self._runner: web.AppRunner | None = None
        self._listener: asyncio.Server | None = None

    async def start(self, host: str = "", port: int = 0, sock: socket.socket | None = None) -> int:
        """Listen there, or on a socket that is already bound, and return the port. Raises OSError."""
        runner = web.AppRunner(
            self._application(), access_log=None, logger=_log, keepalive_timeout=15, shutdown_timeout=2
        )
        await runner.setup()
        assert runner.server is not None
        loop, limiter = asyncio.get_running_loop(), ConnectionLimiter(self._limits, runner.server)
        where: dict[str, Any] = {"sock": sock} if sock else {"host": host, "port": port}
        try:
            self._listener = await loop.create_server(lambda: limiter, backlog=256, **where)
        except OSError:
            await runner.cleanup()
            raise
        self._runner = runner
        return int(self._listener.sockets[0].getsockname()[1])

    async def stop(self) -> None:
        if self._listener is not None and self._runner is not None:
            self._listener.close()
            self._sockets.close()
            await self._runner.cleanup()
            self._listener = self._runner = None

    def send_level(self, value: float) -> None:
        for table in self._sockets.tables:
            table.level(float(value))

    def send_sound(self, pcm: bytes) -> None:
        """Send 16-bit mono at 22050 Hz to the tables and players that asked for it."""
        self.table_sound.send(pcm)
        self.player_sound.send_unless_long_silent(pcm)

    def _application(self) -> web.Application:
        app = web.Application(middlewares=[self._refusals], client_max_size=self._limits.message_bytes)
        app.on_response_prepare.append(self._guard.add_headers)
        if self._prefix:
            app.router.add_get(self._prefix, self._add_slash)
        pages = {"/": self._phone_page, "/table": self._table_page, "/static/{name:.+}": self._static}
        pages |= {"/api/words": self._page_words, "/api/qr": self._qr, "/api/ws": self._sockets.serve}
        # Some proxies strip the path prefix and some keep it.
        for prefix in dict.fromkeys((self._prefix, "")):
            for path, handler in pages.items():
                app.router.add_get(prefix + path, handler)
            app.router.add_post(prefix + "/api/{action:join|reclaim}", self._join)
        return app

    @web.middleware
    async def _refusals(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            self._guard.check_origin(request)
            return await handler(request)
        except RefusedError as refusal:
            status = refusal.status if isinstance(refusal, DeniedError) else 400
            text = self._wording.refusal(self._wording.language_of(request), refusal)
            return web.json_response({"error": text}, status=status)

    async def _add_slash(self, request: web.Request) -> web.StreamResponse:
        raise web.HTTPFound(request.rel_url.with_path(f"{self._prefix}/").with_query(request.query))

    async def _phone_page(self, request: web.Request) -> web.StreamResponse:
        return self._page(request, "phone.html")

    async def _table_page(self, request: web.Request) -> web.StreamResponse:
        try:
            self._guard.check_code(request, request.query.get("code"))
        except DeniedError as denial:  # the page then asks for the code
            return self._page(request, "table.html", denial.status)
        return self._page(request, "table.html")

    def _page(self, request: web.Request, name: str, status: int = 200) -> web.StreamResponse:
        language = self._wording.language_of(request)
        page = assets.page(name, language, self._wording.text(language, "needs_script"))
        return page.respond(request, status)

    async def _page_words(self, request: web.Request) -> web.StreamResponse:
        return self._catalogue(self._wording.language_of(request)).respond(request)

    async def _static(self, request: web.Request) -> web.StreamResponse:
        return assets.respond(request, request.match_info["name"])

    async def _qr(self, request: web.Request) -> web.StreamResponse:
        self._guard.check_code(request, request.query.get("code"))
        if request.query.get("kind") == "wifi":
            raise DeniedError(403, "wifi_for_host")
        if not self.join_url:
            raise DeniedError(404, "no_qr")
        return web.Response(text=svg_qr(self.join_url), content_type="image/svg+xml")

    async def _join(self, request: web.Request) -> web.StreamResponse:
        try:
            form = parse_object(await request.read())
        except web.HTTPRequestEntityTooLarge:
            raise DeniedError(413, "too_long") from None
        except web.RequestPayloadError:
            raise DeniedError(400, "unreadable") from None
        token = await self._joining.token_for(request.match_info["action"], request, form)
        return web.json_response({"token": token})

"""Where the daemon listens, and the address that phones are given."""

import asyncio
import errno
import os
import re
import socket
import sys
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from narrator.daemon.audio.choices import EVERY_ADDRESS
from narrator.daemon.box.machine import Box
from narrator.words.language import WordedError
from narrator.words.phrase import Phrase
from web_companion.address import lan_addresses
from web_companion.limits import Limits

# On Windows the selector loop can watch 512 sockets, and stops at one more.
LIMITS = Limits(connections=480) if sys.platform == "win32" else Limits()


@dataclass
class Network:
    host: str
    port: int
    public_url: str | None = None
    code: str | None = None
    opens_page: bool = False  # whether to show the table screen in this machine's browser
    box: Box | None = None
    _preferred: str | None = None

    def __post_init__(self) -> None:
        if self.box:  # The printed card holds the code.
            self.code, self.opens_page = self.code or self.box.settings.code, False
        if self.code is not None and not re.fullmatch("[A-Za-z]{4}", self.code):
            raise WordedError("usage.code", code=repr(self.code))
        if self.public_url is not None and not _is_web_address(self.public_url):
            raise WordedError("usage.public_url")

    def addresses(self) -> list[str]:
        """Those at which this machine may be reached. The one to give phones is first."""
        if self.public_url or self.host not in (EVERY_ADDRESS, "::", ""):
            return [self.host]
        found = lan_addresses() or ["127.0.0.1"]
        wifi = self.box and self.box.wifi()
        preferred = wifi.address if wifi else self._preferred
        first = found.index(preferred) if preferred in found else 0
        return found[first:] + found[:first]

    def switch_address(self) -> bool:
        """Prefers the next address for as long as it lasts. False if there is no other."""
        if others := self.addresses()[1:]:
            self._preferred = others[0]
        return bool(others)

    def base_url(self, port: int) -> str:
        if self.public_url:
            return self.public_url.rstrip("/")
        return _url(self.addresses()[0], port)

    def own_url(self, port: int) -> str:
        """For a browser on this machine. It outlasts a change of network, and passes any proxy by."""
        return _url(
            {EVERY_ADDRESS: "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(self.host, self.host), port
        )

    def listen(self) -> socket.socket:
        try:
            found = socket.getaddrinfo(
                self.host or None, self.port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE
            )
            family, *_, address = min(found, key=lambda each: each[0])  # IPv4, if the host has both
            return socket.create_server(address, family=family, backlog=256)
        except (OSError, UnicodeError) as error:
            raise self._refusal(error) from None

    def _refusal(self, error: OSError | UnicodeError) -> WordedError:
        """Says why listening failed."""
        number, port = getattr(error, "errno", None) or 0, str(self.port)
        if number == errno.EADDRINUSE:
            return WordedError("usage.port_in_use", port=port)
        cause = os.strerror(number) if number > 0 else Phrase("usage.no_such_address")
        return WordedError("usage.cannot_listen", host=self.host, port=port, cause=cause)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        return (
            parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0 and not parts.query
        )
    except ValueError:
        return False


def run_server(main: Coroutine[Any, Any, None]) -> None:
    """Runs until it ends or Ctrl-C is pressed."""
    # Windows' default loop stops listening for good when a phone hangs up before it is accepted.
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        runner.get_loop().set_exception_handler(_unless_hung_up)
        runner.run(main)


def _unless_hung_up(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if not isinstance(context.get("exception"), ConnectionError):
        loop.default_exception_handler(context)

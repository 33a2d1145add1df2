"""The table screen on the narrator's own machine, which alone gets the owner's panel."""

import hmac
import secrets
from typing import Protocol

from aiohttp import web

from web_companion.guard import Guard, looks_local
from web_companion.outbox import Outbox
from web_companion.room import Json


class OwnerPanel(Protocol):
    def contents(self, language: str | None) -> Json | None:
        """Return what the panel shows, or None while there is none."""

    def press(self, message: Json) -> None:
        """Act on one of its buttons, or raise RefusedError."""

    def note_guest(self) -> None:
        """A socket has opened from another device."""


class OwnerScreens:
    def __init__(self, guard: Guard) -> None:
        self.panel: OwnerPanel | None = None
        # A proxy can pass for this machine. So behind one, only the page that the daemon opened counts.
        self.key = secrets.token_urlsafe(16)
        self._guard = guard
        self._sent: dict[Outbox, Json | None] = {}  # by each screen that has the panel

    def note_socket(self, request: web.Request) -> None:
        if self.panel and not looks_local(request):
            self.panel.note_guest()

    def admit(self, outbox: Outbox, request: web.Request, key: object) -> None:
        """`key` is the `owner` of a table's first message. Any text asks for the panel."""
        if not isinstance(key, str):
            return
        has_key = hmac.compare_digest(key.encode(), self.key.encode())
        if self._guard.is_from_this_machine(request) or (has_key and looks_local(request)):
            self._sent[outbox] = {}  # unlike any contents, so that the first are sent

    def forget(self, outbox: Outbox) -> None:
        self._sent.pop(outbox, None)

    def press(self, outbox: Outbox, message: Json) -> bool:
        """Return whether the message was for the panel, and from a screen that has it."""
        if not (self.panel and outbox in self._sent and message.get("type") == "owner"):
            return False
        self.panel.press(message)
        return True

    def show(self, outbox: Outbox) -> None:
        if self.panel and outbox in self._sent:
            contents = self.panel.contents(outbox.language)
            if contents != self._sent[outbox]:
                self._sent[outbox] = contents
                outbox.reply({"type": "owner", "panel": contents})

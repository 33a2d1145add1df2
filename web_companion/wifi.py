"""Who is sent the Wi-Fi's QR code, which holds its password.

The room code earns nothing here, since a listener reads it in any link. Under the seal only, the picture goes
to the host, to a table screen on this very machine, and to one that the host has picked by its number.
"""

import itertools
from dataclasses import dataclass

from web_companion.outbox import Outbox
from web_companion.qr import svg_qr
from web_companion.room import GameRoom, Json, View, is_hosts
from web_companion.wording import DeniedError

_NOTHING: Json = {"type": "wifi_qr", "svg": None, "screen": None, "waiting": []}


@dataclass
class _Table:
    number: int
    page_id: str | None  # made up by its page, so that the host's permission outlasts a reconnection
    allowed: bool


class WifiCode:
    def __init__(self, room: GameRoom) -> None:
        self._room = room
        self._numbers = itertools.count(1)
        self._tables: dict[Outbox, _Table] = {}
        self._allowed_pages: set[str] = set()
        self._sent: dict[Outbox, Json] = {}

    def add_table(self, outbox: Outbox, page_id: object, on_this_machine: bool) -> None:
        if outbox.is_sealed:
            page_id = page_id if isinstance(page_id, str) else None
            allowed = on_this_machine or page_id in self._allowed_pages
            self._tables[outbox] = _Table(next(self._numbers), page_id, allowed)

    def forget(self, outbox: Outbox) -> None:
        self._tables.pop(outbox, None)
        self._sent.pop(outbox, None)

    def allow(self, token: str, number: object) -> None:
        """The host lets a table screen show it."""
        if not is_hosts(self._room.view(token)):
            raise DeniedError(403, "wifi_for_host")
        table = next((each for each in self._tables.values() if each.number == number), None)
        if table is None:
            raise DeniedError(400, "no_such_table")
        table.allowed = True
        if table.page_id:
            self._allowed_pages.add(table.page_id)

    def show(self, outbox: Outbox, view: View) -> None:
        """Send a socket what it may have beside this view, if that has changed."""
        message = self._message(self._tables.get(outbox), view) if outbox.is_sealed else _NOTHING
        if message != self._sent.get(outbox, _NOTHING):
            self._sent[outbox] = message
            outbox.reply(message)

    def _message(self, table: _Table | None, view: View) -> Json:
        text = self._room.wifi() if table or is_hosts(view) else None
        if not text:
            return _NOTHING
        if table:
            return _NOTHING | ({"svg": svg_qr(text)} if table.allowed else {"screen": table.number})
        waiting = [each.number for each in self._tables.values() if not each.allowed]
        return _NOTHING | {"svg": svg_qr(text), "waiting": waiting}

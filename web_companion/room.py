"""What the companion needs from whoever runs the game."""

from collections.abc import Awaitable, Mapping
from typing import Any, Protocol

Json = dict[str, Any]
# What many screens share, and one screen's own. They are sent as one object, and have no key in common.
View = tuple[Mapping[str, Any], Mapping[str, Any]]


def is_hosts(view: View | None) -> bool:
    return view is not None and view[1].get("host") is not None


class RefusedError(Exception):
    """A request that changes nothing. Its text is shown to the player."""

    def text(self, language: str | None) -> str:
        return str(self)


class GameRoom(Protocol):
    """Views are never mutated, and keep their parts by identity until those change.

    A `language` of None is the room's own.
    """

    @property
    def code(self) -> str:
        """The room code, in any case."""

    async def join(self, name: str, beside: str | None, phone: str) -> str:
        """Return a new seat's token once it is on disk.

        `beside` is a token held by the same device. `phone` is an id that the device made up, or "".
        """

    async def reclaim(self, name: str, beside: str | None) -> str:
        """Return a token for a taken seat, which waits for the host's approval."""

    def group(self, action: str | None, tokens: list[str]) -> Json:
        """Do the action, if any, for a device with no seat. Return what it may do about this table.

        `tokens` held seats once. Raises RefusedError.
        """

    def view(self, token: str, language: str | None = None) -> View | None:
        """Return all that this seat may know, or None for an unknown or revoked token."""

    def farewell(self, token: str) -> RefusedError | None:
        """Return why a token that once held a seat holds it no longer, if that is known."""

    def table_view(self, language: str | None = None) -> View:
        """Return the public facts."""

    def submit(self, token: str, message: Json) -> Awaitable[bool]:
        """Validate and apply a message. Resolves to whether it is on disk, or raises RefusedError."""

    def presence(self, token: str, online: bool) -> None:
        """Note that a seat's first socket opened, or its last one closed."""

    def clocks(self, token: str | None) -> Json:
        """Return the `clock` at this instant, and that of any `turn` on this seat's device."""

    def wifi(self) -> str | None:
        """Return the text of the Wi-Fi QR code."""

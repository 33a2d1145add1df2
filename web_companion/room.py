"""What the companion needs from whoever runs the game."""

from collections.abc import Awaitable, Mapping
from typing import Any, NamedTuple, Protocol

Json = dict[str, Any]
# What many screens share, and one screen's own. They are sent as one object, and have no key in common.
View = tuple[Mapping[str, Any], Mapping[str, Any]]


class RefusedError(Exception):
    """A request that changes nothing. Its text is shown to the player."""

    def text(self, language: str | None) -> str:
        return str(self)


class Screen(NamedTuple):
    """What a client asked for when it connected."""

    language: str | None = None  # None is the room's own


class GameRoom(Protocol):
    """Views are never mutated, and keep their parts by identity until those change."""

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

    def view(self, token: str, screen: Screen) -> View | None:
        """Return all that this seat may know, or None for an unknown or revoked token."""

    def farewell(self, token: str) -> RefusedError | None:
        """Return why a token that once held a seat holds it no longer, if that is known."""

    def table_view(self, screen: Screen) -> View:
        """Return the public facts."""

    def submit(self, token: str, message: Json) -> Awaitable[bool]:
        """Validate and apply a message. Resolves to whether it is on disk, or raises RefusedError."""

    def presence(self, token: str, online: bool) -> None:
        """Note that a seat's first socket opened, or its last one closed."""

    def turn_clock(self, token: str) -> Json | None:
        """Return the clock of the turn on this seat's device, as `clock` does."""

    def clock(self) -> Json | None:
        """Return the clock's `id` and the seconds `left` at this instant."""

    def wifi(self) -> str | None:
        """Return the text of the Wi-Fi QR code."""

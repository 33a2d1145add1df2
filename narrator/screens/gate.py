"""The one way out: it decides what a device may show now."""

from collections.abc import Callable
from typing import Any, Protocol

from narrator.screens import public
from narrator.screens.host import host_view
from narrator.screens.seat import seat_part
from narrator.screens.views import CommonView, OwnView
from narrator.snapshot.public import Snapshot
from narrator.snapshot.seat import HostSnapshot, SeatSnapshot
from narrator.words.language import Language


class Snapshots(Protocol):
    """Those of one moment."""

    @property
    def public(self) -> Snapshot: ...

    @property
    def host(self) -> HostSnapshot: ...

    def of_token(self, token: str) -> SeatSnapshot | None: ...


# A screen shows both. Whatever stays the same stays the same object, and is not encoded again.
ViewParts = tuple[CommonView, OwnView]


class Gate:
    """A language is named by its code, and None is the voice's."""

    def __init__(self, now: Callable[[], Snapshots], language: Callable[[str | None], Language]) -> None:
        self._now, self._language = now, language

    def table_parts(self, code: str | None = None) -> ViewParts:
        snapshot, language = self._now().public, self._language(code)
        instruction = public.instruction(snapshot.situation, snapshot.game, language)
        own = OwnView(instruction=instruction, you=None, prompts=[], host=None)
        return public.common_view(snapshot, language), own

    def phone_parts(self, token: str, code: str | None = None) -> ViewParts | None:
        """None for a token that is no good."""
        now, language = self._now(), self._language(code)
        if not (seat := now.of_token(token)):
            return None
        own = seat_part(seat, language, _may_show_secrets(seat))
        if seat.person.host:
            own = {**own, "host": host_view(now.host, language)}
        return public.common_view(now.public, language), own

    def table(self, code: str | None = None) -> dict[str, Any]:
        common, own = self.table_parts(code)
        return {**common, **own}


def _may_show_secrets(seat: SeatSnapshot) -> bool:
    """In a game, a shared phone shows them only while that seat's player holds it."""
    if not (seat.device and seat.situation.under_way):
        return True
    turn = seat.device["turn"]
    return bool(turn and turn["held"] and turn["player"] == seat.person.id)

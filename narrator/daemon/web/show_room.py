"""The show, as the web companion sees it. Nothing is acknowledged before it is on disk, or has failed."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from narrator.saves.storage import DataFolder
from narrator.screens.gate import Gate
from narrator.show.show import Show
from narrator.show.stage.language import VoiceLanguage
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Phrase
from web_companion.room import Json, RefusedError, View


class _WordedRefusalError(RefusedError):
    def __init__(self, languages: VoiceLanguage, phrase: Phrase) -> None:
        self._languages, self._phrase = languages, phrase

    def text(self, language: str | None) -> str:
        return self._languages.for_reader(language).written(self._phrase)


@contextmanager
def refusing(languages: VoiceLanguage) -> Iterator[None]:
    """Turns the show's refusals into the companion's."""
    try:
        yield
    except RefusalError as reason:
        raise _WordedRefusalError(languages, reason.phrase) from None


class ShowRoom:
    def __init__(self, show: Show, gate: Gate, folder: DataFolder) -> None:
        self._show, self._gate, self._folder = show, gate, folder

    def follow(self, show: Show, gate: Gate) -> None:
        self._show, self._gate = show, gate

    @property
    def code(self) -> str:
        return self._show.room_code

    async def _is_saved(self) -> bool:
        try:
            await self._folder.synced()
        except OSError:
            self._show.tick()  # a transaction tries the write again, and tells the room
            return False
        return self._show.unsaved is None

    async def join(self, name: str, beside: str | None, phone: str) -> str:
        with refusing(self._show.language):
            token = self._show.join(name, beside, phone)
        await self._is_saved()
        return token

    async def reclaim(self, name: str, beside: str | None = None) -> str:
        with refusing(self._show.language):
            token = self._show.reclaim(name, beside)
        await self._is_saved()
        return token

    def group(self, action: str | None, tokens: list[str]) -> Json:
        show, groups = self._show, self._show.groups
        if action:
            with refusing(show.language):
                show.change_group(tokens if action == "old_game" else None)
        return {
            "afresh": groups.is_left_behind and show.evening.mode.permits("call_off"),
            "changing": groups.is_changing,
            "kept": [token for token in tokens if groups.kept_for(token)],
            "seated": [token for token in tokens if show.member(token)],
        }

    async def submit(self, token: str, message: Json) -> bool:
        with refusing(self._show.language):
            self._show.submit(token, message)
        await asyncio.sleep(0)  # The views go out, and by then the sync is usually over and needs no waking.
        return await self._is_saved()

    def view(self, token: str, language: str | None = None) -> View | None:
        return self._gate.phone_parts(token, language)

    def farewell(self, token: str) -> RefusedError | None:
        phrase = self._show.seating.farewell(token)
        return _WordedRefusalError(self._show.language, phrase) if phrase else None

    def table_view(self, language: str | None = None) -> View:
        return self._gate.table_parts(language)

    def presence(self, token: str, online: bool) -> None:
        self._show.presence(token, online)

    def clocks(self, token: str | None) -> Json:
        member = self._show.member(token)
        turn = self._show.phones.clock(member) if member else None
        return {"clock": self._show.clock_reading()} | ({"turn": turn.reading()} if turn else {})

    def wifi(self) -> str | None:
        return self._show.invitations.wifi_code()

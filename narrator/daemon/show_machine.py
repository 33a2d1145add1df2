"""The laptop or the box, as the show uses it."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from narrator.daemon.box.machine import Box
from narrator.daemon.driver import Driver
from narrator.saves.files import EVENING_SECONDS
from narrator.saves.kept_games import KeptGames
from narrator.saves.saved import Saved
from narrator.saves.storage import DataFolder, Found
from narrator.saves.wall_clock import WALL_CLOCK
from narrator.show.ports import BoxNetwork, Machine
from narrator.show.show import Show
from narrator.words.phrase import Phrase

_NOTICE_SECONDS = 600
_log = logging.getLogger(__name__)


class ShowMachine(Machine):
    """`replace_show` is given the show that is to end, and the kept game that follows it, if any."""

    def __init__(
        self,
        box: Box | None,
        folder: DataFolder,
        found: Found,
        driver: Driver,
        replace_show: Callable[[Show, Saved | None], None],
    ) -> None:
        self._box, self._folder, self._driver, self._replace_show = box, folder, driver, replace_show
        self.is_box, self.kept = box is not None, KeptGames(folder.path)
        self.kept_games = self.kept.games
        self._written_at = found.written_at
        # The table that was found at launch, until the date shows whether its evening is over.
        self._found_table = (found.saved.room.evening, found.saved.room.game) if found.saved else None
        self._tasks: list[asyncio.Task[None]] = []
        if box:
            WALL_CLOCK.go_on_from(found.written_at)
        self.look_at_network()

    def look_at_network(self) -> bool:
        """Returns whether a box's Wi-Fi has changed."""
        wifi, earlier = self._box and self._box.wifi(), self.network
        self.network = BoxNetwork(wifi.name, wifi.password, wifi.own) if wifi else None
        return self.network != earlier

    def change_group(self, kept: Saved | None) -> None:
        self._driver.call(partial(self._replace_show, self._driver.show, kept))

    def take_up(self, saved: Saved) -> None:
        """A game that is on the table again stops being a kept one, once its journal is on disk."""

        async def forget(show: Show) -> None:
            try:
                await self._folder.synced()
            except OSError:
                is_safe = False
            else:
                is_safe = True
            if show is self._driver.show:  # or else it has been put aside again already
                self.kept.forget(saved, delete=is_safe)

        self._tasks.append(asyncio.create_task(forget(self._driver.show)))

    def set_date(self, seconds: float, minutes_east: int) -> None:
        """An evening that turns out to be over ends, as it would have at launch with a true clock."""
        WALL_CLOCK.set(seconds, minutes_east)
        show, found, self._found_table = self._driver.show, self._found_table, None
        unchanged = found == (show.guests.room.evening, show.guests.room.game)
        if unchanged and not show.evening.playing and seconds - self._written_at >= EVENING_SECONDS:
            self.change_group(None)
        else:
            self._folder.date_journal()

    def power_off(self) -> None:
        self._tasks.append(asyncio.create_task(self._power_off()))

    async def _power_off(self) -> None:
        """SIGTERM follows, and the daemon then saves and ends as it always does."""
        assert self._box
        try:
            await asyncio.to_thread(self._box.power_off)
        except OSError as error:
            _log.warning("The box would not switch off: %s", error)
            with self._driver.show.transaction():
                self._driver.show.speech.reply(Phrase("groups.cannot_switch_off"))

    def show_on_phones(self, notice: str) -> None:
        """What a laptop says in its terminal. It stays for a while, or for as long as there is no speaker."""

        def take_down() -> None:
            if self._driver.show.voice.needs_a_speaker:
                asyncio.get_running_loop().call_later(_NOTICE_SECONDS, take_down)
            else:
                self._driver.show.report(notice, None)

        if self._box:
            self._driver.show.report(notice, notice)
            asyncio.get_running_loop().call_later(_NOTICE_SECONDS, take_down)

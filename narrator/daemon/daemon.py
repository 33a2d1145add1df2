"""Wires the show to the phones, the sound devices, the terminal and the disk, and runs it."""

import asyncio
import logging
import socket
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path

from narrator.daemon.audio.sound import Devices, Sound, pass_on
from narrator.daemon.awake import KeepAwake
from narrator.daemon.console.keys import Keys
from narrator.daemon.console.terminal import Terminal
from narrator.daemon.desktop import open_page
from narrator.daemon.driver import Driver
from narrator.daemon.history_writer import HistoryWriter
from narrator.daemon.odds import Odds
from narrator.daemon.readiness import Readiness
from narrator.daemon.show_machine import ShowMachine
from narrator.daemon.web.network import LIMITS, Network
from narrator.daemon.web.show_room import ShowRoom
from narrator.daemon.wording import text, worded
from narrator.saves.journal import Journal, Saved
from narrator.saves.records import Preferences
from narrator.saves.storage import DataFolder, Found
from narrator.screens.gate import Gate
from narrator.show.mode import Mode
from narrator.show.ports import Config
from narrator.show.show import Show
from narrator.table.members import Room
from narrator.words.catalogue import PageWords, installed
from narrator.words.phrase import Phrase
from voice_models.hearing import events
from voice_models.report import Report
from web_companion.room import Json
from web_companion.server import Companion

_ADDRESS_CHECK_SECONDS = 5
_log = logging.getLogger(__name__)


class Daemon:
    def __init__(
        self,
        folder: DataFolder,
        found: Found,
        saved: Saved,
        network: Network,
        sound: Sound,
        config: Config,
        mode: Mode,
        driver: Driver,
        terminal: Terminal,
    ) -> None:
        self._found, self._network, self._driver, self._terminal = found, network, driver, terminal
        self._folder, self._mode, self._bots = folder, mode, 0
        self._devices = Devices(sound, self._driver, self._notice, self._on_sound)
        self._machine = ShowMachine(network.box, folder, found, driver, self._replace_show)
        self._config = replace(self._devices.wired(config), machine=self._machine)
        self._make_show(saved, found.preferences, Journal(folder, saved if found.appendable else None))
        words = PageWords(installed(self._show.language.current))
        self._room = ShowRoom(self._show, self._gate, folder)
        self._companion = Companion(self._room, words, network.public_url, LIMITS)
        self._companion.table_sound.on_change = self._companion.player_sound.on_change = self._relay
        self._readiness = self._companion.owner.panel = Readiness(
            self._show,
            sound,
            self._devices,
            partial(self._devices.download_behind, terminal.console),
            partial(driver.call, self._companion.refresh),
        )
        folder.on_gone = partial(self._on_journal_gone, folder.path)
        self._awake = KeepAwake()
        self._logged: object = None

    def _make_show(self, saved: Saved, preferences: Preferences, journal: Journal) -> None:
        driver, self._saved = self._driver, saved
        self._show = driver.show = Show(driver.clock, self._config, self._mode, saved, preferences, journal)
        self._gate = Gate(self._show.moment, self._show.language.for_reader)
        self._odds = Odds(self._show, driver.post)
        self._history = HistoryWriter(self._show, self._folder.path, driver.post, self._report)

    async def run(self, listener: socket.socket, bots: int, stopping: asyncio.Event) -> None:
        port, self._bots = listener.getsockname()[1], bots
        switch = partial(self._switch_address, port)
        self._keys = Keys(self._show, self._terminal, self._driver.post, stopping.set, switch)
        try:
            await self._companion.start(sock=listener)
            self._open(port)
            self._driver.clock.excuse_the_wait()
            with self._keys:
                self._devices.download_behind(self._terminal.console)
                self._open_table_page(port)
                while not stopping.is_set():
                    with suppress(TimeoutError):
                        await asyncio.wait_for(stopping.wait(), _ADDRESS_CHECK_SECONDS)
                    self._check_address(port)
        finally:
            await self._companion.stop()
            self._show.on_change = None
            self._driver.stop()
            self._close_show()
            self._awake.close()
            self._devices.close()

    def _open(self, port: int) -> None:
        evening = self._show.evening
        self._set_address(self._network.base_url(port))
        if len(self._network.addresses()) > 1:
            self._terminal.notice(text("terminal.other_addresses"))
        for report in self._found.reports:
            self._report(report)
        if evening.playing and evening.mode.permits("call_off"):
            self._terminal.notice(text("terminal.resumed"))
        self._open_show(abandoned=self._found.from_another_evening)

    def _open_show(self, abandoned: bool = False, why: Phrase | None = None) -> None:
        self._show.on_change = self._on_change
        self._show.speech.on_line = lambda line: self._terminal.caption(line.text)
        self._show.open(self._bots, abandoned, why)
        self._history.start()
        self._machine.take_up(self._saved)

    def _replace_show(self, old: Show, kept: Saved | None) -> None:
        """Nothing of the old table is handed on but the room code and the host's settings."""
        if old is not self._show:  # It was asked for twice.
            return
        why = "groups.started_afresh_and_kept" if old.evening.playing else "groups.started_afresh"
        try:
            if old.evening.playing:
                self._machine.kept.keep(self._saved)
        except OSError:
            with old.transaction():
                old.groups.cancel(Phrase("groups.cannot_keep"))
            return
        self._close_show()
        so_far, room = old.choices.preferences, self._saved.room
        saved = deepcopy(kept) or Saved(Room(room.code, evening=so_far.evenings + 1, game=so_far.games))
        saved.room.code = room.code
        saved.room.farewells |= {each.key: "cleared" for each in room.members if each.key}
        self._make_show(saved, so_far, Journal(self._folder))
        show = self._show
        self._room.follow(show, self._gate)
        self._readiness.follow(show)
        self._keys.follow(show)
        show.reports.take_notices_from(old.reports)
        show.listening.note_relay(self._is_relayed)
        show.invitations.move(self._companion.join_url)
        self._open_show(why=Phrase("groups.returned" if kept else why))

    def _open_table_page(self, port: int) -> None:
        if self._network.opens_page:
            query = f"code={self._show.room_code}#owner={self._companion.owner.key}"
            open_page(f"{self._network.own_url(port)}/table?{query}")

    def _close_show(self) -> None:
        self._odds.close()
        if self._show.unsaved:  # The disk may have been freed since the last try.
            self._show.tick()
        self._show.close()
        if lost := self._history.close():
            self._report(lost)

    def _on_journal_gone(self, folder: Path) -> None:
        self._report(Phrase("saves.journal_gone", path=str(folder)))
        self._history.journal_deleted()

    def _report(self, phrase: Phrase) -> None:
        self._notice(worded(phrase))

    def _notice(self, notice: str, for_the_host: bool = True) -> None:
        """About the devices or the files, and never about a game."""
        _log.warning("%s", notice)
        self._terminal.notice(notice)
        if for_the_host:
            self._driver.call(partial(self._machine.show_on_phones, notice))

    def _set_address(self, base: str) -> None:
        self._companion.join_url = f"{base}/?code={self._show.room_code}"
        with self._show.transaction():
            self._show.invitations.move(self._companion.join_url)
        _log.info("Phones are sent to %s", base)

    def _check_address(self, port: int) -> None:
        new_wifi, base = self._machine.look_at_network(), self._network.base_url(port)
        if new_wifi or not self._show.invitations.join_url.startswith(f"{base}/"):
            self._set_address(base)
            self._terminal.invite(base, self._show.room_code)

    def _switch_address(self, port: int) -> None:
        if self._network.switch_address():
            self._driver.call(partial(self._check_address, port))
        else:
            self._terminal.notice(text("terminal.no_other_address"))

    def _on_change(self) -> None:
        view = self._gate.table()
        self._log_progress(view)
        self._awake.stir()
        self._odds.follow()
        self._history.follow()
        self._companion.refresh()
        self._driver.rearm()
        self._terminal.follow(self._show, view)

    def _log_progress(self, view: Json) -> None:
        """Only what the table screen shows, and none of its names or words."""
        fault = self._show.unsaved
        now = view["phase"], view["round"], view["step"], len(view["players"]), view["paused"], str(fault)
        if now != self._logged:
            self._logged = now
            _log.info("Phase %s, round %s, step %s, %s seats, paused: %s, disk fault: %s", *now)

    def _on_sound(self, event: events.Event) -> None:
        if isinstance(event, events.MicrophoneLevel):
            self._driver.call(partial(self._show_level, event.value))
            return
        _log.debug("The ears report %s", type(event).__name__)
        if isinstance(event, events.Notice):
            report = event.report if event.listening else Report("devices.by_buttons", trouble=event.report)
            self._notice(worded(report), for_the_host=False)  # The show has its own notice of that.
        self._driver.post(partial(self._pass_on, event))

    def _pass_on(self, event: events.Event) -> None:
        self._readiness.hear(event)
        pass_on(self._show, event)

    def _show_level(self, value: float) -> None:
        # A meter would show a stir in the night.
        self._terminal.level = 0.0 if self._show.evening.hushed else value
        self._companion.send_level(self._terminal.level)

    @property
    def _is_relayed(self) -> bool:
        return self._companion.table_sound.are_listening or self._companion.player_sound.are_listening

    def _relay(self, _: bool) -> None:
        """A table screen plays in place of the speaker, and a player's page as well as it."""
        if speech := self._devices.speech:
            self._show.listening.note_relay(relayed := self._is_relayed)
            speech.relay(
                self._send_sound if relayed else None, mute=self._companion.table_sound.are_listening
            )

    def _send_sound(self, pcm: bytes) -> None:
        self._driver.call(partial(self._companion.send_sound, pcm))

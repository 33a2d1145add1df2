"""Starts an evening. The QR code comes first, and the rest loads while people reach for their phones."""

import asyncio
import logging
import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from narrator.daemon import log
from narrator.daemon.audio.sound import Sound
from narrator.daemon.console.terminal import Terminal
from narrator.daemon.driver import Driver
from narrator.daemon.web.network import Network, run_server
from narrator.saves.saved import Saved
from narrator.saves.storage import DataFolder, Found
from narrator.show.mode import Mode
from narrator.show.ports import Config
from narrator.table import roster
from narrator.table.members import Room

_log = logging.getLogger(__name__)


@contextmanager
def open_folder(path: Path, resume: bool) -> Iterator[tuple[DataFolder, Found]]:
    with closing(DataFolder(path)) as folder:
        yield folder, folder.load(resume)


def serve(
    folder: DataFolder, found: Found, network: Network, sound: Sound, config: Config, mode: Mode, bots: int
) -> None:
    so_far = found.preferences
    saved = found.saved or Saved(Room(roster.new_code(), evening=so_far.evenings + 1, game=so_far.games))
    saved.room.code = (network.code or saved.room.code).upper()

    async def main() -> None:
        driver, stopping = Driver(config.rate), asyncio.Event()
        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopping.set)
        # A phone that connects before the daemon is ready waits in the socket's queue.
        with network.listen() as listener, log.kept_in(folder.path), Terminal() as terminal:
            terminal.invite(network.base_url(listener.getsockname()[1]), saved.room.code)
            _log.info(
                "%s in %s, voice %s, ears %s",
                type(mode).__name__,
                sound.language.code,
                sound.voice,
                sound.ears,
            )
            from narrator.daemon.daemon import Daemon

            daemon = Daemon(folder, found, saved, network, sound, config, mode, driver, terminal)
            await daemon.run(listener, bots, stopping)

    run_server(main())

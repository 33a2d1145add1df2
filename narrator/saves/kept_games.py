"""Unfinished games that were put aside for another group. Each is a short journal of its own."""

from contextlib import suppress
from pathlib import Path

from narrator.saves import disk
from narrator.saves.files import NewerFormatError
from narrator.saves.journal import whole_journal
from narrator.saves.recovery import recover
from narrator.saves.saved import Saved

_OFFERED = 10  # Older ones stay in the folder.


class KeptGames:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._games: dict[Path, Saved] = {}
        self.games = self._games.values()  # oldest first, and always up to date
        for path in self._paths()[-_OFFERED:]:
            with suppress(OSError, NewerFormatError):
                self._read(path)

    def keep(self, saved: Saved) -> None:
        """It is on disk when this returns. Raises OSError."""
        number = max((int(path.stem[-6:]) for path in self._paths()), default=0) + 1
        path = self._folder / f"kept-{number:06}.jsonl"
        disk.replace_file(path, whole_journal(saved))
        self.forget(saved)
        self._read(path)

    def forget(self, saved: Saved, delete: bool = True) -> None:
        """Stops offering any copy of a game. Delete it only if the game is safe in another file."""
        for path, kept in list(self._games.items()):
            if _identity(kept) == _identity(saved):
                del self._games[path]
                if delete:
                    with suppress(OSError):
                        path.unlink()
                    disk.sync_folder(self._folder)

    def _paths(self) -> list[Path]:
        return sorted(self._folder.glob(f"kept-{'[0-9]' * 6}.jsonl"))

    def _read(self, path: Path) -> None:
        if (saved := recover(path.read_bytes()).saved) and saved.game:
            self._games[path] = saved


def _identity(saved: Saved) -> object:
    return saved.room.evening, saved.room.game, saved.game and saved.game.opening

"""Writes the journal: one line for each input, holding whatever it changed."""

import pickle
from typing import Any, Protocol, TypeVar

from narrator.saves import changes, lines
from narrator.saves.preferences import dump_preferences, load_preferences
from narrator.saves.records import Preferences
from narrator.saves.recovery import recover
from narrator.saves.saved import Saved, SavedGame
from narrator.saves.schema import dump
from narrator.table.members import Room

__all__ = ["Journal", "Saved", "SavedGame", "dump_preferences", "load_preferences", "recover"]

# A whole line holds the whole document. The next is due once this many times its size has been written
# in changes, so that whole lines stay a fixed share of the file however long the game grows.
_BYTES_BETWEEN_WHOLES = 2

T = TypeVar("T")


class Store(Protocol):
    @property
    def fault(self) -> OSError | None:
        """It syncs later, so it may fail after `append` has returned."""

    def append(self, line: bytes, new_file: bool) -> None:
        """Writes the whole line or none of it. Raises OSError."""

    def save_preferences(self, data: bytes) -> None: ...

    def mend(self) -> bool:
        """Tries again whatever failed. True if the journal must be written again. Raises OSError."""


class Journal:
    """Give `appending`, which is what the latest file holds, to go on in that file."""

    def __init__(self, store: Store, appending: Saved | None = None) -> None:
        self._store = store
        self._file_game = appending.room.game if appending else None
        self._writer = _Writer()
        self._preferences: Preferences | None = None
        self._error: OSError | None = None

    @property
    def failing(self) -> OSError | None:
        """Why something committed is not on disk. Each commit tries again."""
        return self._error or self._store.fault

    def commit(self, saved: Saved, preferences: Preferences) -> None:
        new_file = saved.room.game != self._file_game
        try:
            if self._store.mend() or new_file:
                self._writer = _Writer()
            if line := self._writer.next_line(saved):
                self._store.append(line, new_file)
                self._file_game = saved.room.game
                if saved.game:
                    saved.game.unsaved.clear()
            if preferences is not self._preferences:
                self._store.save_preferences(dump_preferences(preferences))
                self._preferences = preferences
            self._error = None
        except OSError as error:
            self._writer, self._error = _Writer(), error


def whole_journal(saved: Saved) -> bytes:
    """One that holds how things stand now, twice over."""
    return (_Writer().next_line(saved) or b"") * 2


class _Writer:
    """A run of lines. It opens with two whole ones, so that no line is the only copy of anything."""

    def __init__(self) -> None:
        self._parts: dict[str, Any] = {}
        self._room_fields: dict[str, Any] = {}
        self._curtain: tuple[object, object, object] = (None, None, None)
        self._last_crc: int | None = None
        self._again: bytes | None = None  # the last line's changes, which the next repeats
        self._bytes_until_whole = 0

    def next_line(self, saved: Saved) -> bytes | None:
        before, parts = self._parts, self._take(saved)
        changed = [
            change
            for name, part in before.items()
            if part is not parts[name]
            for change in changes.between(part, parts[name], (name,))
        ]
        actions = saved.game.unsaved if saved.game else None
        self._parts = parts
        if before and not changed and not actions:
            return None
        listed, after = dump(changed), self._last_crc
        whole = self._again is None or (self._bytes_until_whole <= 0 and _opens_a_step(before, parts))
        if whole:
            fields = b'"whole":%s' % dump(parts)
        else:
            fields = b'"after":%d,"changes":%s,"again":%s' % (after or 0, listed, self._again)
        line, self._last_crc = lines.seal(b'%s,"actions":%s' % (fields, dump(actions)) if actions else fields)
        self._again = None if after is None else b"[%d,%s]" % (after, listed)
        self._bytes_until_whole = (
            _BYTES_BETWEEN_WHOLES * len(line) if whole else self._bytes_until_whole - len(line)
        )
        return line

    def _take(self, saved: Saved) -> dict[str, Any]:
        """The document's parts. One that is changed in place is copied, if it differs from the last copy."""
        kept, game = self._parts, saved.game
        room, seqs, notes = kept.get("room"), kept.get("seqs"), kept.get("notes")
        if _fields(saved.room) != self._room_fields:
            room = _copy(saved.room)
            self._room_fields = _fields(room)
        return {
            "room": room,
            "seqs": seqs if seqs == saved.seqs else saved.seqs.copy(),
            "opening": game and game.opening,
            "heard": game and game.heard,
            "notes": game and (notes if notes == game.notes else _copy(game.notes)),
            "state": game and game.state,
            "curtain": game and self._curtain_changes(game),
        }

    def _curtain_changes(self, game: SavedGame) -> object:
        """The curtain (the earlier state that the screens show), as changes to the true state."""
        state, curtain, _ = self._curtain
        if game.curtain is None:
            return None
        if state is not game.state or curtain is not game.curtain:
            self._curtain = game.state, game.curtain, _Opaque(changes.between(game.state, game.curtain))
        return self._curtain[2]


class _Opaque(list[changes.Change]):
    """A list that `changes.between` replaces whole."""


def _opens_a_step(before: dict[str, Any], parts: dict[str, Any]) -> bool:
    """Whole lines are slow to write, so in a game they are kept for a change of step, and never a vote."""
    return not (before["state"] and parts["state"]) or before["state"].step is not parts["state"].step


def _fields(room: Room) -> dict[str, Any]:
    # Comparing these is several times quicker than comparing the members.
    return vars(room) | {"members": list(map(vars, room.members))}


def _copy(value: T) -> T:
    # Ten times quicker than deepcopy.
    twin: T = pickle.loads(pickle.dumps(value))
    return twin

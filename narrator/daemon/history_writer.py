"""Enters finished games in the history and keeps the screens' league up to date, off the event loop."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from narrator.saves.club.entries import entry_of
from narrator.saves.club.history import History
from narrator.saves.club.league import League
from narrator.saves.club.memory import ClubMemory
from narrator.saves.club.regulars import LeagueSettings
from narrator.saves.files import DamagedError, NewerFormatError
from narrator.saves.wall_clock import WALL_CLOCK
from narrator.show.show import Show
from narrator.words.phrase import Phrase

_RETRY_SECONDS = 2


def _set_bonus(game_id: str, seat: int, points: float, restored: bool, history: History) -> None:
    """A `restored` one was given before a restart, so `narrator history --bonus` may have changed it."""
    if not (restored and history.has_had_bonus(game_id, seat, points)):
        history.set_bonus(game_id, seat, points)


class HistoryWriter:
    """`post` runs a function as an input to the show, and must be safe from any thread."""

    def __init__(
        self,
        show: Show,
        folder: Path,
        post: Callable[[Callable[[], None]], None],
        report: Callable[[Phrase], None],
    ) -> None:
        self._show, self._folder, self._post, self._report = show, folder, post, report
        self._latest: tuple[int, str] | None = None  # the last finished game's number in the room, and its id
        self._edits: deque[Callable[[History], object]] = (
            deque()
        )  # this and the next carry work to the thread
        self._journals_deleted: deque[str] = deque()
        self._bonuses_sent: dict[int, float] = {}  # by seat, for the last finished game
        # Those in the journal at a restart. A kill may have kept them from the history.
        self._restored = dict(match.game.notes.bonuses) if (match := show.evening.match) else {}
        self._history: History | None = None
        self._fault: Phrase | None = None
        self._wake, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._work, name="history", daemon=True)

    def start(self) -> None:
        if self._show.evening.mode.permits("history"):
            self._thread.start()

    def follow(self) -> None:
        """Call it after every change. Once a winner has been named, it is no secret and can't be undone."""
        match, room = self._show.evening.match, self._show.guests.room
        if match and not match.under_way and not self._latest_is_current():
            entry = entry_of(room, match.game, WALL_CLOCK.now())
            self._latest = room.game, entry.game.id
            self._edits.append(lambda history: history.add([entry]))
            self._show.regulars.await_memory()
            self._bonuses_sent = {}
            self._wake.set()
        if match and self._latest and self._latest_is_current():
            bonuses = match.game.notes.bonuses
            for seat, points in sorted(bonuses.items() - self._bonuses_sent.items()):
                restored = self._restored.pop(seat, None) == points
                self._edits.append(partial(_set_bonus, self._latest[1], seat, points, restored))
                self._wake.set()
            self._bonuses_sent = dict(bonuses)

    def journal_deleted(self) -> None:
        if self._latest and self._latest_is_current():
            self._journals_deleted.append(self._latest[1])
            self._wake.set()

    def close(self) -> Phrase | None:
        """Tries one last time. Gives what to say if some games could not be written."""
        self._closing.set()
        self._wake.set()
        if self._thread.is_alive():
            self._thread.join()
        return self._unwritten("league.lost")

    def _latest_is_current(self) -> bool:
        return self._latest is not None and self._latest[0] == self._show.guests.room.game

    def _work(self) -> None:
        while True:
            self._wake.clear()
            last = self._closing.is_set()
            try:
                self._update()
            except (DamagedError, NewerFormatError, OSError) as error:
                cause = str(error.strerror) if isinstance(error, OSError) else error.phrase
                if self._fault != (fault := Phrase("league.unavailable", cause=cause)):
                    self._fault = fault
                    self._post(partial(self._report, fault))
            if last:
                return
            self._wake.wait(_RETRY_SECONDS if self._history and self._history.unsaved else None)

    def _update(self) -> None:
        changed = self._history is None or self._history.refresh()
        history = self._history = self._history or History(self._folder)
        waiting = len(history.waiting)
        while self._journals_deleted:
            history.journal_deleted(self._journals_deleted.popleft())
        if changed:
            history.catch_up(self._closing.is_set)
        while self._edits:
            self._edits.popleft()(history)
        history.add([])
        if history.unsaved and not changed and waiting == len(history.waiting):
            return  # one more try has failed, which is no news
        self._post(partial(self._show.report, "history", self._unwritten("league.waiting")))
        if not self._closing.is_set():
            games = history.games
            league = League(games, LeagueSettings.load(self._folder))
            self._post(partial(self._hand_over, league, ClubMemory(games, league.regulars)))

    def _hand_over(self, league: League, memory: ClubMemory) -> None:
        self._show.reports.set_league(league)
        self._show.regulars.set_memory(memory)

    def _unwritten(self, key: str) -> Phrase | None:
        history = self._history
        if history and history.unsaved and history.waiting:
            return Phrase(key, count=len(history.waiting), cause=str(history.unsaved.strerror))
        return None

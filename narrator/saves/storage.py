"""The data folder: its lock, its journals and its settings."""

import asyncio
import errno
import os
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from narrator.saves import disk
from narrator.saves.files import EVENING_SECONDS, DamagedError, journals, reading
from narrator.saves.preferences import read_preferences
from narrator.saves.records import Preferences
from narrator.saves.recovery import recover
from narrator.saves.saved import Saved
from narrator.saves.wall_clock import WALL_CLOCK
from narrator.words.language import WordedError
from narrator.words.phrase import Phrase


@dataclass
class Found:
    """What a data folder held at launch."""

    preferences: Preferences
    saved: Saved | None = None
    appendable: bool = False
    from_another_evening: bool = False
    written_at: float = 0  # when the journal last was, in seconds since 1970
    reports: list[Phrase] = field(default_factory=list)


class _DiskJob:
    """Work for the disk's thread. Its fault stands until it has been done again, and has succeeded."""

    def __init__(self, thread: ThreadPoolExecutor) -> None:
        self._thread = thread
        self.latest: Future[None] | None = None
        self.fault: OSError | None = None
        self.needs_retry = False

    @property
    def queued(self) -> bool:
        return bool(self.latest and not (self.latest.running() or self.latest.done()))

    def start(self, work: Callable[[], None]) -> None:
        self.latest = self._thread.submit(self._do, work)

    def _do(self, work: Callable[[], None]) -> None:
        try:
            work()
        except OSError as error:
            self.fault, self.needs_retry = error, True
        else:
            # A sync can succeed after the system has dropped what the one before failed to write.
            self.fault = self.fault if self.needs_retry else None


class DataFolder:
    """Lines are written at once, so that killing the process loses none, and synced on a thread."""

    def __init__(self, path: Path) -> None:
        self.path, self._settings = path, path / "settings.json"
        self._file: int | None = None
        self._opened: tuple[Path, os.stat_result] | None = None
        self._preferences = b""
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="journal")
        self._syncing, self._saving = _DiskJob(self._thread), _DiskJob(self._thread)
        self._unwritten: OSError | None = None
        self.on_gone: Callable[[], None] = lambda: None  # the journal was deleted, and is written again
        self._lock = FileLock(path / "lock", mode=disk.OWNER_ONLY, thread_local=False)
        try:
            self._take_folder()
        except Timeout:
            raise WordedError("saves.folder_taken", path=str(path)) from None
        except OSError as error:
            raise WordedError("saves.folder_unusable", path=str(path), cause=str(error.strerror)) from None

    def _take_folder(self) -> None:
        self._lock.release()
        disk.make_folder(self.path)
        self._lock.acquire(timeout=0)

    def load(self, resume: bool) -> Found:
        found = Found(Preferences())
        with reading(self._settings):
            self._load_preferences(found)
        for path in reversed(journals(self.path) if resume else []):
            with reading(path):
                if self._load_journal(path, found):
                    break
        return found

    def _load_preferences(self, found: Found) -> None:
        try:
            found.preferences = read_preferences(self._settings)
        except FileNotFoundError:
            pass
        except DamagedError as error:
            kept = self._settings.rename(self.path / f"settings-damaged-{time.time_ns()}.json")
            found.reports.append(Phrase("saves.settings_damaged", path=str(kept), cause=error.phrase))

    def _load_journal(self, path: Path, found: Found) -> bool:
        """False if the file never got its first whole line, so that the one before it stands."""
        recovery = recover(data := path.read_bytes())
        saved, damaged = recovery.saved, recovery.damaged_lines
        if damaged:
            report = "saves.journal_resumed" if saved else "saves.journal_lost"
            found.reports.append(Phrase(report, path=str(path), line=str(damaged[0])))
        elif saved is None:
            if data:
                found.reports.append(Phrase("saves.journal_torn", path=str(path)))
            return False
        in_progress = saved and saved.game and not saved.game.state.result
        found.written_at = path.stat().st_mtime
        old = WALL_CLOCK.now() - found.written_at >= EVENING_SECONDS
        if in_progress or not old:
            found.saved, found.from_another_evening = saved, old
            # A file that is damaged or has a torn end stays as it is, and the game goes on in a new one.
            found.appendable = not damaged and data.endswith(b"\n") and path == journals(self.path)[-1]
        if found.appendable:
            self._use(path, disk.open_to_append(path))
        return True

    @property
    def fault(self) -> OSError | None:
        return self._unwritten or self._syncing.fault or self._saving.fault

    def mend(self) -> bool:
        """Tries again whatever failed or has gone. True if the journal must be written again."""
        gone = self._journal_is_gone()
        if gone:
            try:
                self._take_folder()
            except OSError as error:
                taken = OSError(errno.EBUSY, os.strerror(errno.EBUSY))
                self._unwritten = taken if isinstance(error, Timeout) else error
                raise self._unwritten from None
            self._close_journal()
            self.on_gone()
        if self._preferences and (gone or self._saving.needs_retry):
            self.save_preferences(self._preferences)
        lost, self._syncing.needs_retry = gone or self._syncing.needs_retry, False
        return lost

    def _journal_is_gone(self) -> bool:
        """By its name, since a file that was deleted, or moved to the bin, can still be written to."""
        if self._opened is None:
            return not self.path.is_dir()
        try:
            return not os.path.samestat(self._opened[0].stat(), self._opened[1])
        except OSError:
            return True

    def append(self, line: bytes, new_file: bool) -> None:
        try:
            if new_file or self._file is None:
                self._start_file(line)
            else:
                disk.append_whole(self._file, line)
        except OSError as error:
            self._unwritten = error
            raise
        self._unwritten = None
        self.date_journal()

    def date_journal(self) -> None:
        """Marks it as written just now, and syncs it."""
        if self._file is None:
            return
        WALL_CLOCK.stamp(self._file)
        if not self._syncing.queued:  # a sync that has yet to begin will cover this too
            self._syncing.start(partial(disk.sync, self._file))

    def _start_file(self, line: bytes) -> None:
        number = max((int(path.stem[-6:]) for path in journals(self.path)), default=0) + 1
        path = self.path / f"journal-{number:06}.jsonl"
        file = disk.open_to_append(path)
        try:
            disk.append_whole(file, line)
        except OSError:
            os.close(file)
            path.unlink()
            raise
        self._use(path, file)
        self._thread.submit(disk.sync_folder, self.path)

    def _use(self, path: Path, file: int) -> None:
        self._close_journal()
        self._file, self._opened = file, (path, os.fstat(file))

    def _close_journal(self) -> None:
        if self._file is not None:
            self._thread.submit(os.close, self._file)
        self._file = self._opened = self._syncing.latest = None

    def save_preferences(self, data: bytes) -> None:
        self._preferences, self._saving.needs_retry = data, False
        self._saving.start(partial(disk.replace_file, self._settings, data))

    async def synced(self) -> None:
        """Waits until all that was committed is on disk. Raises OSError if any of it isn't."""
        for job in (self._saving.latest, self._syncing.latest):
            if job and not job.done():
                # Shielded, since one phone hanging up must not cancel everyone's sync.
                await asyncio.shield(asyncio.wrap_future(job))
        if fault := self.fault:
            raise OSError(fault.errno, fault.strerror)

    def close(self) -> None:
        self._close_journal()
        self._thread.shutdown()
        self._lock.release()

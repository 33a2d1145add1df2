"""One date's daily game. It lives in a folder of its own, apart from ordinary evenings."""

import time
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path

from narrator.game.setup import Setup
from narrator.game.state import State
from narrator.modes.practice import Practice
from narrator.saves import daily_record
from narrator.saves.daily_record import DailyResult, DailyResults
from narrator.saves.disk import replace_file
from narrator.saves.files import NewerFormatError
from narrator.saves.journal import load_preferences, recover
from narrator.saves.records import Preferences
from narrator.saves.storage import Found
from narrator.saves.wall_clock import WALL_CLOCK
from narrator.show.mode import Mode
from narrator.show.scene import Scene
from narrator.show.stage import Stage
from narrator.words.language import WordedError
from narrator.words.phrase import Phrase, Value

BOTS = 7
_SETUP = Setup("town-square")
_SEAT = 0  # people sit ahead of computers


class RecordError(WordedError):
    pass


class Daily(Mode):
    withheld = frozenset(
        {"second_player", "no_player", "set_up", "manage", "leave", "call_off", "play_again", "undo"}
        | {"history", "hints", "bot_level"}
    )
    refusal = "refuse.fixed"

    def __init__(self, data_folder: Path, day: date) -> None:
        self._day, self._evenings = day, data_folder
        self._home = data_folder / "daily"
        self._record = self._home / "record.json"
        self._outcomes: DailyResults = {}
        self.folder = self._home / day.isoformat()

    @property
    def seed(self) -> int:
        return int.from_bytes(sha256(f"daily/{self._day}".encode()).digest()[:8])

    def rehearsal(self, stage: Stage) -> Scene:
        return Practice(stage)

    def catch_up(self) -> list[Phrase]:
        """Reads the record, and adds any game that ended too abruptly to be entered. Gives what to report."""
        reports = self._read_record()
        since = max(self._outcomes, default=date.min + timedelta(days=1)) - timedelta(days=1)
        for folder in sorted(self._home.glob("????-??-??")):
            with suppress(ValueError):  # not a date
                day = date.fromisoformat(folder.name)
                state = _last_state(folder) if day >= since and day not in self._outcomes else None
                if state and state.result:
                    self._enter(day, state)
                elif state and day + timedelta(days=1) == self._day == WALL_CLOCK.today():
                    reports.append(Phrase("daily.yesterday"))
        return reports

    def result(self) -> Phrase | None:
        return daily_record.share(self._outcomes, self._day) if self._day in self._outcomes else None

    def prepare(self, found: Found) -> None:
        """Fixes all that the game depends on, and keeps the player's own sound settings."""
        own = found.preferences if found.saved else self._usual_preferences()
        games = 1 if found.saved and found.saved.game else 0  # the deal is drawn from this and the seed
        if found.saved:
            found.saved.room.game = games
        settings = replace(own.settings, hints=False, bot_level="normal")
        found.preferences = replace(own, setup=_SETUP, settings=settings, games=games)

    def _usual_preferences(self) -> Preferences:
        try:
            return load_preferences((self._evenings / "settings.json").read_bytes())
        except (OSError, ValueError, NewerFormatError):
            return Preferences()

    def _read_record(self) -> list[Phrase]:
        try:
            try:
                self._outcomes |= daily_record.load(self._record.read_bytes())
            except ValueError:
                kept = self._record.rename(self._home / f"record-damaged-{time.time_ns()}.json")
                return [Phrase("daily.damaged", file=str(kept))]
        except FileNotFoundError:
            pass
        except NewerFormatError as error:
            raise RecordError("daily.newer", file=str(self._record), cause=error.phrase) from None
        except OSError as error:
            raise RecordError("daily.unreadable", file=str(self._record), cause=str(error.strerror)) from None
        return []

    def finish(self, state: State) -> Value:
        if self._day not in self._outcomes:
            with suppress(RecordError):
                self._read_record()  # another day's game may have ended meanwhile
            self._enter(self._day, state)
        return daily_record.share(self._outcomes, self._day)

    def _enter(self, day: date, state: State) -> None:
        self._outcomes[day] = DailyResult(_SEAT in state.winners, state.round)
        with suppress(OSError):  # the journal has the result, and the next launch enters it
            replace_file(self._record, daily_record.dump(self._outcomes))


def _last_state(folder: Path) -> State | None:
    for journal in sorted(folder.glob("journal-*.jsonl"), reverse=True):
        with suppress(OSError, NewerFormatError):
            saved = recover(journal.read_bytes()).saved
            if saved and saved.game:
                return saved.game.state
    return None

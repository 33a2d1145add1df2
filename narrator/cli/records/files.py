"""What `narrator history` and `narrator league` share: their options, and reading and writing files."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from narrator.cli.records.printing import shown
from narrator.daemon.wording import text
from narrator.saves.club.history import History
from narrator.saves.club.regulars import FILE, LeagueSettings
from narrator.saves.files import reading
from narrator.words.language import WordedError

Since = Annotated[str | None, typer.Option(metavar="DATE", help="Only games from this day on: YYYY-MM-DD.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON.")]
CsvFile = Annotated[
    Path | None, typer.Option("--csv", metavar="FILE", help="Write a file for a spreadsheet.")
]

_MANY_JOURNALS = 100


def read_day(option: str, typed: str | None) -> str | None:
    try:
        return None if typed is None else date.fromisoformat(typed.strip()).isoformat()
    except ValueError:
        raise WordedError("league.bad_date", option=option, value=shown(str(typed)[:40])) from None


def read_files(folder: Path) -> tuple[History, LeagueSettings]:
    with reading(folder / "history.jsonl"):
        history = History(folder)
        if (unread := len(history.unread_journals())) > _MANY_JOURNALS:
            print(text("league.taking_in", count=unread), file=sys.stderr)
        history.catch_up()
    if history.damaged_lines:
        first = str(history.damaged_lines[0])
        print(text("league.damaged", path=str(history.path), line=first), file=sys.stderr)
    if history.unsaved:
        cause = str(history.unsaved.strerror)
        print(text("league.unsaved", path=str(history.path), cause=cause), file=sys.stderr)
    with reading(folder / FILE):
        return history, LeagueSettings.load(folder)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WordedError("league.unwritable", path=str(path), cause=str(error.strerror)) from None

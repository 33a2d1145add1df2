"""`narrator league`: the regulars' table, and who counts as whom."""

import json
from pathlib import Path
from typing import Annotated

import typer

from narrator.cli import options
from narrator.cli.records import files
from narrator.cli.records.printing import print_table, shown
from narrator.cli.records.spreadsheet import Cell, as_text, write_csv
from narrator.daemon.wording import text
from narrator.saves.club.history import History
from narrator.saves.club.league import SIDES, League, Row
from narrator.saves.club.past import Points
from narrator.saves.club.regulars import FILE, LeagueSettings

_TOTALS = ("place", "name", "games", "wins", "points", "fouls")  # of a Row, as JSON and CSV name them

Merge = Annotated[
    tuple[str, str] | None, typer.Option(metavar="NAME INTO", help="Count one name's games under another.")
]
Split = Annotated[str | None, typer.Option(metavar="NAME", help="Undo the merging of this name.")]
Season = Annotated[
    str | None, typer.Option(metavar="DATE|none", help="Keep this as the first day, here and on the screens.")
]


def league(
    since: files.Since = None,
    as_json: files.AsJson = False,
    csv_file: files.CsvFile = None,
    merge: Merge = None,
    split: Split = None,
    season: Season = None,
    rules: options.Rules = None,
    sets: options.Sets = None,
    language: options.LanguageName = None,
    data_dir: options.DataDir = None,
) -> None:
    """Show the league. With --rules or --set, score every game by those points."""
    options.choose_language(language)
    since, points = files.read_day("--since", since), _points(rules, sets)
    history, settings = files.read_files(options.data_folder(data_dir))
    said = _amend(settings, history, merge, split, season)
    table = League(history.games, settings, since, points)
    rows = [_fields(row) for row in table.rows]
    if csv_file:
        _write_csv(csv_file, table, bool(language))
    if as_json:
        print(json.dumps({"since": table.since, "games": table.games, "players": rows}))
        return
    for line in said:
        print(shown(line))
    if csv_file:
        print(text("league.written", count=len(rows), path=str(csv_file)))
    else:
        _print(table)


def _points(rules: str | None, sets: list[str] | None) -> Points | None:
    if not (rules or sets):
        return None
    from narrator.cli.reading.house_rules import read_setup
    from narrator.saves.club.entries import points_in

    return points_in(read_setup(rules, sets or ()).resolved_options())


def _amend(
    settings: LeagueSettings,
    history: History,
    merge: tuple[str, str] | None,
    split: str | None,
    season: str | None,
) -> list[str]:
    said = []
    if split is not None:
        said.append(text("league.split", name=settings.split(history.games, shown(split))))
    if merge:
        name, other = settings.merge(history.games, shown(merge[0]), shown(merge[1]))
        said.append(text("league.merged", name=name, other=other))
    if season is not None:
        settings.season = None if season.strip().lower() == "none" else files.read_day("--season", season)
        day = settings.season
        said.append(text("league.season_set", day=day) if day else text("league.no_season"))
    if said:
        with files.writing(history.folder / FILE):
            settings.save(history.folder)
    return said


def _fields(row: Row) -> dict[str, object]:
    sides = {side: {"games": row.games_as[side], "wins": row.wins_as[side]} for side in SIDES}
    return {head: getattr(row, head) for head in _TOTALS} | {"sides": sides}


def _write_csv(path: Path, table: League, language_given: bool) -> None:
    heads = [*_TOTALS, *(f"{side}_{what}" for side in SIDES for what in ("games", "wins"))]
    rows: list[list[Cell]] = []
    for row in table.rows:
        totals = [as_text(row.name) if head == "name" else getattr(row, head) for head in _TOTALS]
        rows.append(totals + [count[side] for side in SIDES for count in (row.games_as, row.wins_as)])
    write_csv(path, heads, rows, language_given)


def _print(table: League) -> None:
    title = "league.counted_since" if table.since else "league.counted"
    print(text(title, count=table.games, day=table.since or ""))
    if not table.rows:
        return
    sides = [side for side in SIDES if any(row.games_as[side] for row in table.rows)]
    places = 2 if any(row.points % 1 for row in table.rows) else 0
    rows = (
        [
            *(str(row.place), row.name, str(row.games), str(row.wins), f"{row.points:.{places}f}"),
            *(f"{row.wins_as[side]}/{row.games_as[side]}" for side in sides),
        ]
        for row in table.rows
    )
    heads = ["place", "name", "games", "wins", "points", *(f"won_as_{side}" for side in sides)]
    print_table(heads, rows, left={1})

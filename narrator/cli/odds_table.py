"""`narrator odds`: each side's chance at every size of table."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from typing import Annotated

import typer

from narrator.arena.survey import USUAL_MARGIN, Survey
from narrator.cli import options
from narrator.cli.reading.house_rules import at_table, read_setup
from narrator.daemon.wording import text
from narrator.game.setup.presets import PRESETS
from narrator.game.spelling import SetupError

_WIDTHS = {"seats": 5, "gang_members": 13, "town": 6, "mafia": 6, "other": 6}
_HOW_MANY = f"How many games a row. Without it, enough to be good to {USUAL_MARGIN} points either way."
Rows = Mapping[int, int | str]  # by the number of seats: the gang's size, or why so many can't play


def odds(
    rules: options.Rules = None,
    sets: options.Sets = None,
    players: Annotated[int | None, typer.Option(help="Only this size of table.")] = None,
    games: Annotated[int | None, typer.Option(min=1, help=_HOW_MANY)] = None,
    seed: Annotated[int, typer.Option(help="Another seed plays other games.")] = 1,
) -> None:
    """Estimate each side's chance at every size of table, from games among computer players."""
    setup, live = read_setup(rules, sets or ()), sys.stdout.isatty()
    rows: dict[int, int | str] = {}
    for seats in PRESETS[setup.preset].seats if players is None else [at_table(setup, players).seats]:
        try:
            rows[seats] = setup.rules(seats).gang_members
        except SetupError as reason:
            rows[seats] = str(reason)
    survey = Survey(setup, [seats for seats, gang in rows.items() if isinstance(gang, int)], games, seed)
    with closing(survey.play(evenly=live)) as progress, suppress(KeyboardInterrupt):
        (_sharpen_in_place if live else _print_row_by_row)(rows, survey, progress)
    if survey.played < survey.wanted:
        print(text("odds.stopped", played=str(survey.played), games=str(survey.wanted)), file=sys.stderr)
        raise typer.Exit(options.INTERRUPTED)


def _sharpen_in_place(rows: Rows, survey: Survey, progress: Iterator[int]) -> None:
    """The whole table is there at once, and whoever has seen enough can stop."""
    from rich.live import Live
    from rich.text import Text

    try:
        with Live(transient=True, refresh_per_second=3) as live:
            for played in progress:
                points = max(map(survey.margin, survey.tallies))
                status = text("odds.sharpening", points=points, percent=100 * played // survey.wanted)
                live.update(Text("\n".join([status, *_lines(rows, survey)])))
    finally:
        print(*_lines(rows, survey), sep="\n")


def _print_row_by_row(rows: Rows, survey: Survey, progress: Iterator[int]) -> None:
    printed = 0
    for _ in progress:
        for line in list(_lines(rows, survey, final_only=True))[printed:]:
            print(line, flush=True)
            printed += 1


def _lines(rows: Rows, survey: Survey, final_only: bool = False) -> Iterator[str]:
    yield _row(*(text(f"odds.{column}") for column in _WIDTHS))
    for seats, gang in rows.items():
        if isinstance(gang, str):
            yield f"{seats:>5}  {gang}"
            continue
        if final_only and survey.games_left(seats):
            return
        tally, games = survey.tallies[seats], survey.tallies[seats].total()
        wins = (tally["town"], tally["mafia"], games - tally["town"] - tally["mafia"])
        yield _row(seats, gang, *(f"{each / games:.0%}" if games else "" for each in wins))


def _row(*cells: object) -> str:
    return " ".join(f"{cell:>{width}}" for cell, width in zip(cells, _WIDTHS.values(), strict=True))

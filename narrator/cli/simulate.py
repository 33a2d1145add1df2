"""`narrator simulate`: many games among computer players, and who won them."""

import json
import secrets
import sys
import time
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal, get_args

import typer

from narrator.arena.game import results
from narrator.cli import options
from narrator.cli.reading.house_rules import at_table, read_setup
from narrator.daemon.wording import text
from narrator.game.events import Result

BotLevel = Literal["random", "easy", "normal", "sharp"]


def simulate(
    rules: options.Rules = None,
    sets: options.Sets = None,
    players: options.Seats = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    seed: options.Seed = None,
    town: Annotated[BotLevel, typer.Option(help="The level of the town, and of any Jester.")] = "normal",
    mafia: Annotated[BotLevel, typer.Option(help="The level of the gang and its allies.")] = "normal",
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
) -> None:
    """Have computer players play many games in silence, and count the results."""
    table = at_table(read_setup(rules, sets or ()), players)
    tally = count(results(table, secrets.randbits(64) if seed is None else seed, town, mafia), games)
    played = tally.total()
    if as_json:
        print(json.dumps({"games": played, "results": {each: tally[each] for each in get_args(Result)}}))
    else:
        levels = {"town": town, "mafia": mafia}
        print(text("odds.simulated", preset=table.preset, seats=table.seats, played=str(played), **levels))
        for result, wins in tally.most_common():
            print(f"  {result:<7}{wins:>8}{wins / played:>8.1%}")
    if played < games:
        raise typer.Exit(options.INTERRUPTED)


def count(results: Iterator[Result], games: int) -> Counter[Result]:
    """Shows progress on stderr once it has taken a second. Ctrl-C ends it with what it has."""
    tally: Counter[Result] = Counter()
    on_terminal, line = sys.stderr.isatty(), ""
    due = time.monotonic() + 1
    try:
        for played in range(1, games + 1):
            tally[next(results)] += 1
            if time.monotonic() >= due:
                due = time.monotonic() + (0.2 if on_terminal else 5)
                percent = round(100 * played / games)
                line = text("odds.progress", played=str(played), games=str(games), percent=percent)
                print(line, end="\r" if on_terminal else "\n", file=sys.stderr, flush=True)
    except KeyboardInterrupt:
        stopped = text("odds.stopped", played=str(tally.total()), games=str(games))
        print(f"\r{stopped}".ljust(len(line) + 3), file=sys.stderr)
    else:
        if on_terminal and line:
            print(" " * len(line), end="\r", file=sys.stderr, flush=True)
    return tally

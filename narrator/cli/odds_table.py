"""`narrator odds`: each side's chance at every size of table."""

from typing import Annotated

import typer

from narrator.cli import options
from narrator.cli.simulate import INTERRUPTED, Games, count


def odds(
    rules: options.Rules = None,
    sets: options.Sets = None,
    games: Games = 400,
    seed: Annotated[int, typer.Option(help="Another seed plays other games.")] = 1,
) -> None:
    """Estimate each side's chance at every size of table, from games among computer players."""
    from narrator.arena.game import results
    from narrator.cli.house_rules import read_setup
    from narrator.game.presets import PRESETS
    from narrator.game.spelling import SetupError

    setup = read_setup(rules, sets or ())
    print("seats  gang members   town  mafia  other")
    for seats in PRESETS[setup.preset].seats:
        try:
            table = setup.rules(seats)
        except SetupError as reason:
            print(f"{seats:>5}  {reason}")
            continue
        tally = count(results(table, seed), games)
        if tally.total() < games:
            raise typer.Exit(INTERRUPTED)
        wins = (tally["town"], tally["mafia"], games - tally["town"] - tally["mafia"])
        print(f"{seats:>5}{table.gang_members:>14}", *(f"{each / games:>6.0%}" for each in wins), flush=True)

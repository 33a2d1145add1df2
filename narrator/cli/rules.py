"""`narrator rules`: lists the presets, or prints one as a house-rule file."""

import io
import sys
from typing import Annotated

import typer

from narrator.cli.reading.house_rules import read_setup
from narrator.game.setup.presets import PRESETS
from narrator.game.setup.rule_file import as_file
from narrator.words.language import english


def rules(
    name: Annotated[str | None, typer.Argument(help="A preset, or a house-rule file to check.")] = None,
) -> None:
    """List the presets, or print one as a commented file to start house rules from."""
    if name is not None:
        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")  # TOML is UTF-8, whatever the system's encoding
        print(as_file(read_setup(name, ()), english()))
        return
    for id, preset in PRESETS.items():
        players = english().text("house_rules.players", least=f"{preset.seats[0]:>2}", most=preset.seats[-1])
        print(f"{id:<12} {players}  {english().written(preset.summary)}")
    print("\n" + english().text("house_rules.how_to_change"))

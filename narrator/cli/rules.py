"""`narrator rules`: lists the presets, or prints one as a house-rule file."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from narrator.game.setup import Setup


def rules(
    name: Annotated[str | None, typer.Argument(help="A preset, or a house-rule file to check.")] = None,
) -> None:
    """List the presets, or print one as a commented file to start house rules from."""
    from narrator.cli.house_rules import read_setup

    print(_listing() if name is None else as_file(read_setup(name, ())))


def _listing() -> str:
    from narrator.game.presets import PRESETS

    rows = [
        f"{name:<12} {preset.seats[0]:>2} to {preset.seats[-1]} players  {preset.about}"
        for name, preset in PRESETS.items()
    ]
    return "\n".join(
        [*rows, "", "To change one: narrator rules classic > house.toml, then narrator --rules house.toml"]
    )


def as_file(setup: "Setup") -> str:
    """A house-rule file that reads back as this set-up."""
    from narrator.game.options import OPTIONS
    from narrator.game.presets import PRESETS
    from narrator.game.spelling import FILE_FORMAT

    preset, options = PRESETS[setup.preset], setup.resolved_options()
    lines = [
        f"# {preset.label}, for {preset.seats[0]} to {preset.seats[-1]} players. {preset.about}",
        "# Change what you like, and play it with: narrator --rules FILE",
        "# Whatever is left out stays as the preset has it.",
        f"format = {FILE_FORMAT}",
        f'extends = "{setup.preset}"',
        "",
        "[roles]",
        "# A count holds at every table size; remove the # to set one. Villagers fill the other seats.",
        *_count_lines(setup),
        "",
        "[options]",
    ]
    for key, option in OPTIONS.items():
        value = json.dumps(getattr(options, key))
        lines += [f"# {option.about}", f"{key} = {value}  # {option.values}", ""]
    return "\n".join(lines).rstrip()


def _count_lines(setup: "Setup") -> list[str]:
    from narrator.game.presets import PRESETS
    from narrator.game.roles import PLAIN_GANG, PLAIN_TOWN, ROLES
    from narrator.game.setup import GANG_MEMBERS

    preset = PRESETS[setup.preset]
    smallest = preset.seats[0]
    steps = sorted({max(size, smallest) for size in preset.gang_from})
    sizes = ", ".join(f"{preset.gang_members(size)} from {size}" for size in steps)
    rows = {GANG_MEMBERS: (preset.gang_members(smallest), f"the preset has {sizes} players")}
    for name, role in ROLES.items():
        playable = role.one_night_powers is not None if preset.one_night else role.in_long_games
        if playable and name != PLAIN_TOWN and (name != PLAIN_GANG or name in setup.counts):
            size = preset.roles_from.get(name)
            dealt = "" if size is None else f"; the preset has one from {max(size, smallest)} players"
            rows[name] = role.fewest, role.side + dealt
    return [
        f"{'' if name in setup.counts else '# '}{name} = {setup.counts.get(name, example)}  # {note}"
        for name, (example, note) in rows.items()
    ]

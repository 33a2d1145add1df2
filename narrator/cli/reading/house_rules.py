"""Turns `--rules` and `--set` into a set-up."""

import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from narrator.cli.reading.role_headings import check_role_headings
from narrator.cli.reading.spoken_roles import spoken_roles
from narrator.cli.reading.toml_file import read_document
from narrator.daemon.wording import text
from narrator.game.rules import Rules
from narrator.game.setup import Setup
from narrator.game.setup.house_rules import check_fits_some_table, read_house_rules
from narrator.game.setup.presets import PRESETS
from narrator.game.spelling import SetupError, SpokenNames
from narrator.saves import setups
from narrator.saves.records import Preferences
from narrator.words.typed_text import plain, printable, quoted

_T = TypeVar("_T")


def read_setup(rules: str | None, settings: Sequence[str], base: Setup | None = None) -> Setup:
    """`rules` is a preset or a file, and `base` stands in when it is None. Raises WordedError."""
    base = base or Setup()
    setup = base if rules is None else _preset_or_file(rules, base)
    for setting in settings:
        setup = _with_setting(setup, setting)
    if rules is not None or settings:
        check_fits_some_table(setup)
    return setup


def at_table(setup: Setup, players: int | None) -> Rules:
    """For --players. Without it there are eight, or the fewest that the preset takes."""
    try:
        return setup.rules(max(8, PRESETS[setup.preset].seats[0]) if players is None else players)
    except SetupError as error:
        raise error.within("usage.players") from None


def with_rules(preferences: Preferences, rules: str | None, settings: Sequence[str]) -> Preferences:
    """A preset comes as the host last left it, and a file exactly as written. Raises WordedError."""
    if rules is None or plain(rules) in map(plain, PRESETS):
        chosen = setups.choose_preset(preferences, rules) if rules else preferences
        return setups.switch_to(chosen, read_setup(None, settings, chosen.setup))
    setup = read_setup(rules, settings, preferences.setup)
    chosen = setups.play_file(preferences, setup, text("saves.before_file", file=printable(Path(rules).name)))
    for name in chosen.named.keys() - preferences.named.keys():
        print(text("saves.changes_kept_as", name=name), file=sys.stderr)
    return chosen


def read_file(file: str, reader: Callable[[dict[str, Any], SpokenNames], _T]) -> _T:
    """Raises SetupError with the file and, where a key is at fault, its line."""
    document = read_document(file)
    try:
        check_role_headings(document)
        return reader(document.data, spoken_roles)
    except SetupError as error:
        placed = error.within("setup.on_line", line=str(document.line(*error.path))) if error.path else error
        raise placed.within("setup.under", place=file) from error


def _with_setting(setup: Setup, setting: str) -> Setup:
    key, equals, value = setting.partition("=")
    if not equals:
        raise SetupError("setup.set_needs_value", value=quoted(setting))
    try:
        return setup.changed(key, value.strip().strip("\"'"), spoken_roles)
    except SetupError as error:
        raise error.within("setup.under", place="--set") from None


def _preset_or_file(rules: str, base: Setup) -> Setup:
    """The roles that the host has made are kept, whatever is played."""
    try:
        return base.under(rules)
    except SetupError as error:
        # Path.is_file would raise at a name that is too long.
        if not any(mark in rules for mark in "./\\") and not os.path.isfile(rules):  # noqa: PTH113
            raise error.within("setup.see_the_presets") from None
    return read_file(rules, read_house_rules).keeping(base.roles)

"""Turns `--rules` and `--set` into a set-up, and reads house-rule files."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from narrator.cli.errors import UsageError
from narrator.cli.toml_file import read_toml
from narrator.game.options import OPTIONS
from narrator.game.presets import PRESETS
from narrator.game.roles import PLAIN_GANG, PLAIN_TOWN
from narrator.game.setup import COUNTS, GANG_MEMBERS, Setup
from narrator.game.spelling import SetupError, check_format, lookup, plain, quoted

# "rules" and "set" are what referee files call them.
_PRESET_KEYS = ("extends", "rules", "preset")
_TABLES = ("options", "set", "roles")
_KEYS = ("format", *_PRESET_KEYS, *_TABLES, *OPTIONS, *COUNTS, PLAIN_TOWN)


def read_setup(rules: str | None, settings: Sequence[str], base: Setup | None = None) -> Setup:
    """`rules` is a preset or a file, and `base` stands in when it is None. Raises UsageError."""
    setup = (base or Setup()) if rules is None else _preset_or_file(rules)
    for setting in settings:
        key, equals, value = setting.partition("=")
        if not equals:
            raise UsageError(f"--set takes KEY=VALUE, such as day=ballot, not {quoted(setting)}")
        try:
            setup = setup.changed(key, value.strip().strip("\"'"))
        except SetupError as error:
            raise UsageError(f"--set: {error}") from None
    if (rules is not None or settings) and (reason := _never_works(setup)):
        raise UsageError(f"these rules fit no number of players: {reason}")
    return setup


def _preset_or_file(rules: str) -> Setup:
    try:
        return Setup.named(rules)
    except SetupError as error:
        if not any(mark in rules for mark in "./\\") and not _is_file(rules):
            raise UsageError(f"{error}. `narrator rules` lists the presets") from None
    try:
        return _from_document(read_toml(rules))
    except SetupError as error:
        raise UsageError(f"{rules}: {error}") from None


def _is_file(name: str) -> bool:
    try:
        return Path(name).is_file()
    except OSError:
        return False


def _from_document(document: dict[str, Any]) -> Setup:
    if not document:
        raise SetupError("the file holds no rules. `narrator rules classic` prints some to start from")
    # First, since a later format may have keys that this one lacks.
    check_format(document)
    entries: dict[str, object] = {}
    for key, value in _entries(document):
        if key in entries:
            raise SetupError(f"{key} is given twice")
        entries[key] = value
    if GANG_MEMBERS in entries and PLAIN_GANG in entries:
        raise SetupError(f"{GANG_MEMBERS} and {PLAIN_GANG} each fix the other, so give only one of them")
    entries.pop("format", None)
    try:
        preset = setup = Setup.named(entries.pop("extends")) if "extends" in entries else Setup()
    except SetupError as error:
        raise SetupError(f"extends: {error}") from None
    for key, value in entries.items():
        setup = setup.changed(key, value)
    usual = preset.resolved_options()
    return replace(setup, options={k: v for k, v in setup.options.items() if v != getattr(usual, k)})


def _entries(table: dict[str, Any]) -> Iterator[tuple[str, object]]:
    """No two keys share a name, so a line means the same under any heading, or under none."""
    for typed, value in table.items():
        if isinstance(value, dict) and plain(typed) not in (*OPTIONS, *COUNTS):
            lookup(typed, _TABLES, "heading")
            yield from _entries(value)
        elif (key := lookup(typed, _KEYS, "option or role")) in _TABLES:
            raise SetupError(
                f"{key} is a heading: write [{key}], with a `name = value` line for each below it"
            )
        else:
            yield "extends" if key in _PRESET_KEYS else key, value


def _never_works(setup: Setup) -> str | None:
    reason = None
    for seats in PRESETS[setup.preset].seats:
        try:
            setup.rules(seats)
        except SetupError as error:
            reason = str(error)
        else:
            return None
    return reason

"""Reads a house-rule file's document as a set-up."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from narrator.game.options import OPTIONS
from narrator.game.role import PLAIN_GANG
from narrator.game.roles import ROLES
from narrator.game.setup.choices import GANG_MEMBERS, HEADINGS, OTHER_KEYS, PRESET_KEYS, Setup
from narrator.game.setup.presets import PRESETS
from narrator.game.spelling import SetupError, SpokenNames, at, check_format, lookup
from narrator.words.typed_text import plain

Entry = tuple[str, tuple[str, ...], object]  # the proper key, the path to it as typed, and its value


def read_house_rules(document: Mapping[str, Any], spoken: SpokenNames = dict) -> Setup:
    """Raises SetupError, with the path of the key at fault."""
    if not document:
        raise SetupError("setup.empty_file")
    # First, since a later format may have keys that this one lacks.
    check_format(document)
    setup, rest = Setup(), dict(document)
    if heading := next((typed for typed in document if plain(typed) == "role"), None):
        with at(heading):
            setup = setup.with_roles(rest.pop(heading), spoken)
    entries: dict[str, Entry] = {}
    for key, path, value in _entries(rest, (), (*OTHER_KEYS, *ROLES, *setup.roles), spoken):
        with at(*path):
            if key in entries:
                raise SetupError("setup.given_twice", key=key)
            entries[key] = key, path, value
            if GANG_MEMBERS in entries and PLAIN_GANG in entries:
                raise SetupError("setup.either_count", one=GANG_MEMBERS, other=PLAIN_GANG)
    entries.pop("format", None)
    if extends := entries.pop("extends", None):
        try:
            setup = setup.under(extends[2])
        except SetupError as error:
            raise error.within("setup.under", *extends[1], place="extends") from None
    for key, path, value in entries.values():
        with at(*path):
            setup = setup.changed(key, value)
    usual = dict(vars(setup.usual_options()))
    if setup.resolved_options().pace == "auto":
        del usual["call_seconds"]  # Left unset it shrinks after the first night, so setting it is a change.
    return replace(setup, options={k: v for k, v in setup.options.items() if v != usual.get(k)})


def _entries(
    table: Mapping[str, Any], above: tuple[str, ...], valid: tuple[str, ...], spoken: SpokenNames
) -> Iterator[Entry]:
    """No two keys share a name, so a line means the same under any heading, or under none."""
    for typed, value in table.items():
        path = (*above, typed)
        is_heading = isinstance(value, dict) and plain(typed) not in (*OPTIONS, GANG_MEMBERS, *ROLES)
        with at(*path):
            if is_heading and above and plain(above[-1]) == "roles" and plain(typed) not in HEADINGS:
                raise SetupError("role.needs_heading")
            if plain(typed) == "power" and "power" not in valid:
                raise SetupError("role.power_needs_role")
            if is_heading:
                key = lookup(typed, HEADINGS, "heading")
            else:
                key = lookup(typed, valid, "option_or_role", spoken)
            if key == "role":
                raise SetupError("role.needs_heading")
            if key in HEADINGS and not is_heading:
                raise SetupError("setup.is_a_heading", key=key)
        if is_heading:
            yield from _entries(value, path, valid, spoken)
        else:
            yield "extends" if key in PRESET_KEYS else key, path, value


def check_fits_some_table(setup: Setup) -> None:
    """Raises SetupError, with the reason at the largest table, if no number of players will do."""
    *smaller, largest = PRESETS[setup.preset].seats
    try:
        if not any(map(setup.can_deal, smaller)):
            setup.rules(largest)
    except SetupError as error:
        raise error.within("setup.fits_no_table") from None

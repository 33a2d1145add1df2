"""The keys of a role and of a power, and the values that each takes."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from functools import partial
from typing import Any, get_args

from narrator.game.options import Option
from narrator.game.role import MOST_SEATS, Nights, Role, Side, When, Whom, Wins
from narrator.game.spelling import Keyed, SetupError, lookup
from narrator.words.typed_text import one_line, quoted, steers_text

Read = Callable[[str, object], Any]

LONGEST_NAME = 60
LONGEST_ABOUT = 500
BINDING_OPTIONS = ("doctor_self", "doctor_repeat", "lawyer_repeat", "detective_reveal")


def _flag(key: str, value: object) -> object:
    return Option(key, False).read(value)


def _word(*words: str) -> Read:
    return lambda key, value: Option(key, words[0], words).read(value)


def _number(least: int, most: int, *words: str) -> Read:
    def read(key: str, value: object) -> object:
        number = Option(key, least, words, (range(least, most + 1),)).read(value)
        return None if number in words else number

    return read


def _text(longest: int, key: str, value: object) -> str:
    if not isinstance(value, str):
        raise SetupError("role.needs_text", key=key, value=quoted(value, marks=""))
    return check_text(key, one_line(value), longest)


def check_text(key: str, text: str, longest: int) -> str:
    if len(text) > longest:
        raise SetupError("role.too_long", key=key, most=longest)
    if steers_text(text):
        raise SetupError("role.not_text", key=key)
    return text


def _verb(key: str, value: object) -> str:
    verb = _text(LONGEST_NAME, key, value).lower()
    if not re.fullmatch(r"[^\s\"]+", verb):
        raise SetupError("role.verb_is_one_word", value=quoted(value))
    if verb == "kill":
        raise SetupError("role.verb_is_kill")
    return verb


def listed(key: str, value: object, valid: Iterable[str], what: str) -> tuple[str, ...]:
    """A list of different words. One word may stand without brackets."""
    words: list[str] = []
    for typed in value if isinstance(value, list | tuple) else [value]:
        if (word := lookup(typed, valid, what)) in words:
            raise SetupError("role.repeated", key=key, word=word)
        words.append(word)
    return tuple(words)


def _as_typed(key: str, value: object) -> object:
    """For what can be read only once every role, or the rest of the power, is known."""
    return value


FLAGS = tuple(each.name for each in fields(Role) if each.default is False and each.name != "invented")
ROLE_KEYS: dict[str, Read] = {
    "name": partial(_text, LONGEST_NAME),
    "about": partial(_text, LONGEST_ABOUT),
    "picture": _as_typed,
    "like": _as_typed,
    "side": _word(*get_args(Side)),
    "reads": _word("clear", "guilty"),
    "knows": _as_typed,
    "armour": _number(0, 5),
    "pardons": _number(0, 5),
    "becomes": _as_typed,
    "when": _word(*get_args(When)),
    "wins": _word(*get_args(Wins)),
    "call": _number(1, 200),
    "appears_as": _as_typed,
    **dict.fromkeys(FLAGS, _flag),
    "revealed_votes": _number(1, 5),
    "guns": _number(0, 5),
    "fewest": _number(1, MOST_SEATS),
    "most": _number(1, MOST_SEATS),
    "bound_by": lambda key, value: listed(key, value, BINDING_OPTIONS, "option"),
    "power": _as_typed,
}
POWER_KEYS: dict[str, Read] = {
    "verb": _verb,
    "does": _as_typed,
    "targets": _number(1, 2),
    "whom": _word(*get_args(Whom)),
    "uses": _number(1, 9, "unlimited"),
    "nights": _word(*get_args(Nights)),
    "repeat": _flag,
}


def read_keys(table: object, readers: Mapping[str, Read]) -> Keyed:
    if not isinstance(table, Mapping):
        raise SetupError("role.needs_table", value=quoted(table, marks=""))
    return Keyed(table, readers, "key", lambda key, value: readers[key](key, value))

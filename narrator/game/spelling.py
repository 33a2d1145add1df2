"""Reads the keys and values of house rules and referee files, and says where a mistake lies."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Self

from narrator.words.language import WordedError
from narrator.words.phrase import Value
from narrator.words.typed_text import nearest, plain, quoted

FILE_FORMAT = 1

# Gives the names that the narrator says for roles, each with its id. It is asked only when no id fits.
SpokenNames = Callable[[], Mapping[str, str]]


class SetupError(WordedError, ValueError):
    """A set-up that can't be read or can't work. The message is for the host."""

    path: tuple[str | int, ...] = ()  # from the top of a file to the key at fault, as it was typed

    def at(self, *path: str | int) -> Self:
        self.path = (*path, *self.path)
        return self

    def within(self, key: str, /, *path: str | int, **values: Value) -> "SetupError":
        """This error as the `$reason` of a message that says where it lies."""
        return SetupError(key, reason=self.phrase, **values).at(*path, *self.path)


@contextmanager
def at(*path: str | int) -> Iterator[None]:
    """Errors raised inside lie under these keys."""
    try:
        yield
    except SetupError as error:
        error.at(*path)
        raise


def path_to(table: Iterable[str], key: str) -> tuple[str, ...]:
    """The path from a table to one of its keys, which is empty if the key isn't given."""
    return tuple(typed for typed in table if plain(typed) == key)[:1]


def lookup(name: object, valid: Iterable[str], what: str, spoken: SpokenNames = dict) -> str:
    """The valid name that `name` spells, or an error that offers the nearest."""
    valid = tuple(valid)
    if isinstance(name, str) and name in valid:
        return name
    spellings = {plain(each): each for each in valid}
    typed = plain(str(name))
    if typed in spellings:
        return spellings[typed]
    spellings = {plain(said): each for said, each in spoken().items() if each in valid} | spellings
    if typed in spellings:
        return spellings[typed]
    likeliest = spellings[nearest(typed, spellings)]
    raise SetupError("setup.unknown", what=what, name=quoted(name), nearest=quoted(likeliest))


class Keyed(dict[str, Any]):
    """A table's values under their proper keys, however those were spelt. `read` checks each value."""

    def __init__(
        self,
        table: Mapping[str, Any],
        valid: Collection[str],
        what: str,
        read: Callable[[str, Any], Any] | None = None,
    ) -> None:
        self._typed: dict[str, str] = {}
        for typed, value in table.items():
            with at(typed):
                if (key := lookup(typed, valid, what)) in self:
                    raise SetupError("setup.given_twice", key=key)
                self[key], self._typed[key] = read(key, value) if read else value, typed

    def path(self, key: str) -> tuple[str, ...]:
        """Where a fault with this key lies: at the key, or at the table if it isn't there."""
        return (self._typed[key],) if key in self._typed else ()


def whole_number(value: object) -> int | None:
    if type(value) is int:  # and not a bool
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,9}(\.0+)?\s*", value):
        return int(float(value))
    return None


def check_format(document: Mapping[str, object]) -> None:
    """A house-rule or referee file may say which format it is in."""
    for key, value in document.items():
        if plain(key) == "format" and whole_number(value) != FILE_FORMAT:
            raise SetupError("setup.other_format", found=quoted(value), format=FILE_FORMAT).at(key)

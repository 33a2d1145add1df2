"""Reads names the way people type them."""

import difflib
import re
from collections.abc import Iterable, Mapping

FILE_FORMAT = 1


class SetupError(ValueError):
    """A set-up that can't be read or can't work. The message is for the host."""


def plain(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def printable(text: str) -> str:
    """Someone's text, with nothing in it that a terminal would obey."""
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(value: object, marks: str = '"') -> str:
    """Someone's text, made short and safe for a terminal."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return f"{marks}{printable(text[:80])}{'...' * (len(text) > 80)}{marks}"


def lookup(name: object, valid: Iterable[str], what: str) -> str:
    """The valid name that `name` spells, or an error that offers the nearest."""
    valid = tuple(valid)
    if isinstance(name, str) and name in valid:
        return name
    spellings = {plain(each): each for each in valid}
    typed = plain(str(name))
    if typed in spellings:
        return spellings[typed]
    nearest = difflib.get_close_matches(typed[:60], spellings, n=1, cutoff=0.0)[0]
    raise SetupError(f"there is no {what} {quoted(name)}; the nearest is {quoted(spellings[nearest])}")


def whole_number(value: object) -> int | None:
    if isinstance(value, bool):
        return None
    if isinstance(value, int):
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and re.fullmatch(r"\s*[+-]?[0-9]{1,9}(\.0+)?\s*", value):
        return int(float(value))
    return None


def truth(value: object) -> bool | None:
    word = plain(str(value))
    if word in ("true", "yes", "y", "on", "1"):
        return True
    return False if word in ("false", "no", "n", "off", "0") else None


def check_format(document: Mapping[str, object]) -> None:
    """A house-rule or referee file may say which format it is in."""
    for key, value in document.items():
        if plain(key) == "format" and whole_number(value) != FILE_FORMAT:
            raise SetupError(
                f"format is {quoted(value)}, and this version reads only format {FILE_FORMAT}. "
                "If the file is from a later version, upgrade mafia-narrator"
            )

"""Reads names the way people type them."""

import difflib
import re
from collections.abc import Iterable


class SetupError(ValueError):
    """A set-up that can't be read or can't work. The message is for the host."""


def plain(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", name.strip().casefold())


def lookup(name: object, valid: Iterable[str], what: str) -> str:
    """The valid name that `name` spells, or an error that offers the nearest."""
    spellings = {plain(each): each for each in valid}
    typed = plain(str(name))
    if typed in spellings:
        return spellings[typed]
    nearest = difflib.get_close_matches(typed[:60], spellings, n=1, cutoff=0.0)[0]
    raise SetupError(f'there is no {what} "{str(name)[:60]}"; the nearest is "{spellings[nearest]}"')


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

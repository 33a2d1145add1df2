"""What every saved file shares: JSON within limits, and a format number."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from narrator.words.language import WordedError

# An evening with no game in progress is over after this long, and its seats are not brought back.
EVENING_SECONDS = 6 * 3600
_MOST_DIGITS = 20
# What reading raises when a file's JSON has the wrong shape.
MISSHAPEN = (ValueError, AttributeError, LookupError, TypeError, OverflowError)


class NewerFormatError(WordedError):
    """The file was written by a later release."""


class DamagedError(WordedError, ValueError):
    """The message is the cause."""


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns what can go wrong with a saved file into an error that names it, and says what to do."""
    try:
        yield
    except NewerFormatError as error:
        raise WordedError("saves.upgrade", path=str(path), cause=error.phrase) from None
    except (DamagedError, OSError) as error:
        cause = str(error.strerror) if isinstance(error, OSError) else error.phrase
        raise WordedError("saves.unreadable", path=str(path), cause=cause) from None


def journals(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder.glob("journal-[0-9][0-9][0-9][0-9][0-9][0-9].jsonl"), key=lambda path: path.name)


def read_object(data: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(data, parse_int=_whole_number)
    except RecursionError:
        raise DamagedError("saves.too_deep") from None
    except json.JSONDecodeError as error:
        raise DamagedError("saves.not_json", line=str(error.lineno), column=str(error.colno)) from None
    except UnicodeDecodeError:
        raise DamagedError("saves.not_text") from None
    if not isinstance(fields, dict):
        raise DamagedError("saves.misshapen")
    return fields


def _whole_number(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise DamagedError("saves.too_many_digits", most=_MOST_DIGITS)
    return int(digits)


def check_format(fields: dict[str, Any], newest: int) -> dict[str, Any]:
    found = fields.get("format", 1)
    if not isinstance(found, int | float):
        raise DamagedError("saves.wrong_value", key="format")
    if found > newest:
        raise NewerFormatError("saves.newer_format", found=str(found), newest=str(newest))
    return fields

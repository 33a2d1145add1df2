"""The lines of a journal or the history: each is a JSON object that ends with its own checksum."""

import codecs
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from narrator.saves.files import DamagedError, check_format, read_object

FORMAT = 2
_CHECKED = re.compile(rb'\{(.*),"crc":(\d{1,10})\}', re.DOTALL)
_START = re.compile(rb'(?=\{"format":\d+,"(?:whole|after)":)')


class JournalLine(NamedTuple):
    number: int
    fields: dict[str, Any] | None  # None if it is damaged


def seal(fields: bytes, version: int = FORMAT) -> tuple[bytes, int]:
    """The line that holds these fields, and its checksum."""
    body = b'"format":%d,%s' % (version, fields)
    checksum = zlib.crc32(body)
    return b'{%s,"crc":%d}\n' % (body, checksum), checksum


def read(data: bytes) -> Iterator[JournalLine]:
    """Leaves out blank lines, and a last one that was never finished. Raises NewerFormatError."""
    for number, line in enumerate(data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True), 1):
        if not (text := line.strip()) or not (line.endswith((b"\n", b"\r")) or is_complete(text)):
            continue
        fields = _intact(text)
        yield JournalLine(number, fields)
        if fields is None:
            refuse_if_newer(text, FORMAT)
            # Damage to a line's end joins it to its neighbour, and both may still be sound.
            for piece in _START.split(text):
                if fields := _intact(piece) or _intact(piece[:-1]):
                    yield JournalLine(number, fields)


def is_complete(text: bytes) -> bool:
    """Whether it goes on as far as a checksum, right or wrong."""
    return bool(_CHECKED.fullmatch(text))


def checks_out(text: bytes) -> bool:
    found = _CHECKED.fullmatch(text)
    return bool(found and zlib.crc32(found[1]) == int(found[2]))


def _intact(text: bytes) -> dict[str, Any] | None:
    with suppress(DamagedError):
        return check_format(read_object(text), FORMAT) if checks_out(text) else None
    return None


def refuse_if_newer(text: bytes, newest: int) -> None:
    """A line with no checksum may be from a later format, and not damaged."""
    with suppress(DamagedError):
        if "crc" not in (fields := read_object(text)):
            check_format(fields, newest)

"""Reads a TOML file that a person typed and saved."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomli
import webencodings

from narrator.cli.reading.toml_outline import KeyPath, Outline
from narrator.words.language import WordedError
from narrator.words.phrase import Phrase
from narrator.words.typed_text import quoted

MOST_MEGABYTES = 1

_CURLY = re.compile("[\u2018-\u201f\u00ab\u00bb]")


@dataclass(frozen=True)
class Document:
    data: dict[str, Any]
    lines: Mapping[KeyPath, int]
    given: Collection[KeyPath]

    def line(self, *path: str | int) -> int:
        """Where a key, as typed, or a list's item is given. Failing that, where its table is."""
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path, 1)


def read_document(path: str | Path) -> Document:
    """Raises WordedError, with the file, the line and the cause."""
    try:
        return _parse(_decode(_read(Path(path))))
    except WordedError as error:
        raise WordedError("toml.in_file", file=str(path), cause=error.phrase) from None


def _read(path: Path) -> bytes:
    most = MOST_MEGABYTES * 1_000_000
    try:
        with path.open("rb") as file:
            # A pipe or a device has no size to ask for, and may have no end.
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise WordedError("toml.unreadable", cause=str(getattr(error, "strerror", None) or error)) from None
    if len(data) > most:
        raise WordedError("toml.too_large", most=MOST_MEGABYTES)
    return data


def _decode(data: bytes) -> str:
    try:
        # UTF-8, unless a byte-order mark says UTF-16, as Windows PowerShell's `>` writes it.
        text, _ = webencodings.decode(data, "utf-8", errors="strict")
    except UnicodeDecodeError as error:
        raise WordedError("toml.not_text", line=str(data[: error.start].count(b"\n") + 1)) from None
    if "\0" in text:
        raise WordedError("toml.not_text", line=str(text[: text.index("\0")].count("\n") + 1))
    return re.sub(r"\r\n?", "\n", text)


def _parse(text: str) -> Document:
    outline = Outline(text)
    try:
        return Document(tomli.loads(outline.strict), outline.lines, outline.given)
    except tomli.TOMLDecodeError as error:
        number = min(error.lineno, text.rstrip().count("\n") + 1)
        line = text.split("\n")[number - 1].strip()
        cause = _cause(outline, number, line) or error.msg[:1].lower() + error.msg[1:200]
        raise WordedError("toml.mistake", line=str(number), cause=cause, text=quoted(line, "`")) from None


def _cause(outline: Outline, number: int, line: str) -> Phrase | None:
    """The usual slips, in plainer words than the parser's."""
    if _CURLY.search(line.partition("#")[0]):
        return Phrase("toml.curly_quotes")
    if number in outline.unquoted:
        return Phrase("toml.unquoted", word=quoted(outline.unquoted[number]))
    if number in outline.repeated:
        return Phrase("toml.repeated")
    if number not in outline.lines.values() and "=" not in line and line[:1] not in "[]}\"'":
        return Phrase("toml.no_statement")
    return Phrase("toml.unclosed") if number in outline.unclosed else None

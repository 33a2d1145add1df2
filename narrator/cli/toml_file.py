"""Reads a TOML file that a person typed and saved."""

import json
import re
import tomllib
from pathlib import Path
from typing import Any

from narrator.cli.errors import UsageError
from narrator.game.spelling import quoted, truth

MOST_BYTES = 1_000_000

_WORDS = r"[\w-]{1,60}+(?:[^\S\n]{1,9}+[\w-]{1,60}+){0,9}+"
# Strings and comments come first, so that nothing inside them is touched.
_TOKEN = re.compile(
    rf"""
    "{{3}}[\s\S]*?(?:"{{3}}|\Z) | '{{3}}[\s\S]*?(?:'{{3}}|\Z) | "(?:\\.|[^"\\\n])*+"? | '[^'\n]*+'? | \#.*
    | (?P<lead>^[ \t]*+\[{{1,2}}[ \t]*+) (?P<table>{_WORDS}) (?=[ \t]*+\])
    | (?P<key>{_WORDS}) (?=[^\S\n]*+=)
    | (?P<equals>=[ \t]*+) (?P<flag>(?i:true|false|yes|no|on|off)) (?=[ \t]*+(?:[,}}\#]|$))
    | [\w-]++ | (?P<space>[^\S\n\t ])
    """,
    re.VERBOSE | re.MULTILINE,
)
_PLACE = re.compile(
    r"(?P<cause>.*) \(at (?:line (?P<line>\d+), column (?P<column>\d+)|end of document)\)", re.S
)
_CURLY = re.compile("[\u2018-\u201f\u00ab\u00bb]")


def read_toml(path: str | Path) -> dict[str, Any]:
    """Raises UsageError, with the file, the line and the cause."""
    try:
        return _parse(_decode(_read(Path(path))))
    except UsageError as error:
        raise UsageError(f"{path}: {error}") from None


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # A pipe or a device has no size to ask for, and may have no end.
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise UsageError(f"can't be read: {error.strerror or error}") from None
    except ValueError as error:
        raise UsageError(f"can't be read: {error}") from None
    if len(data) > MOST_BYTES:
        raise UsageError("the file is too large: the limit is 1 MB")
    return data


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return re.sub(r"\r\n?", "\n", data.decode(encoding))
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise UsageError(f"line {line}: this is not UTF-8 or UTF-16 text. Save the file as UTF-8") from None


def _parse(text: str) -> dict[str, Any]:
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            mended = _TOKEN.sub(_as_toml, text)
        try:
            return tomllib.loads(mended)
        except tomllib.TOMLDecodeError as error:
            raise UsageError(_explain(str(error), text, mended)) from None
    except (RecursionError, ValueError):
        raise UsageError("a value is too long or too deeply nested") from None


def _as_toml(token: re.Match[str]) -> str:
    """Allows what TOML doesn't, where only one thing can be meant: `first night kill = Yes`."""
    if token["table"]:
        return f'{token["lead"]}"{token["table"]}"'
    if token["key"]:
        return f'"{token["key"]}"'
    if token["flag"]:
        return token["equals"] + json.dumps(truth(token["flag"]))
    # A no-break space comes with text that was pasted from a page.
    return " " if token["space"] else token[0]


def _explain(message: str, typed: str, parsed: str) -> str:
    place = _PLACE.fullmatch(message)
    if place is None:
        return message
    number = int(place["line"] or typed.rstrip().count("\n") + 1)
    line = parsed.split("\n")[number - 1]
    rest = line[int(place["column"]) - 1 :] if place["column"] else ""
    cause = place["cause"][:1].lower() + place["cause"][1:200]
    if _CURLY.search(line.partition("#")[0]):
        cause = 'curly quotes are not allowed; type straight ones (")'
    elif cause == "invalid value" and (word := re.match(r"[^\W\d][\w -]*", rest)):
        cause = f"a word needs quotes around it, as in {quoted(word[0].strip())}"
    elif cause.startswith(("cannot overwrite", "cannot declare", "duplicate")):
        cause = "this key is given twice"
    elif cause.startswith(("illegal character '\\n'", "unterminated string")):
        cause = "a closing quote is missing"
    elif cause.startswith(("expected '='", "invalid statement")):
        cause = "expected key = value, or a comment that starts with #"
    source = typed.split("\n")[number - 1].strip()
    return f"line {number}: {cause}. The line reads {quoted(source, marks='`')}"

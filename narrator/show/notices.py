"""The show's own words, from notices.toml."""

import tomllib
from collections.abc import Sequence
from importlib.resources import files
from typing import Any, NamedTuple

from narrator.show.errors import RefusalError
from narrator.story.lines import Line

_WORDS: dict[str, dict[str, Any]] = tomllib.loads(
    files(__package__).joinpath("notices.toml").read_text(encoding="utf-8")
)


class Said(NamedTuple):
    """A value that is written one way and spoken another."""

    text: str
    spoken: str


def text(section: str, key: str, **values: object) -> str:
    template: str = _WORDS[section][key]
    return template.format(**values) if values else template


def section(name: str) -> dict[str, str]:
    return _WORDS[name]


def refusal(key: str) -> RefusalError:
    return RefusalError(text("refuse", key))


def line(words: str) -> Line:
    return Line(text=words, spoken=words, kind="script")


def say(key: str, **values: Said | str) -> list[Line]:
    written = {name: value if isinstance(value, str) else value.text for name, value in values.items()}
    spoken = {name: value if isinstance(value, str) else value.spoken for name, value in values.items()}
    return [
        Line(text=each.format(**written), spoken=each.format(**spoken), kind="script")
        for each in _templates(key)
    ]


def fixed_lines() -> list[str]:
    return [each for key in _WORDS["say"] for each in _templates(key) if "{" not in each]


def _templates(key: str) -> list[str]:
    entry = _WORDS["say"][key]
    return [entry] if isinstance(entry, str) else entry


def listed(items: Sequence[str], joiner: str = "and") -> str:
    *most, last = items or ["nobody"]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def listed_names(names: Sequence[Said]) -> Said:
    return Said(listed([name.text for name in names]), listed([name.spoken for name in names]))


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds) if seconds < 20 else round(seconds / 5) * 5, 60)
    parts = [(minutes, "minute"), (rest, "second")]
    return " and ".join(f"{n} {unit}{'s' * (n != 1)}" for n, unit in parts if n) or "No time"


def spelled(address: str) -> Said:
    """An address or a code, spoken so that it can be typed."""
    if address.isalpha():
        return Said(address, ", ".join(address))
    marks = {".": ", dot, ", ":": ", colon, ", "/": ", slash, ", "-": ", dash, "}
    spoken = "".join(f"{c} " if c.isdigit() else marks.get(c, c) for c in address)
    return Said(address, spoken.replace(" ,", ",").strip())

"""The spoken commands, expanded from the templates in phrases.toml."""

import re
import tomllib
from collections.abc import Mapping
from importlib.resources import files
from types import MappingProxyType

DEFAULT_WAKE: tuple[str, ...] = ("narrator", "hey narrator")

_GROUP = re.compile(r"\(([^][()]*)\)|\[([^][()]*)\]")


def expand(template: str) -> list[str]:
    """Every sentence that a template accepts, the plainest first."""
    group = _GROUP.search(template)
    if not group:
        return [" ".join(template.split())]
    choices = group[1].split("|") if group[1] is not None else ["", *group[2].split("|")]
    before, after = template[: group.start()], template[group.end() :]
    return [sentence for choice in choices for sentence in expand(before + choice + after)]


def _load() -> Mapping[str, tuple[str, ...]]:
    templates = tomllib.loads(files(__package__).joinpath("phrases.toml").read_text(encoding="utf-8"))
    return MappingProxyType(
        {
            command: tuple(dict.fromkeys(sentence for form in forms for sentence in expand(form)))
            for command, forms in templates.items()
        }
    )


PHRASES = _load()

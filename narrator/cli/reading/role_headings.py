"""Catches `[[role.snipr.power]]` under `[role.sniper]`, which to TOML is just a second role."""

from collections.abc import Iterator

from narrator.cli.reading.toml_file import Document
from narrator.game.roles.reader import MOST_ROLES
from narrator.game.spelling import SetupError, path_to
from narrator.words.typed_text import nearest, plain, quoted

_ALIKE = 70  # out of 100


def check_role_headings(document: Document) -> None:
    """A role needs no heading of its own, so this refuses only where a look-alike would be left unused."""
    path = path_to(document.data, "role")
    roles = document.data[path[0]] if path else None
    if not isinstance(roles, dict) or len(roles) > MOST_ROLES:
        return
    used = set(_words([*roles.values(), {k: v for k, v in document.data.items() if k not in path}]))
    for name, table in roles.items():
        only_powers = isinstance(table, dict) and [*map(plain, table)] == ["power"]
        if not only_powers or (*path, name) in document.given:
            continue
        others = {plain(other)[:60]: other for other in roles if not {plain(name), plain(other)} <= used}
        others.pop(plain(name)[:60], None)
        if likeliest := nearest(plain(name), others, _ALIKE):
            raise SetupError("role.stray_heading", name=quoted(name), nearest=quoted(others[likeliest])).at(
                *path, name
            )


def _words(value: object) -> Iterator[str]:
    """Every key and text that could name a role, less a seat's gang number."""
    if isinstance(value, str):
        yield plain(value.partition(":")[0])
    elif isinstance(value, dict):
        for key, each in value.items():
            if plain(key) not in ("name", "about", "power"):
                yield from _words([key, each])
    elif isinstance(value, list):
        for each in value:
            yield from _words(each)

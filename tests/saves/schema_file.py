"""`python -m tests.saves.schema_file` adds new fields to narrator/saves/schema.txt. It never removes one."""

import json
import re
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints

from narrator.game.events import Event
from narrator.game.state import State
from narrator.saves import records, schema
from narrator.saves.club.entries import Details
from narrator.saves.club.past import PastGame
from narrator.saves.club.regulars import LeagueSettings
from narrator.table.members import Room

PATH = Path(schema.__file__).with_suffix(".txt")
ROOTS = {
    "Room": Room,
    "Opening": records.Opening,
    "Notes": records.Notes,
    "State": State,
    "Preferences": records.Preferences,
    "PastGame": PastGame,
    "Details": Details,
    "Club": LeagueSettings,
    **schema.EVENTS,
    **schema.ACTIONS,
}
HEADING = """\
# Every field that is stored. A file that lacks one gets the value after "=".
# A record keeps its name here whatever its class is called. Event is any record that has a tag.
"""


def written():
    lines = [line for line in PATH.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    return dict(line.split(": ", 1) for line in lines)


def in_the_code(known):
    """A record takes the name that the field which holds it already gives it."""
    names = {kind: name for name, kind in ROOTS.items()}
    waiting, found = list(names), {}

    def shape(hint, given):
        origin, parts = get_origin(hint), [each for each in get_args(hint) if each is not ...]
        if hint is Event:
            return next(given, "Event")
        if is_dataclass(hint):
            name = next(given, hint.__name__)
            if hint not in names:
                names[hint] = name
                waiting.append(hint)
            return names[hint]
        if origin is Literal:
            return type(parts[0]).__name__
        inner = [shape(each, given) for each in parts]
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(inner))
        if origin is dict:
            return "{{{}: {}}}".format(*inner)
        if origin is tuple and ... not in get_args(hint):
            return f"({', '.join(inner)})"
        if origin in (tuple, list):
            return f"[{inner[0]}]"
        assert hint in (NoneType, bool, int, float, str), f"A file can't hold {hint}: use a tuple or a dict."
        return "null" if hint is NoneType else hint.__name__

    for kind in waiting:
        hints = get_type_hints(kind)
        for each in fields(kind):
            key = f"{names[kind]}.{each.name}"
            given = iter(re.findall(r"[A-Z]\w+", known.get(key, "").split(" = ")[0]))
            found[key] = shape(hints[each.name], given) + _default(each)
    return found


def _default(field):
    value = field.default if field.default_factory is MISSING else field.default_factory()
    if value is MISSING:
        return ""
    return " = " + ("{}" if is_dataclass(value) else json.dumps(json.loads(schema.dump(value))))


if __name__ == "__main__":
    known = written()
    every = in_the_code(known) | known
    PATH.write_text(HEADING + "".join(f"{key}: {every[key]}\n" for key in sorted(every)), encoding="utf-8")
    print(*sorted(every.keys() - known.keys()), sep="\n")

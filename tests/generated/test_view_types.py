"""The pages' types and the manual's tables of fields, from the views' own types."""

import inspect
import json
import re
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from narrator.game.steps import STEPS
from narrator.screens.views import CommonView, OwnView

SCALARS = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


def written(hint):
    """As TypeScript writes it."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(written, parts)))
    if origin is list:
        return f"({each})[]" if "|" in (each := written(parts[0])) else f"{each}[]"
    if origin is dict:
        return f"Record<string, {written(parts[1])}>"
    return SCALARS.get(hint) or hint.__name__


def bases(shape):
    named = re.match(r"class \w+\((.*)\)", inspect.getsource(shape))[1].split(", ")
    return [vars(inspect.getmodule(shape))[base] for base in named if base != "TypedDict"]


def shapes(*hints):
    """Every typed dictionary that these lead to."""
    for hint in hints:
        if is_typeddict(hint):
            yield hint
            yield from shapes(*bases(hint), *get_type_hints(hint).values())
        else:
            yield from shapes(*get_args(hint))


def fields(shape):
    """Its own, without those that it inherits."""
    notes = dict(re.findall(r"^    (\w+): .*?  # (.*)$", inspect.getsource(shape), re.MULTILINE))
    for name, hint in get_type_hints(shape).items():
        if not any(name in get_type_hints(base) for base in bases(shape)):
            yield name + "?" * (name in shape.__optional_keys__), written(hint), notes.get(name, "")


SHAPES = list(dict.fromkeys([CommonView, OwnView, *shapes(CommonView, OwnView)]))


def test_the_pages_types_are_those_of_the_views(matches_file):
    lines = ["// Made by script/generate from narrator/screens/views.py. Don't edit it.", ""]
    lines += ["export type View = CommonView & OwnView;"]
    for shape in SHAPES:
        extends = "".join(f" extends {base.__name__}" for base in bases(shape))
        lines += ["", *[f"/** {shape.__doc__} */"] * bool(shape.__doc__)]
        lines.append(f"export interface {shape.__name__}{extends} {{")
        for name, kind, note in fields(shape):
            lines += [*[f"  /** {note} */"] * bool(note), f"  {name}: {kind};"]
        lines.append("}")
    matches_file("web_companion/pages/types/views.d.ts", "\n".join(lines) + "\n")


def test_the_manual_has_every_field_of_the_views(matches_file):
    lines = [
        "# The view's fields",
        "",
        "A view is one object, with the fields of `CommonView` and `OwnView`.",
    ]
    lines += ["[The phone protocol](protocol.md) says how to get one. `script/generate` writes this page."]
    for shape in SHAPES:
        lines += ["", f"## {shape.__name__}", "", *[shape.__doc__, ""] * bool(shape.__doc__)]
        for name in (base.__name__ for base in bases(shape)):
            lines += [f"It also has the fields of [{name}](#{name.lower()}).", ""]
        lines += ["| field | type | holds |", "|---|---|---|"]
        for name, kind, note in fields(shape):
            lines.append(
                f"| `{name}` | "
                + " or ".join(f"`{each}`" for each in re.split(r" \| (?![^(]*\))", kind)).replace("|", "or")
                + f" | {note} |"
            )
    lines += ["", "## Steps", "", ", ".join(f"`{step}`" for step in STEPS)]
    matches_file("docs/views.md", "\n".join(lines) + "\n")

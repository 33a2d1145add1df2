"""How records are named and written in a file. schema.txt lists every field."""

import json
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from narrator.game.actions import Action
from narrator.game.events import Event
from narrator.game.state import State
from narrator.game.tagged import Tagged

TAG = "is"
EVENTS = {kind.tag: kind for kind in Event.__subclasses__() if kind.tag}
ACTIONS = {kind.tag: kind for kind in Action.__subclasses__() if kind.tag}

T = TypeVar("T")


@cache
def field_names(kind: type) -> tuple[str, ...] | None:
    """None unless it is a record."""
    return tuple(each.name for each in fields(kind)) if is_dataclass(kind) else None


def _plain(value: object) -> object:
    kind: type = type(value)
    if (names := field_names(kind)) is None:
        return to_jsonable_python(value)
    tag = {TAG: value.tag} if isinstance(value, Tagged) and value.tag else {}
    return tag | {name: getattr(value, name) for name in names}


_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, default=_plain).encode


def dump(value: object) -> bytes:
    return _encode(value).encode()


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def load(kind: type[T], data: object) -> T:
    """Raises ValueError if the data doesn't fit."""
    loaded: T = _adapter(kind).validate_python(data)  # type: ignore[arg-type]
    return loaded


def load_state(data: dict[str, Any]) -> State:
    return load(State, _with_events(data))


def _with_events(data: Any) -> Any:
    """With each event loaded, since a field's type doesn't say which it holds."""
    if isinstance(data, list):
        return [_with_events(each) for each in data]
    if not isinstance(data, dict):
        return data
    if isinstance(tag := data.get(TAG), str):
        return load(EVENTS[tag], data)
    return {key: _with_events(value) for key, value in data.items()}

"""The difference between two values, as changes to the first one's JSON.

`[path, value]` sets an item, or adds one at the end. `[path]` cuts a list off at that item.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from narrator.saves.schema import field_names

Path = tuple[str | int, ...]
Change = tuple[Path, object] | tuple[Path]


def between(old: Any, new: Any, path: Path = ()) -> Iterator[Change]:
    """Quick where the two share parts, as successive states do."""
    kind: Any = type(new)
    if kind is not old.__class__:
        yield path, new
    elif (names := field_names(kind)) is not None:
        for name in names:
            if (before := getattr(old, name)) is not (after := getattr(new, name)):
                yield from between(before, after, (*path, name))
    elif kind is dict:
        yield from _between_dicts(old, new, path)
    elif kind is tuple or kind is list:
        yield from _between_lists(old, new, path)
    elif old != new:
        yield path, new


def _between_dicts(old: dict[Any, Any], new: dict[Any, Any], path: Path) -> Iterator[Change]:
    # Order counts: it says who picked first.
    if list(old) != list(new)[: len(old)]:
        yield path, new
        return
    for key, after in new.items():
        name = "null" if key is None else str(key)
        if key not in old:
            yield (*path, name), after
        elif old[key] is not after:
            yield from between(old[key], after, (*path, name))


def _between_lists(old: Any, new: Any, path: Path) -> Iterator[Change]:
    if not old or not new or isinstance(new[0], int):
        if old != new:
            yield path, new
        return
    shared = min(len(old), len(new))
    if old[:shared] != new[:shared]:
        for index in range(shared):
            if old[index] is not new[index]:
                yield from between(old[index], new[index], (*path, index))
    for index in range(shared, len(new)):
        yield (*path, index), new[index]
    if shared < len(old):
        yield ((*path, shared),)


def apply(document: Any, changes: Iterable[list[Any]]) -> None:
    for (*parents, last), *value in changes:
        holder = document
        for key in parents:
            holder = holder[key]
        if not value:
            del holder[last:]
        elif isinstance(holder, list):
            holder[last : last + 1] = value
        else:
            holder[last] = value[0]

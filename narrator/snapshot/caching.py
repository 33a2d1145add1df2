"""A cache for pure functions whose arguments can be compared but not hashed."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

_KEPT = 64  # enough for a full table, read in two languages


def cached(function: Callable[[*Arguments], T], kept: int = _KEPT) -> Callable[[*Arguments], T]:
    """The key is the whole input. Equal arguments give the same object, which need not be encoded again."""
    keys: list[tuple[*Arguments]] = []
    results: list[T] = []

    @wraps(function)
    def remembering(*arguments: *Arguments) -> T:
        if keys and keys[0] == arguments:
            return results[0]
        place = [*keys, arguments].index(arguments)
        if place == len(keys):
            results.append(function(*arguments))
            keys.append(arguments)
        # The most recently used come first, and are the last to be forgotten.
        keys.insert(0, keys.pop(place))
        results.insert(0, results.pop(place))
        del keys[kept:], results[kept:]
        return results[0]

    return remembering

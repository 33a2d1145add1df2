"""A cache for pure functions whose arguments can be compared but not hashed."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

_KEPT = 64  # enough for a full table, read in two languages


def cached(function: Callable[[*Arguments], T]) -> Callable[[*Arguments], T]:
    """The key is the whole input. Equal arguments give the same object, which need not be encoded again."""
    keys: list[tuple[*Arguments]] = []
    results: list[T] = []

    @wraps(function)
    def remembering(*arguments: *Arguments) -> T:
        place = [*keys, arguments].index(arguments)
        if place == len(keys):
            results.append(function(*arguments))
            keys.append(arguments)
        if place:  # The most recently used come first, and are the last to be forgotten.
            keys.insert(0, keys.pop(place))
            results.insert(0, results.pop(place))
            del keys[_KEPT:], results[_KEPT:]
        return results[0]

    return remembering

"""What is to be said, before it is put into a language."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

ISOLATES = ("\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}")


class Said(NamedTuple):
    """Someone's own text, which is shown exactly as typed and may be pronounced another way."""

    text: str
    spoken: str
    gender: str = "other"  # a message reads it as `$SLOT_gender`


class Inflected(str):
    """A story pack's name for something. A message reads its gender, and asks for a case with FORM()."""

    gender: str = "other"
    forms: Mapping[str, str] = {}
    source: Callable[[Any], "Value"] | None = None  # gets the same thing from another language's `Words`


@dataclass(frozen=True)
class Listed:
    """Several values, joined as the language joins them."""

    items: tuple["Value", ...]
    joiner: Literal["and", "or"] = "and"


@dataclass(init=False, slots=True)
class Phrase:
    """A message's key, `file.message`, with the values of its slots."""

    key: str
    values: Mapping[str, "Value"]

    def __init__(self, key: str, /, **values: "Value") -> None:
        self.key, self.values = key, values

    def __hash__(self) -> int:
        return hash((self.key, *self.values))


Value = str | int | float | Said | Listed | Phrase


def gender_of(value: Value) -> str:
    if isinstance(value, Listed):
        return gender_of_group([gender_of(each) for each in value.items])
    return value.gender if isinstance(value, Said | Inflected) else "other"


def gender_of_group(genders: Sequence[str]) -> str:
    """Two or more people are `males`, `females` or just `several`."""
    if len(genders) < 2:
        return genders[0] if genders else "other"
    return f"{genders[0]}s" if set(genders) in ({"male"}, {"female"}) else "several"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def isolated(text: str) -> str:
    """For a value in a sentence, where two right-to-left names would swap places around a comma."""
    if text.isascii() or ISOLATES[0] in text:
        return text
    return text.join(ISOLATES) if {"R", "AL"} & set(map(unicodedata.bidirectional, text)) else text

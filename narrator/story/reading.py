"""Checks the values in a pack, and names the key of any that is wrong."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass

from narrator.story.template import FLOURISH, SLOT

LONGEST_TEXT = 1_000
DEEPEST_PHRASE = 10


class PackError(ValueError):
    """Gives the key and the cause."""


def plain(name: object) -> str:
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", str(name)).strip().casefold())


def _shown(text: object) -> str:
    typed = str(text)
    return "".join(each if each.isprintable() else "?" for each in typed[:60]) + "..." * (len(typed) > 60)


def _nearest(typed: str, valid: Collection[str]) -> str:
    return difflib.get_close_matches(typed[:60], sorted(valid), n=1, cutoff=0.0)[0]


@dataclass(frozen=True)
class Entry:
    """A value, and the key at which it was found."""

    value: object
    key: str = ""

    def error(self, cause: str) -> PackError:
        return PackError(f"{self.key}: {cause}" if self.key else cause)

    def table(self, valid: Collection[str] | None = None) -> dict[str, "Entry"]:
        if not isinstance(self.value, Mapping):
            raise self.error("expected a table of keys and values")
        entries: dict[str, Entry] = {}
        for typed, value in self.value.items():
            name, entry = plain(typed), Entry(value, f"{self.key}.{_shown(typed)}".removeprefix("."))
            if valid is not None and name not in valid:
                raise entry.error(f'there is no such key; the nearest is "{_nearest(name, valid)}"')
            if name in entries:
                raise entry.error("this key is given twice")
            entries[name] = entry
        return entries

    def each(self) -> Iterator["Entry"]:
        """A lone value counts as a list of one."""
        if isinstance(self.value, list | tuple):
            yield from (Entry(value, f"{self.key}[{at}]") for at, value in enumerate(self.value, 1))
        else:
            yield self

    def flag(self) -> bool:
        word = plain(self.value)
        if word not in ("true", "yes", "y", "on", "1", "false", "no", "n", "off", "0"):
            raise self.error(f'expected true or false, not "{_shown(self.value)}"')
        return word in ("true", "yes", "y", "on", "1")

    def one_of(self, valid: Collection[str]) -> str:
        word = plain(self.value)
        if word not in valid:
            raise self.error(f'"{_shown(self.value)}" is unknown; the nearest is "{_nearest(word, valid)}"')
        return word

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("expected text in quotes")
        text = " ".join(self.value.split())
        if not text:
            raise self.error("the text is empty")
        if len(text) > LONGEST_TEXT:
            raise self.error(f"the text is over {LONGEST_TEXT} characters long")
        if re.search(r"[\x00-\x1f\x7f-\x9f]", text):
            raise self.error("the text holds a control character")
        return text

    def name(self) -> str:
        """Text that is put into templates, and isn't one."""
        text = self.text()
        if re.search(r"[{}\[\]]", text):
            raise self.error("this is a name, so it can't hold braces or square brackets")
        if len(text) > 60:
            raise self.error("a name can't be over 60 characters long")
        return text

    def template(self) -> str:
        text = self.text()
        if re.search(r"[{}]", SLOT.sub("", text)):
            raise self.error("a brace has no partner; write a slot as {name}")
        if re.search(r"[\[\]]", FLOURISH.sub("", text)):
            raise self.error("a square bracket has no partner, or is inside another pair")
        return SLOT.sub(lambda slot: "{" + re.sub("[ -]+", "_", slot[1].strip().casefold()) + "}", text)

    def check_slots(
        self, used: Collection[str], valid: Collection[str], phrases: Collection[str] = ()
    ) -> None:
        for slot in sorted(used):
            if slot not in valid:
                nearest = _nearest(slot, [*valid, *phrases])
                raise self.error(
                    f"{{{_shown(slot)}}} has no value here; the nearest that has is {{{nearest}}}"
                )


@dataclass(frozen=True)
class Reach:
    """The most that a template can become."""

    length: int
    slots: frozenset[str]
    depth: int = 0


class Phrases:
    """Named lists that stories draw from. Each is measured once and never expanded, so checking is quick."""

    def __init__(self, entries: Mapping[str, Entry], taken: Collection[str]) -> None:
        self._entries, self._taken = entries, taken
        self._reach: dict[str, Reach] = {}
        self.choices = {name: [each.template() for each in entry.each()] for name, entry in entries.items()}
        for name, entry in entries.items():
            if name in taken:
                raise entry.error(f"{{{name}}} is already a slot; give the phrase another name")
            if not self.choices[name]:
                raise entry.error("the list is empty")
            if any("[" in choice for choice in self.choices[name]):
                raise entry.error("square brackets belong in a story, not in a phrase")
        for name in entries:
            self._measure_phrase(name, ())

    def measure(self, template: str, entry: Entry, path: tuple[str, ...] = ()) -> Reach:
        length, depth, slots = len(template), 0, set[str]()
        for slot in SLOT.findall(template):
            reach = self._measure_phrase(slot, path) if slot in self.choices else Reach(0, frozenset([slot]))
            length, depth = length + reach.length, max(depth, reach.depth)
            slots |= reach.slots
        if length > LONGEST_TEXT:
            raise entry.error(f"its phrases can expand to over {LONGEST_TEXT} characters")
        return Reach(length, frozenset(slots), depth)

    def _measure_phrase(self, name: str, path: tuple[str, ...]) -> Reach:
        entry = self._entries[name]
        if name in path:
            cycle = " -> ".join(map(_shown, (*path[path.index(name) :], name)))
            raise entry.error(f"the phrase uses itself, in a cycle: {cycle}")
        if name not in self._reach and len(path) < DEEPEST_PHRASE:
            reaches = [self.measure(choice, entry, (*path, name)) for choice in self.choices[name]]
            slots = frozenset(slot for reach in reaches for slot in reach.slots)
            entry.check_slots(slots, self._taken, self.choices)
            self._reach[name] = Reach(
                max(reach.length for reach in reaches), slots, 1 + max(reach.depth for reach in reaches)
            )
        if name not in self._reach or self._reach[name].depth > DEEPEST_PHRASE:
            raise entry.error(f"phrases are nested more than {DEEPEST_PHRASE} deep")
        return self._reach[name]

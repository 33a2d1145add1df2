"""Checks the values in a pack, and names the key of any that is wrong."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain

from narrator.story.packs.contents import Noun
from narrator.story.text.template import FLOURISH, OTHERWISE, SLOT, settle
from narrator.words.language import WordedError
from narrator.words.phrase import Phrase, Value
from narrator.words.typed_text import nearest, one_line, plain, quoted, steers_text, truth

LONGEST_TEXT = 1_000
LONGEST_NAME = 60
_PEOPLE = ("male", "female")

# What a value can be, for a line that agrees with it.
_BRANCHES = (
    *("male", "female", "neuter", "several", "males", "females", "typed", "mass"),
    *("zero", "one", "two", "few", "many", OTHERWISE),
)


class PackError(WordedError):
    """Gives the key and the cause."""


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Errors raised inside are in this file or folder."""
    try:
        yield
    except WordedError as error:
        if error.phrase.key == "pack.in_file":
            raise
        raise PackError("pack.in_file", file=str(source), cause=error.phrase) from None


def shown(text: object) -> str:
    return quoted(text, marks="")


def _slot_name(typed: str) -> str:
    return re.sub("[ -]+", "_", typed.strip().casefold())


@dataclass(frozen=True)
class PackEntry:
    """A value, and the key at which it was found."""

    value: object
    key: str = ""

    def error(self, cause: str, /, **values: Value) -> PackError:
        if not self.key:
            return PackError(f"pack.{cause}", **values)
        return PackError("pack.at_key", key=self.key, cause=Phrase(f"pack.{cause}", **values))

    def unknown(self, valid: Iterable[str]) -> PackError:
        return self.error("unknown", word=shown(self.value), nearest=nearest(plain(self.value), valid))

    def table(self, valid: Collection[str] | None = None) -> dict[str, "PackEntry"]:
        if not isinstance(self.value, Mapping):
            raise self.error("not_a_table")
        entries: dict[str, PackEntry] = {}
        for typed, value in self.value.items():
            name, entry = plain(typed), self._under(shown(typed), value)
            if valid is not None and name not in valid:
                raise entry.error("no_such_key", nearest=nearest(name, valid))
            if name in entries:
                raise entry.error("repeated")
            entries[name] = entry
        return entries

    def parts(self, valid: Collection[str]) -> Callable[..., "PackEntry"]:
        """Finds a key of this table. One that is given no default is required."""
        entries = self.table(valid)

        def part(key: str, default: object = None, /) -> PackEntry:
            if key not in entries and default is None:
                raise self.error("needs", key=key)
            return entries.get(key) or self._under(key, default)

        return part

    def _under(self, key: str, value: object) -> "PackEntry":
        return PackEntry(value, f"{self.key}.{key}".removeprefix("."))

    def each(self) -> list["PackEntry"]:
        """A lone value counts as a list of one."""
        if isinstance(self.value, list | tuple):
            return [PackEntry(value, f"{self.key}[{at}]") for at, value in enumerate(self.value, 1)]
        return [self]

    def some(self) -> list["PackEntry"]:
        if not (entries := self.each()):
            raise self.error("empty_list")
        return entries

    def only(self) -> "PackEntry":
        first, *more = self.some()
        if more:
            raise self.error("one_text")
        return first

    def flag(self) -> bool:
        if (flag := truth(self.value)) is None:
            raise self.error("not_a_flag", word=shown(self.value))
        return flag

    def one_of(self, valid: Collection[str]) -> str:
        if plain(self.value) not in valid:
            raise self.unknown(valid)
        return plain(self.value)

    def _string(self) -> str:
        if not isinstance(self.value, str):
            raise self.error("not_text")
        return self.value

    def text(self) -> str:
        text = one_line(self._string())
        if not text:
            raise self.error("empty_text")
        if len(text) > LONGEST_TEXT:
            raise self.error("long_text", most=str(LONGEST_TEXT))
        if steers_text(text):
            raise self.error("control_character")
        return text

    def name(self) -> str:
        """Text that is put into templates, and isn't one."""
        text = self.text()
        if re.search(r"[{}\[\]]", text):
            raise self.error("marks_in_name")
        if len(text) > LONGEST_NAME:
            raise self.error("long_name", most=LONGEST_NAME)
        return text

    def template(self) -> str:
        def joined(_: str, branches: dict[str, str]) -> str:
            if OTHERWISE not in branches:
                raise self.error("no_other")
            if any(re.search(r"[\[\]]", FLOURISH.sub("", each)) for each in branches.values()):
                raise self.error("lone_bracket")
            return " ".join(branches.values())

        text = self.text()
        if re.search(r"[{}]", SLOT.sub("", settle(text, joined))):
            raise self.error("lone_brace")
        if re.search(r"[\[\]]", FLOURISH.sub("", text)):
            raise self.error("lone_bracket")
        return SLOT.sub(lambda slot: "{" + ":".join(map(_slot_name, slot[1].split(":"))) + "}", text)

    def check_slots(self, used: Iterable[str], valid: Collection[str], *others: Iterable[str]) -> None:
        """`others` may be offered as the nearest, too."""
        for slot in sorted(used):
            if slot not in valid:
                likeliest = nearest(slot, chain(valid, *others))
                raise self.error("no_value", slot=f"{{{shown(slot)}}}", nearest=f"{{{likeliest}}}")

    def check_forms(self, template: str, used: Iterable[str], forms: Collection[str]) -> set[str]:
        """Returns the slots without their forms. One with an unknown form is left whole, and has no value."""
        pairs = {slot: slot.partition(".") for slot in used}
        slots = {name if form in forms else slot for slot, (name, _, form) in pairs.items()}

        def check(slot: str, branches: dict[str, str]) -> str:
            valid = (OTHERWISE, *forms) if slot == "form" else _BRANCHES
            for key in (key for key in branches if key not in valid and not key.isdecimal()):
                raise PackEntry(key, self.key).unknown(valid)
            slots.add(slot)
            return ""

        settle(template, check)
        return slots

    def pattern(self) -> re.Pattern[str]:
        try:
            return re.compile(self._string())
        except re.error as error:
            raise self.error("bad_pattern", cause=str(error)) from None

    def letters(self) -> str:
        """What goes between a pattern's square brackets."""
        return PackEntry(f"[{self.text()}]", self.key).pattern().pattern[1:-1]

    def replacement(self, pattern: re.Pattern[str]) -> str:
        try:
            pattern.sub(self._string(), "")
        except (re.error, IndexError) as error:
            raise self.error("bad_pattern", cause=str(error)) from None
        return self._string()

    def rewrites(self) -> list[tuple[re.Pattern[str], str]]:
        rules = []
        for entry in self.each():
            if len(pair := entry.each()) != 2:
                raise entry.error("not_a_pair")
            rules.append((pattern := pair[0].pattern(), pair[1].replacement(pattern)))
        return rules

    def noun(self, forms: Collection[str], holders: Collection[str] = _PEOPLE) -> Noun:
        if not isinstance(self.value, Mapping):
            return Noun(self.name())
        part, given = self.parts(("text", "gender", *forms, *holders)), self.table()
        return Noun(
            part("text").name(),
            part("gender", "other").one_of((*_PEOPLE, "neuter", "several", "other")),
            {form: given[form].name() for form in forms if form in given and form != "text"},
            {gender: given[gender].noun(forms, ()) for gender in holders if gender in given},
        )

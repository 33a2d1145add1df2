"""Puts phrases into one language, from the Fluent files in its folder."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from narrator.words.numbers import Numbers
from narrator.words.phrase import Inflected, Listed, Phrase, Said, Value, gender_of, isolated

if TYPE_CHECKING:
    from narrator.words.message_file import MessageFile

ENGLISH = "en"
PLAIN_FORM = "text"

_CODE = re.compile(r"([a-z]{2,3}|[a-z]{5,8})(-([a-z]{2}|\d{3}|[a-z]{4,8}))?", re.IGNORECASE)
_UNDETERMINED = "und"


class Language:
    """A message is parsed when it is first needed. What the folder lacks is said in `fallback`."""

    def __init__(self, folder: Path, fallback: "Language | None" = None) -> None:
        self.folder, self._fallback = folder, fallback
        # A browser refuses a tag of any other shape.
        tag = folder.name.replace("_", "-")
        self.code = tag if _CODE.fullmatch(tag) else _UNDETERMINED
        self._files: dict[tuple[str, bool], MessageFile] = {}
        self._fixed: dict[str, str] = {}

    def __reduce__(self) -> tuple[Callable[[str], "Language"], tuple[str]]:
        return find_language, (self.id,)

    @property
    def id(self) -> str:
        """What `find_language` takes: the code of a built-in language, or the path of any other."""
        return self.code if self.folder.parent == Path(__file__).parent else str(self.folder)

    @cached_property
    def numbers(self) -> Numbers:
        return Numbers(self.code)

    def text(self, key: str, /, **values: Value) -> str:
        """For the eye. Numbers are written as amounts ("8,642"), so pass a port or a line as text."""
        if values:
            return self._format(key, values, aloud=False)
        if key not in self._fixed:
            self._fixed[key] = self._format(key, values, aloud=False)
        return self._fixed[key]

    def written(self, value: Value) -> str:
        return str(self._in_words(value, aloud=False))

    def spoken(self, value: Value) -> str:
        """For the ear: names are as they are pronounced."""
        return str(self._in_words(value, aloud=True))

    def joined(self, items: Sequence[str], joiner: str) -> str:
        """Two or more things that are already in words, as a list with "and" or "or"."""
        most = self.text("list.between").join(items[:-1])
        return self._format(f"list.{joiner}", {"most": most, "last": items[-1]}, aloud=False)

    def has(self, key: str) -> bool:
        file, _, message = key.partition(".")
        return self._messages(file).has(message) or bool(self._fallback and self._fallback.has(key))

    def fixed_phrases(self, file: str) -> list[Phrase]:
        """The messages of a file that have no slot."""
        from fluent.syntax import ast, parse

        entries = parse(self.source(f"{file}.ftl"), with_spans=False).body
        return [
            Phrase(f"{file}.{each.id.name}")
            for each in entries
            if isinstance(each, ast.Message) and each.value
            if all(isinstance(part, ast.TextElement) for part in each.value.elements)
        ]

    def _format(self, key: str, values: Mapping[str, Value], aloud: bool, form: str = PLAIN_FORM) -> str:
        file, _, name = key.partition(".")
        try:
            # English spells out no number, so one copy of a file serves the eye and the ear.
            messages = self._messages(file, aloud and self._fallback is not None)
            return messages.format(name, self._slots(values, aloud, form))
        except LookupError as error:
            if self._fallback:
                return self._fallback._format(key, values, aloud)
            raise LookupError(f"{self.code}: {key}: {error}") from None

    def _slots(self, values: Mapping[str, Value], aloud: bool, form: str) -> dict[str, Any]:
        from narrator.words.message_file import SlotText

        slots: dict[str, Any] = {"form": form}
        for slot, value in values.items():
            slots[f"{slot}_gender"] = gender_of(value)
            slots[f"{slot}_count"] = len(value.items) if isinstance(value, Listed) else 1
        for slot, value in values.items():
            slots[slot] = text = self._in_a_sentence(value, aloud)
            if isinstance(text, str):
                typed = isinstance(value, Said) and not isinstance(value.text, Inflected)
                slots[slot] = SlotText(text, partial(self._in_a_sentence, value, aloud), typed)
        return slots

    def _in_a_sentence(self, value: Value, aloud: bool, form: str = PLAIN_FORM) -> str | int | float:
        words = self._in_words(value, aloud, form)
        return isolated(str(words)) if isinstance(value, str | Said) and not aloud else words

    def _in_words(self, value: Value, aloud: bool, form: str = PLAIN_FORM) -> str | int | float:
        if isinstance(value, Said):
            value = value.spoken if aloud else value.text
        if isinstance(value, Phrase):
            if value.values or form != PLAIN_FORM or (aloud and self._fallback):
                return self._format(value.key, value.values, aloud, form)
            return self.text(value.key)
        if isinstance(value, Listed):
            items = [str(self._in_a_sentence(each, aloud, form)) for each in value.items]
            if len(items) > 1:
                return self.joined(items, value.joiner)
            return items[0] if items else self._format("list.empty", {}, aloud, form)
        return value.forms.get(form, value) if isinstance(value, Inflected) else value

    def _messages(self, file: str, aloud: bool = False) -> "MessageFile":
        if (file, aloud) not in self._files:
            # Imported late, so that a command that prints no sentence starts sooner.
            from narrator.words.message_file import MessageFile

            spell = self._spell if aloud else lambda count, _: count
            self._files[file, aloud] = MessageFile(self.source(f"{file}.ftl"), self.numbers.locale, spell)
        return self._files[file, aloud]

    def _spell(self, count: Any, rules: str) -> Any:
        return self.numbers.spelt(int(count), rules) if isinstance(count, int) else count

    def table(self, name: str) -> dict[str, Any]:
        """One of its TOML files. Empty if there is no such file. Raises WordedError."""
        import tomli

        try:
            return tomli.loads((self.folder / name).read_text(encoding="utf-8-sig"))
        except FileNotFoundError:
            return {}
        except (OSError, ValueError, RecursionError) as error:
            cause = getattr(error, "strerror", None) or error
            raise WordedError("toml.unreadable", cause=str(cause)) from None

    def source(self, name: str) -> str:
        """One of its files. Empty if there is no such file."""
        path = self.folder / name
        try:
            return path.read_text(encoding="utf-8-sig") if path.exists() else ""
        except UnicodeDecodeError:
            raise WordedError("languages.not_utf8", file=str(path)) from None
        except OSError as error:
            raise WordedError("languages.unreadable", file=str(path), cause=str(error.strerror)) from None


@cache
def english() -> Language:
    return Language(Path(__file__).with_name(ENGLISH))


@cache
def built_in_languages() -> tuple[Language, ...]:
    """English, then every other folder of words."""
    folders = filter(_has_words, Path(__file__).parent.iterdir())
    return english(), *(Language(each, english()) for each in sorted(folders) if each.name != ENGLISH)


def find_language(name: str) -> Language:
    """By a built-in language's code ("es", "es_MX"), or by the path of a folder. Raises WordedError."""
    known = {each.code.lower(): each for each in built_in_languages()}
    code = name.strip().lower().replace("_", "-")
    with suppress(OSError, RuntimeError):  # too long for a path, or in nobody's home
        if code and code not in known and (folder := Path(name).expanduser()).is_dir():
            return _from_folder(folder.resolve())
    if found := known.get(code) or (_CODE.fullmatch(code) and known.get(code.partition("-")[0])):
        return found
    raise WordedError("languages.unknown", name=name[:200], known=Listed(tuple(known), "or"))


@cache
def _from_folder(folder: Path) -> Language:
    for language in built_in_languages():
        if language.folder.resolve() == folder:
            return language
    language = Language(folder, english())
    if not _has_words(folder):
        raise WordedError("languages.no_words", folder=str(folder))
    # A file that can't be read is better refused now than in the middle of a game.
    for file in sorted(folder.glob("*.ftl")):
        language.source(file.name)
    return language


def _has_words(folder: Path) -> bool:
    return any(any(folder.glob(part)) for part in ("*.ftl", "language.toml", "stories", "requests"))


class WordedError(Exception):
    """Carries a phrase, so that whoever shows the error can do so in the reader's language."""

    def __init__(self, key: str, /, **values: Value) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, **values)

    @classmethod
    def of(cls, phrase: Phrase) -> Self:
        return cls(phrase.key, **phrase.values)

    def __str__(self) -> str:
        return english().written(self.phrase)

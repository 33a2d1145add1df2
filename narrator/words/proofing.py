"""What the checks of a language's messages, stories and requests have in common."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from narrator.words.language import Language, WordedError, english
from narrator.words.phrase import Phrase, Value

_SENTENCE = re.compile(r"(?:[A-Za-z']+[ ,.]+){3}[A-Za-z]")  # a shorter text may be the same in two languages


class Fault(NamedTuple):
    file: str
    key: str  # empty for the whole file
    cause: Phrase | None = None  # None: it is lacking, and English stands in


class Proof:
    """The faults found so far in one language's folder. Unlike a game, it goes on after a mistake."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self.faults: list[Fault] = []

    @property
    def mistakes(self) -> list[Fault]:
        return [each for each in self.faults if each.cause]

    def fault(self, file: str, key: str, cause: str, /, **values: Value) -> None:
        self.faults.append(Fault(file, key, Phrase(f"languages.{cause}", **values)))

    def lacks(self, file: str, keys: Iterable[str] = ("",)) -> None:
        self.faults += [Fault(file, key) for key in keys]

    def finds(self, path: str) -> bool:
        """Whether a file or folder is there. If not, it is noted as lacking."""
        if not (found := (self.language.folder / path).exists()):
            self.lacks(path)
        return found

    def compare(self, file: str, given: Mapping[str, object], model: Mapping[str, object]) -> None:
        """Notes each English text that is missing, or was copied and never translated."""
        for key, text in model.items():
            copied = given.get(key) == text and self.language is not english() and _SENTENCE.search(str(text))
            if copied or key not in given:
                self.lacks(file, [key])

    @contextmanager
    def trying(self, file: str) -> Iterator[None]:
        """An error raised inside is noted as a mistake in this file, and goes no further."""
        try:
            yield
        except WordedError as error:
            cause = error.phrase.values["cause"] if error.phrase.key == "pack.in_file" else error.phrase
            assert isinstance(cause, Phrase)
            self.faults.append(Fault(file, "", cause))

    def tables(self, files: Iterable[str]) -> dict[str, dict[str, Any]]:
        """Those of these TOML files that can be read, by name."""
        read = {}
        for file in files:
            with self.trying(file):
                read[file] = self.language.table(file)
        return read

"""What to listen for, and with what."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal
from unicodedata import normalize

from voice_models.report import ReportedError

RATE = 16_000

Mode = Literal["room", "hold", "off"]


class HearingError(ReportedError):
    """A recogniser or a recording can't be used."""


def unstressed(text: str) -> str:
    """A Russian name may carry a stress mark for the voice. No recogniser writes one."""
    return normalize("NFC", text).replace("\u0301", "")


def spelt_words(text: str) -> list[str]:
    """With no punctuation, as recognisers write them."""
    return re.findall(r"\w+(?:'\w+)*", unstressed(text).replace("\u2019", "'"))


def bare_words(text: str) -> str:
    return " ".join(spelt_words(text.lower()))


@dataclass(frozen=True)
class Habits:
    """How a language's speakers call on a machine."""

    openers: Sequence[str] = ()  # May come before any wake word: "hey".
    gossip: Sequence[str] = ()  # After the wake word, these show that it is talked about and not to.
    words: Sequence[str] = ()  # Of the game, which a recogniser might spell otherwise.


@dataclass(frozen=True)
class Names:
    """What the slots of a request may hold just now."""

    vocabulary: Mapping[str, Any] = field(default_factory=dict)  # See understanding.slots.Vocabulary.
    likely: Sequence[str] = ()  # Those worth telling a transcriber of, the likeliest first.


@dataclass(frozen=True)
class EarsConfig:
    grammar: Mapping[str, Any] = field(repr=False)  # See Understander.
    wake: Sequence[str]
    engine: str = "auto"  # Or a spotter in the table of engines. With "none", only typed requests are read.
    folders: Mapping[str, Path] = field(default_factory=dict)  # The user's own models, by engine.
    microphone: str | None = None
    language: str = "en"
    habits: Habits = Habits()

    def __post_init__(self) -> None:
        object.__setattr__(self, "wake", tuple(dict.fromkeys(bare_words(wake) or wake for wake in self.wake)))

    @property
    def commands(self) -> dict[str, str]:
        """Each fixed phrase's command."""
        return {bare_words(text): name for name, forms in self.grammar["phrases"].items() for text in forms}

    @property
    def answers(self) -> dict[str, str]:
        return {bare_words(text): name for name, forms in self.grammar["answers"].items() for text in forms}

    @property
    def short_wakes(self) -> list[str]:
        """The wake phrases to spot: whoever says "hey narrator" has also said "narrator"."""
        return [wake for wake in self.wake if not any(wake.endswith(f" {other}") for other in self.wake)]

    @property
    def wake_words(self) -> set[str]:
        return {word for wake in self.wake for word in wake.split()}

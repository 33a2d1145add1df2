"""The template language: `{slot}` is a value, and `[a sentence]` is for theatrical games only.

A value is put in once and never read again, so a name can't act as a template.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from narrator.story.english import article, capital, listing
from narrator.story.lines import PAUSE, Line

SLOT = re.compile(r"\{([^{}]*)\}")
FLOURISH = re.compile(r"\[([^\[\]]*)\]")

_BREAK = re.compile(
    r"(?:(?<=[.!?])|(?<=[.!?][\"”]))(?<!\b[DM]r\.)(?<!\bMrs\.)(?<!\bMs\.)(?<!\bSt\.)(?<!\b[A-Z]\.) (?![a-z])"
)
_ARTICLE = re.compile(r"\b([Aa])n? $")
_NAME_SLOTS = ("name", "names", "who")
_SECONDS_BEFORE_A_NAME = 0.7


@dataclass(frozen=True)
class Said:
    """A player's own text, which is shown exactly as typed and may be pronounced another way."""

    text: str
    spoken: str


Value = str | Said
Values = Mapping[str, Value]


def joined(items: Sequence[Said], last: str = "and") -> Said:
    return Said(listing([each.text for each in items], last), listing([each.spoken for each in items], last))


def expand(template: str, phrases: Mapping[str, Sequence[str]], chance: Random) -> str:
    """Draws the pack's phrases, which were checked for cycles and size when it was loaded."""

    def draw(slot: re.Match[str]) -> str:
        return expand(chance.choice(phrases[slot[1]]), phrases, chance) if slot[1] in phrases else slot[0]

    return SLOT.sub(draw, template)


def sentences(template: str, theatrical: bool = False) -> list[str]:
    kept = " ".join(FLOURISH.sub(r"\1" if theatrical else "", template).split())
    return _BREAK.split(kept) if kept else []


def fill(sentence: str, values: Values, pause_at: str | None = None) -> Said:
    """Mends "a" or "an" before a value, and capitalises one of the pack's that starts the sentence."""
    text = spoken = ""
    pieces = SLOT.split(sentence)
    for words, slot in zip(pieces[::2], pieces[1::2], strict=False):
        value = values[slot]
        if isinstance(value, str):
            value = value if text or words.strip('"“') else capital(value)
            value = Said(value, value)
        words = _ARTICLE.sub(rf"\1{article(value.spoken)[1:]} ", words)
        text += words.replace(PAUSE, " ") + value.text
        spoken += words
        if slot == pause_at:
            spoken, pause_at = spoken.rstrip() + PAUSE if spoken else "", None
        spoken += value.spoken
    return Said(text + pieces[-1].replace(PAUSE, " "), spoken + pieces[-1])


def render(
    told: Sequence[str],
    values: Values,
    kind: Literal["script", "story"],
    fact: bool = False,
    suspense: bool = False,
) -> list[Line]:
    """With `suspense`, the narrator pauses before the first player who is named."""
    lines = []
    for sentence in told:
        named = next((slot for slot in SLOT.findall(sentence) if suspense and slot in _NAME_SLOTS), None)
        said = fill(sentence, values, named)
        leads = named is not None and sentence.startswith(f"{{{named}}}")
        lines.append(Line(said.text, said.spoken, kind, _SECONDS_BEFORE_A_NAME * leads, fact=fact))
        suspense = suspense and named is None
    return lines

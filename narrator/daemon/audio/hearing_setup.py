"""Turns a language and a table into the plain data that the listener takes."""

from collections.abc import Mapping, Sequence
from dataclasses import fields
from pathlib import Path

from narrator.daemon.audio.interpreter import grammar_for
from narrator.requests.folder import table
from narrator.requests.names import Seat, vocabulary
from narrator.requests.phrases import wake_words
from narrator.words.language import Language
from voice_models.hearing.config import EarsConfig, Habits, Names, unstressed

Titles = Mapping[str, Sequence[str]]


def ears_config(
    language: Language,
    engine: str = "auto",
    wake: str | None = None,
    folders: Mapping[str, Path] | None = None,
    microphone: str | None = None,
) -> EarsConfig:
    wakes = [wake] if wake else wake_words(language)
    habits = Habits(*(table(language, "hearing").get(each.name, ()) for each in fields(Habits)))
    return EarsConfig(grammar_for(language), wakes, engine, folders or {}, microphone, language.code, habits)


def names(
    language: Language,
    seats: Sequence[Seat] = (),
    roles: Titles | None = None,
    presets: Titles | None = None,
    theme: str | None = None,
) -> Names:
    """A recogniser is told a name's respelling, if it has one, since that is how it sounds."""
    players = [unstressed(seat if isinstance(seat, str) else seat[-1]) for seat in seats]
    titles = [each[0] for each in (roles or {}).values() if each]
    return Names(vocabulary(language, seats, roles, presets, theme), [*players, *titles])

"""The host's settings, which change how the show runs and never the rules."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from narrator.saves.records import Settings
from narrator.show.ports import Voice
from narrator.show.stage.language import VoiceLanguage
from narrator.snapshot.seat import Choice, SettingChoices
from narrator.table.refusal import RefusalError
from narrator.words.language import Language
from narrator.words.phrase import Listed, Phrase
from narrator.words.typed_text import plain, truth


def _worded(key: str, choices: Mapping[Choice, str] | Sequence[str]) -> SettingChoices:
    named = choices if isinstance(choices, Mapping) else {word: word for word in choices}
    return {choice: Phrase(f"setting.{key}_{word}") for choice, word in named.items()}


_SWITCH: dict[Choice, str] = {True: "on", False: "off"}
_CHOICES: dict[str, Mapping[Choice, str] | Sequence[str]] = {
    "listening": ("room", "hold", "off"),
    "story": ("brief", "normal", "theatrical"),
    "speed": {0.75: "slowest", 0.87: "slower", 1.0: "normal", 1.15: "faster", 1.3: "fastest"},
    "volume": {0.25: "quietest", 0.4: "quiet", 0.6: "softer", 0.8: "normal", 1.0: "loudest"},
    "table_sound": _SWITCH,
    "hints": _SWITCH,
    "bot_level": ("easy", "normal", "sharp", "random"),
}
SETTINGS = {key: _worded(key, choices) for key, choices in _CHOICES.items()}


def offered(voice: Voice, language: VoiceLanguage) -> dict[str, SettingChoices]:
    """With those whose choices depend on this machine."""
    return _offered(tuple(voice.voices()), tuple(language.known.values()))


@lru_cache(maxsize=2)
def _offered(voices: tuple[str, ...], languages: tuple[Language, ...]) -> dict[str, SettingChoices]:
    known = dict(SETTINGS)
    if voices:
        known["voice"] = {"": Phrase("setting.voice_default"), **{name: name for name in voices}}
    if len(languages) > 1:
        known["language"] = {each.id: each.text("page.language_name") for each in languages}
    return known


def changed(
    settings: Settings, key: str, value: object, known: Mapping[str, SettingChoices] = SETTINGS
) -> Settings:
    if key not in known:
        raise RefusalError("refuse.no_such_setting", keys=Listed(tuple(known), "or"))
    for choice in known[key]:
        if isinstance(choice, bool):
            matches = truth(value) is choice
        else:
            matches = plain(str(value)).removesuffix(".0") == plain(str(choice)).removesuffix(".0")
        if matches:
            return replace(settings, **{key: choice})  # type: ignore[arg-type]
    allowed = Listed(tuple(str(choice).lower() for choice in known[key]), "or")
    raise RefusalError("refuse.setting_takes", key=key, values=allowed)


@lru_cache(maxsize=8)
def stepped(settings: Settings, key: str, direction: int) -> Settings | None:
    """One notch up or down, or None at the end of the scale."""
    now: float = getattr(settings, key)
    beyond = [float(c) for c in SETTINGS[key] if (float(c) - now) * direction > 0]
    nearest: dict[str, Any] = {key: min(beyond, key=lambda c: abs(c - now), default=None)}
    return replace(settings, **nearest) if beyond else None

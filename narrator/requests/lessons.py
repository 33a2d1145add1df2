"""What an understander is told of a language: the same for every table that speaks it."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from narrator.requests.definition import Definition
from narrator.requests.folder import folder, table, tables
from narrator.requests.names import vocabulary
from narrator.requests.phrases import expanded, phrases, wake_words
from narrator.requests.request import ME, THAT
from narrator.requests.sentences import NO_REQUEST, contrasts, expanded_all, sentences
from narrator.requests.templates import expand
from narrator.words.language import Language, english

# The kind of value that a slot takes, where that is not its own name. A request leaves `other` and the
# slots named `wrong...` unused: an example has them for a name that is corrected, or merely mentioned.
KINDS = {
    **dict.fromkeys(("by", "target", "also", "other"), "player"),
    **dict.fromkeys(("other_role", "also_role", "wrong_role"), "role"),
    **{"other_preset": "preset", "wrong_seconds": "seconds", "wrong_count": "count"},
}
TUNING = folder(english()) / "encoder.npz"  # the sentence encoder reads no other language
_REPEATS = 6  # of each fixed phrase, among the examples
_PRONOUN = 0.4  # its weight, which tells it from a name
_COMMON_ROLES = ("mafia", "doctor", "detective", "villager", "jester")
_SAMPLE_SEATS = [f"zq{letter}x" for letter in "abcdefghij"]


def learned_file(language: Language) -> Path:
    """Where the recipe puts what it learned. The name changes with the examples, so it is never stale."""
    taught = (table(language, "grammar"), table(language, "names"), tables(language, "examples"))
    return folder(language) / "learned" / f"{hashlib.sha256(repr(taught).encode()).hexdigest()[:12]}.npz"


def grammar(
    language: Language, definitions: Mapping[str, Definition], afresh: bool = False
) -> dict[str, Any]:
    """Plain data, as voice_models.understanding.understander describes it.

    It holds the examples only if they have yet to be learned, or are to be learned `afresh`.
    """
    words, fixed, names = table(language, "grammar"), phrases(language), table(language, "names")
    kinds = {name: each.kind for name, each in definitions.items()}
    commands = {command: said for command, said in fixed.items() if command in definitions}
    answers = expanded(table(language, "phrases")["answers"])
    durations = words["durations"] | {key: _by_word(words["durations"][key]) for key in ("units", "whole")}
    negations = expanded_all(words["refusals"]["unless"])
    learned, examples, added = learned_file(language), {}, {}
    if afresh or not learned.exists():
        examples, added = sentences(language, kinds), sentences(language, kinds, added=True)
        added[""] = added.pop(NO_REQUEST, [])
        examples[""] = [*examples.pop(NO_REQUEST, ()), *(fixed["yes"] + fixed["no"]) * _REPEATS]
        for command, said in commands.items():
            examples.setdefault(command, []).extend(said * _REPEATS)
    return {
        "commands": {name: dict(each.slots) for name, each in definitions.items()},
        "utterances": kinds,
        "kinds": KINDS,
        "subject": "by" if names["endings"]["player"].get("") else None,
        "phrases": commands,
        "answers": {answer: (*fixed[answer], *said) for answer, said in answers.items()},
        "corrections": expanded_all(words["corrections"]),
        "contrasts": [each for ways in contrasts(words) for each in ways],
        "joints": expanded_all(words.get("joints", ())),
        "negations": negations,
        "small_words": _small_words(words.get("small_words", {}), negations),
        "replies": {
            "padding": words["replies"]["padding"].split(),
            "places": [expand(place) for place in names["seats"]["ordinals"]],
        },
        "spelling": {
            "rewrites": dict.fromkeys(wake_words(language), "") | _by_word(words["rewrites"]),
            "numbers": _by_word(words["numbers"]),
            "sounds": words["sounds"],
            "points": words.get("decimal_points", ()),
        },
        "durations": durations,
        "learned": str(learned),
        "encoder": str(TUNING) if folder(language) == TUNING.parent and TUNING.exists() else None,
        "examples": examples,
        "added": added,
        # What the examples' slots are filled with.
        "sample_table": vocabulary(language, _SAMPLE_SEATS),
        "common_roles": _COMMON_ROLES,
    }


def _by_word(templates: Mapping[str, Any]) -> dict[str, Any]:
    return {word: value for template, value in templates.items() for word in expand(template)}


def _small_words(said: Mapping[str, str], negations: list[str]) -> dict[str, dict[str | int, Any]]:
    def ways(key: str, weight: float = 1) -> list[tuple[str, float]]:
        return [(way, weight) for way in expand(f"({said[key]})")] if key in said else []

    return {
        "player": {ME: ways("me", _PRONOUN), THAT: ways("that_player", _PRONOUN)},
        "role": {THAT: ways("that_role", _PRONOUN)},
        "day": {0: ways("today"), -1: ways("yesterday"), -2: ways("day_before")},
        "count": {1: ways("one")},
        "negation": {"": [word for word in negations if "'" not in word]},
    }

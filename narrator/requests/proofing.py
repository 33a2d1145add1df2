"""Checks a language's `requests` folder: its four tables against the English ones, and its examples."""

import re
from collections.abc import Mapping
from typing import Any

from narrator.game.roles import ROLES
from narrator.game.setup.presets import PRESETS
from narrator.requests.definition import Definition
from narrator.requests.lessons import KINDS
from narrator.requests.sentences import NO_REQUEST, NOT_LABELS
from narrator.requests.templates import GROUP
from narrator.requests.topics import TOPIC_LISTS
from narrator.story.packs.reading import PackEntry
from narrator.words.language import Language, english
from narrator.words.proofing import Proof

Definitions = Mapping[str, Definition]

_FILES = [f"requests/{name}.toml" for name in ("grammar", "hearing", "names", "phrases")]
# Tables whose keys are the language's own words, and those whose keys are ids, any of which may be left out.
_OWN_KEYS = ("rewrites", "numbers", "durations.units", "durations.whole", "endings.")
_BY_ID: Mapping[str, Mapping[str, object]] = {"roles": ROLES, "presets": PRESETS}
_OPTIONAL = (
    *("contrasts", "joints", "decimal_points", "small_words"),
    *("asides.order", "asides.question", "asides.polite", "refusals.after", "refusals.discussed"),
)
# A folder from an earlier release has these in hearing.toml. Whisper has since learned what they told it.
_UNREAD = ("determiners", "short", "long", "replies")
_UNUSED_SLOTS = (*(slot for slot in KINDS if slot.startswith(("also", "other", "wrong"))), "unknown")


def check_requests(proof: Proof, definitions: Definitions) -> None:
    folder = proof.language.folder
    if not (folder / "requests").exists():  # Requests are then taken in English.
        for name in (*_FILES, *_example_files(english())):
            proof.lacks(name)
        return
    check, examples = _RequestCheck(proof, definitions), proof.tables(_example_files(proof.language))
    for name, table in proof.tables(_FILES).items():
        if not (folder / name).exists():
            proof.fault(name, "", "file_needed")
            continue
        check.compare(name, "", english().table(name), table)
        with proof.trying(name):
            PackEntry(table.get("sounds", []), "sounds").rewrites()
    check.examples(examples)


def _example_files(language: Language) -> list[str]:
    paths = sorted(language.folder.glob("requests/examples/*.toml"))
    return [path.relative_to(language.folder).as_posix() for path in paths]


class _RequestCheck:
    def __init__(self, proof: Proof, definitions: Definitions) -> None:
        self._proof, self._definitions = proof, definitions
        self._lists: set[str] = set()
        self._taught: dict[str, tuple[str, str]] = {}  # command -> its first file, and all its examples

    def compare(self, file: str, key: str, model: Any, given: Any) -> None:
        numbers = isinstance(model, int | float) and isinstance(given, int | float)
        if type(given) is not type(model) and not numbers:
            self._proof.fault(file, key, "wrong_type")
        elif isinstance(given, dict) and key.startswith(_OWN_KEYS):
            self._brackets(file, key, "\n".join(given))
        elif isinstance(given, dict):
            ids = {**_BY_ID, "commands": self._definitions, "small_words": {"one": None}}.get(key, ())
            for name in {**model, **given}:
                inner = f"{key}.{name}".removeprefix(".")
                if name not in given:
                    if key not in _BY_ID and not inner.startswith(_OPTIONAL):
                        self._proof.fault(file, inner, "key_needed")
                elif name in model or name in ids:
                    self.compare(file, inner, model.get(name, next(iter(model.values()))), given[name])
                elif not (file.endswith("hearing.toml") and inner in _UNREAD):
                    self._proof.fault(file, inner, "no_such_key")
        elif isinstance(given, list) and key != "sounds":
            for item in given if model else ():
                self.compare(file, key, model[0], item)
        elif isinstance(given, str):
            self._brackets(file, key, given)

    def examples(self, files: Mapping[str, Mapping[str, Any]]) -> None:
        proof, lists = self._proof, (table.get("lists") for table in files.values())
        self._lists = {name for each in lists if isinstance(each, dict) for name in each}
        for file, table in files.items():
            model = english().table(file)
            for key, given in table.items():
                if key in NOT_LABELS:
                    self._nested(file, key, given, 2 if key == "topics" else 1)
                elif not isinstance(given, str):
                    proof.fault(file, key, "wrong_type")
                elif not self._is_label(key):
                    proof.fault(file, key, "no_such_key")
                else:
                    self._sentences(file, key, given)
                    proof.compare(file, table, {key: model.get(key)})
        proof.lacks("requests/examples", (name for name in self._definitions if name not in self._taught))
        for name in filter(self._taught.__contains__, self._definitions):
            (file, lines), definition = self._taught[name], self._definitions[name]
            if not self._lists.isdisjoint(re.findall(r"<(\w+)>", lines)):
                continue  # They draw on a list, which may hold a slot.
            for slot, required in definition.slots.items():
                if required and slot not in definition.choices and f"{{{slot}" not in lines:
                    proof.fault(file, name, "request_needs", slot=f"{{{slot}}}")

    def _is_label(self, key: str) -> bool:
        command, *choices = key.split(" ")
        if command not in self._definitions:
            return key == NO_REQUEST
        known = self._definitions[command]
        follows = {f"then={name}" for name in self._definitions}
        pairs = [each.partition("=")[::2] for each in choices if each not in follows]
        return all(slot in known.slots and value in known.choices.get(slot, [value]) for slot, value in pairs)

    def _nested(self, file: str, key: str, given: object, depth: int) -> None:
        if depth and isinstance(given, dict):
            for name, each in given.items():
                self._nested(file, f"{key}.{name}", each, depth - 1)
                if key == "frames":
                    self._taught.setdefault(name.partition(" ")[0], (file, ""))
        elif not depth and isinstance(given, str):
            self._templates(file, key, given, TOPIC_LISTS if key.startswith("frames") else ())
        else:
            self._proof.fault(file, key, "wrong_type")

    def _templates(self, file: str, key: str, lines: str, more_lists: tuple[str, ...] = ()) -> None:
        self._brackets(file, key, lines)
        for name in sorted({*re.findall(r"<(\w+)>", lines)} - self._lists - {*more_lists}):
            self._proof.fault(file, f"lists.{name}", "key_needed")

    def _sentences(self, file: str, label: str, lines: str) -> None:
        self._templates(file, label, lines)
        command = label.partition(" ")[0]
        first, before = self._taught.get(command, (file, ""))
        self._taught[command] = first, before + lines
        known = self._definitions.get(command)
        own = [slot for slot in known.slots if slot not in known.choices] if known else []
        # A slot of a kind that the request has no use for is merely mentioned, but a player is never so.
        mentioned = ("seconds", "preset", "role") if not known or known.kind != "order" else ("seconds",)
        slots = sorted({*own, *_UNUSED_SLOTS, *mentioned})
        for line in lines.splitlines():
            for slot in sorted(set(re.findall(r"\{([^{}:]*)[^{}]*\}|[{}]", line)) - {*slots}):
                listed = " ".join(f"{{{each}}}" for each in slots)
                self._proof.fault(file, label, "request_slot", line=line, slot=f"{{{slot}}}", slots=listed)

    def _brackets(self, file: str, key: str, text: str) -> None:
        for line in text.splitlines():
            rest, found = line, 1
            while found:
                rest, found = GROUP.subn("", rest)
            if re.search(r"[][()]", rest):
                self._proof.fault(file, key, "unpaired", line=line)

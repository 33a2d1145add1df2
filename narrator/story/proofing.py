"""Compares a language's `stories` folder with the English one."""

from collections.abc import Iterator, Mapping
from typing import Any

from narrator.story.packs import pack
from narrator.story.packs.grammar import GRAMMAR_FILE, grammar_of
from narrator.story.packs.kinds import FEATURES, KINDS
from narrator.story.packs.pack import COMMON_FILE
from narrator.story.packs.plain_reader import PLAIN_KEYS
from narrator.story.packs.reading import PackEntry
from narrator.story.packs.story_reader import StoryReader
from narrator.story.samples import every_story
from narrator.words.language import english
from narrator.words.proofing import Proof
from narrator.words.typed_text import plain


def check_stories(proof: Proof) -> None:
    language = proof.language
    if not proof.finds("stories"):
        return
    proof.finds(GRAMMAR_FILE)
    common, earlier = [COMMON_FILE] * proof.finds(COMMON_FILE), len(proof.mistakes)
    with proof.trying(GRAMMAR_FILE):
        grammar_of(language)  # Nothing else can be read without it.
        _check_files(proof, COMMON_FILE, common, common)
        for folder in (pack.SHARED, *(f"{pack.SHARED}/{theme}" for theme in pack.THEMES)):
            _check_files(proof, folder, pack.theme_files(folder, language), [])
        shared_is_sound = len(proof.mistakes) == earlier
        for theme in pack.THEMES:
            folder, earlier = f"stories/{theme}", len(proof.mistakes)
            if not (files := pack.theme_files(theme, language)):
                proof.lacks(folder)
                continue
            _check_files(proof, folder, files, pack.theme_files(theme, english()))
            if shared_is_sound and len(proof.mistakes) == earlier:
                with proof.trying(folder):
                    _check_stock(proof, theme)


def _check_files(proof: Proof, where: str, files: list[str], models: list[str]) -> None:
    """Tries each plain line, story, town and trade by itself, and looks for the plain words of `models`."""
    read, words = proof.tables(files), pack.plain_reader(proof.language)
    with_phrases = [file for file, data in read.items() if "phrases" in data]
    with proof.trying(next(iter(with_phrases), where)):
        phrases = PackEntry(pack.merged({}, *(read[file]["phrases"] for file in with_phrases)), "phrases")
        stories = StoryReader(phrases, False, words.vocabulary, grammar_of(proof.language).forms)
        for file, data in read.items():
            for section, part in _parts(data):
                with proof.trying(file):
                    PackEntry({section: None}).table(PLAIN_KEYS if file == COMMON_FILE else pack.KEYS)
                    if section in PLAIN_KEYS:
                        words.extend(pack.built_in("mafia"), {section: part})
                    elif section == "stories":
                        stories.stories(part.table(KINDS))
                    elif section in ("towns", "trades"):
                        (stories.town if section == "towns" else stories.trade)(part)
    if len(read) == len(files):
        given, model = pack.merged({}, *read.values()), pack.merged({}, *map(english().table, models))
        for section in PLAIN_KEYS:
            own, wanted = _texts(section, given.get(section)), _texts(section, model.get(section))
            proof.compare(
                where, own, {key: text for key, text in wanted.items() if not key.endswith(".plural")}
            )


def _parts(data: Mapping[str, Any]) -> Iterator[tuple[str, PackEntry]]:
    for typed, value in data.items():
        section = plain(typed)
        if section in (*PLAIN_KEYS, "stories") and isinstance(value, Mapping):
            yield from ((section, PackEntry({key: each}, section)) for key, each in value.items())
        else:
            yield from ((section, each) for each in PackEntry(value, section).each())


def _texts(section: str, table: object) -> dict[str, object]:
    texts: dict[str, object] = {}
    for key, value in table.items() if isinstance(table, Mapping) else ():
        nested = section in ("roles", "titles")
        texts |= _texts(f"{section}.{plain(key)}", value) if nested else {f"{section}.{plain(key)}": value}
    return texts


def _check_stock(proof: Proof, theme: str) -> None:
    """The kinds of story, towns and trades that a theme lacks, or has only in English."""
    folder, written = f"stories/{theme}", pack.written(theme, proof.language)
    shared = pack.shared_stories(theme, english())
    untold = [kind for kind in KINDS if not written.stories.get(kind)]
    proof.lacks(folder, (f"stories.{kind}" for kind in untold if kind not in shared))
    if theme == pack.THEMES[0]:
        proof.lacks(f"stories/{pack.SHARED}", (f"stories.{kind}" for kind in untold if kind in shared))
    proof.lacks(folder, (key for key in ("towns", "trades") if not getattr(written, key)))
    for at, town in enumerate(written.towns, 1):
        proof.lacks(folder, (f"towns[{at}].{each}" for each in FEATURES if each not in town.values))
    if proof.language is not english():
        models = {story.text for _, story, _, _ in every_story(pack.built_in(theme))}
        copied = (heading for heading, story, _, _ in every_story(written) if story.text in models)
        proof.lacks(folder, dict.fromkeys(copied))

"""A story pack: every word that the narrator says about a game. docs/stories.md gives the format."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from narrator.story.packs.contents import Pack, Stories, Story
from narrator.story.packs.grammar import grammar_of
from narrator.story.packs.kinds import KINDS
from narrator.story.packs.plain_reader import PLAIN_KEYS, PlainReader
from narrator.story.packs.reading import PackEntry, PackError, naming
from narrator.story.packs.story_reader import StoryReader
from narrator.words.language import Language, built_in_languages, english
from narrator.words.typed_text import plain

__all__ = ["THEMES", "Pack", "PackError", "built_in", "load_pack", "plain_words"]

FORMAT = 1
COMMON_FILE = "stories/common.toml"
SHARED = "every-theme"  # the folder of the stories that join each theme's own
THEMES = ("mafia", "werewolf", "gentle")

_KEEPS = ("keep_stories", "keep_towns", "keep_trades")
KEYS = ("format", "theme", "language", *_KEEPS, *PLAIN_KEYS, "phrases", "stories", "towns", "trades")


def built_in(theme: str, language: Language | None = None) -> Pack:
    """English stands in for a language that has no stories, and for the plain words that it lacks."""
    return _built_in(PackEntry(theme, "theme").one_of(THEMES), grammar_of(language or english()).language)


def load_pack(data: Mapping[str, Any], source: str, language: Language | None = None) -> Pack:
    """`language` is one that the pack may name, beside the built-in ones."""
    with naming(source):
        entries = PackEntry(data).table()
        if "format" in entries and plain(entries["format"].value) not in (str(FORMAT), f"{FORMAT}.0"):
            raise entries["format"].error("later_format", format=str(FORMAT))
        part = PackEntry(data).parts(KEYS)
        if not entries:
            raise PackEntry(data).error("empty_pack")
        known = {plain(each.code): each for each in (*built_in_languages(), language or english())}
        written_in = known[part("language", english().code).one_of(known)]
        pack = _extend(
            built_in(part("theme", THEMES[0]).one_of(THEMES), written_in), PackEntry(data), own=True
        )
        for key, found in (("towns", pack.towns), ("trades", pack.trades)):
            if not found:
                raise part(key, []).error("none_kept", key=key)
        return pack


@cache
def _built_in(theme: str, language: Language) -> Pack:
    pack = written(theme, language)
    if not pack.towns:
        pack = replace(pack, towns=built_in(theme).towns[:1])
    if not pack.trades:
        spare = built_in(theme)
        pack = replace(pack, trade_stories={name: {} for name in spare.trades}, trade_names=spare.trade_names)
    return pack


def written(theme: str, language: Language) -> Pack:
    """A theme's files, read as one pack, with no English stories in place of any that it lacks."""
    with naming(language.folder / "stories" / theme):
        files = merged(_theme_table(theme, language).value, {"stories": shared_stories(theme, language)})
        return _extend(replace(_common(language), theme=theme), PackEntry(files), own=False)


def shared_stories(theme: str, language: Language) -> dict[str, object]:
    """By kind. A theme's sub-folder replaces the kinds that it has."""
    folders = (_theme_table(folder, language).parts(KEYS) for folder in (SHARED, f"{SHARED}/{theme}"))
    return {kind: each.value for part in folders for kind, each in part("stories", {}).table(KINDS).items()}


@cache
def plain_words(theme: str, language: Language) -> Pack:
    """A built-in pack without its stories, which take most of the time to read."""
    language = grammar_of(language).language
    with naming(language.folder / "stories" / theme):
        given = _theme_table(theme, language).table()
        return plain_reader(language).extend(replace(_common(language), theme=theme), given)


@cache
def built_in_trades() -> frozenset[str]:
    """Those of every theme and language, in lower case."""
    packs = (built_in(theme, language) for language in built_in_languages() for theme in THEMES)
    return frozenset(name for pack in packs for name in pack.trade_names)


def theme_files(theme: str, language: Language) -> list[str]:
    return sorted(f"stories/{theme}/{path.name}" for path in language.folder.glob(f"stories/{theme}/*.toml"))


@cache
def _theme_table(theme: str, language: Language) -> PackEntry:
    files = []
    for name in theme_files(theme, language):
        with naming(language.folder / name):
            files.append(language.table(name))
    return PackEntry(merged({}, *files))


def merged(*values: Any) -> Any:
    """Tables are joined key by key and lists end to end. Otherwise the last value stands."""
    if all(isinstance(each, dict) for each in values):
        keys = dict.fromkeys(key for each in values for key in each)
        return {key: merged(*(each[key] for each in values if key in each)) for key in keys}
    if all(isinstance(each, list) for each in values):
        return [item for each in values for item in each]
    return values[-1]


@cache
def _common(language: Language) -> Pack:
    """The plain words that every theme starts from."""
    base = Pack(THEMES[0], language) if language is english() else _common(english())
    with naming(language.folder / COMMON_FILE):
        given = PackEntry(language.table(COMMON_FILE)).table(PLAIN_KEYS)
        return plain_reader(language).extend(replace(base, language=language), given)


@cache
def plain_reader(language: Language) -> PlainReader:
    return PlainReader(english().table(COMMON_FILE), grammar_of(language))


def _extend(base: Pack, file: PackEntry, own: bool) -> Pack:
    part, words = file.parts(KEYS), plain_reader(base.language)
    stories_kept, towns_kept, trades_kept = (part(key, True).flag() for key in _KEEPS)
    reader = StoryReader(part("phrases", {}), own, words.vocabulary, grammar_of(base.language).forms)
    towns = [reader.town(entry) for entry in part("towns", []).each()] + list(base.towns) * towns_kept
    names = dict(base.trade_names) if trades_kept else {}
    layers = {name: [stories] for name, stories in base.trade_stories.items() if trades_kept}
    for entry in part("trades", []).each():
        noun, stories = reader.trade(entry)
        layers.setdefault(names.setdefault(noun.text.casefold(), noun).text, []).append(stories)
    told = reader.stories(part("stories", {}).table(KINDS))
    return replace(
        words.extend(base, file.table()),
        stories=_together(told, base.stories if stories_kept else {}),
        towns=towns,
        trade_stories={name: _together(*reversed(each)) for name, each in layers.items()},
        trade_names=names,
    )


def _together(*layers: Stories) -> Stories:
    together: dict[str, list[Story]] = {}
    for layer in layers:
        for kind, stories in layer.items():
            together.setdefault(kind, []).extend(stories)
    return together

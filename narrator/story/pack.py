"""A story pack: every word that the narrator says about a game. docs/stories.md gives the format."""

import hashlib
import tomllib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from narrator.story.english import plural
from narrator.story.kinds import FEATURES, KINDS
from narrator.story.reading import Entry, PackError, Phrases, plain
from narrator.story.template import SLOT, sentences

__all__ = ["THEMES", "Pack", "PackError", "Story", "Town", "built_in", "load_pack"]

FORMAT = 1
THEMES = ("mafia", "werewolf", "gentle")

_SECTIONS = ("names", "prompts", "script", "speech", "rules", "timeline", "awards")
_KEEPS = ("keep_stories", "keep_towns", "keep_trades")
_KEYS = ("format", "theme", *_KEEPS, *_SECTIONS, "roles", "phrases", "stories", "towns", "trades")
_ROLE_NAMES = ("name", "plural")
_ROLE_TEXTS = ("blurb", "gist", "call", "one_night_blurb", "one_night_gist", "one_night_call")
_TRADE_KINDS = [name for name, kind in KINDS.items() if "trade" in kind.slots]


@dataclass(frozen=True)
class Story:
    text: str
    slots: frozenset[str]
    own: bool  # from the user's pack, so it is told sooner and may come round more often

    @cached_property
    def id(self) -> str:
        return hashlib.blake2s(self.text.encode(errors="replace"), digest_size=5).hexdigest()


Stories = Mapping[str, Sequence[Story]]  # by kind


@dataclass(frozen=True)
class Town:
    values: Mapping[str, str]  # its name, as "town", and its features
    opening: Story
    thread: Sequence[Story]  # one a night, from the second
    payoff: Story | None
    stories: Stories


@dataclass(frozen=True)
class Pack:
    theme: str
    script: Mapping[str, Sequence[str]]  # "section.key" -> its wordings
    roles: Mapping[str, Mapping[str, str]]
    phrases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    stories: Stories = field(default_factory=dict)
    towns: Sequence[Town] = ()
    trade_stories: Mapping[str, Stories] = field(default_factory=dict)

    @property
    def trades(self) -> Sequence[str]:
        return tuple(self.trade_stories)


@cache
def built_in(theme: str) -> Pack:
    theme = Entry(theme, "theme").one_of(THEMES)
    data: dict[str, Any] = {}
    for file in sorted((files(__package__) / "packs" / theme).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            for key, value in tomllib.loads(file.read_text("utf-8")).items():
                data[key] = data[key] | value if key in data else value
    return _extend(replace(_common(), theme=theme), Entry(data).table(_KEYS), own=False)


def load_pack(data: Mapping[str, Any], source: str) -> Pack:
    try:
        entries = Entry(data).table()
        if "format" in entries and plain(entries["format"].value) not in (str(FORMAT), f"{FORMAT}.0"):
            raise entries["format"].error(f"this version reads only format {FORMAT}; upgrade mafia-narrator")
        entries = Entry(data).table(_KEYS)
        if not entries:
            raise PackError("the pack is empty; start with a [stories] table")
        theme = entries["theme"].one_of(THEMES) if "theme" in entries else THEMES[0]
        return _extend(built_in(theme), entries, own=True)
    except PackError as error:
        raise PackError(f"{source}: {error}") from None


@cache
def _common() -> Pack:
    """The plain words that every theme starts from. They also fix which keys and slots exist."""
    data = tomllib.loads((files(__package__) / "packs" / "common.toml").read_text("utf-8"))
    script = {
        f"{section}.{key}": [wording] if isinstance(wording, str) else wording
        for section in _SECTIONS
        for key, wording in data[section].items()
    }
    roles = {role: {"plural": plural(words["name"]), **words} for role, words in data["roles"].items()}
    return Pack(THEMES[0], script, roles)


def _vocabulary() -> set[str]:
    """The slots that any text may use."""
    return {"gang", *_common().roles}


def _extend(base: Pack, entries: Mapping[str, Entry], own: bool) -> Pack:
    def part(key: str, empty: object) -> Entry:
        return entries.get(key, Entry(empty, key))

    stories_kept, towns_kept, trades_kept = (part(key, True).flag() for key in _KEEPS)
    reader = _StoryReader(part("phrases", {}), own)
    towns = [reader.town(entry) for entry in part("towns", []).each()] + list(base.towns) * towns_kept
    trades = dict(base.trade_stories) if trades_kept else {}
    spellings = {trade.casefold(): trade for trade in trades}
    for entry in part("trades", []).each():
        name, stories = reader.trade(entry)
        name = spellings.setdefault(name.casefold(), name)
        trades[name] = _together(stories, trades.get(name, {}))
    for key, found in (("towns", towns), ("trades", trades)):
        if not found:
            raise part(key, []).error(f"with keep_{key} off, the pack needs at least one of its own")
    return Pack(
        base.theme,
        {**base.script, **_script(entries)},
        _roles(base, part("roles", {})),
        reader.phrases.choices,
        _together(reader.stories(part("stories", {}).table(KINDS)), base.stories if stories_kept else {}),
        towns,
        trades,
    )


def _together(first: Stories, second: Stories) -> Stories:
    return {kind: (*first.get(kind, ()), *second.get(kind, ())) for kind in {**first, **second}}


def _plain_template(entry: Entry, slots: Collection[str]) -> str:
    template = entry.template()
    if "[" in template:
        raise entry.error("square brackets belong in a story; this is said at every length")
    used = SLOT.findall(template)
    people = ("name", "trade", "who") if "who" in slots else ()
    entry.check_slots(used, {*slots, *people, *_vocabulary()})
    for slot in ("name", "names", "other", "role", "roles", "totals"):
        if slot in slots and slot not in used:
            raise entry.error(f"it must say {{{slot}}}, or the room would miss a fact")
    return template


def _script(entries: Mapping[str, Entry]) -> dict[str, Sequence[str]]:
    script: dict[str, Sequence[str]] = {}
    for section in (section for section in _SECTIONS if section in entries):
        keys = [key.partition(".")[2] for key in _common().script if key.startswith(f"{section}.")]
        for key, entry in entries[section].table(keys).items():
            slots = SLOT.findall("".join(_common().script[f"{section}.{key}"]))
            wordings = [
                each.name() if section == "names" else _plain_template(each, slots) for each in entry.each()
            ]
            if not wordings:
                raise entry.error("the list is empty")
            if len(wordings) > 1 and section != "speech":
                raise entry.error("expected one text, since plain lines stay the same all game")
            script[f"{section}.{key}"] = wordings
    return script


def _roles(base: Pack, table: Entry) -> dict[str, Mapping[str, str]]:
    roles = dict(base.roles)
    for role, entry in table.table(roles).items():
        words = {
            key: each.name() if key in _ROLE_NAMES else _plain_template(each, ())
            for key, each in entry.table((*_ROLE_NAMES, *_ROLE_TEXTS)).items()
        }
        if "name" in words:
            words.setdefault("plural", plural(words["name"]))
        roles[role] = {**roles[role], **words}
    return roles


class _StoryReader:
    def __init__(self, phrases: Entry, own: bool) -> None:
        self._own = own
        self._anywhere = {"town", *FEATURES, *_vocabulary()}
        taken = self._anywhere.union(*(kind.slots for kind in KINDS.values()))
        self.phrases = Phrases(phrases.table(), taken)

    def story(self, entry: Entry, slots: Collection[str]) -> Story:
        template = entry.template()
        if not sentences(template):
            raise entry.error("some of the story must be outside square brackets")
        used = self.phrases.measure(template, entry).slots
        entry.check_slots(used, slots, self.phrases.choices)
        return Story(template, used, self._own)

    def stories(self, entries: Mapping[str, Entry], lacking: Collection[str] = ()) -> Stories:
        anywhere = self._anywhere.difference(lacking)
        return {
            kind: [self.story(each, anywhere.union(KINDS[kind].slots)) for each in entry.each()]
            for kind, entry in entries.items()
            if kind in KINDS
        }

    def town(self, entry: Entry) -> Town:
        parts = entry.table(("name", "opening", "thread", "payoff", *FEATURES, *KINDS))
        for key in ("name", "opening"):
            if key not in parts:
                raise entry.error(f'a town needs the key "{key}"')
        values = {"town": parts["name"].name()} | {key: parts[key].name() for key in FEATURES if key in parts}
        slots = _vocabulary().union(values)
        return Town(
            values,
            self.story(parts["opening"], slots),
            [self.story(beat, slots) for beat in parts.get("thread", Entry([])).each()],
            self.story(parts["payoff"], slots) if "payoff" in parts else None,
            self.stories(parts, lacking=self._anywhere - slots),
        )

    def trade(self, entry: Entry) -> tuple[str, Stories]:
        if isinstance(entry.value, str):
            return entry.name(), {}
        parts = entry.table(("name", *_TRADE_KINDS))
        if "name" not in parts:
            raise entry.error('a trade needs the key "name"')
        return parts["name"].name(), self.stories(parts)

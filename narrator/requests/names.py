"""The values that slots may take at one table, and the ways to say each."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from narrator.game.roles import ROLES
from narrator.game.setup.presets import PRESETS
from narrator.requests.folder import table
from narrator.requests.templates import expand
from narrator.story.packs.pack import THEMES, plain_words
from narrator.story.wording.words import Words
from narrator.words.language import Language

Forms = list[tuple[str, float]]
Seat = str | Sequence[str]  # a name, or a name and then its respellings
Names = Mapping[str, Sequence[str]]  # an id -> its names, first the one in use

# Weights. Values within 0.04 of each other are asked about.
_DECLINED = 0.98
_OTHER_NAME = 0.95
_PART_OF_NAME = 0.9
_BARE_NUMBER = 0.72
_MOST_DECLINED_WORDS = 2


def vocabulary(
    language: Language,
    seats: Sequence[Seat],
    roles: Names | None = None,
    presets: Names | None = None,
    theme: str | None = None,
) -> dict[str, dict[str, Forms]]:
    """`roles` and `presets` add to the built-in ones, or rename them.

    Where themes give one name to two roles, `theme` decides.
    """
    words = table(language, "names")
    players: dict[str, Forms] = {}
    for number, seat in enumerate(seats, 1):
        names = [seat] if isinstance(seat, str) else seat
        parts = [part for name in names if " " in name for part in name.split() if len(part) > 2]
        nicknames = [short for name in names for short in _nicknames(name, words["nicknames"])]
        said = [(name, 1.0) for name in names] + [(part, _PART_OF_NAME) for part in parts + nicknames]
        players[names[0]] = _declined(said, words["endings"]["player"]) + _numbered(number, words["seats"])
    endings = words["endings"]
    return {
        "player": players,
        "role": _things(built_in_roles(language, theme), roles or {}, words["roles"], endings["role"]),
        "preset": _things(built_in_presets(language), presets or {}, words["presets"], endings["preset"]),
    }


def built_in_roles(language: Language, theme: str | None) -> dict[str, list[str]]:
    """Each role's name in every theme, with `theme` first."""
    themes = [Words(plain_words(each, language)) for each in sorted(THEMES, key=lambda each: each != theme)]
    return {role: [str(words.role(role)) for words in themes] for role in ROLES}


def built_in_presets(language: Language) -> dict[str, list[str]]:
    return {preset: [language.text(f"presets.{preset}")] for preset in PRESETS}


def _nicknames(name: str, families: Iterable[str]) -> list[str]:
    return [each for family in families if name.casefold() in family.split() for each in family.split()]


def _things(built_in: Names, given: Names, aliases: Mapping[str, str], endings: Names) -> dict[str, Forms]:
    things = {}
    for key in {**built_in, **given}:
        first, *others = [*given.get(key, ()), *built_in.get(key, ()), key]
        spoken = [(name, _OTHER_NAME) for name in expand(f"({aliases[key]})")] if key in aliases else []
        said = [(first, 1.0), *((name, _OTHER_NAME) for name in dict.fromkeys(others)), *spoken]
        things[key] = _declined(said, endings)
    return things


def _declined(forms: Forms, endings: Names) -> Forms:
    declined = dict[str, float]()
    for name, weight in sorted(forms, key=lambda form: form[1]):
        words = name.casefold().split()
        if len(words) <= _MOST_DECLINED_WORDS:
            cases = product(*(_cases(word, endings) for word in words))
            declined |= {" ".join(case): weight * _DECLINED for case in cases}
        declined[" ".join(words)] = weight
    return list(declined.items())


def _cases(word: str, endings: Names) -> list[str]:
    """The longest ending that the word has is replaced by each of its others."""
    ending = max(filter(word.endswith, endings), key=len, default=None)
    return [word] if ending is None else [word, *(word.removesuffix(ending) + new for new in endings[ending])]


def _numbered(number: int, seats: Names) -> Forms:
    """A bare number may be a seat too, but only where a name would fit."""
    ordinals = expand(seats["ordinals"][number - 1]) if number <= len(seats["ordinals"]) else []
    misheard = expand(seats["misheard"][number - 1]) if number <= len(seats["misheard"]) else []
    ways = {"{number}": [str(number), *filter(None, misheard)], "{ordinal}": ordinals}
    forms = [form for template in seats["forms"] for form in expand(template)]
    said = [form.replace(slot, way) for slot in ways for way in ways[slot] for form in forms if slot in form]
    return [(form, 1.0) for form in said] + [(bare, _BARE_NUMBER) for bare in [str(number), *ordinals]]

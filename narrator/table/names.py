"""What a name may be, and when two names are the same to the eye."""

import re
import unicodedata
from functools import lru_cache

from narrator.table.refusal import RefusalError
from narrator.words.typed_text import one_line, steers_text

LONGEST_NAME = 24
# Unicode's default-ignorable characters outside the category Cf, and the few others that draw nothing.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufffc"
    "\U0001d159\U000e0000-\U000e0fff]"
)
# Accents alone: in most other scripts a mark is a vowel, and makes another name.
_ACCENTS = re.compile("[\u0300-\u036f]")
_APOSTROPHES = re.compile("[`\u00b4\u02b9\u02bb\u02bc\u2018\u2019\u2032]")
_DASHES = re.compile("[\u2010-\u2015\u2212]")


def tidy(text: str, what: str, longest: int = LONGEST_NAME) -> str:
    """One line of plain text, with its spacing and Unicode form made regular."""
    text = one_line(text)
    if len(text) > longest:
        raise RefusalError("refuse.too_long", what=what, most=longest)
    if steers_text(text):
        raise RefusalError("refuse.control_character", what=what)
    return text


def checked(name: str) -> str:
    name = tidy(name, "name")
    if all(unicodedata.category(c)[0] in "MC" for c in _bare(name)):
        raise RefusalError("refuse.no_name")
    return name


def alike(one: str, other: str) -> bool:
    """Whether they differ only in case, spacing, accents, look-alike letters or what can't be seen."""
    return not plain_looks(one).isdisjoint(plain_looks(other))


def is_retouched(old: str, new: str) -> bool:
    """Whether a new name is the old one mended or lengthened, so that it would be said much the same."""
    from rapidfuzz.fuzz import ratio

    old, new = _bare(old).casefold(), _bare(new).casefold()
    return old in new or new in old or ratio(old, new) >= 50


def _bare(name: str) -> str:
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", _APOSTROPHES.sub("'", name)))
    seen = _UNSEEN.sub("", _DASHES.sub("-", plain))
    return "".join(c for c in seen if not (c.isspace() or unicodedata.category(c) == "Cf"))


@lru_cache(maxsize=256)
def looks(name: str) -> frozenset[str]:
    """A letter may resemble a Latin one in one case alone, as the Cyrillic capital En resembles H."""
    bare = _bare(name)
    return frozenset("".join(map(_latin, each)).casefold() for each in (bare, bare.casefold()))


@lru_cache(maxsize=256)
def plain_looks(name: str) -> frozenset[str]:
    """Also as typed on a keyboard that lacks its Latin letters, such as ø, ł, đ and þ."""
    return looks(name) | looks("".join(map(_typed_plainly, _bare(name))))


def _typed_plainly(letter: str) -> str:
    if letter.isascii() or not unicodedata.name(letter, "").startswith("LATIN"):
        return letter
    from anyascii import anyascii

    return anyascii(letter)


def _latin(letter: str) -> str:
    if letter.isascii():
        return letter
    # Imported late: its tables take a moment to load, and most names never need them.
    from confusable_homoglyphs.confusables import confusables_data

    twins = (each["c"] for each in confusables_data.get(letter, ()))
    return next((twin for twin in twins if twin.isascii() and twin.isalpha()), letter)

"""Text that a person typed: matching it to a known name, and showing it back safely."""

import re
import unicodedata
from collections.abc import Iterable

from narrator.words.phrase import ISOLATES

# Control characters, halves of surrogate pairs, and the embeddings, overrides and isolates of direction.
STEERING_CHARACTER = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_LONGEST_COMPARED, _LONGEST_QUOTED = 60, 80
_TRUTHS = dict.fromkeys(("true", "yes", "y", "on", "1"), True)
_TRUTHS |= dict.fromkeys(("false", "no", "n", "off", "0"), False)


def plain(name: object) -> str:
    """The same for any letter case, width or way of joining words: "First-night Kill" is first_night_kill."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", str(name)).strip().casefold())


def one_line(text: str) -> str:
    """With its spacing and its Unicode form made regular."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def nearest(typed: str, valid: Iterable[str], least_likeness: int = 0) -> str:
    """The valid name that is spelt most like this one. Empty if none is so alike, out of 100."""
    from rapidfuzz import fuzz, process  # Imported late, since only a mistake needs it.

    typed = typed[:_LONGEST_COMPARED]
    found = process.extractOne(typed, sorted(valid), scorer=fuzz.ratio, score_cutoff=least_likeness)
    return found[0] if found else ""


def truth(value: object) -> bool | None:
    return _TRUTHS.get(plain(value))


def steers_text(text: str) -> bool:
    """Whether it holds a character that a terminal would obey, or that would reorder the words around it."""
    return bool(STEERING_CHARACTER.search(text))


def printable(text: str) -> str:
    """With nothing in it that a terminal would obey."""
    return "".join(each if each.isprintable() or each in ISOLATES else ascii(each)[1:-1] for each in text)


def quoted(value: object, marks: str = '"') -> str:
    """Made short and printable, for an error message."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return f"{marks}{printable(text[:_LONGEST_QUOTED])}{'...' * (len(text) > _LONGEST_QUOTED)}{marks}"

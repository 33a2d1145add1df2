"""Pronunciations for PocketSphinx. Its whole dictionary would cost each decoder 20 MB."""

import itertools
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import numpy.typing as npt

from voice_models.hearing.config import HearingError

Numbers = npt.NDArray[np.int64]

_MOST_NEAR = 200


def model_folder() -> Path:
    spec = find_spec("pocketsphinx")
    if spec is None or spec.origin is None:
        raise HearingError("PocketSphinx is missing. Install it with `pip install pocketsphinx`.")
    return Path(spec.origin).parent / "model" / "en-us"


def look_up(words: Collection[str]) -> dict[str, list[str]]:
    """The dictionary's pronunciations of those words that it has."""
    found: dict[str, list[str]] = {}
    for word, phones in _entries():
        if word in words:
            found.setdefault(word, []).append(phones)
    return found


def near(pronunciations: list[str]) -> list[str]:
    """The nearest pronunciations of other words. One that differs by a single phone may be an accent."""
    ways = [way.split() for way in pronunciations]
    numbers = {phone: number for number, phone in enumerate(itertools.chain(*ways))}
    by_length = defaultdict(list)
    for _, text in _entries():
        if abs(text.count(" ") + 1 - len(ways[0])) <= 2:
            phones = text.split()
            if sum(phone not in numbers for phone in phones) <= 2:
                by_length[len(phones)].append(phones)
    others = set()
    for length, words in by_length.items():
        columns = np.array([[numbers.get(phone, -1) for phone in word] for word in words]).T
        edits = np.min([_edits(columns, [numbers[phone] for phone in way]) for way in ways], axis=0)
        others |= {(-length, " ".join(words[at])) for at in np.flatnonzero(edits == 2)}
    return [text for _, text in sorted(others)[:_MOST_NEAR]]


def _edits(columns: Numbers, way: list[int]) -> Numbers:
    """Levenshtein's distance from `way` to each of many words, which stand in columns."""
    row = [np.full(columns.shape[1], count) for count in range(len(way) + 1)]
    for phones in columns:
        above, row = row, [row[0] + 1]
        for at, phone in enumerate(way):
            row.append(np.minimum(above[at] + (phones != phone), np.minimum(above[at + 1], row[at]) + 1))
    return row[-1]


def _entries() -> Iterator[tuple[str, str]]:
    with (model_folder() / "cmudict-en-us.dict").open(encoding="utf-8") as dictionary:
        for line in dictionary:
            entry, _, phones = line.partition(" ")
            yield entry.partition("(")[0], phones.strip()


# The dictionary is General American. Each rule adds another common way to say a word.
_ACCENTS = (
    (r"ER$", "AH"),  # No final r.
    (r"(?<=[AEIOU][A-Z]) T (?=[AEIOU])", " D "),  # A flapped t.
    (r"(?<=[AEIOU][A-Z]) R (?=[^AEIOU])", " "),  # No r before a consonant.
    (r"^N EH R EY", "N ER EY"),  # "narrator", stressed on its second syllable.
    (r"^N EH R EY", "N AE R EY"),
)


def with_accents(pronunciations: list[str]) -> list[str]:
    for pattern, replacement in _ACCENTS:
        pronunciations = pronunciations + [re.sub(pattern, replacement, each) for each in pronunciations]
    return list(dict.fromkeys(pronunciations))

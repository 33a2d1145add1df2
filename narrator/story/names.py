"""Makes any name something that an English voice can say."""

import re
import unicodedata
from collections.abc import Sequence

from anyascii import anyascii

from narrator.story.english import number

_MOST_WORDS = 4


def speakable(names: Sequence[str]) -> list[str]:
    """One spoken form a name, no two alike. Adding a name never changes those before it."""
    spoken: list[str] = []
    taken: set[str] = set()
    for seat, name in enumerate(names, 1):
        first = said = pronounce(name) or f"Player {number(seat)}"
        count = 1
        while _sound(said) in taken:
            count += 1
            said = f"{first} {number(count)}"
        taken.add(_sound(said))
        spoken.append(said)
    return spoken


def pronounce(text: str, most_words: int = _MOST_WORDS) -> str:
    """Letters, digits and spaces that say `text`. Empty if nothing in it can be said."""
    text = unicodedata.normalize("NFKC", text.replace("™", "")).replace("&", " and ")
    lettered = any(each.isalnum() for each in text)
    # Emoji beside a name are decoration. Alone they are the name, and are read by what they show.
    kept = "".join(" " if lettered and unicodedata.category(each) == "So" else each for each in text)
    latin = anyascii(re.sub("[\U0001f3fb-\U0001f3ff]", "", kept))
    words = re.findall(r"[A-Za-z0-9]+(?:['-][A-Za-z0-9]+)*", latin.replace("`", ""))
    if not lettered:
        words = list(dict.fromkeys(words))
    foreign = not any(each.isascii() and each.isalpha() for each in text)
    return " ".join(_word(word, foreign) for word in words[:most_words])


def _word(word: str, foreign: bool) -> str:
    word = re.sub(r"([A-Za-z])\1{2,}", r"\1\1", word)
    if foreign and word.isalpha():
        # Arabic and Hebrew leave out short vowels, and a voice spells out a word that has none.
        if len(word) > 1 and not re.search("[aeiou]", word, re.IGNORECASE):
            word = re.sub(r"(?i)([cgkstz]h|[^y])(?=[^y])", r"\1a", word)
        return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", word).title()
    # A voice spells out capitals, which suits initials but not a shouted name.
    shouted = word.isupper() and len(word) > 2 and re.search("[AEIOUY]", word)
    return word.capitalize() if shouted else word


def _sound(said: str) -> str:
    """The same for names that are spelled apart and sound alike: Ana and Anna, Sara and Sarah."""
    letters = re.sub(r"\d{1,2}", lambda digits: number(int(digits[0])), said.lower())
    letters = re.sub(r"(?<=[aeiou])h\b|(?<=o)h(?=n)|[^a-z]", "", letters).replace("ph", "f")
    return re.sub(r"([^aeiou])\1", r"\1", re.sub(r"ck|c(?=[aoulr]|$)", "k", letters))

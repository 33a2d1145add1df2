"""The narrator's stories, as a source of ordinary sentences that ask for nothing."""

import re
from collections.abc import Sequence
from random import Random

from narrator.requests.folder import folder
from narrator.words.language import Language


def story_lines(language: Language) -> list[str]:
    """The short ones that have no blank to fill."""
    paths = sorted((folder(language).parent / "stories").rglob("*.toml"))
    text = " ".join(path.read_text(encoding="utf-8") for path in paths)
    return [line for line in re.findall(r'(?<=[".] |\s")[\w ,\']{25,70}\.', text) if line[0].isupper()]


def scrap(lines: Sequence[str], chance: Random) -> str:
    """A few words from anywhere in one of them."""
    words = re.findall(r"[\w']+", chance.choice(lines).lower())
    first = chance.randrange(len(words))
    return " ".join(words[first : first + chance.choice((1, 1, 1, 2, 3, 4, 6, 8))])

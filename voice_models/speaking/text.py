"""Cuts a line into the pieces that are rendered one at a time, and leaves no markup in them."""

import re
import unicodedata
from dataclasses import dataclass

DRAMATIC_PAUSE = 0.9
SENTENCE_PAUSE = 0.25
CLAUSE_PAUSE = 0.08

# Nothing sounds until the first piece is rendered, so it is kept short. Each character of it
# then buys time for several more.
_FIRST_PIECE = 56
_BOUGHT_BY_A_CHARACTER = 3
_LONGEST_PIECE = 220
_SHORTEST_CLAUSE = 12

_SPOKEN_AS = str.maketrans(
    {"\u2018": "'", "\u2019": "'", "\u2014": ", ", "\u2013": ", ", "&": " and ", "%": " percent "}
)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|Mt)\.)(?<!\bMrs\.)\s+")
# Where a speaker might draw breath, best first.
_BREATHS = (
    re.compile(r"(?<=[,;:]) "),
    re.compile(r" (?=(?:and|but|or|because|while|when|until|before|after|which|who|where|that|if)\b)"),
    re.compile(r" (?=(?:with|without|in|into|on|at|for|from|by|under|behind|beside|through|like)\b)"),
)


@dataclass(frozen=True)
class Piece:
    text: str
    pause_after: float


def plain(text: str) -> str:
    """Only words and their punctuation: no engine's brackets, tags or control codes get through."""
    text = unicodedata.normalize("NFKC", text).translate(_SPOKEN_AS)
    kept = "".join(c if c in ".,!?;:'-" or unicodedata.category(c)[0] in "LMN" else " " for c in text)
    return re.sub(r" (?=[.,!?;:])", "", " ".join(kept.split()))


def pieces(line: str) -> list[Piece]:
    found: list[Piece] = []
    for part in re.split(r"…|\.{3,}", line):
        if found:
            # A comma holds the pitch up, so that the pause sounds like suspense and not like an end.
            last = found.pop().text
            found.append(Piece(last if last[-1] in ".!?,;:" else f"{last},", DRAMATIC_PAUSE))
        for sentence in _SENTENCE_END.split(plain(part)):
            rest = sentence.lstrip(".,!?;: ")
            while any(c.isalnum() for c in rest):
                room = _FIRST_PIECE + _BOUGHT_BY_A_CHARACTER * sum(len(piece.text) for piece in found)
                head, rest = _cut(rest, min(room, _LONGEST_PIECE))
                if any(c.isalnum() for c in head):
                    found.append(Piece(head, CLAUSE_PAUSE if rest else SENTENCE_PAUSE))
    return found


def _cut(sentence: str, room: int) -> tuple[str, str]:
    if len(sentence) <= room:
        return sentence, ""
    last = len(sentence) - _SHORTEST_CLAUSE
    # The first breath past the room is better than none.
    for reach in (room, _LONGEST_PIECE):
        for breath in _BREATHS:
            places = [m.start() for m in breath.finditer(sentence)]
            if places := [place for place in places if _SHORTEST_CLAUSE <= place <= min(reach, last)]:
                place = places[-1] if reach == room else places[0]
                head = sentence[:place]
                return head if head[-1] in ",;:" else f"{head},", sentence[place + 1 :]
    if len(sentence) <= _LONGEST_PIECE:
        return sentence, ""
    head = sentence[:_LONGEST_PIECE].rsplit(" ", 1)[0]
    return head, sentence[len(head) :].lstrip()

"""Whisper's byte-pair tokens for a few short texts."""

import json
import re
from itertools import pairwise
from pathlib import Path

# Each byte is stored as a printable character: itself where it can be, else one from U+0100 on.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_OTHERS = [byte for byte in range(256) if byte not in _PRINTABLE]
_LETTERS = {byte: chr(byte) for byte in _PRINTABLE} | {byte: chr(256 + n) for n, byte in enumerate(_OTHERS)}
_PIECE = re.compile(r"'(?:s|t|re|ve|m|ll|d)| ?[^\W\d]+| ?\d+| ?[^\s\w]+")


class Tokeniser:
    def __init__(self, folder: Path) -> None:
        stored = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
        self._ids: dict[str, int] = stored["model"]["vocab"]
        self.special: dict[str, int] = {token["content"]: token["id"] for token in stored["added_tokens"]}
        merges = (merge if isinstance(merge, str) else " ".join(merge) for merge in stored["model"]["merges"])
        self._ranks = {merge: rank for rank, merge in enumerate(merges)}

    def __call__(self, text: str) -> tuple[int, ...]:
        return tuple(self._ids[part] for piece in _PIECE.findall(text) for part in self._merge(piece))

    def _merge(self, piece: str) -> list[str]:
        parts = [_LETTERS[byte] for byte in piece.encode()]
        while merges := [
            (self._ranks[pair], at)
            for at, pair in enumerate(map(" ".join, pairwise(parts)))
            if pair in self._ranks
        ]:
            _, at = min(merges)
            parts[at : at + 2] = [parts[at] + parts[at + 1]]
        return parts

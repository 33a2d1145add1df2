"""One pass over typed TOML, for what a parser doesn't give: limits, each key's line, and some leniency."""

import json
import re

from narrator.words.language import WordedError
from narrator.words.typed_text import truth

DEEPEST = 32
LONGEST_NUMBER = 100

KeyPath = tuple[str | int, ...]

_LETTER = r"""[^\s"'#=\[\]{},.]"""
_TOKEN = re.compile(
    rf"""
    (?P<text> "{{3}}(?:\\[\s\S]|[^"\\]|"(?!""))*+"{{0,5}} | '{{3}}(?:[^']|'(?!''))*+'{{0,5}}
        | "(?:\\.|[^"\\\n])*+" | '[^'\n]*+' )
    | (?P<unclosed>["'].*) | \#.*
    | (?P<words>{_LETTER}++(?:[^\S\n]++{_LETTER}++)*+)
    | (?P<space>[^\S\n]++) | (?P<mark>[\s\S])
    """,
    re.VERBOSE,
)
_FLAGS = ("true", "false", "yes", "no", "on", "off")


class Outline:
    """`strict` is the text as TOML, where only one thing can be meant: `first night kill = Yes`."""

    def __init__(self, text: str) -> None:
        self.lines: dict[KeyPath, int] = {}
        self.given: set[KeyPath] = set()  # each key and heading, but no table that one only implies
        self.repeated: set[int] = set()  # lines that give a key again
        self.unclosed: set[int] = set()  # lines that leave a quote open
        self.unquoted: dict[int, str] = {}  # the first bare word that each line gives as a value
        self._line = 1
        self._key: list[str] = []
        self._table: KeyPath = ()
        self._value: KeyPath | None = None  # whose value is being read
        self._nests: list[tuple[KeyPath, bool]] = []  # each open bracket's path, and whether it is a list
        self._brackets = 0  # of the heading being read
        self._last_item: dict[KeyPath, int] = {}  # under each [[heading]]
        self.strict = "".join(map(self._read, _TOKEN.finditer(text)))

    def _read(self, token: re.Match[str]) -> str:
        typed = strict = token[0]
        match token.lastgroup:
            case "space":
                return " "  # A no-break space comes with text that was pasted from a page.
            case "unclosed":
                self.unclosed.add(self._line)
            case "mark" if self._value is None:
                self._mark_in_key(typed)
            case "mark":
                self._mark_in_value(typed)
            case "text" | "words" if self._value is None:
                strict = self._key_part(typed, bare=token.lastgroup == "words")
            case "text" | "words":
                strict = self._scalar(typed)
        self._line += typed.count("\n")
        return strict

    def _key_part(self, typed: str, bare: bool) -> str:
        self._key.append(typed if bare else typed[1:-1])
        self._check_depth(len(self._key))
        return json.dumps(typed, ensure_ascii=False) if bare and re.match(r"\w", typed) else typed

    def _scalar(self, typed: str) -> str:
        self._note(self._value or ())
        if typed.lower() in _FLAGS:
            return json.dumps(truth(typed))
        if typed[0].isalpha():
            self.unquoted.setdefault(self._line, typed)
        elif typed[0] not in "\"'" and len(typed) > LONGEST_NUMBER:
            raise WordedError("toml.long_number", line=str(self._line), most=LONGEST_NUMBER)
        return typed

    def _mark_in_key(self, mark: str) -> None:
        if mark == "=":
            self._value = self._give((*(self._nests[-1][0] if self._nests else self._table), *self._key))
        elif mark == "[":
            self._brackets += 1
        elif mark == "]" and self._key:
            self._open_table()
        elif mark == "}":
            self._close()
        if mark != ".":
            self._key = []
        if mark == "\n":
            self._brackets = 0

    def _mark_in_value(self, mark: str) -> None:
        path = self._value or ()
        if mark in "[{":
            self._note(path)
            self._nests.append((path, mark == "["))
            self._value = (*path, 0) if mark == "[" else None
        elif mark in "]}":
            self._close()
        elif mark == "," and self._nests and self._nests[-1][1] and isinstance(path[-1], int):
            self._value = (*path[:-1], path[-1] + 1)
        elif mark == "," or (mark == "\n" and not self._nests):
            self._value = None

    def _close(self) -> None:
        if self._nests:
            self._value = self._nests.pop()[0]

    def _open_table(self) -> None:
        path: KeyPath = ()
        for at, part in enumerate(self._key, 1):
            path += (part,)
            if at == len(self._key) and self._brackets > 1:
                self._last_item[path] = self._last_item.get(path, -1) + 1
            if path in self._last_item:
                path += (self._last_item[path],)
        self._table = self._give(path)

    def _give(self, path: KeyPath) -> KeyPath:
        if path in self.given:
            self.repeated.add(self._line)
        self.given.add(path)
        self._note(path)
        return path

    def _note(self, path: KeyPath) -> None:
        self._check_depth(max(len(path), len(self._nests)))
        while path and path not in self.lines:
            self.lines[path], path = self._line, path[:-1]

    def _check_depth(self, depth: int) -> None:
        if depth > DEEPEST:
            raise WordedError("toml.too_deep", line=str(self._line), most=DEEPEST)

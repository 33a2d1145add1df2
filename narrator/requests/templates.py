"""Sentence templates: "(a|b)" is a choice, "[a]" is optional and "<name>" is a choice from a named list."""

import re
from collections.abc import Iterator, Mapping
from random import Random

GROUP = re.compile(r"\(([^][()]*)\)|\[([^][()]*)\]")
_SYNTAX = re.compile(r"([][()|]|<\w+>)")
# A list is shared by many lines, which use all of it between them. Each uses this share, or this many.
_SHARE_OF_LIST, _FEWEST_OF_LIST = 0.25, 5


def expand(template: str) -> list[str]:
    """Every sentence that a template with no lists accepts, the plainest first."""
    group = GROUP.search(template)
    if not group:
        return [" ".join(template.split())]
    before, after = template[: group.start()], template[group.end() :]
    choices = group[1].split("|") if group[1] is not None else ["", *group[2].split("|")]
    return [sentence for choice in choices for sentence in expand(before + choice + after)]


class _Deck:
    """Deals its branches like cards, so that each comes up before any comes up again."""

    def __init__(self, branches: "list[list[str | _Deck]]", shared: bool = False) -> None:
        self._deck = [branch for branch in branches for _ in range(1 if shared else _breadth(branch))]
        self._left: list[list[str | _Deck]] = []
        size = len(self._deck)
        self.breadth = min(size, max(round(size * _SHARE_OF_LIST), _FEWEST_OF_LIST)) if shared else size

    def draw(self, chance: Random) -> str:
        self._left = self._left or chance.sample(self._deck, len(self._deck))
        return "".join(each if isinstance(each, str) else each.draw(chance) for each in self._left.pop())


def _breadth(branch: list[str | _Deck]) -> int:
    return max((each.breadth for each in branch if isinstance(each, _Deck)), default=1)


class Sampler:
    """Draws sentences from templates, the same ones on every run. In a list, each line is more choices."""

    def __init__(self, lists: Mapping[str, str], chance: Random) -> None:
        self._texts, self._chance = lists, chance
        self._lists: dict[str, _Deck] = {}

    def sample(self, template: str, times: float = 1) -> list[str]:
        """`times` as many sentences as it takes to use each of the template's choices once."""
        choice = _Deck(self._branches(iter(_SYNTAX.split(template))))
        return [" ".join(choice.draw(self._chance).split()) for _ in range(round(times * choice.breadth))]

    def _branches(self, pieces: Iterator[str]) -> list[list[str | _Deck]]:
        branches: list[list[str | _Deck]] = [[]]
        for piece in pieces:
            if piece in (")", "]"):
                break
            if piece == "|":
                branches.append([])
            elif piece in ("(", "["):
                branches[-1].append(_Deck([*([[]] if piece == "[" else []), *self._branches(pieces)]))
            else:
                branches[-1].append(self._list(piece[1:-1]) if _SYNTAX.fullmatch(piece) else piece)
        return branches

    def _list(self, name: str) -> _Deck:
        if name not in self._lists:
            self._lists[name] = _Deck([[]])  # what a list finds if it names itself
            pieces = _SYNTAX.split("|".join(lines_of(self._texts[name])))
            self._lists[name] = _Deck(self._branches(iter(pieces)), shared=True)
        return self._lists[name]


def lines_of(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]

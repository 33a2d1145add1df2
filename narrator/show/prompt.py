"""Something that a player can do now, as a phone draws it, with what an answer does."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from narrator.show import notices
from narrator.show.errors import RefusalError

Json = dict[str, Any]


@lru_cache(maxsize=512)
def option(id: str, label: str, player: str | None = None) -> Json:
    return {"id": id, "label": label, "player": player}


def labelled(*ids: str) -> list[Json]:
    return [option(id, notices.text("label", id)) for id in ids]


def seat_id(seat: int) -> str:
    return f"seat-{seat + 1}"


def seats_of(ids: Iterable[str]) -> tuple[int, ...]:
    return tuple(int(id.removeprefix("seat-")) - 1 for id in ids if id.startswith("seat-"))


@dataclass
class Prompt:
    id: str
    text: str
    options: list[Json]
    answer: Callable[[list[str]], None]
    icon: str
    style: str = "players"
    pick: int = 1
    chosen: list[str] = field(default_factory=list)
    secret: bool = False
    final: bool = False
    shuffle: bool = False
    hint_verb: str | None = None

    def view(self, hints: bool) -> Json:
        return {
            "id": self.id,
            "text": self.text,
            "pick": self.pick,
            "options": self.options,
            "chosen": self.chosen,
            "style": self.style,
            "icon": self.icon,
            "secret": self.secret,
            "final": self.final,
            "shuffle": self.shuffle,
            "hint": hints and self.hint_verb is not None,
        }

    def choose(self, ids: list[str]) -> None:
        """An empty answer takes a pick back."""
        if not set(ids) <= {each["id"] for each in self.options}:
            raise notices.refusal("no_option")
        if ids and not len(ids) == len(set(ids)) == self.pick:
            raise RefusalError("Pick one." if self.pick == 1 else f"Pick {self.pick} different players.")
        if ids or self.chosen:
            self.answer(ids)

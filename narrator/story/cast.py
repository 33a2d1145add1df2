"""The players, as stories know them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle

from narrator.story.names import pronounce
from narrator.story.template import Said, Value, joined


@dataclass(frozen=True)
class Character:
    name: str
    spoken: str
    trade: str | None = None  # None: the storyteller gives one


class Cast:
    def __init__(self, characters: Sequence[Character], spare_trades: Sequence[str]) -> None:
        self.characters = characters
        typed = {_tidy(each.trade).casefold() for each in characters}
        spare = [trade for trade in spare_trades if trade.casefold() not in typed] or spare_trades
        self._given = [trade for trade, _ in zip(cycle(spare), characters)]

    def name(self, seat: int) -> Said:
        return Said(self.characters[seat].name, self.characters[seat].spoken)

    def names(self, seats: Iterable[int], last: str = "and") -> Said:
        return joined([self.name(seat) for seat in seats], last)

    def trade(self, seat: int) -> str:
        return _tidy(self.characters[seat].trade) or self._given[seat]

    def who(self, seat: int) -> Said:
        name, trade = self.name(seat), self._said_trade(seat)
        return Said(f"{name.text} the {trade.text}", f"{name.spoken} the {trade.spoken}")

    def values(self, seat: int) -> dict[str, Value]:
        return {"name": self.name(seat), "trade": self._said_trade(seat), "who": self.who(seat)}

    def _said_trade(self, seat: int) -> Said:
        trade = self.trade(seat)
        return Said(trade, trade if re.fullmatch(r"[A-Za-z' -]+", trade) else pronounce(trade, most_words=8))


def _tidy(trade: str | None) -> str:
    """A typed trade, ready to follow "the". Empty if none of it can be said."""
    words = " ".join((trade or "").split()).rstrip(".!?,")
    words = re.sub(r"^(i'm |i’m |i am )?(an?|the) ", "", words, flags=re.IGNORECASE)  # noqa: RUF001
    return words if pronounce(words) else ""

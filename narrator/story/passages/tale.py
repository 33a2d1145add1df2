"""One game's telling so far: its players, its stories, and what the next passage may call back to."""

from collections import Counter
from collections.abc import Sequence
from math import inf

from narrator.game import events
from narrator.story.drama.record import GameSoFar
from narrator.story.drama.regulars import Callbacks, Memories
from narrator.story.drama.topics import TopicTeller
from narrator.story.drama.turning_points import TurningPoints
from narrator.story.script.ballots import Ballots
from narrator.story.script.night_calls import NightCalls
from narrator.story.script.plain_script import PlainScript
from narrator.story.script.procedure import Procedure
from narrator.story.script.speeches import STANCES
from narrator.story.text.lines import Line
from narrator.story.wording.cast import Cast, Character
from narrator.story.wording.shelf import StoryShelf
from narrator.story.wording.words import Words

# Without a daily limit, a game's asides would all be spent on its first day.
_ASIDES_A_DAY = {"brief": 0, "normal": 3, "theatrical": 4}


class Tale:
    """Each method gives nothing if there is nothing to remark on, or no fresh way to say it."""

    def __init__(
        self, words: Words, seed: int, heard: Sequence[str], memories: Memories, cast: Sequence[Character]
    ) -> None:
        self.words, self.shelf = words, StoryShelf(words, seed, heard)
        trades = sorted(self.shelf.fresh_trades(), key=lambda each: each in memories.others_trades)
        self.cast = Cast(cast, trades, words.grammar)
        self.plain = plain = PlainScript(words, self.cast, seed)
        self.calls, self.ballots, self.procedure = NightCalls(plain), Ballots(plain), Procedure(plain)
        self.record, self.topics = GameSoFar(), TopicTeller(self.shelf, self.cast)
        self.points = TurningPoints(self.record, plain)
        self.regulars = Callbacks(memories, self.topics, seed, words.pack.theme != "gentle")
        self.thread = iter(self.shelf.town.thread)
        self.voted_out: int | None = None  # today
        self.nominators: dict[int, int] = {}  # today's, by nominee
        self.tried_today: set[int] = set()
        self.trials: Counter[int] = Counter()
        self.wrong_run = 0  # innocents voted out in a row
        self.newly_out: list[events.Out] = []  # who have yet to be told how those who are out behave
        self.prods: list[list[Line]] = []
        self._asides_today: set[str] = set()
        self._trade_stories = {name.casefold(): each for name, each in words.pack.trade_stories.items()}

    def story(
        self, kind: str, seat: int, other: int | None = None, suspense: bool = False, seconds: float = inf
    ) -> list[Line]:
        values = self.cast.values(seat) | ({} if other is None else {"other": self.cast.name(other)})
        trade = self._trade_stories.get(self.cast.trade(seat).casefold())
        return self.shelf.draw(kind, values, trade, suspense, seconds)

    def aside(self, kind: str, seat: int | None = None, other: int | None = None) -> list[Line]:
        """A remark during the day. All that follow a computer player's speech count as one kind."""
        group = "speech" if kind in STANCES.values() else kind
        if group in self._asides_today or len(self._asides_today) >= _ASIDES_A_DAY[self.shelf.length]:
            return []
        lines = self.shelf.draw(kind) if seat is None else self.story(kind, seat, other)
        if lines:
            self._asides_today.add(group)
        return lines

    def new_day(self) -> list[Line]:
        self.nominators, self.tried_today, self._asides_today = {}, set(), set()
        return self.topics.first(self.points.at_daybreak()) or self.aside("discussion")

    def bring_to_trial(self, seat: int) -> list[Line]:
        first_today = not self.tried_today
        self.tried_today.add(seat)
        self.trials[seat] += 1
        again = self.story("tried_again", seat) if self.trials[seat] > 1 else []
        return again or (self.story("defence", seat) if first_today else [])

    def first_out(self, seat: int, seconds: float = inf) -> list[Line]:
        return self.regulars.first_out(seat, seconds) if seat == self.record.first_out else []

    def heartbreak(self, seat: int, outs: Sequence[events.Out]) -> list[Line]:
        return self.topics.first(self.points.heartbreaks(seat, outs))

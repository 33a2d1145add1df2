"""Chooses stories, and remembers what a table has heard."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from narrator.story.packs.contents import Stories, Story
from narrator.story.packs.kinds import KINDS, LENGTHS, Length
from narrator.story.text.lines import Line, seconds_aloud
from narrator.story.text.template import expand
from narrator.story.wording.filling import Values
from narrator.story.wording.words import Words

RESTING_GAMES = 10
MOST_REMEMBERED = 4_000  # over a hundred games, and every story of a language's three themes
_NEW_GAME = "-"

T = TypeVar("T")


class StoryShelf:
    def __init__(self, words: Words, seed: int, heard: Sequence[str]) -> None:
        self.chosen_length: Length = "normal"
        self.brisk = False
        self._words, self._chance = words, Random(seed)
        self._other_chance = Random(f"{seed}/apart")
        self._earlier, self._told = list(heard)[-MOST_REMEMBERED:], list[str]()
        self._sentences: set[str] = set()
        self._counts: Counter[str] = Counter()
        self._games_ago: dict[str, int] = {}
        games = 1
        for mark in reversed(self._earlier):
            games += mark == _NEW_GAME
            self._games_ago.setdefault(mark, games)
        towns = self._shuffled(words.pack.towns)
        self.town = min(towns, key=lambda town: self._priority(town.opening))

    @property
    def length(self) -> Length:
        """A brisk game's stories are one step shorter than the host chose."""
        return LENGTHS[max(0, LENGTHS.index(self.chosen_length) - self.brisk)]

    @property
    def heard(self) -> list[str]:
        """Oldest first. Only a story's last telling is kept, so that repeats don't crowd out the rest."""
        told = set(self._told)
        earlier = [mark for mark in self._earlier if mark not in told]
        return [*earlier, *[_NEW_GAME][: len(told)], *self._told][-MOST_REMEMBERED:]

    def fresh_trades(self) -> list[str]:
        """The pack's trades, those with the fewest stories ever heard first, then the fewest heard lately."""
        trades = self._words.pack.trade_stories

        def staleness(trade: str) -> tuple[int, int]:
            stories = [story for each in trades[trade].values() for story in each]
            heard = [story for story in stories if story.id in self._games_ago]
            return len(heard), sum(map(self._heard_lately, heard))

        return sorted(self._shuffled(list(trades)), key=staleness)

    def tell(self, story: Story | None) -> list[Line]:
        """Tells a part of the town's own story."""
        return [] if story is None else self._try(story, {}, suspense=False, seconds=float("inf"))

    def draw(
        self,
        kind: str,
        values: Values | None = None,
        trade: Stories | None = None,
        suspense: bool = False,
        seconds: float = float("inf"),
    ) -> list[Line]:
        """A story that this game hasn't heard and that fits in `seconds`, or nothing."""
        if self._counts[kind] >= KINDS[kind].most[LENGTHS.index(self.length)]:
            return []
        # The sort is stable, so the town's own stories come first, and then those of the player's trade.
        sources = (self.town.stories, trade or {}, self._words.pack.stories)
        stories = [story for source in sources for story in self._shuffled(source.get(kind, ()))]
        for story in sorted(stories, key=self._priority):
            if self._heard_lately(story) and not (story.own or KINDS[kind].essential):
                continue
            if lines := self._try(story, values or {}, suspense, seconds):
                self._counts[kind] += 1
                return lines
        return []

    def draw_apart(self, kind: str) -> list[Line]:
        """For a story that no event calls for. Whenever it is drawn, the other stories stay the same."""
        self._chance, self._other_chance = self._other_chance, self._chance
        lines = self.draw(kind)
        self._chance, self._other_chance = self._other_chance, self._chance
        return lines

    def _try(self, story: Story, values: Values, suspense: bool, seconds: float) -> list[Line]:
        values = {**self.town.values, **values}
        if story.id in self._told or any(slot not in values for slot in story.slots):
            return []
        text = expand(story.text, story.phrases, self._chance)
        told = self._words.sentences(text, values, self.length == "theatrical")
        lines = self._words.render(told, values, "story", suspense)
        if not lines or self._sentences.intersection(told) or seconds_aloud(lines) > seconds:
            return []
        self._told.append(story.id)
        self._sentences.update(told)
        return lines

    def _heard_lately(self, story: Story) -> bool:
        return self._games_ago.get(story.id, RESTING_GAMES) < RESTING_GAMES

    def _priority(self, story: Story) -> tuple[bool, bool, int]:
        """The user's own stories come first, then the unheard, then those heard longest ago."""
        resting = self._heard_lately(story)
        return resting, not (story.own or resting), -self._games_ago.get(story.id, MOST_REMEMBERED)

    def _shuffled(self, items: Sequence[T]) -> list[T]:
        return self._chance.sample(items, len(items))

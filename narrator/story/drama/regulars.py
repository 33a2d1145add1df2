"""Brings up the players' earlier games. What it may say was settled before the deal, from the history."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from random import Random

from narrator.story.drama.topics import Topic, TopicTeller
from narrator.story.text.lines import Line, after_a_beat

# What may be said as a game opens, each with how much a table cares to hear it.
OPENERS = {
    "newcomer": 20,
    "returned": 9,
    "milestone": 9,
    "first_out_habit": 5,
    "win_streak": 3,
    "losing_streak": 3,
    "guilty_run": 4,
    "innocent_run": 1,
    "survivor_run": 3,
    "allies": 2,
    "grudge": 4,
    "night_grudge": 3,
    "partners": 3,
    "fooled_last": 3,
    "caught_last": 3,
    "wronged_last": 3,
    "first_out_last": 3,
    "survived_last": 0,
}
TEASES = frozenset(
    {"first_out_habit", "first_out_last", "first_out_again", "losing_streak", "guilty_run", "caught_last"}
    | {"grudge", "night_grudge", "revenge", "partners_fall_out"}
)
# Praise that has a barb in it, except in the wordings of a theme that teases nobody.
BARBED = frozenset({"win_streak", "streak_extended"})
# Enough luck that the same run isn't the first thing said in every game while it lasts.
_LUCK = 5


@dataclass(frozen=True)
class Memories:
    """What is true of a game's players, from their earlier games. It is saved, so a restart says the same."""

    topics: tuple[Topic, ...] = ()
    just_teased: tuple[int, ...] = ()  # seats, which this game leaves in peace
    trades: tuple[str, ...] = ()  # by seat, the one that they had before, if any
    others_trades: tuple[str, ...] = ()  # those of recent games, which a newcomer is given last


class Callbacks:
    def __init__(self, memories: Memories, teller: TopicTeller, seed: int, may_tease: bool) -> None:
        self._memories, self._teller, self._seed, self._may_tease = memories, teller, seed, may_tease
        self.teased: set[int] = set()

    def opening(self, most: int) -> list[Line]:
        """About different people, and a welcome to newcomers besides."""
        chance, lines = Random(f"{self._seed}/regulars"), list[Line]()
        topics = [topic for topic in self._memories.topics if topic.kind in OPENERS]
        luck = {kind: chance.uniform(0, _LUCK) for kind in OPENERS}
        chance.shuffle(topics)
        topics.sort(key=lambda topic: (OPENERS[topic.kind] + luck[topic.kind], topic.count), reverse=True)
        mentioned: set[int] = set()
        for topic in topics:
            if most and not topic.everyone & mentioned and (told := self._first([topic])):
                lines += after_a_beat(told)
                mentioned |= topic.everyone
                most -= topic.kind != "newcomer"
        return lines

    def first_out(self, seat: int, seconds: float = float("inf")) -> list[Line]:
        habits = self._known("first_out_habit", seat) + self._known("first_out_last", seat)
        again = [replace(each, kind="first_out_again", count=each.count + 1) for each in habits[:1]]
        return self._first(again, seconds)

    def nomination(self, seat: int, target: int) -> list[Line]:
        return self._first(self._old_scores(seat, target))

    def ending(self, winners: Iterable[int]) -> list[Line]:
        """The winners have been named by now."""
        won = {(seat,) for seat in winners}
        runs = sorted((each for each in self._memories.topics if each.seats in won), key=lambda t: -t.count)
        ends = {"never_won": "first_win", "losing_streak": "drought_ended", "win_streak": "streak_extended"}
        return self._first(
            replace(each, kind=end, count=each.count + (end == "streak_extended"))
            for kind, end in ends.items()
            for each in runs
            if each.kind == kind
        )

    def _old_scores(self, seat: int, target: int) -> Iterator[Topic]:
        for each in self._memories.topics:
            if each.kind in ("grudge", "night_grudge") and (each.seats, each.other) == ((seat,), target):
                yield replace(each, kind="revenge")
            elif each.kind == "partners" and each.everyone == {seat, target}:
                yield Topic("partners_fall_out", (seat,), target)

    def _known(self, kind: str, seat: int) -> list[Topic]:
        return [each for each in self._memories.topics if (each.kind, each.seats) == (kind, (seat,))]

    def _first(self, topics: Iterable[Topic], seconds: float = float("inf")) -> list[Line]:
        """Nobody is teased twice in a game, or in two games running."""
        for topic in topics:
            teases = topic.kind in TEASES or (self._may_tease and topic.kind in BARBED)
            butts = topic.everyone if teases else set()
            if butts and (not self._may_tease or butts & {*self.teased, *self._memories.just_teased}):
                continue
            if lines := self._teller.tell(topic, seconds):
                self.teased |= butts
                return lines
        return []

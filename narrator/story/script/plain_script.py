"""The plain script for each event: calls, clocks, instructions and facts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Literal

from narrator.game import events
from narrator.game.role import Role
from narrator.story.text import mentions
from narrator.story.text.lines import Line
from narrator.story.wording.cast import Cast
from narrator.story.wording.words import Words
from narrator.words.phrase import Listed, Phrase, Value

# Past these, a list is easier to read on a screen than to hear.
MOST_TOTALS = 3
MOST_NAMES = 6

_MOST_REMINDERS = 2


class PlainScript:
    def __init__(self, words: Words, cast: Cast, seed: int) -> None:
        self.words, self.cast = words, cast
        variant = "one_night" if words.one_night else "standard"
        self.briefing = events.Briefing(len(cast.characters), 0, (), {}, variant)
        self.passed_round = False
        self._seed, self._times_said = seed, Counter[str]()
        self._instructed: Counter[str] = Counter()

    @property
    def brisk(self) -> bool:
        return self.briefing.options.get("pace") == "brisk"

    def has(self, key: str) -> bool:
        return f"script.{key}" in self.words.pack.script

    def say(self, key: str, /, **values: Value) -> list[Line]:
        special = [f"{key}_shared"] * self.passed_round + [f"{key}_brisk"] * self.brisk
        return self.words.say(f"script.{next(filter(self.has, special), key)}", **values)

    def in_play(self) -> list[Role]:
        dealt = [self.words.definition(role) for role, count in self.briefing.roles if count]
        return [*dealt, *self.briefing.invented]

    def key_for_doer(self, key: str, did_it: Callable[[Role], bool]) -> str:
        """`key`, or its variant that names no role if one of the table's own roles could have done it."""
        return f"{key}_any" if any(map(did_it, self.briefing.invented)) else key

    def instruct(self, key: str, /, **values: Value) -> list[Line]:
        """In full the first time. After that, in its shorter wording if it has one, or not at all.

        At a brisk pace, only in a brisk or shorter wording.
        """
        self._instructed[key] += 1
        if self.has(f"{key}_brisk") if self.brisk else self._instructed[key] == 1:
            return self.say(key, **values)
        return self.say(f"{key}_again", **values) if self.has(f"{key}_again") else []

    def state(self, key: str, suspense: bool = False, /, **values: Value) -> list[Line]:
        return self.words.state(f"script.{key}", 0, suspense, **values)

    def varied(self, key: str, fact: bool = True, /, **values: Value) -> list[Line]:
        """A line that uses all its wordings before any comes again, in an order that is new each game."""
        count = len(self.words.wordings(key))
        order = Random(f"{self._seed}/{key}").sample(range(count), count)
        self._times_said[key] += 1
        wording = order[self._times_said[key] % count]
        if fact:
            return self.words.state(key, wording, False, **values)
        return self.words.say(key, wording=wording, **values)

    def about(self, key: str, seat: int, other: int | None = None, suspense: bool = False) -> list[Line]:
        other_name = "" if other is None else self.seated(other)
        return self.state(key, suspense, name=self.seated(seat), other=other_name)

    def seated(self, seat: int) -> Value:
        """A player, with their number if the table goes by numbers."""
        name = self.cast.name(seat)
        numbered = self.briefing.options.get("seat_numbers")
        return Phrase("parts.seated", name=name, count=seat + 1) if numbered else name

    def all_seated(self, seats: Iterable[int], joiner: Literal["and", "or"] = "and") -> Listed:
        return Listed(tuple(map(self.seated, seats)), joiner)

    def card(self, role: str, seat: int, gang: int = 0) -> Phrase:
        only = role not in ("villager", "mafia") and dict(self.briefing.roles).get(role) == 1
        return in_gang(mentions.one(role, only, self.cast.name(seat).gender), gang)

    def shown(self, key: str, seat: int, role: str) -> list[Line]:
        return self.state(key, name=self.cast.name(seat), role=self.card(role, seat))

    def role_of(self, out: events.Out) -> list[Line]:
        if out.role is None:
            return []
        return self.state("was", name=self.cast.name(out.seat), role=self.card(out.role, out.seat, out.gang))

    def outs(self, key: str, outs: Sequence[events.Out], suspense: bool = False) -> list[Line]:
        lines: list[Line] = []
        for out in outs:
            lines += self.about(key, out.seat, suspense=suspense and not lines) + self.role_of(out)
        return lines

    def reminder_to_keep_quiet(self, outs: Sequence[events.Out]) -> list[Line]:
        last_words = self.briefing.options.get("last_words_seconds")  # Nobody is hushed just before theirs.
        if not outs or self.brisk or self.briefing.one_night or last_words:
            return []
        key = "ghosts_talk" if self.briefing.options.get("ghosts_talk") else "straight_face"
        names = self.cast.names(out.seat for out in outs)
        return self.instruct(key, names=names) if self._instructed[key] < _MOST_REMINDERS else []

    def discussion(self, opened: events.DiscussionOpened) -> list[Line]:
        if opened.resumed:
            return self.say("discussion_resumed")
        seconds = opened.seconds
        clock = self.say("clock", time=mentions.duration(seconds)) if seconds else self.say("no_clock")
        day = self.briefing.options.get("day")
        how = self.instruct(f"how_to_{day}") if day in ("nominate", "trial") else []
        return clock + how + self.instruct("how_to_end")

    def points(self, points: Sequence[tuple[int, int]]) -> list[Line]:
        pointers = defaultdict(list)
        for seat, target in points:
            pointers[target].append(seat)
        ranked = sorted(pointers.items(), key=lambda entry: -len(entry[1]))
        lines = [] if points else self.state("no_points")
        for target, seats in ranked[:MOST_TOTALS]:
            crowd = Phrase("parts.players", count=len(seats))
            names = self.cast.names(seats) if len(seats) <= MOST_NAMES else crowd
            key = "one_points" if len(seats) == 1 else "several_point"
            lines += self.state(key, names=names, name=self.cast.name(target))
        return lines + (self.say("more_points") if len(ranked) > MOST_TOTALS else [])

    def aftermath(self, seat: int, outs: Sequence[events.Out]) -> list[Line]:
        """The role of a player who has just gone, and whoever went with them."""
        role = [line for out in outs if out.seat == seat for line in self.role_of(out)]
        return role + self.followers([seat], outs)

    def followers(self, first: Sequence[int], outs: Sequence[events.Out]) -> list[Line]:
        others = [out for out in outs if out.seat not in first]
        return [line for out in others for line in self.outs(self.why_out(out, outs), [out])]

    def why_out(self, out: events.Out, outs: Sequence[events.Out]) -> str:
        """The cause is named only where the room could work it out."""
        roles = self.in_play()
        leaders = {role.id for role in roles if role.leads_gang}
        may_fall = bool(leaders and self.briefing.options.get("godfather_is_vital"))
        if out.role:
            may_fall &= out.side == "gang" and any(each.role in leaders for each in outs if each != out)
        may_love = any("link" in role.effects for role in roles)
        return "also_out" if may_fall == may_love else "fallen" if may_fall else "heartbroken"


def defends(role: Role) -> bool:
    return "defend" in role.effects


def in_gang(card: Phrase, gang: int) -> Phrase:
    return Phrase("script.in_gang", role=card, gang=mentions.gang(gang)) if gang else card

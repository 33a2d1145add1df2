"""What the narrator remembers of the people here, and who has asked to be left out of that."""

from collections.abc import Collection, Iterable, Sequence

from narrator.saves.club.memory import ClubMemory
from narrator.saves.records import Identity
from narrator.show.stage.choices import HostChoices
from narrator.story.drama.regulars import Memories
from narrator.table.members import Member


class KnownGuests:
    def __init__(self, choices: HostChoices) -> None:
        self._choices = choices
        self._memory: ClubMemory | None = None
        self._up_to_date = False

    def set_memory(self, memory: ClubMemory) -> None:
        self._memory, self._up_to_date = memory, True

    def await_memory(self) -> None:
        """A game has ended. Until the memory has it, whatever was said of "last time" would be untrue."""
        self._up_to_date = False

    def recall(self, players: Sequence[Member], trades: Collection[str]) -> Memories:
        """For a game that has yet to be dealt. `trades` are those that its stories know."""
        if not (memory := self._memory):
            return Memories()
        preferences = self._choices.preferences
        left_out = self._seats(players, preferences.never_recalled)
        return Memories(
            tuple(memory.topics(players, left_out)) if self._up_to_date else (),
            self._seats(players, preferences.last_teased),
            tuple(memory.usual_trade(each, trades) for each in players),
            tuple(memory.recent_trades),
        )

    def may_recall(self, member: Member) -> bool:
        left_out = self._choices.preferences.never_recalled
        return not (left_out and self._seats([member], left_out))

    def allow_recall(self, member: Member, allowed: bool) -> None:
        others = [each for each in self._choices.preferences.never_recalled if not self._is(each, member)]
        self._choices.change(never_recalled=(*others, *[_identity(member)] * (not allowed)))

    def note_teased(self, members: Iterable[Member]) -> None:
        self._choices.change(last_teased=tuple(map(_identity, members)))

    def _seats(self, players: Sequence[Member], people: Sequence[Identity]) -> tuple[int, ...]:
        return tuple(at for at, each in enumerate(players) if any(self._is(one, each) for one in people))

    def _is(self, person: Identity, member: Member) -> bool:
        """By the league's reckoning, so that a new phone or a new spelling is still the same person."""
        if (person.name, person.phone) == (member.name, member.phone) or not self._memory:
            return person.name == member.name
        stored = Member("", person.name, "", phone=person.phone, namesake=person.namesake)
        return self._memory.regulars.of(stored) == self._memory.regulars.of(member)


def _identity(member: Member) -> Identity:
    return Identity(member.name, member.phone, member.namesake)

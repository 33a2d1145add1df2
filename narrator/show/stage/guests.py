"""Who is here: their names, their phones and their scores."""

from collections.abc import Collection, Sequence

from narrator.show.stage.language import VoiceLanguage
from narrator.snapshot.caching import cached
from narrator.snapshot.public import Person
from narrator.story.wording.names import speakable
from narrator.table import roster
from narrator.table.members import Member, Room
from narrator.words.language import Language
from narrator.words.phrase import Said

_RESULTS_KEPT = 10


class Guests:
    def __init__(self, room: Room, language: VoiceLanguage) -> None:
        self.room, self._language = room, language
        self._online: set[str | None] = set()  # the keys of tokens with a socket open

    @property
    def members(self) -> Sequence[Member]:
        return self.room.members

    @property
    def host(self) -> Member | None:
        return self.find(self.room.host)

    def is_host(self, member: Member) -> bool:
        return member.id == self.room.host

    def find(self, id: str | None) -> Member | None:
        return roster.find(self.room, id)

    def named(self, name: str) -> Member | None:
        return roster.named(self.room, name)

    def is_online(self, key: str | None) -> bool:
        return key in self._online

    def note_presence(self, key: str, online: bool) -> None:
        self._online.add(key) if online else self._online.discard(key)

    def said(self, member: Member) -> Said:
        return self._names()[self.members.index(member)]

    def people(self, show_presence: bool = True) -> tuple[Person, ...]:
        host, online = self.room.host, self._online
        facts = [
            (m.id, name, m.avatar, m.bot, m.gone, m.id == host, offline, m.trade, m.gender, m.wins, m.games)
            for m, name in zip(self.members, self._names(), strict=True)
            for offline in [show_presence and not (m.bot or m.key in online)]
        ]
        return _people(facts)

    def _names(self) -> list[Said]:
        return _said([(m.name, m.spoken, m.gender) for m in self.members], self._language.current)

    def next_number(self) -> int:
        self.room.serial += 1
        return self.room.serial

    def question_id(self, number: int | None = None) -> str:
        """For a prompt that no game step gives one to."""
        return f"e{self.room.evening}-q{number or self.next_number()}"

    def count_a_deal(self, games_so_far: int) -> None:
        self.room.game = max(self.room.game, games_so_far) + 1
        self.room.deals += 1

    def have_been_taught(self, players: Sequence[Member], roles: Collection[str]) -> bool:
        """Whether each person among them has sat through a night that called all these roles."""
        return all(set(self.room.taught.get(each.id, ())) >= set(roles) for each in players if not each.bot)

    def note_taught(self, players: Sequence[Member], roles: Collection[str]) -> None:
        known = self.room.taught
        self.room.taught = known | {m.id: tuple(sorted({*known.get(m.id, ()), *roles})) for m in players}

    def forget_those_who_left(self) -> None:
        self.room.members[:] = roster.next_players(self.room)

    def score(self, players: Sequence[Member], winners: Collection[int], result: str, round: int) -> None:
        for seat, member in enumerate(players):
            member.games += 1
            member.wins += seat in winners
        for member in self.members:
            member.run = member.run + 1 if member in players else 0
            member.sits_out = False
        self.room.results = [*self.room.results, (result, round)][-_RESULTS_KEPT:]


@cached
def _said(names: list[tuple[str, str | None, str]], language: Language) -> list[Said]:
    spoken = speakable(tuple(respelt or name for name, respelt, _ in names), language)
    return [Said(name, aloud, gender) for (name, _, gender), aloud in zip(names, spoken, strict=True)]


@cached
def _people(facts: Sequence[tuple[object, ...]]) -> tuple[Person, ...]:
    """The same objects for as long as they are equal, which makes every later comparison quick."""
    return tuple(map(Person._make, facts))

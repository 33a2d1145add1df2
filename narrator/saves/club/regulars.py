"""Which names are one person, and when the season began."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from narrator.saves import disk
from narrator.saves.club.past import PastGame, PastSeat
from narrator.saves.files import DamagedError, check_format, read_object
from narrator.table import names
from narrator.table.members import Member
from narrator.words.language import WordedError
from narrator.words.typed_text import printable

FORMAT = 1
FILE = "league.json"


@dataclass
class LeagueSettings:
    """What league.json holds."""

    # A name -> the one that it counts under, or itself if it was split off.
    merged: dict[str, str] = field(default_factory=dict)
    season: str | None = None  # its first day

    @classmethod
    def load(cls, folder: Path) -> "LeagueSettings":
        """Raises OSError, DamagedError or NewerFormatError."""
        try:
            fields = check_format(read_object((folder / FILE).read_bytes()), FORMAT)
        except FileNotFoundError:
            return cls()
        merged, season = fields.get("merged", {}), fields.get("season")
        names_only = isinstance(merged, dict) and all(isinstance(each, str) for each in merged.values())
        if not (names_only and all(map(str.strip, merged.values()))):
            raise DamagedError("saves.wrong_value", key="merged")
        try:
            return cls(merged, None if season is None else date.fromisoformat(season).isoformat())
        except (TypeError, ValueError):
            raise DamagedError("league.bad_season", value=printable(str(season)[:40])) from None

    def save(self, folder: Path) -> None:
        disk.make_folder(folder)
        text = json.dumps({"format": FORMAT, **vars(self)}, indent=2, ensure_ascii=False)
        disk.replace_file(folder / FILE, f"{text}\n".encode())

    def merge(self, games: Sequence[PastGame], name: str, into: str) -> tuple[str, str]:
        """Gives the two as the history spells them. Raises WordedError."""
        regulars = Regulars(games, self)
        one, other = regulars.known(name), regulars.known(into)
        if one == other:
            raise WordedError("league.already_one", name=name, other=into)
        if game := regulars.game_with_both(one, other):
            raise WordedError("league.sat_together", name=one, other=other, number=str(game.number))
        self.merged[one] = other
        return one, other

    def split(self, games: Sequence[PastGame], name: str) -> str:
        """Undoes a merge, whether the host made it or the spelling did. Raises WordedError."""
        merged = [each for each, into in self.merged.items() if each != into]
        found = next((each for each in merged if names.looks(each) & names.looks(name)), None)
        self.merged.pop(found or "", None)
        if spelt := Regulars(games, self).merged_by_spelling(name):
            self.merged[spelt] = found = spelt
        if found is None:
            raise WordedError("league.not_merged", name=name)
        return found


class Namesake(NamedTuple):
    """Someone who has played under the name that a new phone has given."""

    number: int
    last_game: PastGame
    companions: list[str]  # the other players of that game


class Regulars:
    """Who is who. Names that couldn't sit at one table are one person, who goes by the latest spelling.

    The second person to use a name is "Sam (2)", here and wherever the host types it.
    """

    def __init__(self, games: Sequence[PastGame], settings: LeagueSettings) -> None:
        self._spelling, self._plain_spelling = _first_alike(names.looks), _first_alike(names.plain_looks)
        seats = [(game, seat) for game in games for seat in game.seats if not seat.computer]
        self._answers = {self._phone_key(seat): seat.namesake for _, seat in seats if seat.namesake}
        self._played: dict[str, list[tuple[PastGame, PastSeat]]] = {}  # by name, the latest first
        for game, seat in reversed(seats):
            self._played.setdefault(self._spelling(self.numbered(seat)), []).append((game, seat))
        first_phones = {self._phone_key(played[-1][1]) for played in self._played.values()}
        self._known_phones = first_phones | self._answers.keys()
        self._merged = {self._spelling(name): self._spelling(into) for name, into in settings.merged.items()}
        self._latest: dict[str, str] = {}  # of the names that have one plain spelling
        self._by_spelling: set[str] = set()
        for name in self._played:
            # Earlier releases let Bjørn and Bjorn sit together, and then they are two people.
            twin = self._latest.setdefault(self._plain_spelling(name), name)
            if name != twin and not ({name, twin} & self._merged.keys() or self.game_with_both(name, twin)):
                self._merged[name] = twin
                self._by_spelling |= {name, twin}

    def numbered(self, player: Member | PastSeat) -> str:
        """Their name, with its number if they are not the first. A phone's answer covers its other games."""
        return _numbered(player.name, player.namesake or self._answers.get(self._phone_key(player), 1))

    def of(self, player: str | Member | PastSeat) -> str:
        """The name that their games count under."""
        name = self._recorded(player if isinstance(player, str) else self.numbered(player))
        for _ in self._merged:  # no further, should a file have been edited into a circle
            if name not in self._merged:
                break
            name = self._merged[name]
        return name

    def known(self, name: str) -> str:
        if self._recorded(name) not in self._played:
            raise WordedError("league.nobody_called", name=name)
        return self.of(name)

    def game_with_both(self, one: str, other: str) -> PastGame | None:
        """The first in which both played."""
        others = {game.id for game in self._games_of(other)}
        together = (game for game in self._games_of(one) if game.id in others)
        return min(together, key=lambda game: game.number, default=None)

    def _games_of(self, who: str) -> list[PastGame]:
        names = [name for name in self._played if self.of(name) == self.of(who)]
        return [game for name in names for game, _ in self._played[name]]

    def merged_by_spelling(self, name: str) -> str | None:
        return spelt if (spelt := self._spelling(name)) in self._by_spelling else None

    def namesakes(self, member: Member) -> list[Namesake]:
        """Who they may be. Empty if they have said, or if their phone or their name leaves no doubt."""
        if member.namesake or not member.phone or self._phone_key(member) in self._known_phones:
            return []
        found: dict[str, Namesake] = {}
        for number in range(1, max(self._answers.values(), default=1) + 1):
            name = self._recorded(_numbered(member.name, number))
            for game, seat in self._played.get(name, ()):
                if seat.phone != member.phone:
                    companions = [each.name for each in game.seats if each is not seat]
                    found.setdefault(self.of(name), Namesake(number, game, companions))
                    break
        return list(found.values())

    def unused_number(self, name: str) -> int:
        taken = self._played.keys() | self._merged.keys()
        return next(number for number in count(2) if self._recorded(_numbered(name, number)) not in taken)

    def _phone_key(self, player: Member | PastSeat) -> tuple[str, str]:
        """With the name, since several people may share a phone."""
        return self._plain_spelling(player.name), player.phone

    def _recorded(self, name: str) -> str:
        """As the history or league.json spells it, if either has it."""
        name = self._spelling(name)
        known = name in self._played or name in self._merged
        return name if known else self._latest.get(self._plain_spelling(name), name)


def _numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name} ({number})"


def _first_alike(looks: Callable[[str], frozenset[str]]) -> Callable[[str], str]:
    """A function that gives, for any name, the first that it was asked about with the same look."""
    by_look: dict[str, str] = {}

    @cache
    def spelling(name: str) -> str:
        own = sorted(looks(name))
        first = next((by_look[look] for look in own if look in by_look), name)
        by_look.update({look: first for look in own if look not in by_look})
        return first

    return spelling

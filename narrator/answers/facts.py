"""All that an answer is handed. None of it is secret, so no answer can be."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from narrator.game.role import PLAIN_GANG, Role
from narrator.game.roles import ROLES
from narrator.game.rules import Rules
from narrator.game.views import PublicView
from narrator.snapshot.seat import Choice, SettingChoices
from narrator.story.text import mentions
from narrator.story.wording.words import Words
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Listed, Phrase, Said


@dataclass(frozen=True)
class Guest:
    name: Said
    wins: int = 0  # this evening
    points: float | None = None  # in the league, if they are in it
    place: int = 0


@dataclass(frozen=True)
class Facts:
    rules: Rules  # of the game in play, or else of the next
    words: Words
    people: tuple[Guest, ...]  # the players in the order of their seats, and then anyone who is watching
    seated: int  # how many of them are players
    public: PublicView | None = None  # the game in play or just over, as far as it has been told
    game_words: Words | None = None  # that game's, which differ from `words` once it is over
    asker: int | None = None  # among `people`, if it is known who asks
    host: int | None = None
    paused: bool = False
    telling: bool = False  # the voice is breaking news, so nobody is awaited
    seconds_left: float | None = None
    obstacle: Phrase | None = None  # why the next game can't be dealt
    own_roles: Mapping[str, Role] = field(default_factory=dict)  # the table's inventions, dealt or not
    settings: Mapping[str, tuple[Choice, SettingChoices]] = field(
        default_factory=dict
    )  # each with its choices

    @property
    def game(self) -> PublicView:
        if not self.public:
            raise RefusalError("answer.no_game")
        return self.public

    @property
    def playing(self) -> PublicView | None:
        return self.public if self.public and not self.public.result else None

    @property
    def catalogue(self) -> dict[str, Role]:
        return {**ROLES, **self.own_roles, **self.rules.roles}

    def role(self, name: str) -> Role:
        if name not in self.catalogue:
            raise RefusalError("refuse.no_such_role")
        return self.catalogue[name]

    def name(self, seat: int) -> Said:
        return self.people[seat].name

    def names(self, seats: Iterable[int]) -> Listed:
        return Listed(tuple(map(self.name, seats)))

    def the(self, role: str) -> Said:
        """A role as the subject of a sentence: "the Doctor"."""
        named_as_its_gang = role == PLAIN_GANG and self.title(role).text in self.gang.text.split()
        return self.gang if named_as_its_gang else self.words.said(mentions.one(role, only=True))

    def title(self, role: str) -> Said:
        """A role's bare name."""
        return self.words.said(mentions.role(role))

    @property
    def gang(self) -> Said:
        return self.words.said(mentions.gang(0))

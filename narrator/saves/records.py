"""What is kept on disk. A new field needs a default, so that older files still open."""

from dataclasses import dataclass, field

from narrator.game.role import Role
from narrator.game.setup import Setup
from narrator.story.drama.regulars import Memories
from narrator.story.packs.kinds import Length as Length

RuleValue = str | int | bool | list[str]


@dataclass(frozen=True)
class Settings:
    listening: str = "room"
    story: Length = "normal"
    voice: str = ""
    speed: float = 1.0
    volume: float = 0.8
    table_sound: bool = False
    hints: bool = True
    bot_level: str = "normal"
    language: str = "en"


@dataclass(frozen=True)
class WifiVenue:
    """Where and when the host gave the Wi-Fi's password. It is offered nowhere else."""

    evening: int
    address: str  # this machine's, on that network
    given_at: float  # seconds since 1970


@dataclass(frozen=True)
class RoleDraft:
    """A role that the host has yet to save. `table` and `powers` have the keys of house rules."""

    id: str | None = None  # of the role that it will replace
    table: dict[str, RuleValue] = field(default_factory=dict)
    powers: tuple[dict[str, RuleValue], ...] = ()


@dataclass(frozen=True)
class Identity:
    """What tells a person from others, from one evening to the next. The fields are their `Member`'s."""

    name: str
    phone: str = ""
    namesake: int = 0


@dataclass(frozen=True)
class Preferences:
    """What outlasts an evening."""

    setup: Setup = field(default_factory=Setup)
    settings: Settings = Settings()
    wifi: tuple[str, str] | None = None  # (name, password)
    evenings: int = 0
    games: int = 0
    heard: tuple[str, ...] = ()  # the stories already told
    roles: dict[str, Role] = field(default_factory=dict)  # those invented on the host's phone
    named: dict[str, Setup] = field(default_factory=dict)  # by the name that the host gave each
    remembered: dict[str, Setup] = field(default_factory=dict)  # each preset as it was left, if changed
    last_file: Setup | None = None  # as `--rules FILE` last gave it, to tell it from the host's own changes
    draft: RoleDraft | None = None
    wifi_hidden: bool = False
    wifi_venue: WifiVenue | None = None
    never_recalled: tuple[Identity, ...] = ()  # who want nothing said of their earlier games
    last_teased: tuple[Identity, ...] = ()


@dataclass(frozen=True)
class Opening:
    """What a game needs besides its state, to be told and played the same way after a restart."""

    seats: tuple[str, ...]  # member ids
    story_seed: int
    bot_seeds: tuple[int, ...]
    language: str = "en"
    memories: Memories = field(default_factory=Memories)


@dataclass(frozen=True)
class SpokenMove:
    """A request that no phone has confirmed yet, such as a nomination that was heard."""

    step: str  # empty if it is for the host to confirm, in any step
    command: str
    slots: dict[str, str | int]


@dataclass
class Notes:
    """The show's own facts about a game in progress."""

    discussion_left: float | None = None
    ending_told: bool = False
    cards_open: bool = False  # no person is left in, and they chose to watch
    score_owed: bool = False  # the result is yet to be added to the evening's scores
    cancels: list[tuple[int, str]] = field(default_factory=list)  # (round, member)
    # seat -> round -> who they expect to be voted out (None: nobody)
    verdict_guesses: dict[int, dict[int, int | None]] = field(default_factory=dict)
    winner_guesses: dict[int, str] = field(default_factory=dict)
    events_told: int | None = None  # how much of the log the voice has told; format 1 doesn't say
    added_seconds: float = 0  # to the clock of this step
    bonuses: dict[int, float] = field(default_factory=dict)  # seat -> the judge's points, after the game
    unconfirmed: tuple[SpokenMove, ...] = ()
    trades: dict[int, str] = field(default_factory=dict)  # by seat, as the stories have them
    prodded: tuple[int, ...] = ()  # the rounds in which the narrator has stirred up a discussion

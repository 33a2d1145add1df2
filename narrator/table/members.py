"""The people and seats of one evening. A new field needs a default, so that older journals still open."""

from dataclasses import dataclass, field

from narrator.game.events import Need


@dataclass
class Member:
    id: str
    name: str
    avatar: str
    key: str | None = None  # a hash of the token; the token itself is never stored
    device: str = ""
    bot: bool = False
    gone: bool = False  # went home mid-game, and loses the seat when that game is put away
    trade: str | None = None
    spoken: str | None = None
    wins: int = 0
    games: int = 0
    gender: str = "other"  # how they are spoken of; until they choose, sentences avoid it
    run: int = 0  # games in a row since they last sat one out
    sits_out: bool = False  # the host's choice, for the next game
    phone: str = ""  # a hash of what the phone that joined calls itself, from one evening to the next
    namesake: int = 0  # which of the league's people of this name they said they are, from 1; 0 if unsaid
    needs: tuple[Need, ...] = ()  # what they have asked of the nights, which only their own phone is shown


@dataclass
class Claim:
    """A new phone that asks for a taken seat."""

    number: int
    member: str
    key: str
    device: str
    approved: bool = False
    votes: dict[str, bool] = field(default_factory=dict)  # by device, when the seat is the host's


@dataclass
class Round:
    """A shared phone's way round its players, in one step."""

    step: str = ""
    queue: list[str] = field(default_factory=list)  # member ids; it is the first one's turn
    had: list[str] = field(default_factory=list)
    held: bool = False  # the first has taken the phone
    turn: int = 0  # counts every change of hands


@dataclass
class News:
    """A change at the table that the room has yet to be told of."""

    number: int
    key: str
    names: dict[str, tuple[str, str, str]]  # each as written, as spoken, and its gender


@dataclass
class Room:
    """One evening's table."""

    code: str
    members: list[Member] = field(default_factory=list)
    host: str | None = None
    claims: list[Claim] = field(default_factory=list)
    evening: int = 0  # this and `game` count on from earlier evenings, so that no prompt id recurs
    game: int = 0
    deals: int = 0  # this evening's alone, so that a seed always gives the same ones
    serial: int = 0  # for members, claims and questions
    results: list[tuple[str, int]] = field(default_factory=list)  # (result, the round in which it came)
    # Whom the night has been taught to this evening, and the roles that it then called.
    taught: dict[str, tuple[str, ...]] = field(default_factory=dict)
    rounds: dict[str, Round] = field(default_factory=dict)  # by device, for those that asked for turns
    news: list[News] = field(default_factory=list)
    # By the key of a token that has lost its seat, why: `left`, `removed`, `replaced`, `moved` or `cleared`.
    farewells: dict[str, str] = field(default_factory=dict)

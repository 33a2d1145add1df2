"""Who is at the table: tokens, seats and devices."""

import hashlib
import secrets
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from narrator.game.events import Need
from narrator.game.rules import MOST_SEATS
from narrator.table import names
from narrator.table.members import Member, Room
from narrator.table.refusal import RefusalError
from narrator.words.language import Language

MOST_PEOPLE = 40  # Those for whom a game has no seat watch it, and take their turn in the next.
AVATARS = (
    *("fox", "owl", "cat", "dog", "bear", "frog", "fish", "bee", "rabbit", "pig", "lion", "mouse"),
    *("duck", "whale", "snail", "crab", "moon", "star", "sun", "tree", "apple", "boat", "key", "crown"),
)
# No vowels, so that a code spells no word, and no letters that sound alike across a room.
_CODE_LETTERS = "BFHJKLMQRSWXZ"


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(4))


def new_token() -> str:
    return secrets.token_urlsafe(24)


@lru_cache(maxsize=2 * MOST_SEATS)
def key_of(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


def holder_of(room: Room, key: str) -> Member | None:
    return next((member for member in room.members if member.key == key), None)


def named(room: Room, name: str) -> Member | None:
    """An exact match comes first, since an earlier release seated names that are now held to be alike."""
    found = [member for member in room.members if names.alike(member.name, name)]
    return min(found, key=lambda member: member.name != name, default=None)


def find(room: Room, member_id: str | None) -> Member | None:
    return next((member for member in room.members if member.id == member_id), None)


def people(room: Room) -> list[Member]:
    return [member for member in room.members if not member.bot and not member.gone]


def next_players(room: Room) -> list[Member]:
    """Those who are in line for the next game. A computer keeps no place that a person could have."""
    players = [member for member in room.members if not member.gone]
    while len(players) > MOST_SEATS and any(each.bot for each in players):
        players.remove(next(each for each in reversed(players) if each.bot))
    return players


def needs(members: Sequence[Member]) -> tuple[Need, ...]:
    return tuple(sorted({need for member in members if not member.gone for need in member.needs}))


def by_device(members: Sequence[Member]) -> dict[str, list[str]]:
    """The ids of those who have a phone."""
    found: dict[str, list[str]] = {}
    for member in members:
        if member.key:
            found.setdefault(member.device, []).append(member.id)
    return found


def seats_on_one_device(members: Sequence[Member]) -> int:
    return max(map(len, by_device(members).values()), default=0)


def avatars_for(room: Room, member: Member | None) -> list[str]:
    taken = {other.avatar for other in room.members if other is not member}
    return [avatar for avatar in AVATARS if avatar not in taken]


def bot_names(language: Language) -> list[str]:
    return language.text("table.bots").splitlines()


def free_bot_name(room: Room, language: Language) -> str:
    return next(name for name in bot_names(language) if not named(room, name))


def check_room_for_a_person(room: Room) -> None:
    if len(people(room)) >= MOST_PEOPLE:
        raise RefusalError("refuse.room_full", people=MOST_PEOPLE)


def add(room: Room, name: str, bot: bool = False) -> Member:
    if not bot:
        check_room_for_a_person(room)
    elif len(next_players(room)) >= MOST_SEATS:
        raise RefusalError("refuse.table_full", seats=MOST_SEATS)
    room.serial += 1
    # Once every picture is taken, a person gets one that the fewest other people have.
    worn = Counter(each.avatar for each in people(room))
    free = avatars_for(room, None) or [min(reversed(AVATARS), key=worn.__getitem__)]
    member = Member(f"p{room.serial}", name, free[-1 if bot else 0], device=f"d{room.serial}", bot=bot)
    # People sit together in joining order, ahead of the computer seats.
    after_people = max((i + 1 for i, other in enumerate(room.members) if not other.bot), default=0)
    room.members.insert(len(room.members) if bot else after_people, member)
    return member

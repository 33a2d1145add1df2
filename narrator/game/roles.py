"""Every role, as data. A role's words are in the story packs."""

from dataclasses import dataclass
from typing import Literal

Side = Literal["town", "gang", "ally", "alone"]


@dataclass(frozen=True)
class Power:
    """Something done at night. Where a field names an option, that option allows it."""

    verb: str
    targets: int = 1
    on_self: bool | str = False
    on_repeat: bool | str = True
    on_own_gang: bool = True
    once: bool = False
    lethal: bool = False
    nights: range = range(1, 1 << 30)


@dataclass(frozen=True)
class Role:
    id: str
    side: Side = "town"
    powers: tuple[Power, ...] = ()
    one_night_powers: tuple[Power, ...] | None = None  # None: not in that game
    in_long_games: bool = True
    reads_guilty: bool = False
    call: int = 0  # its place in a called night; 0 is never called
    knows: Literal["gangs", "own_kind"] | None = None
    sees_gang_targets: bool = False
    fires_back: bool = False
    dies_if_checked: bool = False
    last_shot: bool = False
    leads_gang: bool = False
    wins_if_voted_out: bool = False
    may_reveal: bool | str = False
    revealed_votes: int = 1
    publishes_checks: bool = False
    fewest: int = 1
    most: int = 24


_KILL = Power("kill", on_own_gang=False, lethal=True)
_PROTECT = Power("protect", on_self="doctor_self", on_repeat="doctor_repeat")
_SWAP = Power("swap", targets=2)

_ALL = (
    Role("villager", one_night_powers=()),
    Role(
        "detective",
        powers=(Power("check"),),
        one_night_powers=(Power("look"),),
        call=30,
        may_reveal="detective_reveal",
        publishes_checks=True,
    ),
    Role("doctor", powers=(_PROTECT,), call=40),
    Role("firefighter", powers=(_PROTECT,), call=50),
    Role("vigilante", powers=(Power("shoot", once=True, lethal=True),), call=100),
    Role("old_lady", powers=(Power("shoot", lethal=True),), call=90, fires_back=True, dies_if_checked=True),
    Role("hunter", last_shot=True),
    Role(
        "witch",
        powers=(Power("heal", on_self=True, once=True), Power("poison", once=True, lethal=True)),
        call=110,
        sees_gang_targets=True,
    ),
    Role("cupid", powers=(Power("link", targets=2, on_self=True, nights=range(1, 2)),), call=10, most=1),
    Role("mayor", may_reveal=True, revealed_votes=2),
    Role("mason", call=80, knows="own_kind", fewest=2),
    Role("miller", reads_guilty=True),
    Role("lawyer", powers=(Power("defend", on_self=True, on_repeat="lawyer_repeat"),), call=120),
    Role("good_informant", call=60, knows="gangs"),
    Role("drag_queen", powers=(_SWAP,), one_night_powers=(_SWAP,), call=130),
    Role("mafia", "gang", (_KILL,), one_night_powers=(), reads_guilty=True, call=20),
    Role("godfather", "gang", (_KILL,), leads_gang=True),
    Role("roleblocker", "gang", (_KILL, Power("block", on_own_gang=False)), reads_guilty=True),
    Role(
        "yakuza",
        "gang",
        (_KILL, Power("recruit", on_own_gang=False, nights=range(2, 1 << 30))),
        reads_guilty=True,
    ),
    Role("bad_informant", "ally", call=70, knows="gangs"),
    Role("traitor", "ally"),
    Role("jester", "alone", wins_if_voted_out=True),
    Role("pickpocket", one_night_powers=(Power("steal"),), in_long_games=False, call=125, most=1),
)
ROLES: dict[str, Role] = {role.id: role for role in _ALL}

# What fills the seats that no other role takes.
PLAIN_TOWN = "villager"
PLAIN_GANG = "mafia"

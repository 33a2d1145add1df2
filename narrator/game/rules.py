"""One game's resolved rules, all of them public, and what makes a deal unworkable."""

from dataclasses import dataclass, field

from narrator.game.events import Briefing
from narrator.game.options import Options
from narrator.game.roles import ROLES, Power, Role
from narrator.game.spelling import SetupError

SPARE_CARDS = 3
MOST_SEATS = 24


@dataclass(frozen=True)
class Rules:
    preset: str
    seats: int
    options: Options
    counts: dict[str, int]  # with `open_roles` off, the pool
    gang_sizes: tuple[int, ...]
    one_night: bool = False
    titles: dict[str, str] = field(default_factory=dict)

    @property
    def gang_members(self) -> int:
        return sum(self.gang_sizes)

    @property
    def cards(self) -> int:
        return self.seats + SPARE_CARDS * self.one_night

    @property
    def discussion_seconds(self) -> int:
        seconds = self.options.discussion_seconds
        return seconds if isinstance(seconds, int) else 240 if self.seats >= 10 else 180

    def allows(self, setting: bool | str) -> bool:
        """A role's field is either a fixed answer or the option that gives it."""
        return setting if isinstance(setting, bool) else bool(getattr(self.options, setting))

    def powers(self, role: Role) -> tuple[Power, ...]:
        return (role.one_night_powers or ()) if self.one_night else role.powers

    def kills_on(self, night: int) -> bool:
        return not self.one_night and (night > 1 or self.options.first_night_kill)

    def briefing(self) -> Briefing:
        options = vars(self.options) | {"discussion_seconds": self.discussion_seconds}
        return Briefing(self.seats, self.gang_members, tuple(self.counts.items()), options, self.one_night)


def check(rules: Rules) -> None:
    """Raises SetupError, with the reason, unless these rules can be dealt and played."""
    _check_gangs(rules)
    for name, count in rules.counts.items():
        _check_role(rules, ROLES[name], count)
    if rules.options.open_roles and (needed := sum(rules.counts.values())) > rules.cards:
        raise SetupError(f"these roles need {needed} cards, and this table is dealt {rules.cards}")
    if rules.one_night:
        for key in ("lives", "gangs", "open_roles"):
            if getattr(rules.options, key) != getattr(Options, key):
                raise SetupError(f"one-night can't change {key}")
        if rules.options.day == "trial":
            raise SetupError("one-night has a single ballot, so it can't have trials")


def _check_gangs(rules: Rules) -> None:
    members = rules.gang_members
    if not members:
        raise SetupError("a game needs at least one gang member")
    if 0 in rules.gang_sizes:
        raise SetupError("two gangs need at least two gang members, one in each")
    if not rules.one_night and members * 2 >= rules.seats:
        raise SetupError(f"gang members must be fewer than half of the seats, not {members} of {rules.seats}")


def _check_role(rules: Rules, role: Role, count: int) -> None:
    if rules.one_night and role.one_night_powers is None:
        raise SetupError(f"one-night has no {role.id}")
    if not rules.one_night and not role.in_long_games:
        raise SetupError(f"the {role.id} plays only in one-night")
    if count < role.fewest:
        raise SetupError(f"the {role.id} role is dealt {role.fewest} or more at a time")
    if count > role.most:
        raise SetupError(f"a game has at most {role.most} {role.id}")
    if role.leads_gang and count > rules.options.gangs:
        raise SetupError(f"a gang has at most one {role.id}")

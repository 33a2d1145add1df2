"""What a host chooses, a preset and changes to it, and how that becomes the rules for a table."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from narrator.game.events import OptionValue
from narrator.game.options import OPTIONS, PACES, USUAL_PACE, Options
from narrator.game.role import MOST_SEATS, PLAIN_GANG, PLAIN_TOWN, Role
from narrator.game.roles import ROLES, invented_roles
from narrator.game.roles.writer import as_table
from narrator.game.rules import Rules, definitions
from narrator.game.setup.checks import check_for_a_table
from narrator.game.setup.presets import DEFAULT_PRESET, PRESETS
from narrator.game.spelling import SetupError, SpokenNames, lookup, whole_number
from narrator.game.variants import VARIANTS
from narrator.words.typed_text import plain, quoted

GANG_MEMBERS = "gang_members"
# "rules" and "set" are what referee files call them.
PRESET_KEYS = ("extends", "rules", "preset")
HEADINGS = ("options", "set", "roles", "role")
OTHER_KEYS = ("format", *PRESET_KEYS, *HEADINGS, *OPTIONS, GANG_MEMBERS)


@dataclass(frozen=True)
class Setup:
    preset: str = DEFAULT_PRESET
    options: dict[str, OptionValue] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    roles: dict[str, Role] = field(default_factory=dict)  # the table's own, dealt or not

    def under(self, preset: object) -> "Setup":
        """A preset as it comes, with this table's own roles still on offer."""
        return Setup(lookup(preset, PRESETS, "preset"), roles=self.roles)

    def keeping(self, roles: Mapping[str, Role]) -> "Setup":
        """With these roles on offer too, unless its own replace them or clash with them."""
        kept = {name: role for name, role in roles.items() if plain(name) not in map(plain, self.roles)}
        try:
            return self.with_roles({name: as_table(role) for name, role in kept.items()} | self._tables())
        except SetupError:
            return self

    def catalogue(self) -> dict[str, Role]:
        """The roles that can be dealt under this preset."""
        variant = VARIANTS[PRESETS[self.preset].variant]
        return {**variant.roles, **(self.roles if variant.takes_invented_roles else {})}

    def changed(self, key: object, value: object, spoken: SpokenNames = dict) -> "Setup":
        """With one option, role count or `gang_members` set, read as people type them."""
        valid = (*OPTIONS, GANG_MEMBERS, *ROLES, *self.roles)
        name = lookup(plain(str(key)).removeprefix("roles."), valid, "option_or_role", spoken)
        if name == PLAIN_TOWN:
            raise SetupError("setup.villagers_fill")
        if name in OPTIONS:
            return replace(self, options=self.options | {name: OPTIONS[name].read(value)})
        count = whole_number(value)
        if count is None or not 0 <= count <= MOST_SEATS:
            raise SetupError("setup.bad_count", key=name, most=MOST_SEATS, value=quoted(value))
        # `gang_members` and the count of plain Mafia determine each other, so setting one drops the other.
        stale = {GANG_MEMBERS: PLAIN_GANG, PLAIN_GANG: GANG_MEMBERS}.get(name)
        counts = {each: number for each, number in self.counts.items() if each != stale}
        return replace(self, counts=counts | {name: count})

    def with_roles(self, tables: object, spoken: SpokenNames = dict) -> "Setup":
        """With these `[role.ID]` tables as all of its own roles."""
        roles = invented_roles(tables, spoken)
        for name in roles:
            # A count is set by the role's id, under any heading or none.
            if plain(name) in OTHER_KEYS:
                raise SetupError("role.reserved_id", id=name).at(name)
        counts = {name: n for name, n in self.counts.items() if name in roles or name not in self.roles}
        return replace(self, roles=roles, counts=counts)

    def with_role(self, name: str, table: Mapping[str, object]) -> "Setup":
        """With one role of its own added, or replaced."""
        return self.with_roles(self._tables() | {name: table})

    def without_role(self, name: str) -> "Setup":
        for other in self.roles.values():
            if name in other.mentions and other.id != name:
                raise SetupError("role.still_needed", role=name, other=other.id)
        return self.with_roles({each: table for each, table in self._tables().items() if each != name})

    def _tables(self) -> dict[str, Mapping[str, object]]:
        return {name: as_table(role) for name, role in self.roles.items()}

    def resolved_options(self) -> Options:
        values: dict[str, Any] = PRESETS[self.preset].options | self.options
        values = PACES[values.get("pace", USUAL_PACE)] | values
        return Options(**values)

    def usual_options(self) -> Options:
        """What each option but the pace would be if the host left it alone."""
        pace = {key: value for key, value in self.options.items() if key == "pace"}
        usual_pace = Setup(self.preset).resolved_options().pace
        return replace(Setup(self.preset, pace).resolved_options(), pace=usual_pace)

    def places(self, people: int) -> int:
        """How many of so many are dealt in."""
        return min(people, self.resolved_options().table_size or MOST_SEATS)

    def draft(self, seats: int) -> Rules:
        """The rules for this many seats, whether or not they can work."""
        preset, options = PRESETS[self.preset], self.resolved_options()
        variant, roles = VARIANTS[preset.variant], ROLES | self.roles | self.catalogue()
        counts = {name: int(seats >= size) for name, size in preset.roles_from.items()} | self.counts
        wanted = counts.pop(GANG_MEMBERS, preset.gang_members(seats))
        special = sum(n for name, n in counts.items() if roles[name].side == "gang" and name != PLAIN_GANG)
        members = special + counts.setdefault(PLAIN_GANG, max(0, wanted - special))
        if not options.open_roles:
            # Any gang seat may be dealt as plain Mafia, and the pool may hold more gang roles than are dealt.
            members = members if PLAIN_GANG in self.counts else wanted
            counts[PLAIN_GANG] = members
        taken = sum(counts.values()) if options.open_roles else members
        counts[PLAIN_TOWN] = max(0, seats + variant.spare_cards - taken)
        ordered = {name: counts[name] for name in roles if counts.get(name)}
        return Rules(
            self.preset,
            seats,
            options,
            ordered,
            (members,) if options.gangs == 1 else (members - members // 2, members // 2),
            definitions(ordered, roles),
            preset.titles,
            variant.id,
            variant.spare_cards,
            variant.gangs_kill,
            fixed_calls=options.pace == "auto" and "call_seconds" in self.options,
        )

    def rules(self, seats: int) -> Rules:
        """The rules for this many seats. Raises SetupError, with the reason, if they can't work."""
        sizes = PRESETS[self.preset].seats
        if seats not in sizes:
            raise SetupError("setup.seats", preset=self.preset, least=sizes[0], most=sizes[-1], seats=seats)
        rules = self.draft(seats)
        if rules.gang_members > (wanted := self.counts.get(GANG_MEMBERS, MOST_SEATS)):
            raise SetupError("setup.gang_roles_need", needed=rules.gang_members, wanted=wanted)
        check_for_a_table(rules)
        return rules

    def can_deal(self, seats: int) -> bool:
        try:
            self.rules(seats)
        except SetupError:
            return False
        return True

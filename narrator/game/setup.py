"""What a host chooses, a preset and changes to it, and how that becomes the rules for a table."""

from dataclasses import dataclass, field, replace
from typing import Any

from narrator.game.events import OptionValue
from narrator.game.options import OPTIONS, Options
from narrator.game.presets import DEFAULT_PRESET, PRESETS
from narrator.game.roles import PLAIN_GANG, PLAIN_TOWN, ROLES
from narrator.game.rules import MOST_SEATS, SPARE_CARDS, Rules, check
from narrator.game.spelling import SetupError, lookup, plain, quoted, whole_number

GANG_MEMBERS = "gang_members"
COUNTS = (GANG_MEMBERS, *(name for name in ROLES if name != PLAIN_TOWN))


@dataclass(frozen=True)
class Setup:
    preset: str = DEFAULT_PRESET
    options: dict[str, OptionValue] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)

    @classmethod
    def named(cls, preset: object) -> "Setup":
        return cls(lookup(preset, PRESETS, "preset"))

    def changed(self, key: object, value: object) -> "Setup":
        """With one option, role count or `gang_members` set, read as people type them."""
        name = plain(str(key)).removeprefix("roles.")
        if name == PLAIN_TOWN:
            raise SetupError("villagers fill the seats that are left, so they have no count to set")
        name = lookup(name, (*OPTIONS, *COUNTS), "option or role")
        if name in OPTIONS:
            return replace(self, options=self.options | {name: OPTIONS[name].read(name, value)})
        count = whole_number(value)
        if count is None or not 0 <= count <= MOST_SEATS:
            raise SetupError(f"{name} takes a count from 0 to {MOST_SEATS}, not {quoted(value)}")
        # Either of these two fixes the other, so the later one stands.
        stale = {GANG_MEMBERS: PLAIN_GANG, PLAIN_GANG: GANG_MEMBERS}.get(name)
        counts = {each: number for each, number in self.counts.items() if each != stale}
        return replace(self, counts=counts | {name: count})

    def resolved_options(self) -> Options:
        values: dict[str, Any] = PRESETS[self.preset].options | self.options
        return Options(**values)

    def draft(self, seats: int) -> Rules:
        """The rules for this many seats, whether or not they can work."""
        preset = PRESETS[self.preset]
        options = self.resolved_options()
        counts = {name: int(seats >= size) for name, size in preset.roles_from.items()} | self.counts
        wanted = counts.pop(GANG_MEMBERS, preset.gang_members(seats))
        special = sum(n for name, n in counts.items() if ROLES[name].side == "gang" and name != PLAIN_GANG)
        members = special + counts.setdefault(PLAIN_GANG, max(0, wanted - special))
        if not options.open_roles:
            # Any gang seat may turn out plain, and the pool may hold more gang roles than are dealt.
            members = members if PLAIN_GANG in self.counts else wanted
            counts[PLAIN_GANG] = members
        cards = seats + SPARE_CARDS * preset.one_night
        taken = sum(counts.values()) if options.open_roles else members
        counts[PLAIN_TOWN] = max(0, cards - taken)
        sizes = (members,) if options.gangs == 1 else (members - members // 2, members // 2)
        ordered = {name: counts[name] for name in ROLES if counts.get(name)}
        return Rules(self.preset, seats, options, ordered, sizes, preset.one_night, preset.titles)

    def rules(self, seats: int) -> Rules:
        """The rules for this many seats. Raises SetupError, with the reason, if they can't work."""
        sizes = PRESETS[self.preset].seats
        if seats not in sizes:
            raise SetupError(f"{self.preset} takes {sizes[0]} to {sizes[-1]} players, not {seats}")
        rules = self.draft(seats)
        if rules.gang_members > (wanted := self.counts.get(GANG_MEMBERS, MOST_SEATS)):
            raise SetupError(f"the gang's roles need {rules.gang_members} gang members, not {wanted}")
        check(rules)
        return rules

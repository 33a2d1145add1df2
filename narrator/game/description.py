"""Explains any role from its data."""

from collections.abc import Callable, Iterator
from operator import attrgetter

from narrator.game.role import Power, Role
from narrator.words.phrase import Phrase, Value

_TRAITS = (
    *("senses", "growls", "sees_gang_targets", "fires_back", "dies_if_checked", "last_shot", "leads_gang"),
    *("takes_ties", "vouched", "peeps"),
)


def describe(
    role: Role, name_of: Callable[[str], Value] = str, verb_of: Callable[[Power], Value] = attrgetter("verb")
) -> list[Phrase]:
    """A sentence for each thing that sets a role apart. `name_of` names the other roles that it mentions."""
    sentences = [Phrase(f"describe.wins_{role.wins}" if role.wins else f"describe.side_{role.side}")]
    if role.reads_guilty != (role.side == "gang"):
        sentences.append(Phrase(f"describe.reads_{role.reads}"))
    if role.appears_as:
        sentences.append(Phrase("describe.appears_as", role=name_of(role.appears_as)))
    if role.knows in ("gangs", "own_kind"):
        sentences.append(Phrase(f"describe.knows_{role.knows}"))
    elif role.knows:
        sentences.append(Phrase("describe.knows_role", role=name_of(role.knows)))
    for power in role.powers:
        sentences += _power(power, verb_of(power), name_of)
    sentences += _traits(role)
    if role.becomes:
        sentences.append(Phrase(f"describe.becomes_when_{role.when}", role=name_of(role.becomes)))
    return sentences


def _power(power: Power, verb: Value, name_of: Callable[[str], Value]) -> list[Phrase]:
    pick = Phrase(f"describe.pick_{power.whom}", verb=verb, nights=power.nights, targets=power.targets)
    sentences = [
        pick,
        *(Phrase(f"describe.does_{each}", detective=name_of("detective")) for each in power.does),
    ]
    if power.uses:
        sentences.append(Phrase("describe.uses", count=power.uses))
    if not power.repeat:
        sentences.append(Phrase("describe.no_repeat"))
    return sentences


def _traits(role: Role) -> Iterator[Phrase]:
    yield from (Phrase(f"describe.{trait}") for trait in _TRAITS if getattr(role, trait))
    for trait in ("armour", "pardons", "guns"):
        if count := getattr(role, trait):
            yield Phrase(f"describe.{trait}", count=count)
    if role.may_reveal:
        yield Phrase("describe.may_reveal", votes=role.revealed_votes)
        if role.publishes_checks:
            yield Phrase("describe.publishes_checks")

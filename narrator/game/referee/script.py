"""Reads a referee file's document: the rules, the deal, and each step's moves."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from narrator.game.options import OPTIONS, Options
from narrator.game.referee.steps import ScriptedStep, read_steps, table_at
from narrator.game.role import KILL, MOST_SEATS, Role
from narrator.game.roles import ROLES, invented_roles
from narrator.game.rules import Rules, definitions
from narrator.game.setup import GANG_MEMBERS, Setup
from narrator.game.setup.checks import check
from narrator.game.setup.presets import DEFAULT_PRESET, PRESETS
from narrator.game.spelling import Keyed, SetupError, SpokenNames, at, check_format, lookup, path_to
from narrator.game.state import Card
from narrator.game.variants import VARIANTS
from narrator.words.typed_text import quoted

FEWEST_SEATS = 4


@dataclass(frozen=True)
class RefereeScript:
    rules: Rules
    names: tuple[str, ...]
    cards: tuple[Card, ...]
    steps: tuple[ScriptedStep, ...]


def read_script(document: Mapping[str, Any], spoken: SpokenNames = dict) -> RefereeScript:
    """Raises SetupError, with the place and the cause."""
    check_format(document)
    top = Keyed(document, ("format", "rules", "set", "seats", "step", "role"), "key")
    with at(*top.path("rules")):
        preset = lookup(top.get("rules", DEFAULT_PRESET), PRESETS, "preset")
        if VARIANTS[PRESETS[preset].variant].spare_cards:
            raise SetupError("referee.not_played", preset=preset)
    with at(*top.path("role")):
        roles = ROLES | invented_roles(top.get("role", {}), spoken)
    with at(*top.path("set")):
        options = _options(preset, table_at(top.get("set", {}), "set", 'lives = 2, count = "majority"'))
    with at(*top.path("seats")):
        seats = table_at(top.get("seats"), "seats", 'Ana = "mafia", Ben = "villager"')
        if not FEWEST_SEATS <= len(seats) <= MOST_SEATS:
            raise SetupError("referee.seats", least=FEWEST_SEATS, most=MOST_SEATS, seats=str(len(seats)))
        names = tuple(seats)
        cards = tuple(_card(name, typed, options, roles, spoken) for name, typed in seats.items())
        sizes = tuple(sum(card.gang == gang for card in cards) for gang in range(1, options.gangs + 1))
        counts = dict(Counter(card.role for card in cards))
        rules = Rules(preset, len(cards), options, counts, sizes, definitions(counts, roles))
        _check_deal(rules, cards)
    verbs = (KILL.verb, "suspect", *(power.verb for role in roles.values() for power in role.powers))
    steps = read_steps(top.get("step", []), top.path("step"), names, verbs)
    # Where the talk is in speeches, a day with no nomination has no vote.
    in_speeches = options.talk == "turns" and options.day == "nominate"
    nominates = in_speeches or any(step.nominations for step in steps)
    as_scripted = replace(options, day="nominate" if nominates else "ballot")
    return RefereeScript(replace(rules, options=as_scripted), names, cards, steps)


def _options(preset: str, settings: Mapping[str, Any]) -> Options:
    setup = Setup(preset)
    try:
        for key, value in Keyed(settings, (*OPTIONS, GANG_MEMBERS, *ROLES), "option").items():
            with at(*path_to(settings, key)):
                if key not in OPTIONS:
                    raise SetupError("referee.no_counts", key=key)
                setup = setup.changed(key, value)
    except SetupError as error:
        raise error.within("setup.under", place="set") from None
    return replace(setup.resolved_options(), voting="phones", swap_nights="every")


def _card(name: str, typed: object, options: Options, roles: Mapping[str, Role], spoken: SpokenNames) -> Card:
    if not name.strip():
        raise SetupError("referee.needs_a_name").at(name)
    spelled, colon, number = str(typed).partition(":")
    try:
        role = roles[lookup(spelled, roles, "role", spoken)]
        if colon and role.side != "gang":
            raise SetupError("referee.in_no_gang", role=role.id)
        if colon and number.strip() not in ("1", "2"):
            raise SetupError("referee.gang_number", value=quoted(number))
        gang = int(number) if colon else int(role.side == "gang")
        if gang > options.gangs:
            raise SetupError("referee.second_gang")
    except SetupError as error:
        raise error.within("referee.in_seat", name, name=quoted(name, marks="")) from None
    return Card(role.id, gang)


def _check_deal(rules: Rules, cards: Sequence[Card]) -> None:
    try:
        check(rules)
        leaders = [card for card in cards if rules.roles[card.role].leads_gang]
        if len({card.gang for card in leaders}) < len(leaders):
            raise SetupError("setup.one_leader", role=leaders[-1].role)
    except SetupError as error:
        raise error.within("setup.under", place="seats") from None

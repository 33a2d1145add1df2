"""What a host keeps between evenings: their own roles, each preset's changes, and named set-ups.

Each function gives new preferences, whose `setup` is the one to play. A refusal is a SetupError.
"""

from collections.abc import Mapping
from dataclasses import replace

from narrator.game.roles import ROLES
from narrator.game.rules import definitions
from narrator.game.setup import Setup
from narrator.game.setup.choices import GANG_MEMBERS
from narrator.game.spelling import SetupError
from narrator.saves.records import Preferences
from narrator.words.typed_text import one_line, plain, quoted, steers_text

MOST_NAMED = 50
LONGEST_NAME = 40


def choose_preset(preferences: Preferences, preset: object, reset: bool = False) -> Preferences:
    """As the host last left it, or with `reset` as it comes."""
    fresh = preferences.setup.under(preset)
    left = None if reset else _remembering(preferences).get(fresh.preset)
    return _switched(preferences, _offering(left, fresh) if left else fresh)


def switch_to(preferences: Preferences, setup: Setup) -> Preferences:
    """A set-up from the command line, with the host's own roles still on offer."""
    return _switched(preferences, setup.keeping(preferences.roles))


def play_file(preferences: Preferences, setup: Setup, spare_name: str) -> Preferences:
    """A file's set-up, exactly. Changes of the host's that it would replace are kept under `spare_name`."""
    named, last = dict(preferences.named), preferences.last_file
    unsaved = unsaved_changes(preferences, setup)
    if unsaved and not (last and _choices(last) == _choices(unsaved)):
        numbered = (f"{spare_name[: LONGEST_NAME - 4]} {n}" for n in range(2, 1000))
        names = (spare_name[:LONGEST_NAME], *numbered)
        named[next(name for name in names if not any(_same_name(name, each) for each in named))] = unsaved
    return replace(switch_to(preferences, setup), named=named, last_file=_dealing_only(setup))


def unsaved_changes(preferences: Preferences, incoming: Setup) -> Setup | None:
    """The host's changes to a preset that `incoming` would replace, unless a named set-up holds them."""
    changes = _remembering(preferences).get(incoming.preset)
    safe = map(_choices, (_dealing_only(incoming), *preferences.named.values()))
    return changes if changes and _choices(changes) not in safe else None


def keep_role(preferences: Preferences, name: str, table: Mapping[str, object]) -> Preferences:
    """Invents a role or changes one. The roles that it names are kept with it."""
    setup = preferences.setup.with_role(name, table)
    changed = [each for each in setup.roles if plain(each) == plain(name)]
    return replace(preferences, setup=setup, roles=preferences.roles | _needing(setup, changed).roles)


def forget_role(preferences: Preferences, name: str) -> Preferences:
    """A named set-up that deals it keeps its own copy."""
    setup = preferences.setup.without_role(name)
    roles = Setup(roles=preferences.roles).without_role(name).roles
    remembered = {
        preset: _dealing_only(replace(left, roles=setup.roles)) if name in left.roles else left
        for preset, left in preferences.remembered.items()
    }
    return replace(preferences, setup=setup, roles=roles, remembered=remembered)


def save_as(preferences: Preferences, name: str) -> Preferences:
    """Keeps the present set-up, in place of any other of that name."""
    name = one_line(name)
    if not name:
        raise SetupError("saves.setup_unnamed")
    if len(name) > LONGEST_NAME:
        raise SetupError("saves.setup_name_too_long", most=LONGEST_NAME)
    if steers_text(name):
        raise SetupError("saves.setup_name_unprintable")
    others = {each: setup for each, setup in preferences.named.items() if not _same_name(each, name)}
    if len(others) >= MOST_NAMED:
        raise SetupError("saves.too_many_setups", most=MOST_NAMED)
    return replace(preferences, named=others | {name: _dealing_only(preferences.setup)})


def recall(preferences: Preferences, name: str) -> Preferences:
    return _switched(preferences, _offering(preferences.named[_known(preferences, name)], preferences.setup))


def forget(preferences: Preferences, name: str) -> Preferences:
    gone = _known(preferences, name)
    return replace(preferences, named={each: s for each, s in preferences.named.items() if each != gone})


def name_in_use(preferences: Preferences) -> str | None:
    """The named set-up that the present one is, if any."""
    present = _choices(_dealing_only(preferences.setup))
    return next((name for name, kept in preferences.named.items() if _choices(kept) == present), None)


def _same_name(one: str, other: str) -> bool:
    """The host's page asks before replacing a set-up by this same rule, in phone/setup.js."""
    return one_line(one).lower() == one_line(other).lower()


def _choices(setup: Setup) -> object:
    return setup.preset, setup.options, setup.counts


def _known(preferences: Preferences, name: str) -> str:
    for each in preferences.named:
        if _same_name(each, name):
            return each
    raise SetupError("saves.no_such_setup", name=quoted(name))


def _switched(preferences: Preferences, setup: Setup) -> Preferences:
    remembered = _remembering(preferences)
    remembered.pop(setup.preset, None)
    return replace(preferences, setup=setup, remembered=remembered)


def _remembering(preferences: Preferences) -> dict[str, Setup]:
    setup = _dealing_only(preferences.setup)
    every = preferences.remembered | {setup.preset: setup}
    return {preset: left for preset, left in every.items() if left.options or left.counts}


def _offering(kept: Setup, present: Setup) -> Setup:
    """A kept set-up with today's roles on offer. A role that has been edited since plays as edited."""
    merged = replace(kept, roles=present.roles).keeping(kept.roles)
    return merged if kept.roles.keys() <= merged.roles.keys() else kept.keeping(present.roles)


def _dealing_only(setup: Setup) -> Setup:
    """Without the roles that it doesn't deal, or counts of roles that it doesn't have."""
    counts = {
        name: count
        for name, count in setup.counts.items()
        if name == GANG_MEMBERS or name in ROLES or (count and name in setup.roles)
    }
    return _needing(replace(setup, counts=counts), [name for name in counts if name in setup.roles])


def _needing(setup: Setup, names: list[str]) -> Setup:
    needed = definitions(names, ROLES | setup.roles)
    return replace(setup, roles={name: role for name, role in setup.roles.items() if name in needed})

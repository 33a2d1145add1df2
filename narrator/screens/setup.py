"""The set-up, as everyone reads it and as the host edits it."""

from collections.abc import Mapping
from typing import Any

from narrator.game.events import OptionValue
from narrator.game.options import OPTIONS, Option
from narrator.game.role import PLAIN_GANG, PLAIN_TOWN, Role
from narrator.game.rules import Rules
from narrator.game.setup import GANG_MEMBERS, Setup
from narrator.game.setup.presets import PRESETS
from narrator.game.variants import VARIANTS
from narrator.saves.records import Preferences
from narrator.saves.setups import name_in_use, unsaved_changes
from narrator.screens import roles
from narrator.screens.host_views import FieldValue, FormField, FormView, RoleField, SavedSetup
from narrator.screens.odds import odds
from narrator.screens.reader import Reader
from narrator.screens.views import SetupView
from narrator.snapshot.caching import cached
from narrator.snapshot.public import NextGame
from narrator.words.phrase import Phrase, Value

_ROUND_NUMBERS = (0, 1, 2, 3, 4, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300, 420, 600)
_MOST_OF_A_ROLE = 6


@cached
def summary(rules: Rules, next_game: NextGame | None, read: Reader, on_screen: Reader) -> SetupView:
    """A finished game stays `on_screen`, with its own roles, while the next is set up."""
    problem, forecast = (next_game.problem, next_game.forecast) if next_game else (None, None)
    preset, words = PRESETS[rules.preset], read.words
    invented = [*words.invented, *on_screen.words.invented]
    usual = vars(Setup(rules.preset, {"pace": rules.options.pace}).usual_options())
    return {
        "preset": rules.preset,
        "label": read(preset.name),
        "about": read(preset.summary),
        "changes": [
            read.text("label.change", option=read.named(OPTIONS[key].name), value=_label(key, value))
            for key, value in vars(rules.options).items()
            if value != usual[key]
        ],
        "roles": [
            {"id": role, "name": words.heading(role), "count": count, "blurb": words.blurb(role)}
            for role, count in rules.counts.items()
        ],
        "pool": not rules.options.open_roles,
        "spares": rules.spare_cards,
        "problem": read(read.named(problem)) if problem else None,
        "pictures": {role.id: role.picture for role in invented if role.picture},
        "odds": forecast and odds(forecast, rules, read),
    }


@cached
def form(kept: Preferences, setup: Setup, rules: Rules, read: Reader) -> FormView:
    """`setup` is the one in `kept`, as this table can play it."""
    changed = {*kept.remembered, *[setup.preset] * bool(kept.setup.options or kept.setup.counts)}
    members, in_use = setup.counts.get(GANG_MEMBERS, rules.gang_members), name_in_use(kept)
    sizes = {count: str(count) for count in sorted({members, *range(1, max(rules.seats // 2, 2) + 1)})}
    label, about = Phrase("label.gang_members"), Phrase("label.gang_members_about")
    gang = field(read, GANG_MEMBERS, label, about, members, sizes, PLAIN_GANG)
    playable = [role for role in setup.catalogue().values() if role.id not in (PLAIN_TOWN, PLAIN_GANG)]
    return {
        "presets": [
            {
                "id": name,
                "label": read(each.name),
                "about": read(each.summary),
                "seats": [each.seats[0], each.seats[-1]],
                "changed": name in changed,
            }
            for name, each in PRESETS.items()
        ],
        "saved": [_saved(name, kept, name == in_use, read) for name in kept.named],
        "can_invent": VARIANTS[rules.variant].takes_invented_roles,
        "groups": [{"id": name, "label": read.text(f"maker.group_{name}")} for name in roles.GROUPS],
        "roles": [
            {**gang, "group": "gang", "own": False, "refusal": None},
            *(_role_field(role, setup, rules, read) for role in playable),
        ],
        "options": [_option_field(OPTIONS[key], value, read) for key, value in vars(rules.options).items()],
    }


def field(
    read: Reader,
    key: str,
    label: Value,
    about: Value,
    value: FieldValue,
    choices: Mapping[Any, Value],
    art: str | None = None,
) -> FormField:
    return {
        "key": key,
        "label": read(label),
        "about": read(about),
        "value": value,
        "choices": [{"value": each, "label": read(name)} for each, name in choices.items()],
        "art": art,
    }


def _saved(name: str, kept: Preferences, current: bool, read: Reader) -> SavedSetup:
    setup = kept.named[name]
    preset = read(PRESETS[setup.preset].name)
    about = read.text("maker.saved_about", preset=preset, count=len(setup.options | setup.counts))
    discards = preset if unsaved_changes(kept, setup) else None
    return {"name": name, "about": about, "current": current, "discards": discards}


def _role_field(role: Role, setup: Setup, rules: Rules, read: Reader) -> RoleField:
    count, words = rules.counts.get(role.id, 0), read.words
    most = rules.options.gangs if role.leads_gang else min(role.most, _MOST_OF_A_ROLE)
    choices = {each: str(each) for each in sorted({0, count, *range(role.fewest, most + 1)})}
    return {
        **field(read, role.id, words.heading(role.id), words.blurb(role.id), count, choices, role.id),
        "group": roles.group_of(role),
        "own": role.invented,
        "refusal": roles.refusal(role, setup, rules, read),
    }


def _option_field(option: Option, value: OptionValue, read: Reader) -> FormField:
    key = option.key
    values: list[OptionValue] = [True, False] if isinstance(option.default, bool) else [*option.words]
    offered = {n for n in _ROUND_NUMBERS if n not in range(1, 5) or not key.endswith("seconds")} | {value}
    if option.points:
        values = sorted({*values, value}, key=float)
    values += [number for span in option.numbers for number in span if number in offered]
    choices = {each: _label(key, each) for each in values}
    return field(read, key, read.named(option.name), read.named(option.summary), value, choices)


def _label(key: str, value: OptionValue) -> Value:
    if isinstance(value, bool):
        return Phrase("label.on" if value else "label.off")
    if isinstance(value, int):
        return Phrase("label.seconds", count=value) if key.endswith("seconds") else str(value)
    if OPTIONS[key].points:
        return Phrase("options.points", points=float(value))
    return Phrase(f"choice.{key}_{value}")

"""The role that the host is making, as a form, with its description and its odds."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from narrator.game.role import SPARE_PICTURES
from narrator.game.roles.keys import LONGEST_NAME
from narrator.game.roles.reader import MOST_POWERS
from narrator.game.setup.presets import PRESETS
from narrator.game.setup.rule_file import role_as_file
from narrator.game.spelling import SetupError
from narrator.screens.host_views import DraftView, ListField, TextField
from narrator.screens.odds import odds
from narrator.screens.reader import Reader
from narrator.snapshot.caching import cached
from narrator.snapshot.seat import Editing
from narrator.table.draft import NOTHING, PICTURES, TEXTS, Choice, Draft, Lists, in_the_makers_words

_SIDE_KEYS = ("side", "wins")


@cached
def draft_view(draft: Draft, editing: Editing, read: Reader) -> DraftView:
    fields = _fields(draft.lists(editing.setup), draft.table, read)
    original = editing.setup.roles.get(draft.id or "")
    view: DraftView = {
        "id": draft.id,
        "changed": draft != (Draft.of(original) if original else Draft()),
        "name": draft.name,
        "picture": draft.table.get("picture", draft.id),
        "pictures": [{"value": name, "label": _picture_name(name, read)} for name in PICTURES],
        "texts": [_text(key, draft.table.get(key, ""), longest, read) for key, longest in TEXTS.items()],
        "side": [each for each in fields if each["key"] in _SIDE_KEYS],
        "traits": [each for each in fields if each["key"] not in _SIDE_KEYS],
        "powers": [_power(draft, power, editing.verbs, read) for power in draft.powers],
        "can_add_power": len(draft.powers) < MOST_POWERS,
        "description": None,
        "house_rules": None,
        "problem": None,
        "trial": None,
        "odds": None,
    }
    return _with_outcome(view, draft, editing, read)


def _with_outcome(view: DraftView, draft: Draft, editing: Editing, read: Reader) -> DraftView:
    setup, verbs, forecast = editing.setup, editing.verbs, editing.draft_forecast
    try:
        made, name = draft.on_trial(setup, verbs)
    except SetupError as reason:
        return {**view, "problem": read(in_the_makers_words(reason.phrase))}
    role, (on_trial, _) = made.roles[name], draft.nameless().written(setup, verbs)
    stand_in = replace(role, id=on_trial, name=draft.name or read.text("maker.unnamed"))
    read = read.knowing([*made.roles.values(), stand_in])
    view = {
        **view,
        "description": " ".join(map(read, read.words.description(role))),
        "house_rules": {"name": f"{name}.toml", "text": role_as_file(made, name, read.language)},
    }
    try:
        trial, seats = draft.trial(setup, editing.seats, verbs)
    except SetupError as reason:
        return {**view, "trial": read.text("refuse.because", reason=read.named(reason.phrase))}
    return {
        **view,
        "trial": read.text("maker.trial", preset=PRESETS[trial.preset].name, seats=seats),
        "odds": forecast and odds(forecast, trial.rules(seats), read),
    }


def _picture_name(name: str, read: Reader) -> str:
    return read.text(f"maker.picture_{name}") if name in SPARE_PICTURES else read.words.heading(name)


def _text(key: str, value: str, longest: int, read: Reader, placeholder: str = "") -> TextField:
    label = read.text(f"maker.{key}")
    return {"key": key, "label": label, "value": value, "longest": longest, "placeholder": placeholder}


def _power(
    draft: Draft, power: Mapping[str, Any], verbs: Mapping[str, str], read: Reader
) -> list[ListField | TextField]:
    does, also = [*power["does"], NOTHING][:2]
    lists = _fields(draft.power_lists(power), {**power, "does": does, "also": also}, read)
    return [*lists, _text("verb", power["verb"], LONGEST_NAME, read, verbs[does])]


def _fields(lists: Lists, values: Mapping[str, Any], read: Reader) -> list[ListField]:
    return [
        {
            "key": key,
            "label": read.text(f"maker.{key}"),
            "value": values.get(key, choices[0]),
            "choices": [{"value": each, "label": _label(key, each, read)} for each in choices],
        }
        for key, choices in lists.items()
    ]


def _label(key: str, choice: Choice, read: Reader) -> str:
    if isinstance(choice, bool):
        return read.text("label.on" if choice else "label.off")
    if isinstance(choice, int):
        return read.text(f"maker.{key}_count", count=choice)
    if key in ("knows", "becomes") and choice not in (NOTHING, "gangs", "own_kind"):
        return read.words.heading(choice)
    message = "does" if key == "also" and choice != NOTHING else key
    return read.text(f"maker.{message}_{choice}", detective=read.role("detective"))

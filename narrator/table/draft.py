"""A role that the host is making: the lists to choose from, and what each choice does to the rest."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, get_args

from narrator.game.powers import EFFECTS
from narrator.game.role import SPARE_PICTURES, Nights, Power, Role, Side, When, Whom, Wins
from narrator.game.roles import ROLES
from narrator.game.roles.keys import LONGEST_ABOUT, LONGEST_NAME, check_text
from narrator.game.roles.reader import MOST_POWERS
from narrator.game.roles.writer import as_table
from narrator.game.setup import Setup
from narrator.game.setup.choices import OTHER_KEYS
from narrator.game.setup.presets import DEFAULT_PRESET, PRESETS
from narrator.game.spelling import SetupError
from narrator.game.variants import VARIANTS
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Phrase
from narrator.words.typed_text import plain

Choice = str | int | bool
Lists = dict[str, tuple[Choice, ...]]  # by key; the first of each is what it starts as

NOTHING = "nothing"
PICTURES = (*SPARE_PICTURES, *ROLES)
TEXTS = {"name": LONGEST_NAME, "about": LONGEST_ABOUT}
_LONGEST_ID = 40
_TAKEN_IDS = (*ROLES, *OTHER_KEYS, NOTHING, "gangs", "own_kind")
# Those that most tables want come first.
_USUAL = ("protect", "check", "attack", "block")
_EFFECTS = (*_USUAL, *(name for name, effect in EFFECTS.items() if effect.for_all and name not in _USUAL))


@dataclass(frozen=True)
class Draft:
    """`table` and `powers` have the keys of house rules. It keeps any that a file gave and no list offers."""

    id: str | None = None  # of the role that it will replace
    table: Mapping[str, Any] = field(default_factory=lambda: {"picture": PICTURES[0]})
    powers: tuple[Mapping[str, Any], ...] = ()

    @classmethod
    def of(cls, role: Role) -> "Draft":
        table = as_table(role)
        powers = tuple(table.pop("power", ()))
        return cls(role.id, table | {"name": role.title}, powers)

    @property
    def name(self) -> str:
        return " ".join(self.table.get("name", "").split())

    def lists(self, setup: Setup) -> Lists:
        """Only what goes with the choices so far."""
        side = self.table.get("side", "town")
        others = tuple(name for name in _host_of_roles(setup).catalogue() if name != self.id)
        lists: Lists = {"side": get_args(Side)}
        if side == "alone":
            lists["wins"] = tuple(dict.fromkeys(("alive", *get_args(Wins))))
        lists["reads"] = ("guilty", "clear") if side == "gang" else ("clear", "guilty")
        lists["knows"] = (NOTHING, "gangs", "own_kind", *others)
        lists["armour"] = lists["pardons"] = tuple(range(6))
        if side != "gang":
            lists["becomes"] = (NOTHING, *others)
            if "becomes" in self.table:
                lists["when"] = get_args(When)
        return lists

    def power_lists(self, power: Mapping[str, Any]) -> Lists:
        does, in_gang = power["does"], self.table.get("side") == "gang"
        effects = tuple(name for name in _EFFECTS if in_gang or name != "recruit")
        fixed = {EFFECTS[name].targets for name in does} - {None}
        first = EFFECTS[does[0]].targets
        companions = (e for e in effects if e != does[0] and len({EFFECTS[e].targets, first} - {None}) < 2)
        barred = {"dead"} if does != ["inspect"] else set()
        barred |= set() if in_gang else {"outsiders"}
        return {
            "does": effects,
            "also": (NOTHING, *companions),
            "targets": tuple(number for number in (1, 2) if not fixed or number in fixed),
            "whom": tuple(whom for whom in get_args(Whom) if whom not in barred),
            "nights": get_args(Nights),
            "uses": ("unlimited", *range(1, 10)),
            "repeat": (True, False),
        }

    def changed(self, key: str, value: Choice, setup: Setup) -> "Draft":
        lists = self.lists(setup) | {"picture": PICTURES}
        _check(key, value, lists, TEXTS)
        table = {**self.table, key: value}
        if key == "side":
            table.pop("reads", None)
        table = {name: held for name, held in table.items() if name in TEXTS or held != NOTHING}
        return replace(self, table=table)._fitted(setup)

    def power_changed(self, number: int, key: str, value: Choice, setup: Setup) -> "Draft":
        power = dict(self._power(number))
        _check(key, value, self.power_lists(power), {"verb": LONGEST_NAME})
        if key == "does":
            power |= {"does": [value], "verb": ""}
        elif key == "also":
            power["does"] = [power["does"][0], *([] if value == NOTHING else [value])]
        else:
            power[key] = value
        powers = (*self.powers[:number], power, *self.powers[number + 1 :])
        return replace(self, powers=powers)._fitted(setup)

    def with_another_power(self) -> "Draft":
        if len(self.powers) >= MOST_POWERS:
            raise SetupError("role.too_many_powers", most=MOST_POWERS)
        effect = next(name for name in _EFFECTS if all(name not in power["does"] for power in self.powers))
        return replace(self, powers=(*self.powers, {"verb": "", "does": [effect]}))

    def without_power(self, number: int | None) -> "Draft":
        unwanted = self._power(number)
        return replace(self, powers=tuple(power for power in self.powers if power is not unwanted))

    def _power(self, number: int | None) -> Mapping[str, Any]:
        if number is None or number not in range(len(self.powers)):
            raise RefusalError("maker.no_such_power")
        return self.powers[number]

    def _fitted(self, setup: Setup) -> "Draft":
        """Without what a choice has made impossible, and with what it has made necessary."""
        table, lists = dict(self.table), self.lists(setup)
        if "becomes" not in lists:
            table.pop("becomes", None)
        for key in ("wins", "when"):
            if key in lists:
                table.setdefault(key, lists[key][0])
            else:
                table.pop(key, None)
        return replace(self, table=table, powers=tuple(map(self._fitted_power, self.powers)))

    def _fitted_power(self, power: Mapping[str, Any]) -> Mapping[str, Any]:
        lists, fitted = self.power_lists(power), dict(power)
        for key in ("targets", "whom"):
            if power.get(key, getattr(Power, key)) not in lists[key]:
                fitted[key] = lists[key][0]
        return fitted

    def written(self, setup: Setup, verbs: Mapping[str, str]) -> tuple[str, dict[str, Any]]:
        """Its id and its table. `verbs` has each effect's usual word."""
        powers = [{**each, "verb": each["verb"].strip() or verbs[each["does"][0]]} for each in self.powers]
        return self.id or _free_id(self.name, setup), {**self.table, "power": powers}

    def on_trial(self, setup: Setup, verbs: Mapping[str, str]) -> tuple[Setup, str]:
        """The set-up with a card of it in the deal, and its id."""
        name, table = self.written(setup, verbs)
        setup = _host_of_roles(setup).with_role(name, table)
        return setup if setup.counts.get(name) else setup.changed(name, setup.roles[name].fewest), name

    def trial(self, setup: Setup, seats: int, verbs: Mapping[str, str]) -> tuple[Setup, int]:
        """The next game with it in, at a table of this size or the smallest larger one that can deal it."""
        setup, _ = self.nameless().on_trial(setup, verbs)
        sizes = PRESETS[setup.preset].seats
        size = next(filter(setup.can_deal, range(max(seats, sizes[0]), sizes[-1])), sizes[-1])
        setup.rules(size)
        return setup, size

    def nameless(self) -> "Draft":
        """All that bears on the odds, so that typing a name doesn't start them afresh."""
        table = {key: value for key, value in self.table.items() if key not in (*TEXTS, "picture")}
        powers = tuple({**power, "verb": f"power{number}"} for number, power in enumerate(self.powers))
        return replace(self, table=table, powers=powers)


def _host_of_roles(setup: Setup) -> Setup:
    """Not every preset can deal a table's own roles."""
    can = VARIANTS[PRESETS[setup.preset].variant].takes_invented_roles
    return setup if can else setup.under(DEFAULT_PRESET)


def _check(key: str, value: Choice, lists: Lists, texts: Mapping[str, int]) -> None:
    if key in texts and isinstance(value, str):
        check_text(key, value, texts[key])
    elif not any(value == each and type(value) is type(each) for each in lists.get(key, ())):
        raise RefusalError("refuse.no_option")


def _free_id(name: str, setup: Setup) -> str:
    stem = "_".join(re.findall(r"[^\W_]+", plain(name)))[:_LONGEST_ID].rstrip("_") or "own"
    taken = set(map(plain, (*_TAKEN_IDS, *setup.roles)))
    return next(each for n in count(1) if (each := stem if n == 1 else f"{stem}_{n}") not in taken)


def in_the_makers_words(reason: Phrase) -> Phrase:
    """The rules speak of a file's keys. Lists can lead to few of their refusals, and those are reworded."""
    inner = reason.values["reason"] if reason.key == "role.fault" else reason
    assert isinstance(inner, Phrase)
    if inner.key == "role.needs_power":
        return Phrase("maker.needs_power", power=Phrase(f"maker.does_{inner.values['effect']}"))
    if inner.key in ("role.becomes_itself", "role.verb_is_kill", "role.for_gangs_only"):
        return Phrase(inner.key.replace("role.", "maker."))
    return Phrase("refuse.because", reason=inner)

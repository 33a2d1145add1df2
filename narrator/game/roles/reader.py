"""Reads `[role.ID]` tables. A SetupError's path leads from them to the key at fault."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from narrator.game.powers import EFFECTS
from narrator.game.role import SPARE_PICTURES, Power, Role
from narrator.game.roles.keys import LONGEST_NAME, POWER_KEYS, ROLE_KEYS, listed, read_keys
from narrator.game.roles.writer import as_table
from narrator.game.spelling import Keyed, SetupError, SpokenNames, at, lookup
from narrator.words.typed_text import plain, quoted, steers_text

MOST_ROLES = 100
MOST_POWERS = 3
_KNOWS = ("nothing", "gangs", "own_kind")
_NOT_INHERITED = ("name", "about", "bound_by")


class RoleReader:
    """The new roles may refer to each other and to `known`, and may have no id in `taken`."""

    def __init__(
        self,
        tables: object,
        known: Mapping[str, Role],
        taken: Collection[str] = (),
        invented: bool = True,
        spoken: SpokenNames = dict,
    ) -> None:
        if not isinstance(tables, Mapping):
            raise SetupError("role.needs_heading")
        if len(tables) > MOST_ROLES:
            raise SetupError("role.too_many", most=MOST_ROLES)
        self._built, self._invented, self._spoken = dict(known), invented, spoken
        self._taken, self._pictures = taken, (*SPARE_PICTURES, *taken)
        self._typed: dict[str, str] = {}
        self._tables: dict[str, Keyed] = {}
        for typed, table in tables.items():
            name = unicodedata.normalize("NFC", typed.strip())
            with at(typed):
                _check_id(name, taken, self._tables)
                if not isinstance(table, Mapping):
                    raise SetupError("role.needs_heading")
            self._typed[name] = typed
            with self._in(name):
                self._tables[name] = read_keys(table, ROLE_KEYS)
        self._ids = (*known, *self._tables)

    def roles(self) -> dict[str, Role]:
        for name in self._tables:
            self._build(name, ())
        for name, table in self._tables.items():
            with self._in(name):
                with at(*table.path("becomes")):
                    self._check_chain(name)
                with at(*table.path("appears_as")):
                    self._built[name] = self._disguised(self._built[name])
        return {name: self._built[name] for name in self._tables}

    @contextmanager
    def _in(self, name: str) -> Iterator[None]:
        try:
            yield
        except SetupError as error:
            raise error.within("role.fault", self._typed[name], role=name) from None

    def _role_id(self, typed: object, *others: str) -> str:
        name = lookup(typed, (*others, *self._ids, *self._taken), "role", self._spoken)
        if name not in (*others, *self._ids):
            raise SetupError("setup.only_in_one_night", role=name)
        return name

    def _build(self, name: str, heirs: tuple[str, ...]) -> Role:
        if name in self._built:
            return self._built[name]
        table, like = self._tables[name], None
        with self._in(name), at(*table.path("like")):
            if "like" in table and (like := self._role_id(table["like"])) in (*heirs, name):
                raise SetupError("role.like_itself")
        values = (_inherited(self._build(like, (*heirs, name)), table) if like else {}) | table
        values.pop("like", None)
        with self._in(name):
            self._built[name] = self._role(name, values, table)
        return self._built[name]

    def _role(self, name: str, values: dict[str, Any], table: Keyed) -> Role:
        for key, words in (("knows", (*_KNOWS, *self._taken)), ("becomes", ()), ("appears_as", ())):
            if key in values:
                with at(*table.path(key)):
                    values[key] = self._role_id(values[key], *words)
        if values.get("knows") == "nothing":
            del values["knows"]
        if not self._invented:
            values.pop("picture", None)
        elif "picture" in values:
            with at(*table.path("picture")):
                values["picture"] = lookup(values["picture"], self._pictures, "picture")
        values.setdefault("reads", "guilty" if values.get("side") == "gang" else "clear")
        with at(*table.path("power")):
            powers = self._powers(values.pop("power", []))
        role = Role(name, powers=powers, invented=self._invented, **values)
        for key, fault in _faults(role):
            raise fault.at(*table.path(key))
        return role

    def _powers(self, tables: object) -> tuple[Power, ...]:
        if not isinstance(tables, list):
            return (self._power(tables, []),)
        powers: list[Power] = []
        for number, table in enumerate(tables):
            with at(number):
                if number == MOST_POWERS:
                    raise SetupError("role.too_many_powers", most=MOST_POWERS)
                powers.append(self._power(table, powers))
        return tuple(powers)

    def _power(self, typed: object, earlier: list[Power]) -> Power:
        table = read_keys(typed, POWER_KEYS)
        effects = [name for name, effect in EFFECTS.items() if effect.for_all or not self._invented]
        if "verb" not in table:
            raise SetupError("role.needs_verb")
        if any(plain(power.verb) == plain(table["verb"]) for power in earlier):
            raise SetupError("role.verb_twice", verb=quoted(table["verb"])).at(*table.path("verb"))
        with at(*table.path("does")):
            typed_does = table.get("does")
            if "kill" in (typed_does if isinstance(typed_does, list) else [typed_does]):
                raise SetupError("role.kill_is_no_effect")
            # A verb alone is its own effect.
            own = [table["verb"]] if table["verb"] in effects else []
            if not (does := listed("does", table.get("does", own), effects, "effect")):
                raise SetupError("role.needs_effect")
        power = Power(**{**table, "does": does, "invented": self._invented})
        for effect in does:
            if power.whom == "dead" and effect != "inspect":
                raise SetupError("role.dead_is_for_inspect", effect=effect).at(*table.path("whom"))
            if (wanted := EFFECTS[effect].targets) and wanted != power.targets:
                fault = SetupError("role.targets_for_effect", effect=effect, targets=wanted)
                raise fault.at(*table.path("targets"))
        return power

    def _check_chain(self, name: str) -> None:
        chain = [name]
        while (following := self._built[chain[-1]].becomes) and following not in chain:
            chain.append(following)
        if following == name:
            raise SetupError("role.becomes_itself", chain=" > ".join([*chain, name]))

    def _disguised(self, role: Role) -> Role:
        """A role that appears as another must look just the same on its holder's phone."""
        if not role.appears_as:
            return role
        face = self._built[role.appears_as]
        if face.appears_as or _outwardly(role) != _outwardly(face):
            raise SetupError("role.poor_disguise", face=face.id)
        powers = tuple(replace(power, invented=face.invented) for power in role.powers)
        return replace(role, powers=powers)


def _check_id(name: str, taken: Collection[str], earlier: Collection[str]) -> None:
    if steers_text(name) or not re.fullmatch(rf"[^\W_][^.:\"]{{0,{LONGEST_NAME - 1}}}", name):
        raise SetupError("role.bad_id", id=quoted(name), most=LONGEST_NAME)
    if plain(name) in taken:
        raise SetupError("role.built_in_id", id=plain(name))
    if plain(name) in _KNOWS:
        raise SetupError("role.reserved_id", id=plain(name))
    if plain(name) in map(plain, earlier):
        raise SetupError("setup.given_twice", key=name)


def _inherited(original: Role, table: Keyed) -> dict[str, Any]:
    values = {key: value for key, value in as_table(original).items() if key not in _NOT_INHERITED}
    if not original.invented:
        values["picture"] = original.id
    # Drop inherited keys that the new role's own side or powers would contradict.
    if table.get("side", "alone") != "alone":
        values.pop("wins", None)
    if table.get("side", "gang") != "gang":
        values.pop("leads_gang", None)
    if {"side", "power", "knows"} & table.keys():
        values.pop("appears_as", None)
    return values


def _outwardly(role: Role) -> object:
    """All of a role that its holder's phone shows."""
    powers = [
        replace(power, does=tuple(EFFECTS[name].told_as or name for name in power.does), invented=False)
        for power in role.powers
    ]
    return role.side, role.knows, role.guns, role.may_reveal, role.senses, role.sees_gang_targets, powers


def _faults(role: Role) -> Iterator[tuple[str, SetupError]]:
    """Keys that don't go together, each with the key to point at."""
    if role.becomes and role.side == "gang":
        yield "becomes", SetupError("role.gang_becomes")
    if role.becomes and not role.when:
        yield "becomes", SetupError("role.becomes_needs_when")
    if role.when and not role.becomes:
        yield "when", SetupError("role.when_needs_becomes")
    if role.side == "alone" and not role.wins:
        yield "side", SetupError("role.alone_needs_wins")
    if role.side != "alone" and role.wins:
        yield "wins", SetupError("role.wins_needs_alone")
    needs = {("wins", "quarry"): "follow", ("when", "followed_out"): "follow", ("wins", "charmed"): "charm"}
    for (key, value), effect in needs.items():
        if getattr(role, key) == value and effect not in role.effects:
            yield key, SetupError("role.needs_power", key=key, value=value, effect=effect)
    if role.side != "gang" and role.leads_gang:
        yield "leads_gang", SetupError("role.for_gangs_only", key="leads_gang")
    if role.side != "gang" and "recruit" in role.effects:
        yield "power", SetupError("role.for_gangs_only", key="recruit")
    if role.fewest > role.most:
        yield "fewest", SetupError("role.fewest_over_most")

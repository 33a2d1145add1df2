"""Reads a referee file's document: the rules, the deal, and each step's moves."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from narrator.game.actions import Choose
from narrator.game.options import OPTIONS, Options
from narrator.game.presets import DEFAULT_PRESET, PRESETS
from narrator.game.roles import ROLES
from narrator.game.rules import MOST_SEATS, Rules, check
from narrator.game.setup import COUNTS, Setup
from narrator.game.spelling import SetupError, check_format, lookup, plain, quoted
from narrator.game.state import Card, Targets

FEWEST_SEATS = 4
_VERBS = (*dict.fromkeys(power.verb for role in ROLES.values() for power in role.powers), "suspect")
_NOTHING = ("", "pass", "skip")


@dataclass(frozen=True)
class Turn:
    """One `[[step]]`. Nights and votes alternate, and `moves` are in the order to make them."""

    moves: tuple[Choose, ...]
    shots: dict[int, Targets]


@dataclass(frozen=True)
class Script:
    rules: Rules
    names: tuple[str, ...]
    cards: tuple[Card, ...]
    turns: tuple[Turn, ...]


def read_script(document: Mapping[str, Any]) -> Script:
    """Raises SetupError, with the place and the cause."""
    check_format(document)
    top = _keyed(document, ("format", "rules", "set", "seats", "step"), "key")
    preset = lookup(top.get("rules", DEFAULT_PRESET), PRESETS, "preset")
    if PRESETS[preset].one_night:
        raise SetupError(f"the referee doesn't play {preset}")
    options = _options(preset, _table(top.get("set", {}), "set", 'lives = 2, count = "majority"'))
    seats = _table(top.get("seats"), "seats", 'Ana = "mafia", Ben = "villager"')
    if not FEWEST_SEATS <= len(seats) <= MOST_SEATS:
        raise SetupError(f"seats: a game takes {FEWEST_SEATS} to {MOST_SEATS} players, not {len(seats)}")
    names = tuple(seats)
    cards = tuple(_card(name, role, options) for name, role in seats.items())
    sizes = tuple(sum(card.gang == gang for card in cards) for gang in range(1, options.gangs + 1))
    rules = Rules(preset, len(cards), options, dict(Counter(card.role for card in cards)), sizes)
    _check_deal(rules, cards)
    steps = top.get("step", [])
    if not isinstance(steps, list) or not all(isinstance(step, dict) for step in steps):
        raise SetupError("each step goes under a [[step]] heading of its own")
    return Script(rules, names, cards, tuple(_turn(n, step, names) for n, step in enumerate(steps, 1)))


def _keyed(table: Mapping[str, Any], valid: Iterable[str], what: str) -> dict[str, Any]:
    found = {}
    for typed, value in table.items():
        if (key := lookup(typed, valid, what)) in found:
            raise SetupError(f"{key} is given twice")
        found[key] = value
    return found


def _table(value: object, key: str, example: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise SetupError(f"{key} must be given as a table, such as {key} = {{ {example} }}")
    return value


def _options(preset: str, settings: Mapping[str, Any]) -> Options:
    setup = Setup(preset)
    try:
        for key, value in _keyed(settings, (*OPTIONS, *COUNTS), "option").items():
            if key in COUNTS:
                raise SetupError(f"{key} can't be set here, since `seats` gives the deal")
            setup = setup.changed(key, value)
    except SetupError as error:
        raise SetupError(f"set: {error}") from None
    return replace(setup.resolved_options(), day="ballot", voting="phones", swap_nights="every")


def _card(name: str, typed: object, options: Options) -> Card:
    if not name.strip():
        raise SetupError("seats: every player needs a name")
    spelled, colon, number = str(typed).partition(":")
    try:
        role = ROLES[lookup(spelled, ROLES, "role")]
        if colon and role.side != "gang":
            raise SetupError(f"the {role.id} is in no gang")
        if colon and number.strip() not in ("1", "2"):
            raise SetupError(f"a gang is numbered 1 or 2, not {quoted(number)}")
        gang = int(number) if colon else int(role.side == "gang")
        if gang > options.gangs:
            raise SetupError("a second gang takes `gangs = 2` in `set`")
    except SetupError as error:
        raise SetupError(f"seats, {quoted(name, marks='')}: {error}") from None
    return Card(role.id, gang)


def _check_deal(rules: Rules, cards: Sequence[Card]) -> None:
    try:
        check(rules)
        leaders = Counter(card for card in cards if ROLES[card.role].leads_gang)
        for card, count in leaders.items():
            if count > 1:
                raise SetupError(f"a gang has at most one {card.role}")
    except SetupError as error:
        raise SetupError(f"seats: {error}") from None


def _turn(number: int, step: Mapping[str, Any], names: Sequence[str]) -> Turn:
    due, other = ("night", "vote") if number % 2 else ("vote", "night")
    moves: list[Choose] = []
    shots: dict[int, Targets] = {}
    who = ""
    try:
        parts = _keyed(step, ("night", "vote", "hunter", "reveal"), "key")
        if due not in parts or other in parts:
            raise SetupError(f"steps alternate night and vote, from a night, so this must be a {due} alone")
        acts = _by_seat(_table(parts[due], due, f'Ana = "{"kill " * (due == "night")}Ben"'), names)
        hunters = _by_seat(_table(parts.get("hunter", {}), "hunter", 'Cy = "Ana"'), names)
        for seat in [_seat(name, names) for name in _texts(parts.get("reveal", []))]:
            who = names[seat]
            if due == "night":
                raise SetupError("a reveal is made by day, in a vote step")
            moves.append(Choose(seat, "reveal"))
        for seat, typed in acts.items():
            who = names[seat]
            moves += _night_moves(seat, typed, names) if due == "night" else _vote(seat, typed, names)
        for seat, typed in hunters.items():
            who = names[seat]
            shots[seat] = _target_or_nobody(typed, names)
    except SetupError as error:
        raise SetupError(f"{place(number, who)}: {error}") from None
    return Turn(tuple(moves), shots)


def place(step: int, player: str = "") -> str:
    return f"step {step}, {quoted(player, marks='')}" if player else f"step {step}"


def _by_seat(table: Mapping[str, Any], names: Sequence[str]) -> dict[int, Any]:
    found = {}
    for name, value in table.items():
        if (seat := _seat(name, names)) in found:
            raise SetupError(f"{quoted(name)} is named twice")
        found[seat] = value
    return found


def _matches(typed: str, names: Sequence[str]) -> list[int]:
    if typed in names:
        return [names.index(typed)]
    return [seat for seat, name in enumerate(names) if plain(name) == plain(typed)]


def _seat(typed: str, names: Sequence[str]) -> int:
    seats = _matches(typed, names)
    if len(seats) > 1:
        raise SetupError(f"{quoted(typed)} could be more than one player")
    return seats[0] if seats else names.index(lookup(typed, names, "player"))


def _texts(value: object) -> list[str]:
    texts: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(text, str) for text in texts):
        raise SetupError(f"expected words in quotes, not {quoted(value, marks='')}")
    return texts


def _target_or_nobody(typed: object, names: Sequence[str]) -> Targets:
    if not isinstance(typed, str):
        raise SetupError(f'expected one name in quotes, or "skip", not {quoted(typed, marks="")}')
    return () if typed not in names and plain(typed) in _NOTHING else (_seat(typed, names),)


def _vote(seat: int, typed: object, names: Sequence[str]) -> list[Choose]:
    targets = _target_or_nobody(typed, names)
    # A missing vote is not a skip.
    return [Choose(seat, "vote", targets)] if str(typed).strip() else []


def _night_moves(seat: int, typed: object, names: Sequence[str]) -> list[Choose]:
    moves: dict[str, Choose] = {}
    for text in _texts(typed):
        if plain(text) in _NOTHING:
            continue
        first, *words = text.split()
        verb = lookup(first, _VERBS, "action")
        if verb in moves:
            raise SetupError(f"a player may {verb} only once a night")
        if not words:
            raise SetupError(f'{verb} needs a name after it; to do nothing, write "pass"')
        moves[verb] = Choose(seat, verb, _targets(words, names))
    return list(moves.values())


def _targets(words: Sequence[str], names: Sequence[str]) -> Targets:
    """One name or two, though a name may have spaces in it."""
    whole = " ".join(words)
    if _matches(whole, names):
        return (_seat(whole, names),)
    for cut in range(1, min(len(words), 8)):
        one, other = " ".join(words[:cut]), " ".join(words[cut:])
        if _matches(one, names) and _matches(other, names):
            return _seat(one, names), _seat(other, names)
    return tuple(_seat(word, names) for word in words)

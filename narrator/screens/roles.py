"""The roles that a host can choose from: in groups, each with any reason why it can't be dealt."""

from narrator.game.powers import EFFECTS
from narrator.game.role import Role
from narrator.game.rules import Rules
from narrator.game.setup import Setup
from narrator.game.spelling import SetupError
from narrator.screens.reader import Reader
from narrator.words.phrase import Phrase

GROUPS = ("own", "gang", "finders", "guards", "fighters", "folk", "ally", "alone")
_GUARDING = {"protect", "heal", "guard", "defend", "block"}
# These would be said of nearly every role while guests are still arriving.
_ABOUT_SEATS = ("setup.seats", "setup.too_many_cards")


def group_of(role: Role) -> str:
    if role.invented or role.side != "town":
        return "own" if role.invented else role.side
    effects = [EFFECTS[name] for name in role.effects]
    if role.knows or role.senses or role.growls or role.peeps or any(each.learn for each in effects):
        return "finders"
    if role.guns or role.last_shot or role.fires_back or any(each.lethal for each in effects):
        return "fighters"
    return "guards" if role.effects & _GUARDING else "folk"


def refusal(role: Role, setup: Setup, rules: Rules, read: Reader) -> str | None:
    """Why the game can't be dealt with this role in it, if that is the role's doing."""
    dealt = role.id in rules.counts
    reason = _reason(setup if dealt else setup.changed(role.id, role.fewest), rules.seats)
    if reason is None or reason.key in _ABOUT_SEATS:
        return None
    blamed = reason.values.get("role")
    if blamed not in (None, role.id):
        # Another role's trouble comes first, and would hide this one's.
        without = setup.changed(blamed, 0)
        return None if without == setup else refusal(role, without, rules, read)
    if blamed is None and (dealt or reason == _reason(setup, rules.seats)):
        return None
    return read.text("refuse.because", reason=read.named(reason))


def _reason(setup: Setup, seats: int) -> Phrase | None:
    try:
        setup.rules(seats)
    except SetupError as error:
        return error.phrase
    return None

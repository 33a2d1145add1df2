"""What powers do: their effects, a family to a file. Roles are data made of them."""

from narrator.game.powers import blows, marks, questions, trades
from narrator.game.powers.effect import Effect
from narrator.game.role import KILL, Power, Role
from narrator.game.rules import Rules

# Within a stage of the night, effects take place in this order.
EFFECTS: dict[str, Effect] = {
    effect.id: effect for family in (marks, questions, blows, trades) for effect in family.EFFECTS
}

_LETHAL = frozenset(name for name, effect in EFFECTS.items() if effect.lethal)
_GRAVE = _LETHAL | {name for name, effect in EFFECTS.items() if effect.sacrifices}


def is_lethal(power: Power) -> bool:
    return not _LETHAL.isdisjoint(power.does)


def is_optional(power: Power) -> bool:
    """Whether nobody should be led to use it just to have made a pick."""
    return power is not KILL and bool(power.uses or not _GRAVE.isdisjoint(power.does))


def alters_answers(role: Role) -> bool:
    """Such a role is called before any answer is given at once, and its own answers wait for dawn."""
    return any(EFFECTS[name].alters_answers for name in role.effects)


def answered_at_once(rules: Rules, role: Role, effect: str) -> bool:
    when, options = EFFECTS[effect].at_once, rules.options
    if when != "if_instant":
        return when == "always"
    if options.detective_result != "instant" or options.night != "called":
        return False
    return not alters_answers(role) and (role.side != "gang" or rules.blind)

"""Which of its powers a seat may use tonight, and on whom."""

from narrator.game.actions import SPARES, Offer
from narrator.game.nights.calls import barred_tonight
from narrator.game.powers import answered_at_once, is_optional
from narrator.game.role import KILL, PLAIN_GANG, Power
from narrator.game.rules import Rules
from narrator.game.state import State, Targets, without

NIGHT_STEPS = frozenset({"call", "look", "night"})
_CHECKS = frozenset({"check", "misread", "seek"})


def is_awake(state: State, seat: int) -> bool:
    step, card = state.step, state.players[seat].card
    if step.kind != "call":
        return step.kind in NIGHT_STEPS
    if step.gang or card.gang:
        return card.gang == step.gang and step.role in (PLAIN_GANG, state.rules.roles[card.role].face)
    return state.rules.roles[card.role].face == step.role and step.number in (0, card.number)


def belongs_to_call(state: State, key: str) -> bool:
    """Whether someone who is awake may use this power now. A blind gang's call is for its kill alone."""
    return not state.rules.blind or (key == KILL.key) == (state.step.role == PLAIN_GANG)


def powers_shown(state: State, seat: int) -> tuple[Power, ...]:
    """The powers that a player believes they have."""
    role = state.role(seat)
    return state.rules.powers(state.rules.roles[role.appears_as] if role.appears_as else role)


def usable(state: State, seat: int) -> list[Offer]:
    """Each power that is open tonight, even one that was answered at once and can't be changed."""
    found, finals = [], final_picks(state, seat)
    for power in powers_shown(state, seat):
        if barred(state, seat, power) or (power.key, seat) in state.locked:
            continue
        targets = targets_of(state, seat, power)
        if len(targets) >= power.targets:
            final, chosen = power.key in finals, state.picked(power.key).get(seat)
            optional = is_optional(power)
            found.append(Offer(power.key, power.targets, targets, True, final, chosen, optional, power))
    return found


def final_picks(state: State, seat: int) -> list[str]:
    """The keys of this seat's powers that are answered at once."""
    role = state.role(seat)
    return [p.key for p in role.powers for effect in p.does if answered_at_once(state.rules, role, effect)]


def still_open(offers: list[Offer]) -> list[Offer]:
    return [offer for offer in offers if not (offer.final and offer.chosen is not None)]


def barred(state: State, seat: int, power: Power) -> str | None:
    """The key of the reason why this seat can't use a power tonight, if so."""
    card = state.players[seat].card
    if power.key in card.lost or card.spent.count(power.key) == power.uses:
        return "moves.used"
    return barred_tonight(state, power)


def targets_of(state: State, seat: int, power: Power) -> Targets:
    among, everyone = state.living(), tuple(range(state.rules.seats))
    if power.whom == "dead":
        among = without(everyone, *among)
    elif may_name_the_dead(state.rules, power):
        among = everyone
    return without(among, *barred_targets(state, seat, power)) + (SPARES,) * ("look" in power.does)


def may_name_the_dead(rules: Rules, power: Power) -> bool:
    return rules.options.check_the_dead and _CHECKS.issuperset(power.does)


def barred_targets(state: State, seat: int, power: Power) -> dict[int, str]:
    """Whom a power may not name, each with the key of the reason."""
    card = state.players[seat].card
    reasons: dict[int, str] = {}
    if power is KILL and state.rules.options.friendly_fire:
        return reasons
    if not power.repeat:
        reasons |= dict.fromkeys(dict(card.last_picks).get(power.key, ()), "moves.same_again")
    if power.whom == "outsiders" and card.gang:
        reasons |= dict.fromkeys(state.gang(card.gang), "moves.own_gang")
    if power.whom != "anyone":
        reasons[seat] = "moves.not_on_self"
    return reasons

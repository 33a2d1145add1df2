"""What each seat may do now, and why not."""

from narrator.game.actions import SPARES, Choose, IllegalMoveError, Offer
from narrator.game.calls import barred_tonight
from narrator.game.day import MOST_TRIALS
from narrator.game.roles import ROLES, Power
from narrator.game.state import State, Targets

NIGHT_STEPS = frozenset({"call", "look", "night"})
_REVEAL_STEPS = frozenset({"discussion", "last_call", "defence", "point", "pointed", "ballot", "hands"})
_CHARGES = {"nominate": "nominate", "trial": "accuse"}


def offers(state: State, seat: int) -> list[Offer]:
    step, player = state.step, state.players[seat]
    if seat in state.leaving:
        return []
    if step.kind == "hunter":
        may_fire = seat == step.seat and seat not in state.picked("hunt")
        return [Offer("hunt", 1, state.living(), may_pass=True, final=True)] if may_fire else []
    if not player.lives:
        return []
    if step.kind in NIGHT_STEPS:
        return _by_night(state, seat)
    found = _by_day(state, seat)
    may_reveal = ROLES[player.card.role].may_reveal
    in_time = may_reveal and step.kind in _REVEAL_STEPS and not player.revealed and not state.rules.one_night
    if in_time and state.rules.allows(may_reveal):
        found.append(Offer("reveal", final=True))
    return found


def is_awake(state: State, seat: int) -> bool:
    step, card = state.step, state.players[seat].card
    if step.kind != "call":
        return step.kind in NIGHT_STEPS
    return card.gang == step.gang if step.gang else card.role == step.role


def answered_at_once(state: State, verb: str) -> bool:
    options = state.rules.options
    if verb == "check":
        return options.detective_result == "instant" and options.night == "called"
    return verb in ("look", "steal")


def _by_night(state: State, seat: int) -> list[Offer]:
    if not is_awake(state, seat):
        return []
    found = []
    has_power = False
    for power in state.rules.powers(state.role(seat)):
        if _barred(state, seat, power) or (power.verb, seat) in state.locked:
            continue
        targets = tuple([each for each in state.living() if not _barred_target(state, seat, power, each)])
        if len(targets) < power.targets:
            continue
        has_power = True
        final, chosen = answered_at_once(state, power.verb), state.picked(power.verb).get(seat)
        if not (final and chosen is not None):
            targets += (SPARES,) if power.verb == "look" else ()
            found.append(Offer(power.verb, power.targets, targets, True, final, chosen))
    if not has_power and state.step.kind != "call":
        found.append(_choice(state, seat, "suspect", state.living()))
    if state.step.kind == "night":
        found.append(_button(state, seat, "done"))
    return found


def _by_day(state: State, seat: int) -> list[Offer]:
    step, day = state.step, state.day
    if step.kind == "deal":
        return [] if seat in state.picked("card") else [Offer("card", final=True)]
    if step.kind == "discussion":
        return [*_charges(state, seat), _button(state, seat, "ready")]
    if step.kind == "last_call":
        return _charges(state, seat)
    if step.kind == "defence" and seat == step.seat:
        return [_button(state, seat, "rest")]
    if step.kind == "point":
        return [_choice(state, seat, "point", state.living())]
    if step.kind in ("ballot", "hands") and seat != day.accused:
        return [_choice(state, seat, "vote", day.candidates)]
    return []


def _charges(state: State, seat: int) -> list[Offer]:
    day = state.day
    verb = _CHARGES.get(state.rules.options.day)
    if verb is None or seat in state.picked(verb) or len(day.tried) >= MOST_TRIALS:
        return []
    barred = (seat, *day.tried, *day.quashed)
    targets = tuple([each for each in state.living() if each not in barred])
    return [Offer(verb, 1, targets, final=True)] if targets else []


def _choice(state: State, seat: int, verb: str, among: Targets) -> Offer:
    if seat in among:
        place = among.index(seat)
        among = among[:place] + among[place + 1 :]
    return Offer(verb, 1, among, True, False, state.picked(verb).get(seat))


def _button(state: State, seat: int, verb: str) -> Offer:
    return Offer(verb, 0, (), False, False, state.picked(verb).get(seat))


def _barred(state: State, seat: int, power: Power) -> str | None:
    if power.verb in state.players[seat].card.spent:
        return f"the {power.verb} has been used"
    return barred_tonight(state, power)


def _barred_target(state: State, seat: int, power: Power, target: int) -> str | None:
    card = state.players[seat].card
    if target == seat and not state.rules.allows(power.on_self):
        return f"a player may not {power.verb} themselves"
    if not power.on_own_gang and state.players[target].card.gang == card.gang:
        return f"a gang member may not {power.verb} one of their own gang"
    if target == card.last and not state.rules.allows(power.on_repeat):
        return f"nobody may {power.verb} the same player on two nights in a row"
    return None


def check(state: State, choice: Choose) -> Offer:
    """The offer that a choice takes up. Raises IllegalMoveError with the reason if there is none."""
    if not 0 <= choice.seat < state.rules.seats:
        raise IllegalMoveError("there is no such seat")
    for offer in offers(state, choice.seat):
        if offer.verb == choice.verb:
            break
    else:
        raise IllegalMoveError(_why_not_offered(state, choice))
    targets = choice.targets
    if targets is None or (not targets and offer.may_pass):
        return offer
    if len(targets) != offer.pick or len(set(targets)) != offer.pick:
        wanted = ("no player", "one player", "two different players")[offer.pick]
        raise IllegalMoveError(f"{offer.verb} takes {wanted}")
    for target in targets:
        if target not in offer.targets:
            raise IllegalMoveError(_why_not_target(state, choice, target))
    return offer


def _power(state: State, choice: Choose) -> Power | None:
    return next((p for p in state.rules.powers(state.role(choice.seat)) if p.verb == choice.verb), None)


def _why_not_offered(state: State, choice: Choose) -> str:
    if not state.players[choice.seat].lives:
        return "a player who is out can't act"
    role, power = state.role(choice.seat), _power(state, choice)
    if power and (reason := _barred(state, choice.seat, power)):
        return reason
    if choice.verb == "reveal" and state.players[choice.seat].revealed:
        return "that player has already revealed"
    if power is None and (state.step.kind in NIGHT_STEPS or choice.verb == "reveal"):
        return f"the {role.id} can't {choice.verb} under these rules"
    return f"{choice.verb} is not open now"


def _why_not_target(state: State, choice: Choose, target: int) -> str:
    if target not in state.living():
        return "the target is not a living player"
    power = _power(state, choice)
    if power and (reason := _barred_target(state, choice.seat, power, target)):
        return reason
    return "nobody may choose themselves" if target == choice.seat else "that player can't be chosen now"

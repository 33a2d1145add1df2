"""What each seat may do now, and why not."""

from narrator.game.actions import Choose, IllegalMoveError, Offer
from narrator.game.days.day import voices
from narrator.game.nights.picks import NIGHT_STEPS, barred, barred_targets, may_name_the_dead, powers_shown
from narrator.game.role import Power
from narrator.game.state import State
from narrator.game.steps import STEPS


def offers(state: State, seat: int) -> list[Offer]:
    kind = STEPS[state.step.kind]
    found = kind.offers(state, seat) if seat in kind.actors(state) else []
    player = state.players[seat]
    may_reveal = kind.reveals and player.card.role in state.rules.revealers
    if may_reveal and not player.revealed and seat in voices(state):
        found.append(Offer("reveal", final=True))
    return found


def check(state: State, choice: Choose) -> Offer:
    """The offer that a choice takes up. Raises IllegalMoveError with the reason if there is none."""
    if not 0 <= choice.seat < state.rules.seats:
        raise IllegalMoveError("moves.no_seat")
    offer = next((each for each in offers(state, choice.seat) if each.verb == choice.verb), None)
    if offer is None:
        raise _refusal(state, choice, _why_not_offered(state, choice))
    targets = choice.targets
    if targets is None or (not targets and offer.may_pass):
        return offer
    if not offer.least <= len(targets) <= offer.pick or len(set(targets)) != len(targets):
        raise _refusal(state, choice, _how_many(offer), count=offer.pick)
    for target in targets:
        if target not in offer.targets:
            raise _refusal(state, choice, _why_not_target(state, choice, target))
    return offer


def _how_many(offer: Offer) -> str:
    if offer.least < offer.pick:
        return "moves.takes_up_to"
    return {0: "moves.takes_0", 1: "moves.takes_1", 2: "moves.takes_2"}.get(offer.pick, "moves.takes_several")


def _refusal(state: State, choice: Choose, reason: str, **values: int) -> IllegalMoveError:
    power, role = _power(state, choice), state.role(choice.seat).face
    verb = power.verb if power else choice.verb
    return IllegalMoveError(reason, verb=verb, night=state.round, role=role, **values)


def _power(state: State, choice: Choose) -> Power | None:
    return next((power for power in powers_shown(state, choice.seat) if power.key == choice.verb), None)


def _why_not_offered(state: State, choice: Choose) -> str:
    player, power = state.players[choice.seat], _power(state, choice)
    if not player.lives:
        return "moves.out"
    if choice.seat in state.day.silenced:
        return "moves.silenced"
    if power and (reason := barred(state, choice.seat, power)):
        return reason
    if choice.verb == "reveal" and player.revealed:
        return "moves.revealed"
    if choice.verb == "gun" and player.card.spent.count("gun") == state.role(choice.seat).guns:
        return "moves.used" if "gun" in player.card.spent else "moves.no_gun"
    if choice.verb in ("nominate", "accuse"):
        if state.vote_cancelled:
            return "moves.vote_cancelled"
        if state.step.kind == "speech" and state.step.seat != choice.seat:
            return "moves.not_your_speech"
    if power is None and (state.step.kind in NIGHT_STEPS or choice.verb == "reveal"):
        return "moves.no_such_power"
    return "moves.not_open"


def _why_not_target(state: State, choice: Choose, target: int) -> str:
    power = _power(state, choice)
    if choice.verb == "best_move":
        return "moves.nobody_on_self" if target == choice.seat else "moves.no_seat"
    if power and power.whom == "dead":
        if target in state.living():
            return "moves.target_not_out"
    elif target not in state.living() and not (power and may_name_the_dead(state.rules, power)):
        return "moves.target_not_living"
    if power and (reason := barred_targets(state, choice.seat, power).get(target)):
        return reason
    return "moves.nobody_on_self" if target == choice.seat else "moves.not_that_player"

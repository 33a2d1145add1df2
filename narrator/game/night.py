"""How a night resolves. Every step goes in seat order, so the order of taps never matters."""

from collections import Counter
from dataclasses import replace
from random import Random

from narrator.game.actions import SPARES
from narrator.game.events import CheckPublished, Dawned, Event
from narrator.game.fates import eliminate, fate, follow_through, hit, tell_outs
from narrator.game.roles import PLAIN_GANG, ROLES
from narrator.game.state import Card, Day, Finding, State, Targets

Blow = tuple[str, Targets, int]  # what, by whom, on whom


def blocked(state: State) -> set[int]:
    return {targets[0] for targets in state.picked("block").values() if targets}


def gang_target(state: State, gang: int) -> int | None:
    stopped, kills = blocked(state), state.picked("kill")
    # A member who has gone home can't be waited for.
    stopped.update(seat for seat in state.leaving if seat not in kills)
    picks = [kills.get(seat, ()) for seat in state.gang(gang) if seat not in stopped]
    # Counter keeps first appearances in order, which gives a tie to the earliest seat.
    ranked = Counter(targets[0] for targets in picks if targets).most_common(1)
    if not ranked or (state.rules.options.gang_choice == "unanimous" and ranked[0][1] < len(picks)):
        return None
    return ranked[0][0]


def finding(state: State, seat: int, verb: str, target: int) -> Finding:
    """What a check, or a one-night look or trade, tells the player who makes it."""
    if verb == "check":
        guilty = None if seat in blocked(state) else state.role(target).reads_guilty
        return Finding(state.round, verb, target, guilty)
    cards = state.spares[:2] if target == SPARES else (state.players[target].card.role,)
    return Finding(state.round, verb, target, cards=cards)


def resolve(state: State, chance: Random) -> list[Event]:
    """Plays out the night's picks, and gives what the dawn tells."""
    dusk = state.copy()
    for seat, targets in sorted(dusk.picked("block").items()):
        if targets:
            state.record("block", (seat,), targets)
    _link_and_defend(state, dusk)
    findings = _check(state, dusk)
    saved = _attack(state, dusk, chance)
    _remember_picks(state, dusk)
    _recruit(state, dusk)
    follow_through(state)
    for seat, found in findings.items():
        if state.players[seat].lives and found not in state.players[seat].findings:
            state.update(seat, findings=(*state.players[seat].findings, found))
    _swap(state, dusk)
    outs = tell_outs(state, dusk.living())
    published = [
        CheckPublished(seat, found.target, found.guilty)
        for seat, found in findings.items()
        if state.players[seat].revealed and found.guilty is not None and found in state.players[seat].findings
    ]
    return [Dawned(state.round, outs, saved and state.rules.options.announce_saves), *published]


def _acts(dusk: State, verb: str) -> list[tuple[int, Targets]]:
    """The picks that go ahead."""
    if not (picks := dusk.picks.get(verb)):
        return []
    stopped = blocked(dusk)
    return [(seat, targets) for seat, targets in sorted(picks.items()) if targets and seat not in stopped]


def _link_and_defend(state: State, dusk: State) -> None:
    for seat, (one, other) in _acts(dusk, "link"):
        state.update(one, lover=other)
        state.update(other, lover=one)
        state.record("link", (seat,), (one, other))
    defences = _acts(dusk, "defend")
    for seat, targets in defences:
        state.record("defend", (seat,), targets)
    state.day = Day(defended=tuple(targets[0] for _, targets in defences))


def _check(state: State, dusk: State) -> dict[int, Finding]:
    findings = {}
    for seat, targets in sorted(dusk.picked("check").items()):
        if not targets:
            continue
        target = targets[0]
        # An instant answer stands, even against a block made after it.
        given = [each for each in dusk.players[seat].findings if each.round == dusk.round]
        found = findings[seat] = given[0] if given else finding(dusk, seat, "check", target)
        state.record(
            "check", (seat,), targets, {True: "guilty", False: "clear", None: "failed"}[found.guilty]
        )
        if found.guilty is None or not state.players[target].lives:
            continue
        arrested = state.rules.options.detective_arrests and found.guilty and dusk.players[target].card.gang
        if arrested or dusk.role(target).dies_if_checked:
            eliminate(state, target)
            state.record("arrest" if arrested else "fright", (seat,), targets, "out")
    return findings


def _attack(state: State, dusk: State, chance: Random) -> bool:
    attacks, unstoppable = _gang_blows(state, dusk, chance)
    for verb, blows in (("shoot", attacks), ("poison", unstoppable)):
        for seat, (target,) in _acts(dusk, verb):
            _spend(state, seat, verb)
            blows.append((verb, (seat,), target))
    safe = _shield(state, dusk, {target for _, _, target in attacks})
    landed = [blow for blow in attacks if blow[2] not in safe] + unstoppable
    for _, _, target in landed:
        hit(state, target)
    for blow in attacks + unstoppable:
        what, actors, target = blow
        state.record(what, actors, (target,), fate(state, target) if blow in landed else "saved")
    return bool(safe)


def _gang_blows(state: State, dusk: State, chance: Random) -> tuple[list[Blow], list[Blow]]:
    """The gangs' attacks, and the return fire that they draw."""
    attacks: list[Blow] = []
    returned: list[Blow] = []
    for gang in range(1, len(state.rules.gang_sizes) + 1):
        target = gang_target(dusk, gang)
        if target is None:
            continue
        pickers = tuple(s for s, picks in _acts(dusk, "kill") if picks[0] == target and s in dusk.gang(gang))
        if not dusk.role(target).fires_back:
            attacks.append(("kill", pickers, target))
            continue
        state.record("kill", pickers, (target,), "repelled")
        if members := state.gang(gang):
            returned.append(("return_fire", (target,), chance.choice(members)))
    return attacks, returned


def _shield(state: State, dusk: State, attacked: set[int]) -> set[int]:
    """The attacked players whom a protection or a heal saves."""
    safe: set[int] = set()
    for seat, (target,) in _acts(dusk, "protect"):
        safe |= {target} & attacked
        state.record("protect", (seat,), (target,), "saved" if target in attacked else "")
    for seat, (target,) in _acts(dusk, "heal"):
        needed = target in attacked - safe
        if needed:
            safe.add(target)
            _spend(state, seat, "heal")
        state.record("heal", (seat,), (target,), "saved" if needed else "")
    return safe


def _spend(state: State, seat: int, verb: str) -> None:
    card = state.players[seat].card
    if any(power.once and power.verb == verb for power in ROLES[card.role].powers):
        state.update(seat, card=replace(card, spent=(*card.spent, verb)))


def _remember_picks(state: State, dusk: State) -> None:
    for seat in dusk.living():
        for power in dusk.role(seat).powers:
            if power.on_repeat is not True:
                targets = dict(_acts(dusk, power.verb)).get(seat)
                state.update(
                    seat, card=replace(state.players[seat].card, last=targets[0] if targets else None)
                )


def _recruit(state: State, dusk: State) -> None:
    for seat, (target,) in _acts(dusk, "recruit"):
        joined = state.players[target].lives and state.role(target).side == "town"
        if joined:
            state.update(target, card=Card(PLAIN_GANG, dusk.players[seat].card.gang), revealed=False)
        eliminate(state, seat)
        state.record("recruit", (seat,), (target,), "joined" if joined else "failed")


def _swap(state: State, dusk: State) -> None:
    for seat, targets in _acts(dusk, "look"):
        state.record("look", (seat,), () if targets == (SPARES,) else targets)
    for verb in ("steal", "swap"):
        for seat, targets in _acts(dusk, verb):
            one, other = (seat, *targets) if verb == "steal" else targets
            first, second = state.players[one], state.players[other]
            if first.lives and second.lives:
                state.update(one, card=second.card, revealed=False)
                state.update(other, card=first.card, revealed=False)
                state.record(verb, (seat,), targets)

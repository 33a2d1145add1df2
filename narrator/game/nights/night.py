"""How a night resolves. Every stage goes in seat order, so the order of taps never matters."""

from random import Random

from narrator.game.changes import change
from narrator.game.events import CheckPublished, Dawned, Event
from narrator.game.fates import follow_through, tell_outs
from narrator.game.nights import attacks
from narrator.game.powers import EFFECTS, answered_at_once
from narrator.game.powers.effect import Effect, Night, NightStage, Pick
from narrator.game.state import Finding, State, Targets

_RANK = {name: rank for rank, name in enumerate(EFFECTS)}


def resolve(state: State, chance: Random) -> list[Event]:
    """Plays out the night's picks, and gives what the dawn tells."""
    night, due = _prepared(state)
    results = _results(night, due)
    _act(night, due, "attack")
    saved, reached = attacks.resolve(night, chance)
    _spend_and_remember(night)
    for seat, gang in sorted(reached.items()):
        if state.players[seat].lives:
            change(state, seat, gang)
    _act(night, due, "recruit")
    follow_through(state)
    delivered = _deliver(night, results)
    _act(night, due, "swap")
    outs = tell_outs(state, night.dusk.living())
    published = [
        CheckPublished(seat, found.target, found.guilty)
        for seat, found in delivered
        if state.players[seat].revealed and night.dusk.role(seat).publishes_checks
        if found.guilty is not None and found.target is not None
    ]
    dawned = Dawned(state.round, outs, saved and state.rules.options.announce_saves)
    return [dawned, *published]


def instant_answers(state: State, seat: int, key: str) -> list[Finding]:
    """What a pick is told at once, given the blocks and frames made so far."""
    night, _ = _prepared(state.copy())
    (pick,) = (each for each in night.picks if each.seat == seat and each.power.key == key)
    return [found for effect in _answered_at_once(night, pick) for found in _learn(night, effect, pick)]


def gang_targets(state: State) -> Targets:
    """Whom the gangs would attack if the night ended now."""
    night, _ = _blocked(state.copy())
    return tuple(sorted({blow.target for blow in night.gang_kills()}))


def _blocked(state: State) -> tuple[Night, list[tuple[Effect, Pick]]]:
    """A night once its blocks are made, and every effect of every pick, in the order in which they act."""
    seats = sorted({seat for made in state.picks.values() for seat in made})
    picks = [
        Pick(seat, power, targets)
        for seat in seats
        for power in state.rules.powers(state.role(seat))
        if (targets := state.picked(power.key).get(seat))
    ]
    night = Night(state.copy(), state, picks)
    due = [(EFFECTS[name], pick) for pick in picks for name in pick.power.does]
    due.sort(key=lambda each: _RANK[each[0].id])
    _act(night, due, "block")
    return night, due


def _prepared(state: State) -> tuple[Night, list[tuple[Effect, Pick]]]:
    """The same once protections and frames are made too, so that answers can be given."""
    night, due = _blocked(state)
    for effect, pick in due:
        if _gets_through(night, effect, pick):
            night.held.add(pick)
            if not effect.free_if_idle:
                night.paid.add(pick)
    _act(night, due, "mark")
    return night, due


def _gets_through(night: Night, effect: Effect, pick: Pick) -> bool:
    if effect.unblockable or pick.seat not in night.blocked:
        return True
    # An answer that was given at once stands, even against a block made after it.
    return any(not found.failed for found in _already_answered(night, effect, pick))


def _act(night: Night, due: list[tuple[Effect, Pick]], stage: NightStage) -> None:
    for effect, pick in due:
        if effect.stage == stage and effect.act and _gets_through(night, effect, pick):
            effect.act(night, pick)


def _answered_at_once(night: Night, pick: Pick) -> list[Effect]:
    role = night.dusk.role(pick.seat)
    return [EFFECTS[name] for name in pick.power.does if answered_at_once(night.dusk.rules, role, name)]


def _already_answered(night: Night, effect: Effect, pick: Pick) -> list[Finding]:
    """The answers to this effect that its holder already has."""
    tonight, findings = night.dusk.round, night.dusk.players[pick.seat].findings
    given = [found for found in findings if found.round == tonight and found.power == pick.power.key]
    if not given or effect not in (instant := _answered_at_once(night, pick)):
        return []
    start = instant.index(effect) * len(pick.targets)
    return given[start : start + len(pick.targets)]


def _learn(night: Night, effect: Effect, pick: Pick) -> list[Finding]:
    learn = effect.learn if pick.seat not in night.blocked else None
    verb, key = effect.told_as or effect.id, pick.power.key
    return [
        Finding(night.dusk.round, verb, target, power=key, **learn(night, pick.seat, target) if learn else {})
        for target in sorted(pick.targets)
    ]


def _results(night: Night, due: list[tuple[Effect, Pick]]) -> dict[int, list[Finding]]:
    """Each player's answers are in the order of their powers, effects and targets."""
    answers = {}
    for effect, pick in due:
        if effect.learn:
            findings = _already_answered(night, effect, pick) or _learn(night, effect, pick)
            answers[pick, effect.id] = findings
            for found in findings:
                _follow_up(night, effect, pick, found)
    results: dict[int, list[Finding]] = {}
    for pick in night.picks:
        for name in pick.power.does:
            if findings := answers.get((pick, name), []):
                results.setdefault(pick.seat, []).extend(findings)
    dusk = night.dusk
    for seat in dusk.living():
        if dusk.role(seat).senses and not dusk.rules.plans_on(dusk.round):
            count = None if seat in night.blocked else sum(map(night.reads_guilty, dusk.neighbours(seat)))
            results.setdefault(seat, []).append(Finding(dusk.round, "sense", None, answer=count))
    return results


def _follow_up(night: Night, effect: Effect, pick: Pick, found: Finding) -> None:
    assert found.target is not None
    if effect.outcome:
        outcome = "failed" if found.failed else effect.outcome(found)
        night.state.record(effect.id, (pick.seat,), (found.target,), outcome)
    if effect.react and not found.failed:
        effect.react(night, pick, found)


def _deliver(night: Night, results: dict[int, list[Finding]]) -> list[tuple[int, Finding]]:
    """Whoever is out by now keeps only what they were told at once."""
    state, delivered = night.state, []
    for seat, findings in sorted(results.items()):
        player = state.players[seat]
        kept = [found for found in findings if player.lives or any(found is had for had in player.findings)]
        earlier = [found for found in player.findings if found.round < state.round]
        state.update(seat, findings=(*earlier, *kept))
        delivered += [(seat, found) for found in kept]
    return delivered


def _spend_and_remember(night: Night) -> None:
    state = night.state
    for pick in night.picks:
        if pick.power.uses and pick in night.paid:
            state.update_card(pick.seat, spent=(*state.players[pick.seat].card.spent, pick.power.key))
    for seat in night.dusk.living():
        powers = state.role(seat).powers
        if keys := powers and [power.key for power in powers if not power.repeat]:
            held = [pick for pick in night.picks if pick.seat == seat and pick in night.held]
            last = tuple((pick.power.key, pick.targets) for pick in held if pick.power.key in keys)
            state.update_card(seat, last_picks=last)

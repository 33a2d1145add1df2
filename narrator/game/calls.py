"""Who is woken in a called night, and for how long. This reads public facts alone."""

from narrator.game.deal import SWAP_DRAWS
from narrator.game.events import Dawned, HunterFired, Left, Out, Revealed, Verdict
from narrator.game.roles import PLAIN_GANG, ROLES, Power, Role
from narrator.game.state import State, Step

_SECONDS_A_MEMBER = 3
_SECONDS_TO_MEET = 10


def calls(state: State) -> tuple[Step, ...]:
    rules = state.rules
    seconds = rules.options.call_seconds
    steps = []
    for role in sorted((role for role in ROLES.values() if role.call), key=lambda role: role.call):
        if role.id == PLAIN_GANG:
            for gang, size in enumerate(rules.gang_sizes, 1):
                if rules.options.call_the_dead or not _gang_known_gone(state, gang):
                    extra = _SECONDS_A_MEMBER * size + _SECONDS_TO_MEET * (state.round == 1)
                    steps.append(Step("call", "night", seconds + extra, role=role.id, gang=gang))
        elif role.id in rules.counts and _has_business(state, role):
            gone = 0 if rules.options.call_the_dead else _known_gone(state, role)
            if gone < rules.counts[role.id]:
                steps.append(Step("call", "night", seconds, role=role.id))
    return tuple(steps)


def barred_tonight(state: State, power: Power) -> str | None:
    """Why nobody can use this power tonight, if so."""
    if state.round not in power.nights:
        return f"nobody may {power.verb} on night {state.round}"
    if power.lethal and not state.rules.kills_on(state.round):
        return f"nobody may {power.verb} on the first night under these rules"
    some_nights = power.verb == "swap" and state.rules.options.swap_nights == "some"
    if some_nights and not state.swap_draws >> state.round % SWAP_DRAWS & 1:
        return "there is no swap tonight"
    return None


def _has_business(state: State, role: Role) -> bool:
    meets = role.knows is not None and state.round == 1
    return meets or any(not barred_tonight(state, power) for power in state.rules.powers(role))


def _known_gone(state: State, role: Role) -> int:
    """How many of a role's cards the room knows to be out of play."""
    swaps = any(power.verb == "swap" for name in state.rules.counts for power in ROLES[name].powers)
    holders: set[int] = set()
    gone = 0
    for event in state.log:
        if isinstance(event, Revealed) and event.role == role.id:
            holders.add(event.seat)
        elif isinstance(event, Dawned | Verdict | HunterFired | Left):
            # A holder who was recruited goes out as a gang member, and the card is just as gone.
            gone += sum(out.role == role.id or out.seat in holders for out in event.outs)
            if swaps and isinstance(event, Dawned):
                holders.clear()
    return gone


def _outs(state: State) -> list[tuple[int, Out]]:
    """Every announced elimination, with the night on which it happened, or 0."""
    return [
        (event.round if isinstance(event, Dawned) else 0, out)
        for event in state.log
        if isinstance(event, Dawned | Verdict | HunterFired | Left)
        for out in event.outs
    ]


def _gang_known_gone(state: State, gang: int) -> bool:
    gone = [(night, ROLES[out.role]) for night, out in _outs(state) if out.role and out.gang == gang]
    if state.rules.options.godfather_is_vital and any(role.leads_gang for _, role in gone):
        return True
    # A recruiter who left in the night may have filled her own place.
    certain = sum(
        not any(power.verb == "recruit" and night in power.nights for power in role.powers)
        for night, role in gone
    )
    return certain >= state.rules.gang_sizes[gang - 1]

"""Who is woken in a called night, and for how long. This reads public facts alone."""

from collections.abc import Iterable
from dataclasses import replace

from narrator.game.events import Dawned, Revealed
from narrator.game.powers import EFFECTS, alters_answers, is_lethal
from narrator.game.role import MOST_SEATS, PLAIN_GANG, Power, Role
from narrator.game.rules import Rules
from narrator.game.state import SWAP_DRAWS, State, Step

_SECONDS_A_MEMBER, _BRISK_SECONDS_A_MEMBER = 3, 1
_SECONDS_TO_MEET, _BRISK_SECONDS_TO_MEET = 10, 5
# A quick night's windows shrink as it has more calls, which keeps eyes shut for under 80 s in any preset.
# (the most calls, a role's seconds, the most that a gang gets on top, at a second for each member)
_QUICK_WINDOWS = ((4, 9, 6), (5, 8, 4), (6, 7, 4), (7, 6, 5), (MOST_SEATS, 6, 2))
ROOMY_CALLS, QUICK_SECONDS, _ = _QUICK_WINDOWS[0]
_GANGS_PLACE = EFFECTS["kill"].call
_LAST_PLACE_TO_ALTER = EFFECTS["block"].call
_PLACE_TO_MEET = 82


def calls(state: State) -> tuple[Step, ...]:
    steps = _in_order(state)
    return tuple([replace(step, seconds=_window(state, step, len(steps))) for step in steps])


def _in_order(state: State) -> list[Step]:
    rules = state.rules
    placed = []
    for gang in range(1, len(rules.gang_sizes) + 1):
        if rules.calls_the_dead or not _gang_known_gone(state, gang):
            step = Step("call", "night", None, role=PLAIN_GANG, gang=gang)
            placed += [(_GANGS_PLACE, step), *_own_calls(state, gang)]
    for face in rules.faces_called:
        role = rules.roles[face]
        meets = role.knows is not None and state.round == 1
        if (meets or _any_usable(state, rules.powers(role))) and may_be_held(state, face):
            cards, place = numbered_cards(rules, face), _place(role)
            steps = [Step("call", "night", None, role=face, number=n) for n in range(bool(cards), cards + 1)]
            placed += [(place, step) for step in steps]
    return [step for _, step in sorted(placed, key=lambda each: each[0])]


def _window(state: State, call: Step, count: int) -> int:
    """The seconds for one of tonight's `count` calls."""
    rules, first_night = state.rules, state.round == 1
    seconds, a_member, to_meet = rules.options.call_seconds, _SECONDS_A_MEMBER, _SECONDS_TO_MEET
    short = rules.shortens_calls_on(state.round)
    if short or rules.brisk:
        a_member, to_meet = _BRISK_SECONDS_A_MEMBER, _BRISK_SECONDS_TO_MEET
    to_agree = 0 if rules.blind else a_member * rules.gang_sizes[call.gang - 1]
    if short:  # A first night is never squeezed, since everyone's card is new.
        fitting = (row for row in _QUICK_WINDOWS if first_night or count <= row[0])
        _, seconds, most = next(fitting, _QUICK_WINDOWS[-1])
        to_agree = min(to_agree, most)
    seconds = rules.time_to_pick(seconds)
    if call.role != PLAIN_GANG:
        return seconds
    if rules.plans_on(state.round):
        return rules.options.planning_seconds
    return seconds + to_agree + to_meet * first_night


def _own_calls(state: State, gang: int) -> list[tuple[int, Step]]:
    """After a blind gang's shot, each of its roles wakes alone, and before the town's."""
    rules = state.rules
    if not rules.blind:
        return []
    faces = dict.fromkeys(rules.roles[role.face] for role in rules.possible if role.side == "gang")
    waking = (role for role in faces if _any_usable(state, role.powers) and may_be_held(state, role.id))
    call = Step("call", "night", None, gang=gang)
    return [
        (_LAST_PLACE_TO_ALTER + (not alters_answers(role)), replace(call, role=role.id)) for role in waking
    ]


def _any_usable(state: State, powers: Iterable[Power]) -> bool:
    return any(not barred_tonight(state, power) for power in powers)


def any_power_tonight(state: State) -> bool:
    return any(_any_usable(state, state.rules.powers(role)) for role in state.rules.possible)


def _place(role: Role) -> int:
    """A role's place in the night. Blocks and frames come before any role that is answered at once."""
    effects = [EFFECTS[name] for name in role.effects]
    place = role.call or min((effect.call for effect in effects), default=_PLACE_TO_MEET)
    if alters_answers(role):
        return min(place, _LAST_PLACE_TO_ALTER)
    answered = any(effect.at_once != "never" for effect in effects)
    return max(place, _LAST_PLACE_TO_ALTER + 1) if answered else place


def numbered_families(rules: Rules) -> list[set[str]]:
    """Groups of dealt roles whose cards are called by number.

    Two Serial Killers, or a Fool and a Detective, hold cards that read alike but must not see each other.
    """
    families: list[set[str]] = []
    for role in rules.possible:
        if role.face in rules.faces_of_strangers and role.face in rules.faces_called:
            family = set(_origins(rules, role.face))
            # A card has one number, whatever it becomes.
            joined = family.union(*(other for other in families if other & family))
            families = [*(other for other in families if not other & family), joined]
    return [family for family in families if sum(rules.counts[name] for name in family) > 1]


def numbered_cards(rules: Rules, face: str) -> int:
    """How many numbered calls a role gets. With 0 it has one call, and no number."""
    if face not in rules.faces_of_strangers:
        return 0
    origins = set(_origins(rules, face))
    return sum(rules.counts[name] for each in numbered_families(rules) if each & origins for name in each)


def _origins(rules: Rules, face: str) -> list[str]:
    """The dealt roles whose card says `face`, or can come to."""
    return [name for name in rules.counts if any(role.face == face for role in rules.lineage(name))]


def barred_on(rules: Rules, night: int, power: Power) -> str | None:
    """The key of the reason why the rules let nobody use this power on that night, if so."""
    if not power.works_on(night) or (power.whom == "dead" and night == 1):
        return "moves.not_tonight"
    if rules.plans_on(night) and power.nights != "first":
        return "moves.planning"
    if not rules.kills_on(night) and is_lethal(power):
        return "moves.no_first_kill"
    return None


def barred_tonight(state: State, power: Power) -> str | None:
    """The same for tonight, with the public draw that decides whether cards may be swapped."""
    if reason := barred_on(state.rules, state.round, power):
        return reason
    some_nights = state.rules.options.swap_nights == "some" and "swap" in power.does
    if some_nights and not state.swap_draws >> state.round % SWAP_DRAWS & 1:
        return "moves.no_swap"
    return None


def may_be_held(state: State, face: str) -> bool:
    """Whether the night is to act as though a living player's card says `face`."""
    rules = state.rules
    # Nothing has changed before the first dawn.
    if state.round == 1 and not any(isinstance(event, Dawned) for event in state.log):
        return any(rules.roles[name].face == face for name in rules.counts)
    if rules.calls_the_dead:
        return True
    return _known_gone(state, face) < sum(rules.counts[name] for name in _origins(rules, face))


def _known_gone(state: State, face: str) -> int:
    """How many cards that said `face`, or could have come to, the room knows to be out of play."""
    rules = state.rules
    swaps = any("swap" in role.effects for role in rules.possible)
    leading_to_it = {name for name in rules.roles if any(role.face == face for role in rules.lineage(name))}
    holders: set[int] = set()
    gone = 0
    for event in state.log:
        if type(event) is Revealed and event.role == face:
            holders.add(event.seat)
        # Someone who revealed this card and was then recruited goes out as a gang member, but still counts.
        for out in getattr(event, "outs", ()):
            gone += out.role in leading_to_it or out.seat in holders
        if swaps and type(event) is Dawned:
            holders.clear()
    return gone


def _gang_known_gone(state: State, gang: int) -> bool:
    rules = state.rules
    shown = [  # Every card that went out, with the night on which it did, or 0.
        (event.round if isinstance(event, Dawned) else 0, out.gang or 1, rules.roles[out.role])
        for event in state.log
        for out in getattr(event, "outs", ())
        if out.role
    ]
    gone = [(night, role) for night, its_gang, role in shown if role.side == "gang" and its_gang == gang]

    def may_join(role: Role) -> bool:
        return role.side != "gang" and rules.lineage(role.id)[-1].side == "gang"

    joiners = sum(count for name, count in rules.counts.items() if may_join(rules.roles[name]))
    joiners -= sum(may_join(role) for _, _, role in shown)
    if rules.options.godfather_is_vital and not joiners and any(role.leads_gang for _, role in gone):
        return True
    # A Yakuza who went by night may have recruited a replacement, so the gang may be no smaller.
    certain = sum(
        not any("recruit" in power.does and night and power.works_on(night) for power in role.powers)
        for night, role in gone
    )
    return certain >= rules.gang_sizes[gang - 1] + joiners

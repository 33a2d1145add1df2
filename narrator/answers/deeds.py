"""What a role, or any player, may do. Where the engine decides it, the case is played out there."""

from collections.abc import Callable

from narrator.answers.facts import Facts
from narrator.answers.house import in_force, told
from narrator.answers.question import Answer, question, says
from narrator.answers.rehearsal import DayRules, Rehearsal
from narrator.answers.roles import SHIELDS, card, meeting, powers_of, said_of, stops, without_power
from narrator.game.powers import EFFECTS, answered_at_once, is_lethal
from narrator.game.role import PLAIN_GANG, PLAIN_TOWN
from narrator.words.phrase import Phrase, Value

Deed = Callable[[Facts, str | None, str | None], Answer]


def _either(facts: Facts, key: str, role: str, holds: bool, **values: Value) -> Answer:
    return Answer(said_of(facts, key, role, holds=str(holds).lower(), **values), holds=holds)


def _of_anyone(key: str, holds: bool) -> Answer:
    return Answer(Phrase(f"power.{key}", holds=str(holds).lower()), holds=holds)


def _always(key: str, holds: bool) -> Deed:
    return lambda facts, role, other: _of_anyone(key, holds)


def _by_night(usual: str, deed: Callable[[Facts, str, str | None], Answer]) -> Deed:
    """`usual` is the role that is meant when none is named. It never depends on who asks."""

    def answer(facts: Facts, role: str | None, other: str | None) -> Answer:
        role = role or usual
        return deed(facts, role, other) if powers_of(facts, role) else without_power(facts, role)

    return answer


def _may_pick(facts: Facts, role: str, seat: int) -> bool:
    """Seat 0 is the role's own, and seat 1 that of a plain player on its side."""
    fellow = PLAIN_GANG if facts.role(role).side == "gang" else PLAIN_TOWN
    offers = Rehearsal(facts.rules, facts.catalogue, role, fellow).offered(0)
    return any(seat in offer.targets for offer in offers)


def _pick_self(facts: Facts, role: str, other: str | None) -> Answer:
    return _either(facts, "pick_self", role, _may_pick(facts, role, 0))


def _pick_teammate(facts: Facts, role: str, other: str | None) -> Answer:
    return _either(facts, "pick_teammate", role, _may_pick(facts, role, 1))


def _repeat(facts: Facts, role: str, other: str | None) -> Answer:
    power = powers_of(facts, role)[-1]
    if power.uses == 1 or power.nights not in ("every", "later") or facts.rules.one_night:
        return Answer(*_again(facts, role, other).sentences, holds=False)
    return _either(facts, "repeat", role, power.repeat)


def _again(facts: Facts, role: str | None, other: str | None) -> Answer:
    role = role or "doctor"
    definition, powers = facts.role(role), powers_of(facts, role)
    own = powers[-len(definition.powers) :]
    limits = [1 if each.nights == "first" or facts.rules.one_night else each.uses for each in own]
    limits = limits or [definition.guns or definition.pardons or definition.armour or definition.last_shot]
    if limits == [0]:
        return without_power(facts, role)
    if None in limits:
        return Answer(said_of(facts, "unlimited", role, nights=own[limits.index(None)].nights), holds=True)
    most = max(int(each or 0) for each in limits)
    limited = Answer(said_of(facts, "limited", role, count=most, powers=len(limits)), holds=most > 1)
    return limited.followed_by(*[said_of(facts, "every_power", role)] * (len(limits) > 1))


def _first_night(facts: Facts, role: str, other: str | None) -> Answer:
    offers = Rehearsal(facts.rules, facts.catalogue, role).offered(0, night=1)
    acts = any(offer.verb == powers_of(facts, role)[-1].key for offer in offers)
    return _either(facts, "first_night", role, acts)


def _wake(facts: Facts, role: str, other: str | None) -> Answer:
    return Answer(said_of(facts, "has_power", role), card(facts, role), holds=True)


def _pick_many(facts: Facts, role: str, other: str | None) -> Answer:
    powers = powers_of(facts, role)
    if len(powers) > 1:
        return Answer(said_of(facts, "every_power", role), holds=True)
    return _either(facts, "pick_many", role, powers[0].targets > 1)


def _change_pick(facts: Facts, role: str | None, other: str | None) -> Answer:
    definition = facts.role(role or PLAIN_TOWN)
    final = any(answered_at_once(facts.rules, definition, effect) for effect in definition.effects)
    return _of_anyone("change_pick", not final)


def _kill(facts: Facts, role: str | None, other: str | None) -> Answer:
    role = role or PLAIN_GANG
    definition = facts.role(role)
    lethal = [power for power in powers_of(facts, role) if is_lethal(power)]
    if lethal and other:
        answer, fate = meeting(facts, role, lethal[-1], other)
        return Answer(*answer.sentences, holds=bool(fate and fate.hit))
    able = bool(lethal or definition.guns or definition.last_shot)
    return _either(facts, "kill", role, able).followed_by(card(facts, role))


def _survive(facts: Facts, role: str | None, other: str | None) -> Answer:
    killed = _kill(facts, other, role or PLAIN_TOWN)
    return Answer(*killed.sentences, holds=not killed.holds or facts.rules.options.lives > 1)


def _with_effect(key: str, usual: str, effects: frozenset[str]) -> Deed:
    def answer(facts: Facts, role: str | None, other: str | None) -> Answer:
        role = role or usual
        power = next((each for each in powers_of(facts, role) if effects.intersection(each.does)), None)
        if power and other == role:
            return _pick_self(facts, role, None)
        if power and other and key == "block":
            return stops(facts, role, other)
        if power and other:
            met, fate = meeting(facts, role, power, other)
            return Answer(*met.sentences, holds=fate is not None)
        return _either(facts, key, role, power is not None).followed_by(card(facts, role))

    return answer


def _know(facts: Facts, role: str | None, other: str | None) -> Answer:
    role = role or PLAIN_GANG
    definition = facts.role(role)
    if "link" in definition.effects and other in (None, role):
        return says("power.lovers", holds=True)
    if other is None:
        others = {
            "gangs": PLAIN_GANG,
            "own_kind": role,
            None: PLAIN_GANG if definition.side != "town" else role,
        }
        other = others.get(definition.knows) or str(definition.knows)
    knows = Rehearsal(facts.rules, facts.catalogue, role, other).knows(0, 1)
    if knows and definition.side == "gang":
        return says("power.gang_knows_itself", gang=facts.gang, holds=True)
    return _either(facts, "know", role, knows, card=facts.title(other))


def _learn_role(facts: Facts, role: str, other: str | None) -> Answer:
    effects = facts.role(role).effects
    if effects & {"check", "misread"} and "inspect" not in effects:
        return Answer(said_of(facts, "learns_only_guilt", role), holds=False)
    return _either(facts, "learn_role", role, bool(effects & {"inspect", "look", "steal"}))


def _be_told(facts: Facts, role: str | None, other: str | None) -> Answer:
    return _of_anyone("be_told", False).followed_by(told(facts, "announce_saves"))


def _reveal(facts: Facts, role: str | None, other: str | None) -> Answer:
    if role is None:
        return _of_anyone("show_phone", False)
    return _either(facts, "reveal", role, facts.rules.may_reveal(facts.role(role)))


def _vote_double(facts: Facts, role: str | None, other: str | None) -> Answer:
    weighty = [each for each in facts.rules.possible if each.revealed_votes > 1]
    definition = facts.role(role) if role else next(iter(weighty), None)
    if definition is None or definition.revealed_votes == 1:
        return _of_anyone("one_vote", False)
    return Answer(said_of(facts, "more_votes", definition.id, count=definition.revealed_votes), holds=True)


def _by_day(key: str, holds: Callable[[DayRules], bool], of_nominating: bool = False) -> Deed:
    def answer(facts: Facts, role: str | None, other: str | None) -> Answer:
        day = Rehearsal(facts.rules, facts.catalogue).day()
        if of_nominating and not day.nominates:
            return Answer(told(facts, "day"), holds=False)
        options = facts.rules.options
        style = "trial" if options.day == "trial" else str(in_force(facts.rules, "vote_order"))
        said = Phrase(f"power.{key}", holds=str(holds(day)).lower(), style=style, talk=options.talk)
        return Answer(said, holds=holds(day))

    return answer


def _for_the_asker(living: Deed) -> Deed:
    """Who is out or silenced is public, so "can I vote?" may take it into account."""

    def answer(facts: Facts, role: str | None, other: str | None) -> Answer:
        game, seat = facts.playing, facts.asker
        if game and role is None and seat is not None and (seat not in game.living or seat in game.silenced):
            key = "silenced" if seat in game.silenced else "out" if seat < facts.seated else "watching"
            return says(f"step.standing_{key}", holds=False)
        return living(facts, role, other)

    return answer


def _dead_talk(facts: Facts, role: str | None, other: str | None) -> Answer:
    return Answer(told(facts, "ghosts_talk"), holds=facts.rules.options.ghosts_talk)


def _dead_win(facts: Facts, role: str | None, other: str | None) -> Answer:
    if role and (aim := facts.role(role).wins):
        return Answer(said_of(facts, f"wins_{aim}", role), holds=aim in ("voted_out", "quarry"))
    return _of_anyone("dead_win", True)


_DEEDS: dict[str, Deed] = {
    "pick_self": _by_night("doctor", _pick_self),
    "repeat": _by_night("doctor", _repeat),
    "pass": _always("pass", True),
    "again": _again,
    "first_night": _by_night(PLAIN_GANG, _first_night),
    "wake": _by_night(PLAIN_TOWN, _wake),
    "pick_teammate": _by_night(PLAIN_GANG, _pick_teammate),
    "pick_many": _by_night(PLAIN_GANG, _pick_many),
    "change_pick": _change_pick,
    "kill": _kill,
    "protect": _with_effect("protect", "doctor", SHIELDS),
    "check": _with_effect("check", "detective", frozenset(n for n, e in EFFECTS.items() if e.learn)),
    "block": _with_effect("block", "roleblocker", frozenset({"block"})),
    "know": _know,
    "learn_role": _by_night("detective", _learn_role),
    "be_told": _be_told,
    "act_dying": _always("act_dying", True),
    "survive": _survive,
    "reveal": _reveal,
    "vote": _for_the_asker(_always("vote", True)),
    "vote_self": _by_day("vote_self", lambda day: day.votes_for_self),
    "abstain": _by_day("abstain", lambda day: day.skips),
    "change_vote": _by_day("change_vote", lambda day: day.changes_vote),
    "vote_unnominated": _by_day("vote_unnominated", lambda day: not day.nominates),
    "vote_double": _vote_double,
    "nominate": _for_the_asker(_by_day("nominate", lambda day: True, of_nominating=True)),
    "nominate_self": _by_day("nominate_self", lambda day: day.nominates_self, of_nominating=True),
    "nominate_twice": _by_day("nominate_twice", lambda day: False, of_nominating=True),
    "withdraw": _by_day("withdraw", lambda day: day.changes_nomination, of_nominating=True),
    "lie": _always("lie", True),
    "show_phone": _always("show_phone", False),
    "talk_at_night": _always("talk_at_night", False),
    "dead_talk": _dead_talk,
    "dead_vote": _always("dead_vote", False),
    "dead_see": _always("dead_see", False),
    "dead_win": _dead_win,
    "dead_return": _always("dead_return", False),
}


# The deeds that are some role's, even where none is named.
NIGHT_DEEDS = ("pick_self", "repeat", "again", "first_night", "wake", "pick_teammate", "pick_many")
DEED_OF_OPTION = {
    "doctor_self": "pick_self",
    "doctor_repeat": "repeat",
    "first_night_kill": "first_night",
    "friendly_fire": "pick_teammate",
    "detective_reveal": "reveal",
    "nominate_self": "nominate_self",
    "ghosts_talk": "dead_talk",
}


@question(deed=tuple(_DEEDS))
def can(facts: Facts, deed: str, role: str | None = None, other_role: str | None = None) -> Answer:
    return _DEEDS[deed](facts, role, other_role)

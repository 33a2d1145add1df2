"""Requests that are moves in the day's talk. None of them casts a vote or makes a pick."""

from functools import partial

from narrator.game.actions import Action, Choose, GiveFloor, TakeBackNomination
from narrator.game.steps.speeches import FLOOR_SECONDS
from narrator.requests.request import Request
from narrator.show.commands.command import Call, Details, MissingSlotError, Plan, order
from narrator.show.commands.pacing import more_time
from narrator.show.match.match import Match
from narrator.table.refusal import RefusalError
from narrator.words.durations import duration
from narrator.words.phrase import Listed, Phrase, Value

_CHARGES = ("nominate", "accuse")
# A "done" that comes sooner was meant for the speaker before.
_SHORTEST_SPEECH_SECONDS = 2


def _able_to_name(match: Match) -> dict[int, dict[int, str]]:
    """For each player, the people who could name them now, with the verb. Who may is public."""
    able: dict[int, dict[int, str]] = {}
    for seat, member in enumerate(match.members):
        for offer in () if member.bot else match.curtain.seat(seat).offers:
            for target in offer.targets if offer.verb in _CHARGES else ():
                able.setdefault(target, {})[seat] = offer.verb
    return able


def _nominator(call: Call, match: Match) -> int | None:
    if "by" in call.slots:
        return call.seat(match, "by")
    speaker = match.curtain.step.seat
    if speaker is not None and match.rules.options.talk == "turns":
        return speaker
    return match.seat_of(call.giver) if call.giver else None


def _nominate(call: Call) -> Plan:
    match = call.running_game()
    if not (able := _able_to_name(match)):
        raise RefusalError("refuse.no_nominating")
    target, by = call.seat(match), _nominator(call, match)
    name = match.said(target)

    def lapse() -> Phrase | None:
        public = match.public
        named = target == public.accused or any(target == each for _, each in public.nominations)
        return None if named else Phrase("say.unconfirmed", name=name)

    if by is None and target not in able:
        raise RefusalError("refuse.not_nominable", name=name)
    if by is None and call.spoken:
        told, asked = Phrase("say.named", name=name), Phrase("prompt.i_named", name=name)
        return Plan(lambda: None, "vouch", told, asked, lapse=lapse, details={"name": name}, worded_as="name")
    if by is None:
        raise MissingSlotError("by")
    mover = match.members[by]
    names = {"by": call.guests.said(mover), "name": name}
    if by not in able.get(target, ()):
        raise RefusalError("refuse.may_not_nominate", **names)
    run = partial(match.act, Choose(by, able[target][by], (target,)))
    told, asked = Phrase("say.named_by", **names), Phrase("prompt.named_by", **names)
    inverse = (
        Request("withdraw", slots={"by": mover.name}) if able[target][by] == "nominate" else Request("undo")
    )
    return Plan(run, "vouch", told, asked, mover, lapse, names, inverse=inverse)


def _nominations_meant(call: Call, match: Match) -> dict[int, int]:
    """A player's nomination may be the one that they made or the one that names them, so either will do."""
    standing = dict(match.public.nominations)
    by, target = (call.seat(match, slot) if slot in call.slots else None for slot in ("by", "player"))
    if by is None and target is None:
        own = _nominator(call, match)
        if own not in standing and len(standing) > 1:
            raise MissingSlotError("player")
        by = own if own in standing else None
    readings = [(by, target), *[(target, by)] * (by is None or target is None)]
    for maker, named in readings:
        if meant := {s: t for s, t in standing.items() if maker in (None, s) and named in (None, t)}:
            return meant
    raise RefusalError("order.no_such_nomination")


def _withdraw(call: Call) -> Plan:
    match = call.evening.game()
    if match.dark:
        raise RefusalError("order.no_such_nomination")
    if match.public.accused is not None:  # An accusation has opened a trial, and all of that must go.
        if match.last_step().what != "accusation":
            raise RefusalError("order.trial_begun")
        return _undo(call)
    meant = _nominations_meant(call, match)
    makers, target = list(meant), next(iter(meant.values()))
    names: Details = {"by": Listed(tuple(map(match.said, makers))), "name": match.said(target)}
    run, asked = moves(match, *map(TakeBackNomination, meant)).run, Phrase("order.shall_withdraw", **names)
    if makers[1:]:
        return Plan(run, call.confirmed_if_spoken, Phrase("say.confirm_on_phone"), asked, details=names)
    told = Phrase("order.awaits_withdraw", **names)
    return Plan(run, "vouch", told, asked, match.members[makers[0]], details=names, inverse=Request("undo"))


def moves(match: Match, first: Action, *rest: Action) -> Plan:
    """The game itself announces each, and each can be undone."""
    match.check(first)

    def run() -> None:
        for action in (first, *rest):
            match.act(action)

    return Plan(run)


def _floor(call: Call) -> Plan:
    match = call.running_game()
    if "floor" not in match.kind.commands:
        raise RefusalError("refuse.no_floor")
    seat, seconds = call.seat(match), int(call.slots["seconds"]) if "seconds" in call.slots else None
    if seat == match.curtain.step.seat:  # They have it already, so what they can be given is time.
        return more_time(call)._replace(worded_as="more_time")
    name, time = match.said(seat), duration(seconds or FLOOR_SECONDS)
    plan = moves(match, GiveFloor(seat, seconds))
    return plan._replace(details={"name": name, "time": time}, inverse=Request("undo"))


def _done(call: Call) -> Plan:
    match = call.running_game()
    if "done" not in match.kind.commands:
        raise RefusalError("refuse.no_speaker")
    if call.spoken and match.timekeeper.open_for < _SHORTEST_SPEECH_SECONDS:
        raise RefusalError("refuse.just_begun")
    if call.spoken and call.desk.awaits_a_phone():
        raise RefusalError("refuse.confirm_first")
    return Plan(match.advance, details={"name": match.said(match.curtain.step.seat or 0)}, target="step")


def _undo(call: Call) -> Plan:
    match = call.evening.game()
    call.need_permission("undo")
    slip = match.last_step()

    def details() -> dict[str, Value]:
        seats = {"name": slip.seat, "other": slip.target}
        names = {slot: "" if seat is None else match.said(seat) for slot, seat in seats.items()}
        undone = match.words.written(Phrase(f"script.undone_{slip.what}", **names))
        return {"button": Phrase(f"label.undo_{slip.what}", **names), "undone": undone}

    target = f"{slip.what}-{slip.seat}-{slip.target}-{slip.since}"
    return Plan(match.undo, details=details, worded_as="undo", target=target)


FLOOR = (
    order("nominate", _nominate, "player by?"),
    order("withdraw", _withdraw, "player? by?"),
    order("floor", _floor, "player seconds?"),
    order("done", _done),
    order("undo", _undo, key="u", kind="retraction", by_day=True),
)

"""A judge's orders. By night they are taken only from a phone or the terminal, and in silence."""

from narrator.game.actions import Disqualify, Foul, TakeBackFoul
from narrator.game.days.fouls import PUTS_OUT
from narrator.game.events import Fouled
from narrator.requests.request import Request
from narrator.show.commands.command import Call, MissingSlotError, Plan, order
from narrator.show.commands.floor import moves
from narrator.show.match.match import Match
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Phrase, Value


def _judged_game(call: Call) -> Match:
    match = call.evening.game()
    if not match.rules.options.fouls:
        raise RefusalError("refuse.no_fouls")
    if "foul" not in match.kind.commands or (call.spoken and match.dark):
        raise RefusalError("refuse.no_foul_now")
    return match


def _foul(call: Call) -> Plan:
    match = _judged_game(call)
    seat = call.seat(match)
    member, had = match.members[seat], match.fouls_given(seat)
    count, name = max(1, min(call.count(), PUTS_OUT - had)), call.guests.said(member)
    plan = moves(match, *[Foul(seat)] * count)._replace(
        details={"name": name, "count": count, "total": had + count, "night": str(match.dark).lower()},
        inverse=Request("unfoul", slots={"player": member.name, "count": count}),
    )
    if had + count < PUTS_OUT:
        return plan
    told, asked = Phrase("say.last_foul", name=name), Phrase("prompt.last_foul", name=name)
    return plan._replace(care="confirm", read_back=told, question=asked)


def _last_fouled(match: Match) -> int:
    had = match.public.fouls
    seats = (each.seat for each in reversed(match.public.log) if isinstance(each, Fouled) and had[each.seat])
    if (seat := next(seats, None)) is None or match.dark:
        raise MissingSlotError("player") if match.dark else RefusalError("answer.no_fouls")
    return seat


def _unfoul(call: Call) -> Plan:
    match = call.evening.game()
    call.need_permission("undo")
    seat = call.seat(match) if "player" in call.slots else _last_fouled(match)
    member, had = match.members[seat], match.public.fouls[seat]
    count = max(1, min(call.count(), had))
    night, name = str(match.dark).lower(), match.said(seat)
    details: dict[str, Value] = {"name": name, "count": count, "total": max(0, had - count), "night": night}
    if had == PUTS_OUT and not match.dark:  # It put them out, so all that followed must go with it.
        slip = match.last_step()
        if (slip.what, slip.seat) == ("foul", seat):
            return Plan(match.undo, details=details | {"count": 1, "total": had - 1})
    plan = moves(_judged_game(call), *[TakeBackFoul(seat)] * (1 if match.dark else count))
    return plan._replace(
        details=details, inverse=Request("foul", slots={"player": member.name, "count": count})
    )


def _disqualify(call: Call) -> Plan:
    match = _judged_game(call)
    seat = call.seat(match)
    name = {"name": match.said(seat)}
    told, asked = Phrase("say.confirm_on_phone"), Phrase("order.shall_disqualify", **name)
    plan = moves(match, Disqualify(seat))
    return plan._replace(care="confirm", read_back=told, question=asked, details=name)


FOULS = (
    order("foul", _foul, "player count?"),
    order("unfoul", _unfoul, "player? count?"),
    order("disqualify", _disqualify, "player"),
)

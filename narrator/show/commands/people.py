"""Orders about who is at the table."""

from functools import partial

from narrator.requests.request import Request
from narrator.show.commands.command import Call, Plan, order
from narrator.table import roster
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Listed, Phrase


def _leave(call: Call) -> Plan:
    call.need_permission("manage")
    call.need_lull_if_spoken()
    seating, member = call.desk.seating, call.member()
    name, actions = call.guests.said(member), seating.actions_on(member)
    if "remove" not in actions:
        raise RefusalError("order.already_left", name=name)
    # A seat that is still in the game has its change announced by the game.
    announced = call.evening.playing and call.evening.is_alive(member)
    told = Phrase("order.did_leave", name=name)
    leave = partial(seating.leave, member)
    asked = Phrase("order.confirm_leave", name=name, computer=str("replace" in actions).lower())
    waits = Phrase("order.awaits_leave", name=name)
    run = leave if announced or call.evening.dark else call.then_say(leave, told)
    return Plan(run, "confirm", waits, asked, details={"name": name})


def _make_host(call: Call) -> Plan:
    call.need_permission("manage")
    call.need_lull_if_spoken()
    seating, member = call.desk.seating, call.member()
    name = call.guests.said(member)
    if "make_host" not in seating.actions_on(member):
        raise RefusalError("answer.host" if call.guests.is_host(member) else "order.cannot_host", name=name)
    run, asked = partial(seating.make_host, member), Phrase("order.shall_make_host", name=name)
    return Plan(run, call.confirmed_if_spoken, Phrase("say.confirm_on_phone"), asked, details={"name": name})


def _add_bot(call: Call) -> Plan:
    seating, count = call.desk.seating, call.count()
    seating.check_bot(count)
    call.need_lull()

    def run() -> None:
        names = [call.guests.said(seating.add_bot()) for _ in range(count)]
        one = Phrase("say.bot_added", name=names[0])
        call.speech.reply(one if count == 1 else Phrase("order.bots_added", names=Listed(tuple(names))))

    return Plan(run, details={"count": count}, inverse=Request("remove_bot", slots={"count": count}))


def _remove_bot(call: Call) -> Plan:
    call.need_permission("manage")
    if call.evening.playing:
        raise RefusalError("refuse.between_games")
    call.need_lull()
    bots, count = [each for each in roster.next_players(call.guests.room) if each.bot], call.count()
    if count > len(bots):
        raise RefusalError("order.too_few_bots", count=len(bots))
    names = Listed(tuple(map(call.guests.said, bots[-count:])))

    def run() -> None:
        for bot in bots[-count:]:
            call.desk.seating.manage(bot, "remove")
        call.speech.reply(Phrase("order.bots_removed", names=names))

    return Plan(run, details={"count": count}, inverse=Request("add_bot", slots={"count": count}))


PEOPLE = (
    order("leave", _leave, "player"),
    order("make_host", _make_host, "player"),
    order("add_bot", _add_bot, "count?"),
    order("remove_bot", _remove_bot, "count?"),
)

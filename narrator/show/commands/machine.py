"""Orders that end an evening: for a new group, for the group before, or to switch a box off.

None acts without a yes. That is the host's, by phone. Only a table that nobody is at takes a spoken one.
"""

from collections.abc import Callable
from functools import partial

from narrator.saves.saved import Saved
from narrator.show.commands.command import Call, Plan, order
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Phrase


def _confirmed(call: Call, by_the_host: Callable[[], None], by_the_room: Callable[[], None]) -> Plan:
    groups = call.desk.groups
    if call.spoken and groups.may_decide(None):
        return Plan(by_the_room, asks_first=True)
    call.need_lull_if_spoken()
    if call.spoken and not groups.host_is_here:
        raise RefusalError("groups.players_decide")
    question = Phrase(f"order.shall_{call.command.name}")
    return Plan(by_the_host, "confirm", Phrase("say.confirm_on_phone"), question)


def _change_group(call: Call, kept: Saved | None = None) -> Plan:
    groups = call.desk.groups
    groups.check_possible(kept)
    return _confirmed(call, partial(groups.machine.change_group, kept), partial(groups.change, None, kept))


def _old_game(call: Call) -> Plan:
    if not (kept := list(call.desk.groups.machine.kept_games)):
        raise RefusalError("groups.none_kept")
    return _change_group(call, kept[-1])


def _switch_off(call: Call) -> Plan:
    groups = call.desk.groups
    if not groups.machine.is_box:
        raise RefusalError("groups.not_a_box")
    return _confirmed(call, groups.switch_off, groups.switch_off)


MACHINE = (order("afresh", _change_group), order("old_game", _old_game), order("switch_off", _switch_off))

"""The messages with which a host sets up and runs an evening."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import Field

from narrator.game.spelling import SetupError
from narrator.saves import setups
from narrator.saves.club.past import MOST_BONUS
from narrator.show import settings
from narrator.show.dialogue.typed import LONGEST_TYPED
from narrator.show.inputs.message import Sender, message
from narrator.show.parts import Parts
from narrator.show.workshop import Edit
from narrator.table import names
from narrator.table.refusal import RefusalError, refused

Value = bool | int | float | str
_Zone = Annotated[int, Field(ge=-12 * 60, le=14 * 60)]  # minutes east of Greenwich
_EARLIEST, _LATEST = datetime(2026, 1, 1, tzinfo=UTC), datetime(2100, 1, 1, tzinfo=UTC)


@message(host_only=True)
def request(show: Parts, sender: Sender, text: str) -> None:
    show.typed_requests.typed(names.tidy(text, "request", LONGEST_TYPED), sender.member)


@message(host_only=True, between_games=True, permission="set_up")
def setup(
    show: Parts,
    sender: Sender,
    preset: str | None = None,
    reset: bool = False,
    key: str | None = None,
    value: Value | None = None,
) -> None:
    if preset is None and key is None:
        raise RefusalError("refuse.empty_setup")
    chosen = show.choices.preferences
    with refused(SetupError):
        if preset is not None:
            chosen = setups.choose_preset(chosen, preset, reset or key is not None)
        if key is not None:
            chosen = replace(chosen, setup=chosen.setup.changed(key, value))
    show.evening.adopt(chosen)


@message(host_only=True, between_games=True, permission="set_up")
def shelf(show: Parts, sender: Sender, action: Literal["save", "load", "delete"], name: str) -> None:
    act = {"save": setups.save_as, "load": setups.recall, "delete": setups.forget}[action]
    with refused(SetupError, lambda sentence: sentence):
        show.evening.adopt(act(show.choices.preferences, name))


@message(host_only=True, between_games=True, permission="set_up")
def role(
    show: Parts,
    sender: Sender,
    action: Edit,
    id: str | None = None,
    power: int | None = None,
    key: str = "",
    value: bool | int | str = "",
) -> None:
    show.workshop.edit(action, id, power, key, value)


@message(host_only=True)
def setting(show: Parts, sender: Sender, key: str, value: Value) -> None:
    before = show.choices.settings
    show.mode.check(key)
    changed = settings.changed(before, key, value, show.control.settings_on_offer())
    if changed.language != before.language:
        show.evening.change_language(changed.language)
    else:
        show.choices.change(settings=changed)


@message(host_only=True)
def wifi(
    show: Parts,
    sender: Sender,
    name: Annotated[str, Field(max_length=32)],
    password: Annotated[str, Field(max_length=64)] | None = None,
    hidden: bool | None = None,
) -> None:
    show.invitations.set_wifi(name, password, hidden)


@message(host_only=True)
def manage(show: Parts, sender: Sender, action: str, player: str | None = None, value: str = "") -> None:
    if action == "practice":
        show.evening.rehearse()
        return
    show.mode.check("manage")
    if action == "add_bot":
        show.seating.check_bot()
        show.seating.add_bot()
    elif member := show.guests.find(player):
        show.seating.manage(member, action, value)
    else:
        raise RefusalError("refuse.no_such_player")


@message(host_only=True, between_games=True, permission="history")
def bonus(
    show: Parts, sender: Sender, player: str, value: Annotated[float, Field(ge=-MOST_BONUS, le=MOST_BONUS)]
) -> None:
    match, member = show.evening.match, show.guests.find(player)
    if not match or match.bonuses is None:
        raise RefusalError("league.no_game_to_judge")
    if not member or (seat := match.seat_of(member)) is None:
        raise RefusalError("refuse.no_such_player")
    match.set_bonus(seat, value)


@message(host_only=True)
def talk(show: Parts, sender: Sender, held: bool) -> None:
    show.listening.hold_to_talk(held)


@message(host_only=True)
def date(
    show: Parts, sender: Sender, time: Annotated[float, Field(allow_inf_nan=False)], zone: _Zone
) -> None:
    """`time` is in seconds since 1970."""
    machine = show.groups.machine
    if not machine.is_box:
        raise RefusalError("groups.has_a_clock")
    if not _EARLIEST.timestamp() <= time < _LATEST.timestamp():
        raise RefusalError("groups.wrong_date")
    machine.set_date(time, zone)

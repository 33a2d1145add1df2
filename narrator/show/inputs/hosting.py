"""The messages with which a host sets up and runs an evening."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import Field

from narrator.saves.club.past import MOST_BONUS
from narrator.show import settings, setups
from narrator.show.dialogue.typed import LONGEST_TYPED
from narrator.show.inputs.message import Message, Sender
from narrator.show.parts import Parts
from narrator.table import names
from narrator.table.refusal import RefusalError

Value = bool | int | float | str
_EARLIEST, _LATEST = datetime(2026, 1, 1, tzinfo=UTC), datetime(2100, 1, 1, tzinfo=UTC)


class TypeRequest(Message):
    host_only = True
    type: Literal["request"]
    text: str

    def _apply(self, show: Parts, sender: Sender) -> None:
        show.typed_requests.typed(names.tidy(self.text, "request", LONGEST_TYPED), sender.member)


class ChangeSetup(Message):
    host_only = between_games = True
    type: Literal["setup"]
    preset: str | None = None
    reset: bool = False
    key: str | None = None
    value: Value | None = None

    def _apply(self, show: Parts, sender: Sender) -> None:
        show.evening.mode.check("set_up")
        if self.preset is None and self.key is None:
            raise RefusalError("refuse.empty_setup")
        chosen = show.choices.preferences
        if self.preset is not None:
            chosen = setups.with_preset(chosen, self.preset, self.reset or self.key is not None)
        if self.key is not None:
            chosen = setups.with_change(chosen, self.key, self.value)
        show.evening.adopt(chosen)


class Shelve(Message):
    host_only = between_games = True
    type: Literal["shelf"]
    action: Literal["save", "load", "delete"]
    name: str

    def _apply(self, show: Parts, sender: Sender) -> None:
        show.evening.mode.check("set_up")
        show.evening.adopt(setups.shelved(show.choices.preferences, self.action, self.name))


class MakeRole(Message):
    host_only = between_games = True
    type: Literal["role"]
    action: Literal["open", "set", "add_power", "remove_power", "save", "discard", "delete"]
    id: str | None = None
    power: int | None = None
    key: str = ""
    value: bool | int | str = ""

    def _apply(self, show: Parts, sender: Sender) -> None:
        show.evening.mode.check("set_up")
        workshop = show.workshop
        with workshop.refusing():
            match self.action:
                case "open":
                    workshop.open(self.id)
                case "set":
                    workshop.change(self.key, self.value, self.power)
                case "add_power":
                    workshop.add_power()
                case "remove_power":
                    workshop.remove_power(self.power)
                case "save":
                    workshop.save()
                case "discard":
                    workshop.discard()
                case "delete":
                    workshop.delete()


class ChangeSetting(Message):
    host_only = True
    type: Literal["setting"]
    key: str
    value: Value

    def _apply(self, show: Parts, sender: Sender) -> None:
        before = show.choices.settings
        show.evening.mode.check(self.key)
        changed = settings.changed(before, self.key, self.value, settings.offered(show.voice, show.language))
        if changed.language != before.language:
            show.evening.change_language(changed.language)
        else:
            show.choices.change(settings=changed)


class SetWifi(Message):
    host_only = True
    type: Literal["wifi"]
    name: Annotated[str, Field(max_length=32)]
    password: Annotated[str, Field(max_length=64)] | None = None
    hidden: bool | None = None

    def _apply(self, show: Parts, sender: Sender) -> None:
        show.invitations.set_wifi(self.name, self.password, self.hidden)


class Manage(Message):
    host_only = True
    type: Literal["manage"]
    action: str
    player: str | None = None
    value: str = ""

    def _apply(self, show: Parts, sender: Sender) -> None:
        if self.action == "practice":
            show.evening.rehearse()
            return
        show.evening.mode.check("manage")
        if self.action == "add_bot":
            show.seating.check_bot()
            show.seating.add_bot()
        elif (player := show.guests.find(self.player)) is None:
            raise RefusalError("refuse.no_such_player")
        else:
            show.seating.manage(player, self.action, self.value)


class SetBonus(Message):
    host_only = between_games = True
    type: Literal["bonus"]
    player: str
    value: Annotated[float, Field(ge=-MOST_BONUS, le=MOST_BONUS)]

    def _apply(self, show: Parts, sender: Sender) -> None:
        show.evening.mode.check("history")
        match, member = show.evening.match, show.guests.find(self.player)
        if not match or match.bonuses is None:
            raise RefusalError("league.no_game_to_judge")
        if not member or (seat := match.seat_of(member)) is None:
            raise RefusalError("refuse.no_such_player")
        match.set_bonus(seat, self.value)


class Talk(Message):
    host_only = True
    type: Literal["talk"]
    held: bool

    def _apply(self, show: Parts, sender: Sender) -> None:
        show.listening.hold_to_talk(self.held)


class TellDate(Message):
    host_only = True
    type: Literal["date"]
    time: Annotated[float, Field(allow_inf_nan=False)]  # seconds since 1970
    zone: Annotated[int, Field(ge=-12 * 60, le=14 * 60)]  # minutes east of Greenwich

    def _apply(self, show: Parts, sender: Sender) -> None:
        if not show.groups.machine.is_box:
            raise RefusalError("groups.has_a_clock")
        if not _EARLIEST.timestamp() <= self.time < _LATEST.timestamp():
            raise RefusalError("groups.wrong_date")
        show.groups.machine.set_date(self.time, self.zone)


Hosting = (
    TypeRequest
    | ChangeSetup
    | Shelve
    | MakeRole
    | ChangeSetting
    | SetWifi
    | Manage
    | SetBonus
    | Talk
    | TellDate
)

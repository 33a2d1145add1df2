"""The messages with which a seat plays."""

from typing import Literal

from narrator.game.events import Need
from narrator.show.asking import tell_computers
from narrator.show.dialogue.typed import LONGEST_TYPED
from narrator.show.inputs.message import Message, Sender
from narrator.show.match.match import Match
from narrator.show.parts import Parts
from narrator.show.seats.shared_phones import Move
from narrator.show.targets import target_of
from narrator.table import names
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Listed, Phrase

_PAST_GAMES = ("mention", "never")


class ChooseOptions(Message):
    type: Literal["choose"]
    prompt: str
    options: list[str]

    def _apply(self, show: Parts, sender: Sender) -> None:
        found = show.asking.find(*sender, self.prompt)
        found.answer(self.options)
        show.phones.acted(sender.member, at_once=found.prompt.style == "button")


class GiveCommand(Message):
    type: Literal["command"]
    name: str
    player: str | None = None
    target: str | None = None

    def _apply(self, show: Parts, sender: Sender) -> None:
        if not sender.seat.person.host and self.name != "cancel":
            raise RefusalError("refuse.host_only")
        named = show.guests.find(self.player)
        if self.player and not named:
            raise RefusalError("refuse.no_such_player")
        call = show.control.call(self.name, {"player": named.name} if named else {}, sender.member)
        if self.target is not None and (now := target_of(call, sender.seat.game)) and now.id != self.target:
            raise RefusalError("refuse.moved_on")
        show.control.give(call)


class SetProfile(Message):
    between_games = True
    type: Literal["profile"]
    key: Literal["trade", "spoken", "avatar", "gender", "past_games"]
    value: str

    def _apply(self, show: Parts, sender: Sender) -> None:
        if self.key != "past_games":
            show.seating.set_profile(sender.member, self.key, self.value)
        elif self.value in _PAST_GAMES:
            show.regulars.allow_recall(sender.member, self.value == "mention")
        else:
            raise RefusalError("refuse.no_such_gender", values=Listed(_PAST_GAMES, "or"))


class SetNeed(Message):
    """It is taken at any time, and changes no other screen during a game until night next falls."""

    type: Literal["need"]
    need: Need
    wanted: bool

    def _apply(self, show: Parts, sender: Sender) -> None:
        show.seating.set_need(sender.member, self.need, self.wanted)


class HearName(Message):
    between_games = True
    type: Literal["hear_name"]

    def _apply(self, show: Parts, sender: Sender) -> None:
        sample = Phrase("say.name_sample", name=sender.seat.person.said)
        if not show.speech.will_say(sample):
            show.speech.aside(sample, passing=True)


class AskForHint(Message):
    type: Literal["hint"]
    prompt: str

    def _apply(self, show: Parts, sender: Sender) -> None:
        show.asking.give_hint(sender.seat, show.asking.find(*sender, self.prompt).prompt)


class AskInPrivate(Message):
    type: Literal["ask"]
    text: str

    def _apply(self, show: Parts, sender: Sender) -> None:
        show.private_questions.ask(names.tidy(self.text, "request", LONGEST_TYPED), sender.member)


class LeaveTable(Message):
    type: Literal["leave"]

    def _apply(self, show: Parts, sender: Sender) -> None:
        show.seating.leave(sender.member)


class StartAfresh(Message):
    type: Literal["afresh"]

    def _apply(self, show: Parts, sender: Sender) -> None:
        show.groups.change(sender.member, None)


class MoveTurn(Message):
    type: Literal["turn"]
    action: Move
    turn: str | None = None

    def _apply(self, show: Parts, sender: Sender) -> None:
        show.phones.move(sender.member, self.action, self.turn)


class TellComputers(Message):
    type: Literal["tell"]
    stance: str
    player: str | None = None
    role: str | None = None

    def _apply(self, show: Parts, sender: Sender) -> None:
        match, about = _game(show), show.guests.find(self.player)
        seat = match.seat_of(about) if about else None
        tell_computers(match, sender.seat.hand, self.stance, seat, self.role)


class LookOn(Message):
    """Once no person is left in a game, there is nobody to keep its secrets from, or to wait for."""

    host_only = True
    type: Literal["look_on"]
    action: Literal["cards", "skip"]

    def _apply(self, show: Parts, sender: Sender) -> None:
        if not (match := _game(show)).only_computers_left:
            raise RefusalError("refuse.people_still_in")
        match.show_cards() if self.action == "cards" else match.skip_to_the_result()


def _game(show: Parts) -> Match:
    if not (match := show.evening.playing):
        raise RefusalError("refuse.no_game")
    return match


Playing = (
    ChooseOptions
    | GiveCommand
    | SetProfile
    | SetNeed
    | HearName
    | AskForHint
    | AskInPrivate
    | LeaveTable
    | StartAfresh
    | MoveTurn
    | TellComputers
    | LookOn
)

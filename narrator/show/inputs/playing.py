"""The messages with which a seat plays."""

from typing import Literal

from narrator.game.actions import Say
from narrator.game.events import Need, Spoke
from narrator.show.dialogue.typed import LONGEST_TYPED
from narrator.show.inputs.message import Sender, message
from narrator.show.parts import Parts
from narrator.show.seats.shared_phones import Move
from narrator.snapshot.seat import STANCES_WITH_A_ROLE
from narrator.table import names
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Listed, Phrase

_PAST_GAMES = ("mention", "never")
_ProfileKey = Literal["trade", "spoken", "avatar", "gender", "past_games"]


@message()
def choose(show: Parts, sender: Sender, prompt: str, options: list[str]) -> None:
    found = show.asking.find(sender.seat, prompt)
    found.answer(options)
    show.phones.acted(sender.member, at_once=found.prompt.style == "button")


@message()
def command(
    show: Parts, sender: Sender, name: str, player: str | None = None, target: str | None = None
) -> None:
    if not show.guests.is_host(sender.member) and name != "cancel":
        raise RefusalError("refuse.host_only")
    named = show.guests.find(player)
    if player and not named:
        raise RefusalError("refuse.no_such_player")
    call = show.control.call(name, {"player": named.name} if named else {}, sender.member)
    if target is not None and (plan := call.plan()).target and plan.target_id(sender.seat.game) != target:
        raise RefusalError("refuse.moved_on")
    show.control.give(call)


@message(between_games=True)
def profile(show: Parts, sender: Sender, key: _ProfileKey, value: str) -> None:
    if key != "past_games":
        show.seating.set_profile(sender.member, key, value)
    elif value in _PAST_GAMES:
        show.regulars.allow_recall(sender.member, value == "mention")
    else:
        raise RefusalError("refuse.choose_from", values=Listed(_PAST_GAMES, "or"))


@message()
def need(show: Parts, sender: Sender, need: Need, wanted: bool) -> None:
    """It is taken at any time, and changes no other screen during a game until night next falls."""
    show.seating.set_need(sender.member, need, wanted)


@message(between_games=True)
def hear_name(show: Parts, sender: Sender) -> None:
    sample = Phrase("say.name_sample", name=show.guests.said(sender.member))
    if not show.speech.will_say(sample):
        show.speech.aside(sample, passing=True)


@message()
def hint(show: Parts, sender: Sender, prompt: str) -> None:
    found = show.asking.find(sender.seat, prompt)
    if not show.choices.settings.hints:
        raise RefusalError("refuse.hints_off")
    show.asking.give_hint(sender.seat, found.prompt)


@message()
def ask(show: Parts, sender: Sender, text: str) -> None:
    show.private_questions.ask(names.tidy(text, "request", LONGEST_TYPED), sender.member)


@message()
def leave(show: Parts, sender: Sender) -> None:
    show.seating.leave(sender.member)


@message()
def afresh(show: Parts, sender: Sender) -> None:
    show.groups.change(sender.member, None)


@message()
def turn(show: Parts, sender: Sender, action: Move, turn: str | None = None) -> None:
    show.phones.move(sender.member, action, turn)


@message()
def tell(
    show: Parts, sender: Sender, stance: str, player: str | None = None, role: str | None = None
) -> None:
    """A person's claim or suspicion, which computer players can't hear aloud."""
    match, about, hand = show.evening.game(), show.guests.find(player), sender.seat.hand
    if not (hand and (known := next((each for each in hand.stances if each == stance), None))):
        raise RefusalError("refuse.no_statement")
    target = match.seat_of(about) if about and known != "claim_role" else None
    claimed = role if known in STANCES_WITH_A_ROLE else None
    match.act(Say(Spoke(hand.view.seat, known, target, role=claimed, by_person=True)))


@message(host_only=True)
def look_on(show: Parts, sender: Sender, action: Literal["cards", "skip"]) -> None:
    """Once no person is left in a game, there is nobody to keep its secrets from, or to wait for."""
    if not (match := show.evening.game()).only_computers_left:
        raise RefusalError("refuse.people_still_in")
    match.show_cards() if action == "cards" else match.skip_to_the_result()

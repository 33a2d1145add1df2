"""When computer seats move. The timing is drawn without a look at any card."""

from functools import partial
from typing import TYPE_CHECKING

from narrator.bots.player import Bot, promptness
from narrator.game.actions import Choose, Say
from narrator.game.roles import ROLES
from narrator.game.views import seat_view

if TYPE_CHECKING:
    from narrator.show.match import Match

# The buttons that only pace the game, which the show presses for them.
_BUTTONS = ("card", "done", "ready", "rest")
_SOONEST, _LATEST = 1.0, 4.0
_BETWEEN_SPEAKERS = 2.5
_BEFORE_ACCUSING = 30


class BotSeats:
    def __init__(self, match: "Match") -> None:
        self._match = match

    def _seats(self) -> list[int]:
        return [seat for seat, member in enumerate(self._match.members) if member.bot]

    def _humans(self) -> frozenset[int]:
        return frozenset(seat for seat, member in enumerate(self._match.members) if not member.bot)

    def _bot(self, seat: int) -> Bot:
        match, humans = self._match, self._humans()
        level = match.stage.settings.bot_level
        if len(humans) == 1 and self._allied(seat, *humans):
            level = "normal"
        return Bot(level, match.game.opening.bot_seeds[seat])

    def _allied(self, one: int, other: int) -> bool:
        cards = [self._match.state.players[seat].card for seat in (one, other)]
        sides = {ROLES[card.role].side for card in cards}
        if sides == {"gang"}:
            return cards[0].gang == cards[1].gang
        return sides == {"town"} or sides <= {"gang", "ally"}

    def _promptness(self, seat: int) -> float:
        return promptness(self._match.game.opening.bot_seeds[seat], self._match.state.step.serial)

    def take_turns(self) -> None:
        match, seats = self._match, self._seats()
        step, living = match.state.step, set(match.state.living())
        people = len(self._humans() & living)
        if step.kind == "discussion":
            # An accusation stops the talk, so people get to have some first.
            let_them_talk = match.state.rules.options.day == "trial" and people > 1
            speakers = sorted((seat for seat in seats if seat in living), key=self._promptness)
            self._next_speaker(speakers, _BEFORE_ACCUSING if let_them_talk else _BETWEEN_SPEAKERS)
        elif step.kind == "defence":
            self._next_speaker([seat for seat in seats if seat == step.seat], 0.3)
        else:
            for seat in seats:
                delay = _SOONEST + (_LATEST - _SOONEST) * self._promptness(seat)
                match.timers.set(f"bot-{seat}", delay, partial(self._move, seat))
        if step.kind == "hands" and not people:
            match.timers.set("no-hands", _LATEST + 1, match.advance)

    def take_over(self, seat: int) -> None:
        self._match.timers.set(f"bot-{seat}", _LATEST, partial(self._move, seat))

    def follow(self, choice: Choose) -> None:
        """Gang members think again when a person on their side picks."""
        if choice.verb == "kill" and choice.seat in self._humans():
            for seat in seat_view(self._match.state, choice.seat).teammates:
                if self._match.members[seat].bot:
                    self._choose(seat)

    def _next_speaker(self, seats: list[int], delay: float) -> None:
        if seats:
            self._match.timers.set("bot-speaker", delay, partial(self._speak, seats))

    def _speak(self, seats: list[int]) -> None:
        match, seat = self._match, seats[0]
        serial = match.state.step.serial
        speech = (
            self._bot(seat).speak(seat_view(match.state, seat), self._humans())
            if match.members[seat].bot
            else None
        )
        if speech:
            match.act(Say(speech))

        def carry_on() -> None:
            if match.state.step.serial == serial:
                self._next_speaker(seats[1:], _BETWEEN_SPEAKERS if speech else 0.5)
                self._move(seat)

        match.stage.announcer.tell([], carry_on)

    def _move(self, seat: int) -> None:
        match = self._match
        serial = match.state.step.serial
        if not match.members[seat].bot:
            return
        self._choose(seat)
        for offer in seat_view(match.state, seat).offers:
            if match.state.step.serial == serial and offer.verb in _BUTTONS and offer.chosen is None:
                match.act(Choose(seat, offer.verb))

    def _choose(self, seat: int) -> None:
        match = self._match
        view = seat_view(match.state, seat)
        chosen = {offer.verb: offer.chosen for offer in view.offers}
        for choice in self._bot(seat).choose(view, self._humans()) if view.offers else ():
            if match.state.step.serial == view.public.step.serial and chosen[choice.verb] != choice.targets:
                match.act(choice)

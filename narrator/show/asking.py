"""Everything that a member can answer now, and what each answer does."""

from functools import partial

from narrator.game.actions import CountHands
from narrator.prompts.hints import advice_on, has_hint
from narrator.prompts.offers import choice_for, offer_behind
from narrator.prompts.predictions import with_guess
from narrator.prompts.seat import game_prompts
from narrator.show.control import Control
from narrator.show.match.match import Match
from narrator.show.scene import OpenPrompt
from narrator.show.seats.claims import Claims
from narrator.show.seats.namesakes import Namesakes
from narrator.snapshot.prompt import Prompt, seats_of
from narrator.snapshot.seat import Advice, SeatSnapshot
from narrator.table.refusal import RefusalError


class Asking:
    def __init__(self, control: Control, claims: Claims, namesakes: Namesakes) -> None:
        self._control, self._claims, self._namesakes = control, claims, namesakes
        self._evening, self._groups, self._guests = control.evening, control.groups, control.guests
        self.advice: dict[int, Advice] = {}  # each seat's latest, which may be for a prompt that has closed
        self._counting: dict[str, tuple[int | None]] = {}  # by step, whose hands the host counts next

    def of_host(self) -> list[OpenPrompt]:
        """The yes-or-no questions, which the terminal can answer too."""
        return [prompt for prompt in (self._control.confirm_prompt(), self._claims.host_prompt()) if prompt]

    def in_the_open(self) -> dict[str, list[OpenPrompt]]:
        """By the member's id, those that come from no game, and so need no turn with a shared phone."""
        found = {host.id: self.of_host()} if (host := self._guests.host) else {}
        for source in (self._claims, self._groups, self._control, self._namesakes, self._evening.scene):
            for member, prompt in source.prompts():
                found.setdefault(member.id, []).append(prompt)
        return found

    def counting(self, match: Match) -> tuple[int | None, ...]:
        return self._counting.get(match.step_name, ())

    def find(self, seat: SeatSnapshot, prompt_id: str) -> OpenPrompt:
        """A question's id will do as well as a prompt's."""
        for prompt in game_prompts(seat, seat.words):
            if prompt_id in (prompt.id, prompt.question or prompt.id) and (match := self._evening.playing):
                return OpenPrompt(prompt, partial(self._answer, match, seat, prompt))
        for each in self.in_the_open().get(seat.person.id, ()):
            if each.prompt.id == prompt_id:
                return each
        raise RefusalError("refuse.stale")

    def _answer(self, match: Match, seat: SeatSnapshot, prompt: Prompt, ids: list[str]) -> None:
        if prompt.kind == "count" and seat.game and (count := seat.game.hand_count):
            self._count_hands(match, count.counting, ids)
        elif prompt.kind == "predict" and (hand := seat.hand):
            match.note_guesses(hand.view.seat, with_guess(hand.guesses, match.public.round, ids))
        elif hand := seat.hand:
            match.act(choice_for(offer_behind(prompt, hand.view), hand.view.seat, ids))

    def _count_hands(self, match: Match, counting: tuple[int | None, ...], ids: list[str]) -> None:
        if not counting and ids != ["hands_done"]:
            self._counting = {match.step_name: (next(iter(seats_of(ids)), None),)}
            return
        if counting:
            match.act(CountHands(counting[0], int(ids[0])))
            self._counting = {}
        count = match.curtain.hand_count(())
        if not counting or (count and (count.counting or not count.hands_left)):
            match.advance()

    def give_hint(self, seat: SeatSnapshot, prompt: Prompt) -> None:
        match, game, hand = self._evening.playing, seat.game, seat.hand
        if not (match and game and hand and has_hint(prompt)):
            raise RefusalError("refuse.no_hint")
        opening, place = match.game.opening, hand.view.seat
        self.advice[place] = advice_on(prompt, game, hand.view, opening.bot_seeds[place])

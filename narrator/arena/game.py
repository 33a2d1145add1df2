"""One game on the real engine, with the seats moving in the order in which they would in a room."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from narrator.bots.player import Bot, promptness
from narrator.game.actions import Action, Advance, Say
from narrator.game.engine import apply
from narrator.game.events import Result
from narrator.game.nights.picks import is_awake
from narrator.game.rules import Rules
from narrator.game.setup.deal import deal
from narrator.game.state import State
from narrator.game.steps import STEPS
from narrator.game.steps.kind import no_offers
from narrator.game.views import SeatView, public_view, seat_view

_ADVANCE = Advance()


class SimulatedGame:
    """`town` is the level of the town and of loners, and `mafia` that of the gangs and their allies."""

    def __init__(self, state: State, seeds: Sequence[int], town: str, mafia: str, chance: Random) -> None:
        self.state, self._seeds, self._chance = state, seeds, chance
        self._levels = {"town": town, "alone": town, "gang": mafia, "ally": mafia}
        self._bots = [{level: Bot(level, seed) for level in (town, mafia)} for seed in seeds]
        self._public = public_view(state)
        self._passed_at: dict[int, int] = {}  # by seat, the length of the log when it last did nothing

    @classmethod
    def dealt(
        cls, rules: Rules, seed: int | str, town: str = "normal", mafia: str = "normal"
    ) -> "SimulatedGame":
        chance = Random(seed)
        seeds = [chance.getrandbits(52) for _ in range(rules.seats)]
        return cls(deal(rules, chance), seeds, town, mafia, chance)

    def play(self) -> State:
        while not self.state.result:
            self._play_step()
        return self.state

    def _play_step(self) -> None:
        step, movers = self.state.step, self._movers()
        if len(movers) > 1:
            movers.sort(key=lambda seat: promptness(self._seeds[seat], step.serial))
        for seat in movers:
            before = self.state
            # Whoever let the discussion go by, and has heard only the last call since, would let that go too.
            if step.kind == "last_call" and self._passed_at.get(seat) == len(before.log) - 1:
                continue
            self.move(seat)
            if self.state is before:
                self._passed_at[seat] = len(before.log)
            elif self.state.step is not step:
                return
        self.act(_ADVANCE)

    def _movers(self) -> list[int]:
        """Those who may have something to decide. Buttons that only pace a game are left unpressed."""
        state, step = self.state, self.state.step
        if step.seat is not None:
            return [step.seat]
        kind = STEPS[step.kind]
        if step.phase in ("day", "vote") and kind.offers is not no_offers:
            return list(state.living())
        if kind.reveals:
            return [seat for seat in state.living() if state.rules.may_reveal(state.role(seat))]
        if step.kind in ("call", "night"):
            powers = state.rules.powers
            return [seat for seat in state.living() if powers(state.role(seat)) and is_awake(state, seat)]
        return []

    def move(self, seat: int) -> None:
        bot, view = self.bot(seat), self.view(seat)
        if speech := bot.speak(view):
            self.act(Say(speech))
            view = self.view(seat)
        for choice in bot.choose(view):
            self.act(choice)

    def bot(self, seat: int) -> Bot:
        return self._bots[seat][self._levels[self.state.role(seat).side]]

    def view(self, seat: int) -> SeatView:
        state, public = self.state, self._public
        # Between events only the marks of who has acted change, and no computer player reads those.
        if public.log is not state.log or public.step is not state.step:
            self._public = public_view(state)
        return seat_view(state, seat, self._public, recalled=True)

    def act(self, action: Action) -> None:
        self.state = apply(self.state, action, self._chance)[0]


def results(rules: Rules, seed: int | str, town: str = "normal", mafia: str = "normal") -> Iterator[Result]:
    """One game after another, without end. A seed gives the same deals whatever the levels."""
    return (result_of(rules, seed, number, town, mafia) for number in count())


def result_of(
    rules: Rules, seed: int | str, number: int, town: str = "normal", mafia: str = "normal"
) -> Result:
    result = SimulatedGame.dealt(rules, f"{seed}/{number}", town, mafia).play().result
    assert result
    return result

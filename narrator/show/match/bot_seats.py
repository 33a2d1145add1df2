"""When computer seats move and speak. The timing is drawn without a look at any card."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile

from narrator.bots.player import Bot, promptness
from narrator.game.actions import Action, Advance, Choose, Say
from narrator.game.events import Dawned, Spoke
from narrator.game.state import State
from narrator.game.views import SeatView, seat_view
from narrator.saves.saved import SavedGame
from narrator.show.scene import Scene
from narrator.show.speech.queue import Announcer
from narrator.show.stage import Stage

_SOONEST, _LATEST = 1.0, 4.0
_BETWEEN_SPEAKERS = 2.5  # when no person wants to talk
# The silence that is left for people, with one of them still in and with several: between the day's first
# speakers, and then between later remarks.
_FIRST_GAPS, _LATER_GAPS = (5, 12), (20, 35)
_MOST_OF_THE_CLOCK = 1 / 12  # that a gap between the first speakers may take
_MOST_REMARKS = 2  # from one seat in a day, unasked
_LAST_SECONDS = 10  # of a discussion, which are left to people
_BEFORE_ACCUSING = 30
_BEFORE_RETORTING = 1.5
_CHARGES = ("suspect", "claim_guilty", "claim_card")


class BotSeats:
    def __init__(self, scene: Scene, stage: Stage, game: SavedGame, act: Callable[[Action], None]) -> None:
        self._scene, self._game, self._act = scene, game, act
        self._choices, self._seeds, self._timers = stage.choices, game.opening.bot_seeds, scene.timers
        self._announcer: Announcer = stage.speech
        self._to_speak: Sequence[int] = ()  # those who are waiting for a gap to end
        self._retorts: set[tuple[int, int, int]] = set()  # (round, accuser, accused)

    @property
    def _state(self) -> State:
        return self._game.state

    def _view(self, seat: int) -> SeatView:
        return seat_view(self._state, seat, recalled=True)

    def _humans(self) -> frozenset[int]:
        return frozenset(seat for seat, member in enumerate(self._scene.members) if not member.bot)

    def _bot(self, seat: int) -> Bot:
        humans, level = self._humans(), self._choices.settings.bot_level
        if len(humans) == 1 and self._allied(seat, *humans):
            level = "normal"  # the level that a solo player chose is their opponents'
        return Bot(level, self._seeds[seat])

    def _allied(self, one: int, other: int) -> bool:
        state = self._state
        sides = {state.role(one).side, state.role(other).side}
        if sides == {"gang"}:
            return state.players[one].card.gang == state.players[other].card.gang
        return sides == {"town"} or sides <= {"gang", "ally"}

    def _promptness(self, seat: int) -> float:
        return promptness(self._seeds[seat], self._state.step.serial)

    def schedule_moves(self) -> None:
        scene, state = self._scene, self._state
        seats = [seat for seat, member in enumerate(scene.members) if member.bot]
        living, self._to_speak = set(state.living()), ()
        people = len(self._humans() & living)
        if scene.kind.talk == "round":
            # An accusation stops the talk, so people get to have some first.
            let_them_talk = state.rules.options.day == "trial" and people > 1
            speakers = sorted((seat for seat in seats if seat in living), key=self._promptness)
            self._next_speaker(speakers, _BEFORE_ACCUSING if let_them_talk else self._first_gap())
        elif scene.kind.talk == "speaker":
            self._next_speaker([seat for seat in seats if seat == state.step.seat], 0.3)
        else:
            for seat in seats:
                delay = _SOONEST + (_LATEST - _SOONEST) * self._promptness(seat)
                self._timers.set(f"bot-{seat}", delay, partial(self._move, seat))
        if scene.kind.by_hand and not people:
            self._timers.set("no-hands", _LATEST + 1, partial(self._act, Advance()))

    def take_over(self, seat: int) -> None:
        self._timers.set(f"bot-{seat}", _LATEST, partial(self._move, seat))

    def follow(self, action: Action) -> None:
        """Reacts to what a person has done."""
        match action:
            case Choose(seat, "kill") if seat in self._humans():
                for partner in self._view(seat).teammates:
                    if self._scene.members[partner].bot:
                        self._choose(partner)
            case Choose(seat, "nominate", (accused,)) if seat in self._humans():
                self._plan_retort(seat, accused)
            case Say(Spoke(seat, stance, int(accused), by_person=True)) if stance in _CHARGES:
                self._plan_retort(seat, accused)
            case Choose(seat, "ready") if seat in self._humans() and not self._people_talking():
                self._next_speaker(self._to_speak, _SOONEST)

    def may_answer(self, seat: int) -> bool:
        scene, state = self._scene, self._state
        free = seat in state.present() and seat not in state.day.silenced
        return scene.kind.talk == "round" and scene.members[seat].bot and free and len(state.living()) > 1

    def answer(self, seat: int) -> None:
        if self.may_answer(seat):
            self._act(Say(self._bot(seat).answer(self._view(seat), self._humans())))

    def _plan_retort(self, accuser: int, accused: int) -> None:
        retort = self._state.round, accuser, accused
        if self.may_answer(accused) and retort not in self._retorts:
            self._retorts.add(retort)
            self._timers.set(f"retort-{accused}", _BEFORE_RETORTING, partial(self.answer, accused))

    def _people_talking(self) -> int:
        """How many people are in an open discussion, or 0 once all of them have heard enough."""
        state = self._state
        people = self._humans().intersection(state.present())
        return len(people) if self._scene.kind.talk == "round" and people - {*state.picked("ready")} else 0

    def _first_gap(self) -> float:
        if not (people := self._people_talking()):
            return _BETWEEN_SPEAKERS
        gap, seconds = _FIRST_GAPS[people > 1], self._state.step.seconds
        return min(gap, seconds * _MOST_OF_THE_CLOCK) if seconds else gap

    def _carry_on(self, step: str, seats: tuple[int, ...], spoke: bool) -> None:
        """The first of these seats has had its say, if it had anything to say. The rest are to come."""
        if step == self._scene.step_name:
            self._next_speaker(seats[1:], self._first_gap() if spoke else 0.5)
            if not seats[1:]:
                self._plan_remark()
            self._move(seats[0])

    def _next_speaker(self, seats: Sequence[int], delay: float) -> None:
        self._to_speak = seats
        if seats:
            self._timers.set("bot-speaker", delay, partial(self._speak, tuple(seats)))

    def _speak(self, seats: tuple[int, ...], invited: bool = False) -> None:
        scene, seat, speech = self._scene, seats[0], None
        step, self._to_speak = scene.step_name, ()
        if scene.members[seat].bot:
            speech = self._bot(seat).speak(self._view(seat), self._humans(), invited)
        if speech:
            self._act(Say(speech))
        self._announcer.tell([], partial(self._carry_on, step, seats, speech is not None))

    def _plan_remark(self) -> None:
        if people := self._people_talking():
            self._timers.set("bot-speaker", _LATER_GAPS[people > 1], self._remark)

    def _remark(self) -> None:
        """Whoever has said the least today has a word."""
        log, clock = self._state.log, self._scene.countdown
        today = takewhile(lambda event: not isinstance(event, Dawned), reversed(log))
        said = Counter(event.seat for event in today if isinstance(event, Spoke))
        seats = [s for s in range(len(self._scene.members)) if self.may_answer(s) and said[s] < _MOST_REMARKS]
        if seats and not (clock and clock.left < _LAST_SECONDS):
            self._speak((min(seats, key=lambda seat: (said[seat], self._promptness(seat))),), invited=True)

    def _move(self, seat: int) -> None:
        scene = self._scene
        step, awaited = scene.step_name, scene.kind.awaits
        if not scene.members[seat].bot:
            return
        self._choose(seat)
        # A button that only paces the game is pressed for them.
        for offer in self._view(seat).offers:
            if scene.step_name == step and offer.verb == awaited and not offer.pick and offer.chosen is None:
                self._act(Choose(seat, offer.verb))

    def _choose(self, seat: int) -> None:
        view, step = self._view(seat), self._scene.step_name
        chosen = {offer.verb: offer.chosen for offer in view.offers}
        stands_in = self._scene.members[seat].gone
        for choice in self._bot(seat).choose(view, self._humans()) if view.offers else ():
            # What a person chose before going home stands.
            settled = chosen[choice.verb] == choice.targets or (stands_in and chosen[choice.verb] is not None)
            if self._scene.step_name == step and not settled:
                self._act(choice)

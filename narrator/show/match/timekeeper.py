"""How long a step lasts. All of it follows from public facts."""

from collections import Counter
from collections.abc import Callable

from narrator.game.state import Step
from narrator.game.steps import StepKind, awaited
from narrator.saves.saved import SavedGame
from narrator.show.scene import Scene
from narrator.show.speech.queue import Announcer
from narrator.show.stage import Stage
from narrator.show.time.countdown import Countdown
from narrator.table.members import Member
from narrator.words.durations import duration
from narrator.words.phrase import Listed, Phrase

_NUDGE_SECONDS = 40
_ABSENT_SECONDS = 120
_LONGEST_DEAL_SECONDS = 600
_WATCH_SECONDS = 10
_SECONDS_FOR_THE_ABSENT = 60
_LEAST_RESUMED_SECONDS = 5


class Timekeeper:
    def __init__(self, scene: Scene, stage: Stage, game: SavedGame, end_step: Callable[[], None]) -> None:
        self._scene, self._game, self._end_step = scene, game, end_step
        self._guests, self._notes, self._timers = stage.guests, game.notes, scene.timers
        self._announcer: Announcer = stage.speech
        self.countdown: Countdown | None = None
        self._warnings_given: Counter[int] = Counter()  # by the seconds left, so that their wording varies
        self.nudged = False  # the room has been told whom it is waiting for, so the host may move on
        self._opened_at: float | None = None
        self._all_acted_at: float | None = None

    @property
    def _step(self) -> Step:
        return self._game.state.step

    @property
    def _kind(self) -> StepKind:
        return self._scene.kind

    @property
    def open_for(self) -> float:
        """The seconds since the step was told."""
        return 0 if self._opened_at is None else self._timers.now() - self._opened_at

    def enter(self, same_clock: bool = False) -> None:
        notes = self._notes
        kept, seconds = self.countdown if same_clock else None, self._step.seconds
        notes.added_seconds = (
            kept.left - self._scene.with_time_to_pass_phones(seconds) if kept and seconds else 0
        )
        if self._step.phase not in ("day", "vote"):
            notes.discussion_left = None
        self.reset()

    def reset(self) -> None:
        """A discussion's clock goes on from where it stopped. Any other step gets its time afresh."""
        self._timers.clear()
        self._opened_at = self._all_acted_at = self.countdown = None
        self.nudged = False
        seconds, notes = self._step.seconds, self._notes
        if self._kind.at_ease and notes.discussion_left is not None:
            self._set_countdown(max(notes.discussion_left, _LEAST_RESUMED_SECONDS))
        elif seconds:
            allowed = self._scene.with_time_to_pass_phones(seconds) + notes.added_seconds
            self._set_countdown(max(allowed, _LEAST_RESUMED_SECONDS))

    def start(self) -> bool:
        """False for a step that is only told."""
        self._opened_at = self._timers.now()
        if self.countdown:
            self.countdown.start()
        if self._step.seconds == 0:
            self._timers.set("beat", self._kind.pace.beat, self._end_step)
            return False
        return True

    def watch(self) -> None:
        self._timers.set("watch", _WATCH_SECONDS, self._watch_for_absentees)
        self.end_if_all_have_acted()

    def add(self, seconds: float) -> None:
        """A step with no clock gets one."""
        if countdown := self.countdown:
            countdown.extend(seconds)
        else:
            countdown = self._set_countdown(seconds)
            if self._opened_at is not None:
                countdown.start()
        self._notes.added_seconds += 0 if self._kind.at_ease else seconds
        self.save()

    def set(self, seconds: float) -> None:
        countdown = self.countdown
        self.add(seconds - countdown.left if countdown else seconds)

    def set_paused(self, paused: bool) -> None:
        self._timers.stop() if paused else self._timers.go()
        self.save()
        if self.countdown:
            self.countdown.refresh()

    def save(self) -> None:
        if self._kind.at_ease and self.countdown:
            self._notes.discussion_left = round(self.countdown.left, 1)

    def end_if_all_have_acted(self) -> None:
        """Ends the step early once nobody is awaited. A changed pick makes no difference."""
        if awaited(self._game.state) != ():
            self._all_acted_at = None
            self._timers.cancel("early")
            return
        pace = self._kind.pace
        if self._all_acted_at is None:
            self._all_acted_at = self._timers.now()
        if self._opened_at is not None:
            end = max(self._all_acted_at + pace.grace, self._opened_at + pace.shortest)
            self._timers.set("early", end - self._timers.now(), self._end_step)

    def _set_countdown(self, seconds: float) -> Countdown:
        name, pace = self._scene.step_name, self._kind.pace
        self.countdown = Countdown(name, self._timers, seconds, self._end_step, pace.warnings, self._warn)
        return self.countdown

    def _warn(self, seconds: int) -> None:
        key = "say.count_warning" if self._kind.by_hand else self._next_wording(seconds)
        self._announcer.aside(Phrase(key, time=duration(seconds)), passing=True)

    def _next_wording(self, seconds: int) -> str:
        first, number = f"say.warning_{seconds}", self._warnings_given[seconds] + 1
        varied = self._announcer.language.has(f"{first}_{number}")
        self._warnings_given[seconds] = number if varied else 1
        return f"{first}_{number}" if varied else first

    def _watch_for_absentees(self) -> None:
        """Keeps the discussion's clock on disk, and keeps an absent player from stalling a step with none."""
        self._timers.set("watch", _WATCH_SECONDS, self._watch_for_absentees)
        self.save()
        state = self._game.state
        waiting = [self._scene.members[seat] for seat in awaited(state) or ()]
        if self.countdown or not waiting or self._opened_at is None:
            return
        absent = not any(member.bot or self._guests.is_online(member.key) for member in waiting)
        if state.step.phase == "deal":
            self._watch_deal(waiting, absent, self._timers.now() - self._opened_at)
        elif absent and len(waiting) * 2 < len(state.living()):
            self._announcer.aside(Phrase("say.ready_but_absent"), passing=True)
            self.add(_SECONDS_FOR_THE_ABSENT)

    def _watch_deal(self, waiting: list[Member], absent: bool, waited: float) -> None:
        waited -= self._scene.with_time_to_pass_phones(0)
        if waited >= (_ABSENT_SECONDS if absent else _LONGEST_DEAL_SECONDS):
            self._end_step()
        elif waited >= _NUDGE_SECONDS and not self.nudged:
            self.nudged = True
            names = Listed(tuple(map(self._guests.said, waiting)))
            self._announcer.aside(Phrase("say.cards_awaited", names=names), passing=True)

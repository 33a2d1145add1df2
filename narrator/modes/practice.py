"""A night that counts for nothing, in which a table readies its phones and tries a pick and a power."""

from dataclasses import replace
from functools import partial
from itertools import product

from narrator.game.steps import STEPS, StepKind
from narrator.prompts.practice import PRACTICE_PICKS
from narrator.show.scene import Asked, OpenPrompt, Scene
from narrator.show.stage import Stage
from narrator.show.time.countdown import Countdown
from narrator.snapshot.prompt import seat_options
from narrator.table import roster
from narrator.words.phrase import Phrase

_SECONDS = 45
_GRACE_SECONDS = 2
_KIND = replace(STEPS["night"], id="practice", commands=frozenset({"next"}))


class Practice(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._id, self._speech = f"{stage.guests.question_id()}-practice", stage.speech
        self._told = False
        self._picks: dict[tuple[str, str], list[str]] = {}  # by member and prompt
        self._clock = Countdown(self._id, self.timers, self.with_time_to_pass_phones(_SECONDS), self.skip)
        stage.speech.tell(Phrase("say.practice"), self._open)

    @property
    def kind(self) -> StepKind:
        return _KIND

    @property
    def countdown(self) -> Countdown:
        return self._clock

    @property
    def dark(self) -> bool:
        return True

    def _open(self) -> None:
        self._told = True
        self._clock.start()
        self._review()

    def skip(self) -> None:
        self.finished = True
        self._speech.clear_script()
        self._speech.tell(Phrase("say.practice_over"))

    def prompts(self) -> Asked:
        options = seat_options(self._guests.people(), range(len(self.members)))
        for member, pick in product(self.members, PRACTICE_PICKS):
            chosen = self._picks.get(key := (member.id, pick.id), [])
            prompt = pick._replace(id=f"{self._id}-{pick.id}", options=options, chosen=chosen)
            yield member, OpenPrompt(prompt, partial(self._pick, key))

    def _pick(self, key: tuple[str, str], ids: list[str]) -> None:
        self._picks[key] = ids
        self._review()

    def _review(self) -> None:
        awaited = product(roster.people(self._guests.room), PRACTICE_PICKS)
        if self._told and all((each.id, pick.id) in self._picks for each, pick in awaited):
            self.timers.set("early", _GRACE_SECONDS, self.skip)

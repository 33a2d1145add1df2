"""Whatever the room is doing: waiting in the lobby, practising, or playing a game."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from narrator.game.steps import StepKind
from narrator.show.stage import Stage
from narrator.show.time.countdown import Countdown
from narrator.snapshot.prompt import Prompt, labelled
from narrator.table import roster
from narrator.table.members import Member
from narrator.words.phrase import Value

_HANDOVER_SECONDS = 5
_LOBBY = StepKind("lobby", None, commands=frozenset({"ask", "explain"}))


class OpenPrompt(NamedTuple):
    """A prompt, with what an answer does."""

    prompt: Prompt
    on_answer: Callable[[list[str]], None]

    def answer(self, ids: list[str]) -> None:
        if self.prompt.changes_with(ids):
            self.on_answer(ids)


Asked = Iterable[tuple[Member, OpenPrompt]]


def yes_or_no(id: str, text: Value, on_answer: Callable[[bool], None]) -> OpenPrompt:
    prompt = Prompt(id, "confirm", text, labelled("yes", "no"), "choice")
    return OpenPrompt(prompt, lambda ids: on_answer(ids == ["yes"]))


class Scene:
    """This base is the lobby. A game and a practice night are its subclasses."""

    def __init__(self, stage: Stage) -> None:
        self._guests = stage.guests
        self.timers = stage.timers.another()  # a pause stops these
        self.finished = False  # the evening then goes back to the lobby

    @property
    def kind(self) -> StepKind:
        return _LOBBY

    @property
    def step_name(self) -> str:
        """Never the same for two steps that have prompts."""
        return "lobby"

    @property
    def countdown(self) -> Countdown | None:
        return None

    @property
    def under_way(self) -> bool:
        """False between games."""
        return False

    @property
    def dark(self) -> bool:
        return False

    @property
    def paused(self) -> bool:
        return self.timers.stopped

    @property
    def members(self) -> Sequence[Member]:
        """Those who take part."""
        return self._guests.members

    def turn_takers(self) -> Sequence[Member] | None:
        """Whom a shared phone goes to, unasked, in this step. None while it goes to nobody at all."""
        return None

    def is_done(self, member: Member) -> bool:
        """Whether they have done what the step waits for."""
        return False

    def finish_turn(self, member: Member) -> None:
        """Their timed turn with a shared phone is up."""

    def prompts(self) -> Asked:
        """Those that come from the scene itself, and not from a card."""
        return ()

    def skip(self) -> None:
        """Ends a scene that counts for nothing."""

    def with_time_to_pass_phones(self, seconds: float) -> float:
        """Long enough for the most crowded device to go round."""
        seats, turn = roster.seats_on_one_device(self.members), self.kind.pace.turn
        if seats < 2 or not turn:
            return seconds
        return max(seconds, seats * (turn + _HANDOVER_SECONDS) + _HANDOVER_SECONDS)

"""What the show needs from sound devices. These defaults are a room with no speaker and no microphone."""

from collections.abc import Callable, Sequence


class Voice:
    @property
    def needs_a_speaker(self) -> bool:
        """True if there is speech, and nowhere on this machine to play it."""
        return False

    def say(self, text: str, done: Callable[[bool], None], pause_before: float = 0.0) -> None:
        """Calls `done` at the line's end, or at once with False if it can't be sounded."""
        done(False)

    def hush(self) -> None: ...

    def prepare(self, texts: Sequence[str]) -> None: ...

    def warm(self, texts: Sequence[str]) -> None: ...

    def cue(self, name: str) -> None: ...

    def ambience(self, on: bool) -> None: ...

    def duck(self, on: bool) -> None: ...

    def tune(self, voice: str, speed: float, volume: float) -> None: ...

    def voices(self) -> list[str]:
        return []


class Ears:
    def narrator_says(self, text: str | None) -> None: ...

    def expect_answer(self, seconds: float) -> None: ...

    def tune(self, mode: str, held: bool, night: bool) -> None: ...

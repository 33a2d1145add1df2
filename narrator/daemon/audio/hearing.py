"""Joins the show to the listening process, which also reads typed requests."""

from collections.abc import Callable, Sequence
from functools import partial

from narrator.daemon.audio.hearing_setup import Titles, names
from narrator.daemon.audio.interpreter import request_of, understood_of
from narrator.requests.names import Seat
from narrator.requests.request import Request
from narrator.show import ports
from narrator.words.language import Language
from voice_models.hearing.config import EarsConfig, Names
from voice_models.hearing.ears import LiveEars
from voice_models.understanding.result import Understood


class Hearing(ports.Ears):
    def __init__(
        self, ears: LiveEars, language: Language, post: Callable[[Callable[[], None]], None]
    ) -> None:
        self.engine, self._language, self._post = ears, language, post
        self._known: Callable[[Language], Names] | None = None

    def narrator_says(self, text: str | None) -> None:
        self.engine.narrator_says(text)

    def expect_answer(self, seconds: float, asked: Request | None = None) -> None:
        self.engine.expect_answer(seconds, understood_of(asked) if asked else None)

    def know(self, seats: Sequence[Seat], roles: Titles, theme: str) -> None:
        self._known = partial(names, seats=seats, roles=roles, theme=theme)
        self.engine.know(self._known(self._language))

    def understand(
        self, text: str, done: Callable[[Request | None], None], asked: Request | None = None
    ) -> None:
        def read(meaning: Understood) -> None:
            self._post(partial(done, request_of(meaning, text)))

        self.engine.understand(text, understood_of(asked) if asked else None, read)

    def tune(self, mode: str, held: bool, night: bool) -> None:
        self.engine.set_mode("hold" if mode == "hold" else "off" if mode == "off" else "room")
        self.engine.set_held(held)
        self.engine.set_night(night)

    def reload(self, config: EarsConfig, language: Language) -> None:
        self._language = language
        self.engine.reload(config)
        if self._known:
            self.engine.know(self._known(language))

"""The live listener, with instruments on it."""

import time
from dataclasses import dataclass, field

from narrator.cli.understand import main_fields
from narrator.daemon.audio.hearing_setup import ears_config, names
from narrator.daemon.audio.interpreter import request_of
from narrator.requests.phrases import wake_words
from narrator.words.language import english
from tests.benchmarks.hearing_corpus import ANSWERS
from voice_models.hearing.config import RATE
from voice_models.hearing.engines.choice import load_engine
from voice_models.hearing.events import Heard
from voice_models.hearing.files import listen
from voice_models.hearing.listener import Listener
from voice_models.understanding.loading import load_understander


@dataclass
class Hearing:
    """What came of one recording."""

    events: list = field(default_factory=list)  # (audio time, the same with computing added, event)
    processor_seconds: float = 0.0
    judged: list = field(default_factory=list)  # Every judgement that stood, acted on or not.

    def of(self, kind):
        return [event for _, _, event in self.events if isinstance(event, kind)]

    @property
    def acted_on(self):
        """As `narrator hear` prints them."""
        return [each for event in self.of(Heard) if (each := fields(event.meaning))["command"]]


def fields(meaning):
    if meaning.command in ANSWERS:  # They are no requests, so `narrator hear` prints none.
        return {"command": meaning.command}
    return main_fields(request_of(meaning, ""))


class Rig:
    def __init__(self, players, engine="whisper", folders=None, language=None):
        self._engine, self._folders, self._language = engine, folders or {}, language or english()
        self._names = names(self._language, players, theme="mafia")
        self._understander = load_understander(self._config(None).grammar, self._names.vocabulary, print)
        self._understander.set_vocabulary = lambda _: None  # Each listener would build the same again.
        self._built = {}

    def hear(self, audio, wake, asked=False):
        if wake not in self._built:
            self._built[wake] = (config := self._config(wake)), load_engine(self._engine, config)
        hearing, listener = Hearing(), _TimedListener(*self._built[wake], self._understander)
        listener.know(self._names)
        if asked:
            listener.expect_answer(len(audio) / RATE)
        began = time.process_time()
        hearing.events = [(at, listener.clock, event) for at, event in listen(listener, [audio])]
        hearing.processor_seconds, hearing.judged = time.process_time() - began, listener.judged
        return hearing

    def _config(self, wake):
        own = None if wake in wake_words(self._language) else wake
        return ears_config(self._language, self._engine, own, self._folders)


class _TimedListener(Listener):
    """Keeps the time of a listener with one core: work on one block delays the next."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.clock, self.judged = 0.0, []

    def feed(self, audio):
        began = time.process_time()
        events = super().feed(audio)
        self.clock = max(self.clock, self.seconds) + time.process_time() - began
        return events

    def _conclude(self, state):
        self.judged.append(state.judgement)
        super()._conclude(state)

"""Text to samples, by the best engine that works. It blocks, and belongs to one thread."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pkgutil import resolve_name

import numpy as np

from voice_models import downloads
from voice_models.engines import ENGINES, Engine
from voice_models.report import OnReport, Report
from voice_models.speaking.cache import SpeechCache
from voice_models.speaking.casting import Casting, from_troupe, in_disguise
from voice_models.speaking.config import RATE, Samples, VoiceConfig, resample, silence
from voice_models.speaking.loudness import level
from voice_models.speaking.script import Persona
from voice_models.speaking.synthesisers import Synthesiser, TooSlow, Troupe
from voice_models.speaking.text import Hurry, pieces
from voice_models.supervisor import Abandoned, Wanted, always
from voice_models.worker import WorkerError

# An engine that fails makes way while it rests, and is dropped after this many failures in a row.
_MOST_FAILURES = 2


@dataclass(eq=False)
class _Choice:
    name: str
    synthesiser: Synthesiser
    failures: int = 0
    too_slow: bool = False

    @property
    def engine(self) -> Engine:
        return ENGINES[self.name]


def _load(name: str, config: VoiceConfig) -> _Choice:
    folder = downloads.find_model(name, config.folders.get(name), config.language)
    return _Choice(name, resolve_name(ENGINES[name].load)(config, folder))


def _has_voice(choice: _Choice, name: str) -> bool:
    """Only an engine with a model is asked, since the others take a while to answer."""
    with suppress(WorkerError, OSError):
        voices = choice.synthesiser.voices(always) if choice.engine.model else []
        return name.casefold() in map(str.casefold, voices)
    return False


class Renderer:
    def __init__(self, config: VoiceConfig, on_notice: OnReport, alive: Wanted = always) -> None:
        self.config = config
        self.hurry = Hurry()  # What the engine in use needs.
        self._voice: str | None = None
        self.voices: list[str] = []
        self._notify, self._alive = on_notice, alive
        self._cache = SpeechCache(config.cache_folder / "speech")
        self._choices: list[_Choice] = []  # The one in use is first.
        self._identity: str | None = None  # Set while it is running.
        self.start_afresh()

    @property
    def voice(self) -> str | None:
        """The narrator's."""
        synthesiser = next((choice.synthesiser for choice in self._choices), None)
        chosen = (self._voice or "").casefold() == (self.config.voice or "").casefold()
        if self._voice and not chosen and isinstance(synthesiser, Troupe):
            return synthesiser.narrator(self.config.theme)
        return self._voice

    @property
    def engine(self) -> Engine | None:
        """The one that speaks."""
        return self._choices[0].engine if self._choices else None

    @property
    def natural(self) -> bool:
        """Whether a neural voice is the one that speaks."""
        return bool(self.engine and self.engine.model)

    def start_afresh(self) -> None:
        """Goes back to the best engine. A change of `config` needs this, unless to its speed or theme."""
        self.close()
        config, self._choices = self.config, []
        names = downloads.engines_to_try("voice", config.engine, config.folders, config.language)
        # To name an engine's folder is to choose it.
        for name in sorted(names, key=lambda name: (name != config.engine, name not in config.folders)):
            self._choices.append(_load(name, config))
        if config.voice and config.engine not in ENGINES:  # So is to name one of its voices.
            self._choices.sort(key=lambda choice: not _has_voice(choice, config.voice or ""))
        self._best = self._choices[0]
        self._has_failed = False

    def start(self) -> bool:
        """Loads an engine if none is running. False if there is none left."""
        while self._choices and self._identity is None:
            synthesiser = self._choices[0].synthesiser
            try:
                self.voices = synthesiser.voices(self._alive)
                self._voice = self._pick_voice()
                self._identity = synthesiser.start(self._voice, self._alive)
                effort = synthesiser.effort if isinstance(synthesiser, Troupe) else None
                self.hurry = Hurry.for_effort(effort) if effort else Hurry()
            except TooSlow:
                self._make_way()
            except (WorkerError, OSError) as error:
                self._replace("speaking.unstarted", error, again=False)
            except Abandoned:
                synthesiser.worker.stop()
                return False
        return bool(self._choices)

    def render(
        self, text: str, wanted: Wanted = always, keep: bool = False, persona: Persona | None = None
    ) -> Samples | None:
        """One piece, or None if no engine can speak. `keep` stores it on disk. May raise Abandoned."""
        if self._best in self._choices[1:] and not self._best.synthesiser.worker.resting:
            self.close()
            self._choices.sort(key=lambda choice: choice is not self._best)
        while self.start():
            choice = self._choices[0]
            try:
                casting = self._cast(choice.synthesiser, persona)
                key = f"{self._identity} {self.config.speed:.2f} {text}"
                if not persona and (cached := self._cache.get(key)) is not None:
                    return cached
                speed = self.config.speed * casting.pace / casting.pitch
                samples = choice.synthesiser.render(text, speed, wanted)
                samples = level(resample(samples, RATE * casting.pitch))
            except (WorkerError, OSError) as error:
                choice.failures += 1
                self._replace("speaking.failed", error, again=choice.failures < _MOST_FAILURES)
                continue
            choice.failures = 0
            if keep and not persona:
                self._cache.put(key, samples)
            return samples
        return None

    def speech(self, line: str) -> Samples | None:
        """A whole line of the narrator's, with its pauses."""
        parts = [silence(0)]
        for piece in pieces(line, self.config.diction):
            if (samples := self.render(piece.text)) is None:
                return None
            parts += [samples, silence(piece.pause_at(self.config.speed))]
        return np.concatenate(parts)

    def close(self) -> None:
        for choice in self._choices:
            choice.synthesiser.worker.stop()
        self._identity = None

    def _cast(self, synthesiser: Synthesiser, persona: Persona | None) -> Casting:
        """Readies the engine to speak as this persona, or as the narrator."""
        casting = Casting(self.voice or "")
        if not isinstance(synthesiser, Troupe):
            return in_disguise(persona, casting.voice) if persona else casting
        if persona:
            casting = from_troupe(persona, synthesiser.troupe(persona.gender))
        self._identity = synthesiser.start(casting.voice, self._alive)
        return casting

    def _pick_voice(self) -> str:
        preferred = self.config.voice or ""
        for voice in self.voices:
            if voice.casefold() == preferred.casefold():
                return voice
        if preferred and not self._has_failed:  # A stand-in can't be expected to have it.
            self._notify(Report("speaking.unknown_voice", name=preferred, voices="; ".join(self.voices)))
        return self.voices[0]

    def _make_way(self) -> None:
        """The lightest engine that is too slow goes last, as if asked for: late speech beats none."""
        self.close()
        slow, *others = self._choices
        last_resort = replace(_load(slow.name, replace(self.config, engine=slow.name)), too_slow=True)
        self._choices = [*(each for each in others if not each.too_slow), last_resort]
        self._best = self._choices[0]

    def _replace(self, key: str, error: WorkerError | OSError, again: bool) -> None:
        self.close()
        failed, self._has_failed = self._choices.pop(0), True
        cause = error.report if isinstance(error, WorkerError) else str(error)
        trouble, remedy = Report(key, engine=failed.engine.title, cause=cause), failed.synthesiser.remedy
        if again:
            self._choices.append(failed)
        if not self._choices:
            self.voices, self._voice = [], None
            self._notify(Report("speaking.silent", trouble=trouble, remedy=remedy))
        elif (successor := self._choices[0]) is not failed:
            title = successor.engine.title
            self._notify(Report("speaking.replaced", trouble=trouble, engine=title, remedy=remedy))

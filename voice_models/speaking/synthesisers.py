"""The engines that speak. Each method that waits raises WorkerError, or Abandoned once it is not wanted."""

import io
import json
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from voice_models import downloads
from voice_models.report import Report
from voice_models.speaking.config import RATE, Samples, VoiceConfig, resample
from voice_models.speaking.diction import speaks_language
from voice_models.speaking.speed_trial import MOST_EFFORT, TRIAL_TEXT, SpeedRecord, Trial
from voice_models.supervisor import Abandoned, Supervisor, Wanted
from voice_models.worker import WorkerError

# Generous enough for a Raspberry Pi with its other cores busy.
LOAD_SECONDS = 60.0
RENDER_SECONDS = 5.0
_SECONDS_A_CHARACTER = 0.1


class Synthesiser(Protocol):
    remedy: Report  # What the user can do about the last failure.
    worker: Supervisor

    def voices(self, wanted: Wanted) -> list[str]:
        """Never empty, and the default is first."""

    def start(self, voice: str, wanted: Wanted) -> str:
        """Readies a voice, and returns what tells its sound from any other's in the cache."""

    def render(self, text: str, speed: float, wanted: Wanted) -> Samples: ...


@runtime_checkable
class Troupe(Protocol):
    """A synthesiser with many voices, between which `start` changes at no cost."""

    effort: float  # Seconds of work for a second of sound, once it has started.

    def narrator(self, theme: str) -> str: ...

    def troupe(self, gender: str) -> Sequence[str]:
        """The voices for everyone but the narrator."""


class TooSlow(Exception):
    """An engine that nobody asked for can't keep up on this machine. It makes way with no notice."""


class NeuralEngine:
    """What Piper and Kokoro share: a process that holds the model, and a record of how fast it renders."""

    def __init__(self, name: str, config: VoiceConfig, folder: Path | None) -> None:
        self.remedy = Report("speaking.run_doctor")
        piper = find_spec("piper")  # Its espeak finds the phonemes for both.
        self._piper_package = Path(piper.origin).parent if piper and piper.origin else None
        self.worker = Supervisor(f"voice_models.speaking.{name}_worker", folder=self._piper_package)
        self._config, self._folder, self._record = config, folder, SpeedRecord(config.cache_folder, name)
        self._rate = RATE  # Of the samples that the process answers with.

    def _check_installed(self) -> None:
        if not self._piper_package:
            self.remedy = Report("speaking.install_neural")
            raise WorkerError("speaking.not_installed")

    def _ask(self, request: object, wanted: Wanted) -> Any:
        self.worker.start(wanted)
        self.worker.send(request)
        return self.worker.receive(LOAD_SECONDS, wanted)

    def _rendered(self, text: str, how: tuple[object, ...], wanted: Wanted) -> tuple[Samples, float]:
        """With the processor seconds that it took. If it is abandoned, the process is left ready for more."""
        self.worker.send((text, *how))
        try:
            samples, processor_seconds = self.worker.receive(_patience(text), wanted)
        except Abandoned:
            self.worker.send(None)
            self.worker.receive(RENDER_SECONDS)
            raise
        return resample(samples, self._rate), processor_seconds

    def _measure(self, how: tuple[object, ...], wanted: Wanted, good_enough: float = 0.0) -> Trial:
        def render() -> tuple[float, float]:
            samples, processor_seconds = self._ask((TRIAL_TEXT, *how), wanted)
            return len(samples) / self._rate, processor_seconds

        return self._record.measure(render, good_enough)


class Piper(NeuralEngine):
    def __init__(self, config: VoiceConfig, folder: Path | None) -> None:
        super().__init__("piper", config, folder)
        self._models: dict[str, Path] = {}

    def voices(self, wanted: Wanted) -> list[str]:
        self._check_installed()
        self.remedy = Report("speaking.get_models")
        if not (models := sorted(self._folder.glob("*.onnx")) if self._folder else []):
            raise WorkerError("speaking.no_models", folder=str(self._folder or downloads.models_folder()))
        # English may be given any accent, but no other language is read in a foreign voice.
        locale = self._config.diction.locale
        if not (models := [each for each in models if speaks_language(locale, ["en", _locale_of(each)])]):
            raise WorkerError("speaking.no_voices", locale=locale)
        self.remedy = Report("speaking.run_doctor")
        # Published voices are named like en_US-john-medium.
        short = [model.stem.split("-")[1] if model.stem.count("-") == 2 else model.stem for model in models]
        self._models = {
            name if short.count(name) == 1 else model.stem: model
            for name, model in zip(short, models, strict=True)
        }
        return list(self._models)

    def start(self, voice: str, wanted: Wanted) -> str:
        model, config = self._models[voice], self._config
        chosen = config.engine == "piper" or "piper" in config.folders or config.voice == voice
        trial = self._record.recall()
        if trial and not trial.passed and not chosen:
            raise TooSlow
        self._rate = self._ask(model.absolute(), wanted)
        if not (trial or chosen or self._measure((1.0,), wanted, MOST_EFFORT["piper"]).passed):
            raise TooSlow
        status = model.stat()
        return f"piper {model.name} {status.st_size} {status.st_mtime_ns}"

    def render(self, text: str, speed: float, wanted: Wanted) -> Samples:
        return self._rendered(text, (speed,), wanted)[0]


class System:
    """The operating system's own voice, through pyttsx3."""

    remedy = Report("speaking.install_espeak" if sys.platform == "linux" else "speaking.install_voice")

    def __init__(self, config: VoiceConfig, folder: None) -> None:
        self._locale = config.diction.locale
        self.worker = Supervisor("voice_models.speaking.system_worker")
        self._ids: dict[str, str] = {}
        self._voice = ""

    def voices(self, wanted: Wanted) -> list[str]:
        self._ids = self._ids or self._ask(self._locale, LOAD_SECONDS, wanted)
        if not self._ids:
            self.remedy = Report("speaking.install_voice")
            raise WorkerError("speaking.no_voices", locale=self._locale)
        return list(self._ids)

    def start(self, voice: str, wanted: Wanted) -> str:
        self._voice = self._ids[voice]
        return f"system {self._voice}"

    def render(self, text: str, speed: float, wanted: Wanted) -> Samples:
        import soundfile

        # Each utterance starts a process, which needs time of its own.
        data = self._ask((text, self._voice, speed), RENDER_SECONDS + _patience(text), wanted)
        try:
            frames, rate = soundfile.read(io.BytesIO(data), dtype="float32", always_2d=True)
        except soundfile.SoundFileError:
            raise WorkerError("speaking.not_sound") from None
        if not len(frames):
            raise WorkerError("speaking.no_sound")
        return resample(frames.mean(axis=1), rate)

    def _ask(self, request: object, seconds: float, wanted: Wanted) -> Any:
        self.worker.start(wanted)
        try:
            self.worker.send(request)
            return self.worker.receive(seconds, wanted)
        finally:
            self.worker.stop()  # No process outlives its utterance.


def _locale_of(model: Path) -> str:
    try:
        return str(json.loads(Path(f"{model}.json").read_bytes())["espeak"]["voice"])
    except (OSError, ValueError, LookupError, TypeError):
        return ""


def _patience(text: str) -> float:
    return RENDER_SECONDS + _SECONDS_A_CHARACTER * len(text)

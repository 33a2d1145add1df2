"""The speech engines. Each method that waits raises WorkerError, or Abandoned once it is not wanted."""

import io
import sys
from contextlib import closing
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from voice_models import downloads
from voice_models.speaking.config import RATE, Samples
from voice_models.speaking.loudness import from_pcm
from voice_models.worker import Abandoned, Wanted, Worker, WorkerError

# Generous enough for a Raspberry Pi with its other cores busy.
LOAD_SECONDS = 60.0
RENDER_SECONDS = 5.0
_SECONDS_A_CHARACTER = 0.1


class Engine(Protocol):
    title: str
    remedy: str

    def voices(self, wanted: Wanted) -> list[str]:
        """Never empty, and the default is first."""

    def start(self, voice: str, wanted: Wanted) -> str:
        """Readies a voice, and returns what tells its sound from any other's in the cache."""

    def render(self, text: str, speed: float, wanted: Wanted) -> Samples: ...

    def stop(self) -> None: ...


class Piper:
    title = "Piper"

    def __init__(self, folder: Path | None) -> None:
        self.remedy = "Run `narrator doctor` to check it."
        self._folder = folder
        self._models: dict[str, Path] = {}
        self._worker: Worker | None = None
        self._rate = RATE

    def voices(self, wanted: Wanted) -> list[str]:
        if not downloads.has_library("piper"):
            self.remedy = "Install mafia-narrator with its `neural` extra."
            raise WorkerError("it is not installed")
        folder = downloads.find_model("piper", self._folder)
        models = sorted(folder.glob("*.onnx")) if folder else []
        if not models:
            self.remedy = (
                "Get some with `narrator models get piper`, or name their folder with --piper-model."
            )
            raise WorkerError(f"there are no voices in {self._folder or downloads.models_folder()}")
        # Published voices are named like en_US-john-medium.
        short = [model.stem.split("-")[1] if model.stem.count("-") == 2 else model.stem for model in models]
        self._models = {
            name if short.count(name) == 1 else model.stem: model
            for name, model in zip(short, models, strict=True)
        }
        return list(self._models)

    def start(self, voice: str, wanted: Wanted) -> str:
        model = self._models[voice]
        self._worker = Worker("voice_models.speaking.piper_worker")
        self._worker.send(model)
        self._rate = self._worker.receive(LOAD_SECONDS, wanted)
        status = model.stat()
        return f"piper {model.name} {status.st_size} {status.st_mtime_ns}"

    def render(self, text: str, speed: float, wanted: Wanted) -> Samples:
        assert self._worker
        self._worker.send((text, speed))
        try:
            return _resample(from_pcm(self._worker.receive(_patience(text), wanted)), self._rate)
        except Abandoned:
            self._worker.send(None)
            self._worker.receive(RENDER_SECONDS)
            raise

    def stop(self) -> None:
        if self._worker:
            self._worker.close()
            self._worker = None


class System:
    """The operating system's own voice, through pyttsx3."""

    title = "The system's voice"
    remedy = (
        "Install espeak-ng (Debian, Ubuntu: sudo apt install espeak-ng)."
        if sys.platform == "linux"
        else "Check that an English voice is installed in the system's speech settings."
    )

    def __init__(self) -> None:
        self._ids: dict[str, str] = {}
        self._voice = ""

    def voices(self, wanted: Wanted) -> list[str]:
        self._ids = self._ids or self._ask(None, LOAD_SECONDS, wanted)
        if not self._ids:
            raise WorkerError("it has no voices")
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
            raise WorkerError("it wrote a file that is not sound") from None
        if not len(frames):
            raise WorkerError("it made no sound")
        return _resample(frames.mean(axis=1), rate)

    def stop(self) -> None:
        """No process outlives its utterance."""

    def _ask(self, request: object, seconds: float, wanted: Wanted) -> Any:
        with closing(Worker("voice_models.speaking.system_worker")) as worker:
            worker.send(request)
            return worker.receive(seconds, wanted)


def _patience(text: str) -> float:
    return RENDER_SECONDS + _SECONDS_A_CHARACTER * len(text)


def _resample(samples: Samples, rate: int) -> Samples:
    if rate == RATE:
        return samples
    import soxr

    return np.asarray(soxr.resample(samples, rate, RATE), np.float32)

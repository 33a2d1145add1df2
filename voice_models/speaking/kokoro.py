"""Kokoro: the most natural voice, and the only one with a troupe for the characters."""

from functools import cached_property
from itertools import chain
from pathlib import Path

import numpy as np

from voice_models import downloads
from voice_models.report import Report
from voice_models.speaking.config import RATE, Samples, VoiceConfig
from voice_models.speaking.speed_trial import Trial
from voice_models.speaking.synthesisers import NeuralEngine, TooSlow
from voice_models.supervisor import Wanted, always
from voice_models.worker import WorkerError

_RATE = 24_000
_TRIAL_ACCENT = "en-us"

# A voice's name starts with its accent and its gender. docs/figures.md has how clear each is.
_ACCENTS = {"a": "en-us", "b": "en", "e": "es"}
_NARRATORS = {
    "en": {"mafia": "am_michael", "werewolf": "bm_fable", "gentle": "af_heart"},
    "es": {"mafia": "em_alex", "werewolf": "em_santa", "gentle": "ef_dora"},
}
# Each differs from those beside it in accent or depth, since a table's computer players take them in order.
_TROUPE = {
    "male": ("am_puck", "bm_george", "am_onyx", "bm_daniel", "am_fenrir", "bm_lewis"),
    "female": ("af_bella", "bf_emma", "af_kore", "bf_isabella", "af_sarah", "af_aoede"),
}
# Spanish has only its three narrators, so its troupe is the English one blended with two of them. The first
# half of a style is the timbre, and the second is the rhythm and the tune, which stay mostly Spanish.
_SPANISH_BY_GENDER = {"m": "em_alex", "f": "ef_dora"}
_SHARE_OF_SPANISH = np.repeat(np.array([0.3, 0.7], np.float32), 128)


class Kokoro(NeuralEngine):
    def __init__(self, config: VoiceConfig, folder: Path | None) -> None:
        super().__init__("kokoro", config, folder)
        self._rate, self.effort = _RATE, 0.0
        self._narrators = _NARRATORS.get(config.language, {})
        self._accent, self._style = "", np.zeros(0, np.float32)

    @cached_property
    def _files(self) -> dict[str, Path]:
        """A folder of the user's own may be laid out as the repository is."""
        found = chain(self._folder.glob("*/*"), self._folder.glob("*")) if self._folder else ()
        return {path.name: path.absolute() for path in found}

    def voices(self, wanted: Wanted) -> list[str]:
        self._check_installed()
        if not self._narrators:
            raise WorkerError("speaking.no_voices", locale=self._config.diction.locale)
        voices = [*self._narrators.values(), *self.troupe("other")]
        for file in ("model.onnx", "tokenizer.json", *(f"{voice}.bin" for voice in voices)):
            if file not in self._files:
                self.remedy = Report("speaking.get_kokoro")
                folder = str(self._folder or downloads.models_folder())
                raise WorkerError("speaking.no_file", file=file, folder=folder)
        return list(self._narrators.values())

    def narrator(self, theme: str) -> str:
        return self._narrators.get(theme) or next(iter(self._narrators.values()))

    def troupe(self, gender: str) -> tuple[str, ...]:
        return _TROUPE.get(gender) or tuple(chain(*zip(*_TROUPE.values(), strict=True)))

    def start(self, voice: str, wanted: Wanted) -> str:
        self._style, self._accent = self._read(voice), _ACCENTS[voice[0]]
        if self._config.language == "es" and self._accent != "es":
            self._style += _SHARE_OF_SPANISH * (self._read(_SPANISH_BY_GENDER[voice[1]]) - self._style)
            self._accent = "es"
        if not self.worker.running:
            trial = self._record.recall() or self._try_speed(wanted)
            if not trial.passed and self._config.engine != "kokoro":
                raise TooSlow
            self.effort = trial.effort
            self._load(wanted)
        status = self._files["model.onnx"].stat()
        return f"kokoro {status.st_size} {status.st_mtime_ns} {voice} {self._accent}"

    def render(self, text: str, speed: float, wanted: Wanted) -> Samples:
        samples, processor_seconds = self._rendered(text, (self._accent, self._style, speed), wanted)
        self._record.improve(len(samples) / RATE, processor_seconds)
        return samples

    def speed(self) -> Trial:
        """Without speaking. A failure is not taken on trust, but measured again. May raise WorkerError."""
        if (trial := self._record.recall()) and trial.passed:
            return trial
        self.voices(always)
        try:
            return self._try_speed(always)
        finally:
            self.worker.stop()

    def _read(self, voice: str) -> Samples:
        styles = np.fromfile(path := self._files[f"{voice}.bin"], np.float32)
        if len(styles) != 510 * 256:  # One for each length of text.
            raise WorkerError("speaking.damaged", file=str(path))
        return styles.reshape(-1, 1, 256)

    def _load(self, wanted: Wanted) -> None:
        if not self.worker.running:
            self._ask((self._files["model.onnx"], self._files["tokenizer.json"]), wanted)

    def _try_speed(self, wanted: Wanted) -> Trial:
        self._load(wanted)
        return self._measure((_TRIAL_ACCENT, self._read(self.troupe("female")[0]), 1.0), wanted)


def speed_here(config: VoiceConfig) -> Trial | None:
    """None if Kokoro is not among the engines to try, or won't run, which the voice reports as it starts."""
    if "kokoro" not in downloads.engines_to_try("voice", config.engine, config.folders, config.language):
        return None
    try:
        return Kokoro(config, downloads.find_model("kokoro", config.folders.get("kokoro"))).speed()
    except (WorkerError, OSError):
        return None

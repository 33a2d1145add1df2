"""Robotic speakers, far quicker than the neural ones. They teach the words, and that voices differ."""

import subprocess
import tempfile
from pathlib import Path
from random import Random

import soundfile
import soxr

from voice_models.hearing.config import RATE
from voice_models.hearing.tape import Audio

# Only voices under free licences. The Russian ones read English with a thick accent.
_RHVOICE = ("aleksandr", "anna", "elena", "irina")
_ENGINES = {
    "en": {"pico": 50, "flite": 25, "espeak": 15, "rhvoice": 10},
    "es": {"pico": 60, "espeak": 40},
    "ru": {"rhvoice": 90, "espeak": 10},
}
_PICO = {"en": ("en-US", "en-US", "en-GB"), "es": ("es-ES",)}
_ESPEAK = {"en": ("en", "en-us"), "es": ("es", "es-419"), "ru": ("ru",)}
_ESPEAK_VARIANTS = ("m1", "m2", "m3", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2")


class PlainVoice:
    """One of them, at a pace and a pitch of its own."""

    def __init__(self, language: str, chance: Random) -> None:
        (self._engine,) = chance.choices(list(_ENGINES[language]), list(_ENGINES[language].values()))
        self._pace, self._pitch = chance.uniform(0.8, 1.2), chance.random()
        self._size = 1.0  # Its speech is played this many times slower, as from a larger person.
        match self._engine:
            case "pico":  # These are all women.
                self._name, self._size = chance.choice(_PICO[language]), chance.uniform(0.97, 1.2)
            case "espeak":
                self._name = f"{chance.choice(_ESPEAK[language])}+{chance.choice(_ESPEAK_VARIANTS)}"
            case "rhvoice":
                self._name = chance.choice(_RHVOICE)
            case _:
                self._name = "kal16"

    def say(self, text: str) -> Audio:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "speech.wav"
            subprocess.run(self._command(text, path), input=text.encode(), capture_output=True, check=True)
            samples, rate = soundfile.read(path, dtype="float32")
        return soxr.resample(samples, rate / self._size, RATE)

    def _command(self, text: str, path: Path) -> list[str | Path]:
        name, pace, pitch = self._name, self._pace * self._size, self._pitch
        match self._engine:
            case "pico":
                marked = f"<speed level='{100 * pace:.0f}'><pitch level='{65 + 50 * pitch:.0f}'>{text}"
                return ["pico2wave", "-l", name, "-w", path, marked]
            case "espeak":
                settings = ("-s", f"{160 * pace:.0f}", "-p", f"{30 + 40 * pitch:.0f}")
                return ["espeak-ng", "-v", name, *settings, "-w", path, "--stdin"]
            case "rhvoice":
                settings = ("-r", f"{105 * pace:.0f}", "-t", f"{70 + 60 * pitch:.0f}")
                return ["RHVoice-test", "-p", name, *settings, "-o", path]
        stretch, hertz = f"duration_stretch={1 / pace}", f"int_f0_target_mean={85 + 105 * pitch}"
        return ["flite", "-voice", name, "--setf", stretch, "--setf", hertz, "-t", text, "-o", path]

"""Piper, in a process of its own. It is sent a model's path, and then (text, speed) for each piece."""

import json
import time
from pathlib import Path
from typing import Any

from voice_models.speaking.config import Samples
from voice_models.speaking.loudness import from_pcm
from voice_models.speaking.neural_worker import ESPEAK_DATA, StoppableSession, answer_requests
from voice_models.worker import Parent


def _load(model: Path) -> Any:
    from piper import PiperConfig, PiperVoice

    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
    return PiperVoice(session=StoppableSession(model), config=config, espeak_data_dir=ESPEAK_DATA)


def load_all(folder: Path) -> None:
    for description in folder.glob("*.onnx.json"):
        _load(description.with_suffix(""))


def _work(parent: Parent) -> None:
    from piper import SynthesisConfig

    voice = _load(parent.receive())
    list(voice.synthesize("1, 2."))  # The first render is the slowest.

    def render(text: str, speed: float) -> tuple[Samples, float]:
        began = time.process_time()
        chunks = voice.synthesize(text, SynthesisConfig(length_scale=voice.config.length_scale / speed))
        return from_pcm(b"".join(chunk.audio_int16_bytes for chunk in chunks)), time.process_time() - began

    answer_requests(parent, voice.session, voice.config.sample_rate, render)


if __name__ == "__main__":
    Parent().serve(_work)

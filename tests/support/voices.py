"""Synthetic people for the listener to hear. Piper's and flite's voices are fair tests; espeak's is not."""

import io
import os
import subprocess
from functools import cache

import numpy as np
import soundfile
import soxr

from tests.support.models import real_model
from tests.support.programs import need
from voice_models.hearing.config import RATE

FLITE = ("slt", "rms", "awb")
PIPER = ("john", "ljspeech")
VOICES = (*FLITE, *PIPER)
# Kokoro's other voices train the adapter, so it takes the rest to show how it fares with a stranger.
TUNING = (
    *(f"kokoro:{name}" for name in ("af_sarah", "am_eric", "bf_lily", "bm_lewis")),
    *(f"rhvoice:{name}" for name in ("alan", "bdl", "clb", "evgeniy-eng", "lyubov")),
)


@cache
def _piper(name):
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import json

    import onnxruntime
    from piper import PiperConfig, PiperVoice

    model = real_model("piper") / f"en_US-{name}-medium.onnx"
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    onnxruntime.set_seed(0)
    config = PiperConfig.from_dict(json.loads(model.with_suffix(".onnx.json").read_text()))
    return PiperVoice(config=config, session=onnxruntime.InferenceSession(model, options))


def _written_by(program, *arguments, text=""):
    run = subprocess.run([need(program), *arguments], input=text.encode(), capture_output=True, check=True)
    return soundfile.read(io.BytesIO(run.stdout), dtype="float32")


@cache
def speak(text, voice="slt", pace=1.0):
    """Mono float32 at the listener's rate. A greater `pace` is slower.

    "espeak:es" is espeak in Spanish. "festival:NAME" is a voice of Festival's, at its own pace.
    "rhvoice:NAME" is one of RHVoice's.
    "kokoro:NAME" is one of Kokoro's, and needs the group `hearing`. None of these has trained Whisper.
    """
    engine, _, name = voice.partition(":")
    if engine == "espeak":
        samples, rate = _written_by("espeak-ng", "-v", name, "-s", f"{150 / pace:.0f}", "--stdout", text)
    elif engine == "festival":
        samples, rate = _written_by("text2wave", "-otype", "nist", "-eval", f"(voice_{name})", text=text)
    elif engine == "rhvoice":
        options = ("-p", name, "-r", f"{100 / pace:.0f}", "-o", "/dev/stdout")
        samples, rate = _written_by("RHVoice-test", *options, text=text)
    elif engine == "kokoro":
        from recipes.hearing.voices import as_published

        return as_published(text, name, pace)
    elif voice in FLITE:
        options = ("-voice", voice, "--setf", f"duration_stretch={pace}")
        samples, rate = _written_by("flite", *options, "-t", text, "-o", "/dev/stdout")
    else:
        from piper import SynthesisConfig

        chunks = list(_piper(voice).synthesize(text, SynthesisConfig(length_scale=pace)))
        samples, rate = np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate
    return soxr.resample(samples, rate, RATE)


def scene(*parts):
    """A quiet room in which each text is said and each number is a pause in seconds."""
    sounds = [
        speak(part) if isinstance(part, str) else np.zeros(round(part * RATE)) for part in (0.5, *parts)
    ]
    audio = np.concatenate(sounds)
    return (audio + np.random.default_rng(0).normal(0, 3e-4, len(audio))).astype(np.float32)

"""Synthetic speakers. Those that the benchmarks tune and report with are not among the ones that train."""
# ruff: noqa: RUF001

import io
import json
import re
import subprocess
import tarfile
from functools import cache
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any

import numpy as np
import onnxruntime
import soundfile
import soxr

from tests.support.kokoro import real_kokoro, voices_package
from tests.support.voices import TUNING
from voice_models.hearing.config import RATE
from voice_models.hearing.tape import Audio
from voice_models.speaking.kokoro_worker import RESPELLINGS

_ACCENTS = {"en": "en-us", "es": "es", "ru": "ru"}
_RUSSIAN = {"ɭ": "l", "y": "ɨ", "ɵ": "o", "ʌ": "ə", "ɑ": "a", "tʃʲ": "ʨ", "ts": "ʦ", "ʃ": "ʂ", '"': ""}
KOKORO_RATE, _SAMPLES_A_FRAME = 24_000, RATE // 40
_DURATIONS = "/encoder/Gather_output_0"


@cache
def _espeak() -> Any:
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()


def phonemes(text: str, language: str, british: bool = False) -> str:
    accent = "en" if british and language == "en" else _ACCENTS[language]
    sounds = " ".join("".join(sentence).strip() for sentence in _espeak().phonemize(accent, text))
    for pattern, respelt in RESPELLINGS.get(accent, _RUSSIAN).items():
        sounds = re.sub(pattern, respelt, sounds)
    return sounds


@cache
def styles() -> dict[str, Audio]:
    with tarfile.open(voices_package()) as package:
        return {
            Path(each.name).stem: np.frombuffer(package.extractfile(each).read(), np.float32).reshape(-1, 256)
            for each in package
            if each.name.endswith(".bin")
        }


def blend(number: int, language: str) -> tuple[Audio, bool]:
    """A voice for training, and whether it is British. A style's second half is its rhythm and tune."""
    chance = Random(number)
    # The Portuguese voices are the Spanish ones over again.
    usable = [name for name in sorted(styles()) if f"kokoro:{name}" not in TUNING and name[0] not in "ep"]
    weights = [4 if name[0] in "ab" else 0.5 if name[0] == "z" else 2 for name in usable]
    first, second = chance.choices(usable, weights, k=2)
    style = styles()[first] + chance.uniform(-0.15, 0.5) * (styles()[second] - styles()[first])
    if language != "en":
        italian = styles()["if_sara" if first[1] == "f" else "im_nicola"]
        style += np.repeat([chance.uniform(0, 0.5), chance.uniform(0.4, 0.9)], 128) * (italian - style)
    return style.astype(np.float32), first[0] == "b"


class Kokoro:
    """Altered to take a speed for each sound, and to give back how long each lasted."""

    def __init__(self, path: Path) -> None:
        import onnx

        model = onnx.load(path)
        model.graph.input[2].type.tensor_type.shape.dim[0].dim_param = "sounds"
        model.graph.output.append(onnx.helper.make_empty_tensor_value_info(_DURATIONS))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), options)

    def say(self, sounds: str, style: Audio, speed: float, chance: Random) -> tuple[Audio, list[int]]:
        """The speech, at an uneven pace, and the sample at which each word but the first begins."""
        sounds = "".join(each for each in sounds if each in _letters())
        speeds = [speed]
        for each in sounds:
            speeds.append(speed * chance.lognormvariate(0, 0.1) if each == " " else speeds[-1])
        wave, frames = self._session.run(None, kokoro_inputs(sounds, style, [*speeds, speed]))
        starts = (np.cumsum(frames) - 2) * _SAMPLES_A_FRAME  # A sound is heard two frames before its place.
        gaps = [int(starts[at] + starts[at + 1]) // 2 for at, each in enumerate(sounds) if each == " "]
        return soxr.resample(wave[0], KOKORO_RATE, RATE), gaps


@cache
def _letters() -> dict[str, int]:
    return json.loads((real_kokoro() / "tokenizer.json").read_bytes())["model"]["vocab"]


def kokoro_inputs(sounds: str, style: Audio, speeds: list[float]) -> dict[str, np.ndarray]:
    tokens = [0, *(_letters()[each] for each in sounds if each in _letters()), 0]
    return {
        "input_ids": np.array([tokens]),
        "style": style[None, len(tokens) - 3],
        "speed": np.float32(speeds),
    }


@cache
def quick_kokoro(work: Path) -> Kokoro:
    """With its vocoder's convolutions in 8 bits, it speaks twice as fast."""
    import onnx
    from onnxruntime import quantization

    whole, quick = real_kokoro() / "onnx" / "model.onnx", work / "kokoro.onnx"
    if not quick.exists():
        sounds = phonemes("Sheriff, pause the game!", "en")
        samples = (kokoro_inputs(sounds, blend(number, "en")[0], [1.1]) for number in range(4))
        quantization.quantize_static(
            whole,
            quick.with_suffix(".part"),
            SimpleNamespace(get_next=lambda: next(samples, None)),
            quantization.QuantFormat.QOperator,
            ["Conv"],
            per_channel=True,
            activation_type=quantization.QuantType.QUInt8,
            nodes_to_quantize=[
                node.name
                for node in onnx.load(whole).graph.node
                if re.search("resblocks|noise_res", node.name)
            ],
        )
        quick.with_suffix(".part").rename(quick)
    return Kokoro(quick)


@cache
def _whole_kokoro() -> Kokoro:
    return Kokoro(real_kokoro() / "onnx" / "model.onnx")


def as_published(text: str, name: str, pace: float) -> Audio:
    """One of Kokoro's own voices, for the benchmarks. A greater `pace` is slower."""
    sounds = phonemes(text, "es" if name[0] == "e" else "en", british=name[0] == "b")
    return _whole_kokoro().say(sounds, styles()[name], 1 / pace, Random(text))[0]


def plain_voice(text: str, language: str, chance: Random) -> Audio:
    """Robotic, but a hundred times quicker than Kokoro: these voices teach the words, and it the sound."""
    if language == "en" and chance.random() < 0.7:
        pace, pitch = chance.uniform(0.85, 1.25), chance.uniform(85, 190)
        settings = ("--setf", f"duration_stretch={pace}", "--setf", f"int_f0_target_mean={pitch}")
        command = ["flite", "-voice", "kal16", *settings, "-t", text, "-o", "/dev/stdout"]
    else:
        accent = chance.choice({"en": ("en", "en-us"), "es": ("es", "es-419"), "ru": ("ru",)}[language])
        variant = chance.choice(("m1", "m2", "m3", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2"))
        settings = ("-s", str(chance.randint(135, 185)), "-p", str(chance.randint(30, 70)))
        command = ["espeak-ng", "-v", f"{accent}+{variant}", *settings, "--stdout", "--", text]
    written = subprocess.run(command, capture_output=True, check=True).stdout
    samples, rate = soundfile.read(io.BytesIO(written), dtype="float32")
    return soxr.resample(samples, rate, RATE)

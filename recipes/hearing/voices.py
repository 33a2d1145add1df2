"""Neural speakers. Those that the benchmarks tune and report with are not among the ones that train."""
# ruff: noqa: RUF001

import json
import re
import tarfile
from functools import cache
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any, Protocol

import numpy as np
import onnxruntime
import soxr
from huggingface_hub import hf_hub_download

from tests.support.kokoro import real_kokoro, voices_package
from tests.support.voices import TUNING
from voice_models.hearing.config import RATE
from voice_models.hearing.tape import Audio
from voice_models.speaking.kokoro_worker import RESPELLINGS, respelt

_ACCENTS = {"en": "en-us", "es": "es", "ru": "ru"}
_RUSSIAN = {"ɭ": "l", "y": "ɨ", "ɵ": "o", "ʌ": "ə", "ɑ": "a", "tʃʲ": "ʨ", "ts": "ʦ", "ʃ": "ʂ", '"': ""}
KOKORO_RATE, _SAMPLES_A_FRAME = 24_000, RATE // 40
_DURATIONS = "/encoder/Gather_output_0"
_CORI = "en/en_GB/cori/high/en_GB-cori-high.onnx"
_BLENDS = 600


class Speaker(Protocol):
    def sounds(self, text: str) -> str:
        """In its own alphabet, with a space between words."""

    def say(self, sounds: str) -> tuple[Audio, list[int]]:
        """The speech, and the sample at which each word but the first begins."""


@cache
def _espeak() -> Any:
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()


def phonemes(text: str, language: str, british: bool = False) -> str:
    """In Kokoro's alphabet."""
    accent = "en" if british and language == "en" else _ACCENTS[language]
    return respelt(_espeak().phonemize(accent, text), RESPELLINGS.get(accent, _RUSSIAN))


def _session(model: Any) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    return onnxruntime.InferenceSession(model.SerializeToString(), options)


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
        self._session = _session(model)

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


class KokoroSpeaker:
    def __init__(self, work: Path, language: str, chance: Random) -> None:
        self._kokoro, self._language, self._chance = quick_kokoro(work), language, chance
        self._style, self._british = blend(chance.randrange(_BLENDS), language)

    def sounds(self, text: str) -> str:
        return phonemes(text, self._language, self._british)

    def say(self, sounds: str) -> tuple[Audio, list[int]]:
        return self._kokoro.say(sounds, self._style, self._chance.uniform(0.85, 1.3), self._chance)


@cache
def _cori() -> Any:
    """Altered to give back how long each sound lasted."""
    import onnx
    from piper import PiperConfig, PiperVoice
    from piper.patch_voice_with_alignment import add_alignment_output

    path, config = (hf_hub_download("rhasspy/piper-voices", _CORI + ending) for ending in ("", ".json"))
    add_alignment_output(model := onnx.load(path))
    return PiperVoice(_session(model), PiperConfig.from_dict(json.loads(Path(config).read_bytes())))


class PiperSpeaker:
    """One Englishwoman, made larger or smaller. Her model is of another kind than Kokoro."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance

    def sounds(self, text: str) -> str:
        return respelt(_espeak().phonemize("en", text), {})

    def say(self, sounds: str) -> tuple[Audio, list[int]]:
        from piper import SynthesisConfig

        voice, chance, size = _cori(), self._chance, self._chance.uniform(0.97, 1.28)
        letters = [each for each in sounds if each in voice.config.phoneme_id_map]
        manner = SynthesisConfig(
            length_scale=chance.uniform(0.85, 1.15) / size,
            noise_scale=chance.uniform(0.5, 1.0),
            noise_w_scale=chance.uniform(0.6, 1.2),
        )
        wave, lengths = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(letters), manner, True)
        rate = voice.config.sample_rate / size
        # The ids are a start mark and the letters, each followed by a blank.
        ends = np.cumsum(lengths)[2::2] * RATE / rate
        gaps = [int(ends[at]) for at, each in enumerate(letters) if each == " "]
        return soxr.resample(wave, rate, RATE), gaps

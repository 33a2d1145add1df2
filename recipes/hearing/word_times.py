"""Finds the words in a clean English recording, and when each is said, with wav2vec 2.0."""

import json
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor
from torch.nn import functional as F

from voice_models.hearing.tape import Audio

_SOURCE = "facebook/wav2vec2-base-960h"
_FRAME = 320  # Samples.
_BEFORE, _AFTER = 4, 6  # Frames by which a word outlasts its first and last letters.


class TimedWord(NamedTuple):
    text: str
    start: int  # In samples.
    end: int


def timed_words(audio: Audio) -> list[TimedWord]:
    alphabet = json.loads(Path(hf_hub_download(_SOURCE, "vocab.json")).read_bytes())
    letters = {number: letter.lower() for letter, number in alphabet.items()}
    words: list[list] = [["", 0, 0]]
    for at, (before, number) in enumerate(pairwise([0, *_likeliest_letters(audio)])):
        if letters[number] == "|":
            words.append(["", 0, 0])
        elif number and number != before:
            text, start, _ = words[-1]
            words[-1] = [text + letters[number], start if text else max(at - _BEFORE, 0), at + _AFTER]
    words = [word for word in words if word[0]]
    for word, following in pairwise(words):
        if word[2] > following[1]:
            word[2] = following[1] = (word[2] + following[1]) // 2
    return [TimedWord(text, start * _FRAME, end * _FRAME) for text, start, end in words]


@cache
def _weights() -> dict[str, Tensor]:
    stored = load_file(hf_hub_download(_SOURCE, "model.safetensors"))
    return {name.removeprefix("wav2vec2."): each for name, each in stored.items()}


def _likeliest_letters(audio: Audio) -> list[int]:
    """Written out here, since the model's usual library needs an older `tokenizers` than the narrator."""
    weights = _weights()

    def both(name: str) -> tuple[Tensor, Tensor]:
        return weights[f"{name}.weight"], weights[f"{name}.bias"]

    def norm(x: Tensor, name: str) -> Tensor:
        return F.layer_norm(x, x.shape[-1:], *both(name))

    x = torch.from_numpy((audio - audio.mean()) / audio.std())[None, None]
    for index, stride in enumerate((5, 2, 2, 2, 2, 2, 2)):
        name = f"feature_extractor.conv_layers.{index}"
        x = F.conv1d(x, weights[f"{name}.conv.weight"], stride=stride)
        x = F.gelu(x if index else F.group_norm(x, 512, *both(f"{name}.layer_norm")))
    x = F.linear(norm(x[0].T, "feature_projection.layer_norm"), *both("feature_projection.projection"))
    size, shape, bias = (
        weights[f"encoder.pos_conv_embed.conv.{end}"] for end in ("weight_g", "weight_v", "bias")
    )
    places = F.conv1d(x.T, size * shape / shape.norm(dim=(0, 1)), bias, padding=64, groups=16)
    x = norm(x + F.gelu(places[:, :-1]).T, "encoder.layer_norm")
    for name in (f"encoder.layers.{index}" for index in range(12)):
        heads = (F.linear(x, *both(f"{name}.attention.{part}_proj")).view(-1, 12, 64) for part in "qkv")
        mixed = F.scaled_dot_product_attention(*(each.transpose(0, 1) for each in heads)).transpose(0, 1)
        x = norm(x + F.linear(mixed.flatten(1), *both(f"{name}.attention.out_proj")), f"{name}.layer_norm")
        wide = F.gelu(F.linear(x, *both(f"{name}.feed_forward.intermediate_dense")))
        x = norm(x + F.linear(wide, *both(f"{name}.feed_forward.output_dense")), f"{name}.final_layer_norm")
    return F.linear(x, *both("lm_head")).argmax(-1).tolist()

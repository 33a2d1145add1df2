"""Whisper in numpy, made for scoring rather than transcribing.

The runtimes that transcribe can't score many texts against one sound without reading the prompt again
for each. Here the texts form a tree, whose branches share their beginnings and run in one pass.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import numpy.typing as npt
from safetensors import safe_open

from voice_models.hearing.tape import Audio

Matrix = npt.NDArray[np.float32]
Tokens = tuple[int, ...]
Memory = list[tuple[Matrix, Matrix]]  # Keys and values for each decoder layer, as (heads, positions, width).

_HEAD_WIDTH = 64
_HOP, _SPAN = 160, 400


def _load_weights(path: Path) -> dict[str, Matrix]:
    with safe_open(path, "numpy") as stored:
        names = list(stored.keys())
    weights = {}
    for name in names:
        with safe_open(path, "numpy") as stored:  # Kept open, the file would count twice in memory.
            weights[name.removeprefix("model.")] = stored.get_tensor(name).astype(np.float32, copy=False)
    return weights


def _gelu(x: Matrix) -> Matrix:
    y = x * x
    y *= 0.044715 * 0.7978846
    y += 0.7978846
    y *= x
    np.tanh(y, out=y)
    y += 1
    y *= x
    y *= 0.5
    return y


def _heads(x: Matrix) -> Matrix:
    return x.reshape(len(x), -1, _HEAD_WIDTH).transpose(1, 0, 2)


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._weights = _load_weights(folder / "model.safetensors")
        settings = json.loads((folder / "config.json").read_text(encoding="utf-8"))
        self._encoder = [f"encoder.layers.{index}" for index in range(settings["encoder_layers"])]
        self._decoder = [f"decoder.layers.{index}" for index in range(settings["decoder_layers"])]
        features = json.loads((folder / "preprocessor_config.json").read_text(encoding="utf-8"))
        self._mel_filters = np.array(features["mel_filters"], np.float32)

    def encode(self, audio: Audio) -> Memory:
        """Takes any length up to 30 s, and costs in proportion."""
        x = _gelu(self._convolve(self._spectrogram(audio), "encoder.conv1", stride=1))
        x = _gelu(self._convolve(x, "encoder.conv2", stride=2))
        x += self._weights["encoder.embed_positions.weight"][: len(x)]
        for layer in self._encoder:
            normal = self._normalise(x, f"{layer}.self_attn_layer_norm")
            x += self._attend(normal, f"{layer}.self_attn", *self._remember(normal, f"{layer}.self_attn"))
            x += self._feed_forward(x, layer)
        x = self._normalise(x, "encoder.layer_norm")
        return [self._remember(x, f"{layer}.encoder_attn") for layer in self._decoder]

    def decode(
        self, sound: Memory, past: Memory, tokens: Sequence[int], positions: Sequence[int], mask: Matrix
    ) -> tuple[Matrix, Memory]:
        """The tokens' final states, and `past` with them added. `mask` says what each token may see."""
        x = self._weights["decoder.embed_tokens.weight"][list(tokens)]
        x += self._weights["decoder.embed_positions.weight"][list(positions)]
        present = []
        for index, layer in enumerate(self._decoder):
            normal = self._normalise(x, f"{layer}.self_attn_layer_norm")
            keys, values = self._remember(normal, f"{layer}.self_attn")
            if past:
                keys = np.concatenate([past[index][0], keys], axis=1)
                values = np.concatenate([past[index][1], values], axis=1)
            present.append((keys, values))
            x += self._attend(normal, f"{layer}.self_attn", keys, values, mask)
            normal = self._normalise(x, f"{layer}.encoder_attn_layer_norm")
            x += self._attend(normal, f"{layer}.encoder_attn", *sound[index])
            x += self._feed_forward(x, layer)
        return self._normalise(x, "decoder.layer_norm"), present

    def read_prompt(self, sound: Memory, tokens: Sequence[int]) -> Memory:
        causal = np.triu(np.full((len(tokens), len(tokens)), -np.inf, np.float32), 1)
        return self.decode(sound, [], tokens, range(len(tokens)), causal)[1]

    def next_token_odds(self, states: Matrix) -> Matrix:
        """Log probabilities, a row for each state."""
        logits: Matrix = states @ self._weights["decoder.embed_tokens.weight"].T
        logits -= logits.max(axis=1, keepdims=True)
        logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
        return logits

    def _spectrogram(self, audio: Audio) -> Matrix:
        padded = np.pad(audio, _SPAN // 2, mode="reflect")
        frames = np.lib.stride_tricks.sliding_window_view(padded, _SPAN)[::_HOP][:-1]
        power = np.abs(np.fft.rfft(frames * np.hanning(_SPAN + 1)[:-1].astype(np.float32))) ** 2
        mel = np.log10(np.maximum(power @ self._mel_filters.T, 1e-10))
        return np.asarray((np.maximum(mel, mel.max() - 8) + 4) / 4, np.float32)

    def _convolve(self, x: Matrix, name: str, stride: int) -> Matrix:
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(x, ((1, 1), (0, 0))), 3, axis=0)[::stride]
        return self._linear(windows.reshape(len(windows), -1), name)

    def _linear(self, x: Matrix, name: str) -> Matrix:
        weight = self._weights[f"{name}.weight"]
        y: Matrix = x @ weight.reshape(len(weight), -1).T
        if (bias := self._weights.get(f"{name}.bias")) is not None:
            y += bias
        return y

    def _normalise(self, x: Matrix, name: str) -> Matrix:
        y: Matrix = x - x.mean(axis=1, keepdims=True)
        y /= np.sqrt((y * y).mean(axis=1, keepdims=True) + 1e-5)
        y *= self._weights[f"{name}.weight"]
        y += self._weights[f"{name}.bias"]
        return y

    def _remember(self, x: Matrix, name: str) -> tuple[Matrix, Matrix]:
        return _heads(self._linear(x, f"{name}.k_proj")), _heads(self._linear(x, f"{name}.v_proj"))

    def _attend(
        self, x: Matrix, name: str, keys: Matrix, values: Matrix, mask: Matrix | None = None
    ) -> Matrix:
        scores = _heads(self._linear(x, f"{name}.q_proj") * _HEAD_WIDTH**-0.5) @ keys.transpose(0, 2, 1)
        if mask is not None:
            scores += mask
        scores -= scores.max(axis=2, keepdims=True)
        np.exp(scores, out=scores)
        mixed = scores @ values / scores.sum(axis=2, keepdims=True)
        return self._linear(mixed.transpose(1, 0, 2).reshape(len(x), -1), f"{name}.out_proj")

    def _feed_forward(self, x: Matrix, layer: str) -> Matrix:
        normal = self._normalise(x, f"{layer}.final_layer_norm")
        return self._linear(_gelu(self._linear(normal, f"{layer}.fc1")), f"{layer}.fc2")


@dataclass
class TextTree:
    """Texts that one sound might be, all following one prompt."""

    model: Whisper
    sound: Memory
    past: Memory
    odds: dict[Tokens, Matrix] = field(default_factory=dict)  # Of each token that could follow a text.
    _slots: dict[Tokens, int] = field(default_factory=dict)

    def grow(self, texts: Iterable[Tokens]) -> None:
        """Fills `odds` for these texts and their beginnings."""
        beginnings = (text[:length] for text in texts for length in range(1, len(text) + 1))
        nodes = [node for node in dict.fromkeys(beginnings) if node not in self._slots]
        if not nodes:
            return
        known = self.past[0][0].shape[1] if self.past else 0
        prompt = known - len(self._slots)
        self._slots.update((node, known + index) for index, node in enumerate(nodes))
        mask = np.full((len(nodes), known + len(nodes)), -np.inf, np.float32)
        mask[:, :prompt] = 0
        for row, node in zip(mask, nodes, strict=True):
            row[[self._slots[node[:length]] for length in range(1, len(node) + 1)]] = 0
        positions = [prompt + len(node) - 1 for node in nodes]
        states, self.past = self.model.decode(self.sound, self.past, [n[-1] for n in nodes], positions, mask)
        self.odds.update(zip(nodes, self.model.next_token_odds(states), strict=True))

    def score(self, text: Tokens, given: int) -> float:
        """The log probability of a text after its first `given` tokens. All but its last must be grown."""
        return sum(float(self.odds[text[:at]][text[at]]) for at in range(given, len(text)))

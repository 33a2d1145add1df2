"""Whisper in PyTorch, frozen, with a low-rank adapter on each linear layer.

A batch's examples lie end to end, with no padding between them, and only attention takes them apart.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional as F

from voice_models.hearing.engines.whisper.convert import MARK

_RANK, _SCALE = 16, 2.0
_HEAD = 64
_ROWS = 64  # A batch is padded to a multiple of this, since each new shape must be compiled for.


class Network:
    def __init__(self, folder: Path) -> None:
        stored = {
            name.removeprefix("model."): each
            for name, each in load_file(folder / "model.safetensors").items()
        }
        self._mark = stored[MARK].float()
        self._weights = {name: each.bfloat16() for name, each in stored.items()}
        self._layers = sum(name.startswith("encoder") and name.endswith("fc1.weight") for name in stored)
        self.adapter: dict[str, Tensor] = {}
        self._earlier: dict[str, Tensor] = {}
        for name, matrix in stored.items():
            if name.endswith(("_proj.weight", "fc1.weight", "fc2.weight")) and ".layers." in name:
                (rows, columns), linear = matrix.shape, name.removesuffix(".weight")
                self.adapter[f"{linear}.down"] = nn.Parameter(
                    torch.randn(_RANK, columns) / (3 * columns) ** 0.5
                )
                self.adapter[f"{linear}.up"] = nn.Parameter(torch.zeros(rows, _RANK))

    def begin_with(self, shipped: dict[str, Tensor]) -> None:
        self._earlier = shipped
        for name, each in self.adapter.items():
            each.data.copy_(shipped[name] / _SCALE if name.endswith(".up") else shipped[name])

    def as_shipped(self, adapter: dict[str, Tensor], strength: float) -> dict[str, Tensor]:
        """That share of the way from where training began to where it got."""
        shipped = {MARK: self._mark}
        for name in (each.removesuffix(".up") for each in adapter if each.endswith(".up")):
            up, down = adapter[f"{name}.up"] * _SCALE * strength, adapter[f"{name}.down"]
            if self._earlier:
                up, down = _of_low_rank(
                    torch.cat([up, self._earlier[f"{name}.up"] * (1 - strength)], 1),
                    torch.cat([down, self._earlier[f"{name}.down"]]),
                )
            shipped |= {f"{name}.up": up.half().contiguous(), f"{name}.down": down.half().contiguous()}
        return shipped

    def encode(self, spectrograms: Sequence[Tensor]) -> tuple[Tensor, list[int]]:
        """All the frames, and how many each example has."""
        framed = [self._frames(each) for each in spectrograms]
        x, lengths = _padded(torch.cat(framed)), [len(each) for each in framed]
        for name in (f"encoder.layers.{index}" for index in range(self._layers)):
            normal = self._norm(x, f"{name}.self_attn_layer_norm")
            x = x + self._attend(f"{name}.self_attn", normal, lengths, normal, lengths)
            x = x + self._feed_forward(x, name)
        return self._norm(x, "encoder.layer_norm"), lengths

    def decode(self, sound: Tensor, frames: list[int], texts: Sequence[Sequence[Sequence[int]]]) -> Tensor:
        """A row for each token. An example has several texts, which see its sound and not each other."""
        tokens = [token for own in texts for text in own for token in text]
        places = [place for own in texts for text in own for place in range(len(text))]
        lengths = [sum(map(len, own)) for own in texts]
        masks = [
            torch.block_diag(*(torch.ones(len(text), len(text)).tril() for text in own)).bool()
            for own in texts
        ]
        weights = self._weights
        x = _padded(
            weights["decoder.embed_tokens.weight"][tokens] + weights["decoder.embed_positions.weight"][places]
        )
        for name in (f"decoder.layers.{index}" for index in range(self._layers)):
            normal = self._norm(x, f"{name}.self_attn_layer_norm")
            x = x + self._attend(f"{name}.self_attn", normal, lengths, normal, lengths, masks)
            normal = self._norm(x, f"{name}.encoder_attn_layer_norm")
            x = x + self._attend(f"{name}.encoder_attn", normal, lengths, sound, frames)
            x = x + self._feed_forward(x, name)
        return self._norm(x, "decoder.layer_norm")

    def log_probabilities(self, rows: Tensor, tokens: list[int], among: int | None = None) -> Tensor:
        """Of each row's token, `among` that many of the first in the vocabulary."""
        logits = F.linear(_padded(rows, 16), self._weights["decoder.embed_tokens.weight"][:among])[
            : len(rows)
        ]
        return -F.cross_entropy(logits.float(), torch.tensor(tokens), reduction="none")

    def _frames(self, spectrogram: Tensor) -> Tensor:
        """The two convolutions, as products of matrices, which take any length with no compiling."""
        x = spectrogram.T.bfloat16()
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            patches = F.pad(x, (0, 0, 1, 1)).unfold(0, 3, stride).flatten(1)
            matrix, bias = self._weights[f"{name}.weight"].flatten(1), self._weights[f"{name}.bias"]
            x = F.gelu(F.linear(_padded(patches, 32), matrix, bias)[: len(patches)])
        return x + self._weights["encoder.embed_positions.weight"][: len(x)]

    def _attend(
        self,
        name: str,
        x: Tensor,
        lengths: list[int],
        source: Tensor,
        source_lengths: list[int],
        masks: Sequence[Tensor] | None = None,
    ) -> Tensor:
        def apart(rows: Tensor, part: str, sizes: list[int]) -> list[Tensor]:
            heads = self._linear(rows, f"{name}.{part}_proj").float().view(1, len(rows), -1, _HEAD)
            return [each.transpose(1, 2) for each in heads.split([*sizes, len(rows) - sum(sizes)], 1)[:-1]]

        parts = apart(x, "q", lengths), apart(source, "k", source_lengths), apart(source, "v", source_lengths)
        mixed = [
            F.scaled_dot_product_attention(query, key, value, mask)[0].transpose(0, 1).flatten(1)
            for query, key, value, mask in zip(*parts, masks or [None] * len(lengths), strict=True)
        ]
        return self._linear(_padded(torch.cat(mixed).bfloat16()), f"{name}.out_proj")

    def _feed_forward(self, x: Tensor, name: str) -> Tensor:
        wide = self._linear(self._norm(x, f"{name}.final_layer_norm"), f"{name}.fc1")
        return self._linear(F.gelu(wide), f"{name}.fc2")

    def _linear(self, x: Tensor, name: str) -> Tensor:
        down, up = self.adapter[f"{name}.down"].bfloat16(), (_SCALE * self.adapter[f"{name}.up"]).bfloat16()
        return _AdaptedLinear.apply(
            x, self._weights[f"{name}.weight"], self._weights.get(f"{name}.bias"), down, up
        )

    def _norm(self, x: Tensor, name: str) -> Tensor:
        return F.layer_norm(x, x.shape[-1:], self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])


class _AdaptedLinear(torch.autograd.Function):
    """Adds the adapter to the matrix, not to its far larger output, and skips the matrix's gradient."""

    @staticmethod
    def forward(
        context: Any, x: Tensor, matrix: Tensor, bias: Tensor | None, down: Tensor, up: Tensor
    ) -> Tensor:
        whole = torch.addmm(matrix, up, down)
        context.save_for_backward(x, whole, down, up)
        return F.linear(x, whole, bias)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor | None, ...]:
        x, whole, down, up = context.saved_tensors
        onward = gradient @ whole if context.needs_input_grad[0] else None
        return onward, None, None, (gradient @ up).T @ x, ((x @ down.T).T @ gradient).T


def _of_low_rank(up: Tensor, down: Tensor) -> tuple[Tensor, Tensor]:
    """The factors of the adapter's size whose product is nearest to that of these."""
    (left, left_mix), (right, right_mix) = torch.linalg.qr(up), torch.linalg.qr(down.T)
    rows, sizes, columns = torch.linalg.svd(left_mix @ right_mix.T)
    roots = sizes[:_RANK].sqrt()
    return left @ rows[:, :_RANK] * roots, roots[:, None] * columns[:_RANK] @ right.T


def _padded(rows: Tensor, multiple: int = _ROWS) -> Tensor:
    return F.pad(rows, (0, 0, 0, -len(rows) % multiple))

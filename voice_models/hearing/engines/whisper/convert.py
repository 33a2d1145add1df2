"""Adds the adapter to Whisper's published weights, and turns them into CTranslate2's 8-bit format.

CTranslate2's own converter needs PyTorch.
"""

import hashlib
import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open
from safetensors.numpy import load_file

from voice_models.downloads import cache_folder, move_into_place
from voice_models.hearing.config import HearingError

MARK = "decoder.layer_norm.weight"  # An adapter holds a copy of this, to show which Whisper it was made for.


@contextmanager
def converted(folder: Path, adapter: Path | None) -> Iterator[Path]:
    """The converted model's folder, until the block ends. It is kept for next time if the cache allows."""
    sources = [path.resolve() for path in (folder / "model.safetensors", adapter) if path]
    identity = repr([(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in sources])
    kept = cache_folder() / "whisper-int8" / hashlib.sha256(identity.encode()).hexdigest()[:16]
    if kept.is_dir():
        yield kept
        return
    try:
        kept.parent.mkdir(parents=True, exist_ok=True)
        scratch = tempfile.TemporaryDirectory(dir=kept.parent)
    except OSError:
        scratch = tempfile.TemporaryDirectory()
    with scratch:
        fresh = Path(scratch.name) / "model"
        fresh.mkdir()
        _spec(folder, adapter).save(str(fresh))
        with suppress(OSError):  # Another process got there first, or the cache is read-only.
            fresh = move_into_place(fresh, kept)
        yield fresh


def _spec(folder: Path, adapter: Path | None) -> Any:
    shape, tokeniser = (
        json.loads((folder / f"{name}.json").read_bytes()) for name in ("config", "tokenizer")
    )
    spec = WhisperSpec(
        *(
            shape[f"{half}_{size}"]
            for half in ("encoder", "decoder")
            for size in ("layers", "attention_heads")
        )
    )
    weights = _Weights(folder / "model.safetensors", adapter)
    weights.fill_encoder(spec.encoder)
    weights.fill_decoder(spec.decoder)
    ids = tokeniser["model"]["vocab"] | {token["content"]: token["id"] for token in tokeniser["added_tokens"]}
    tokens = sorted(ids, key=ids.__getitem__)
    times = [f"<|{step * 0.02:.2f}|>" for step in range(shape["vocab_size"] - len(tokens))]
    spec.register_vocabulary(tokens + times)
    spec.config.suppress_ids = shape.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = shape.get("begin_suppress_tokens") or []
    spec.config.alignment_heads = [(0, 0)]  # Scoring a text needs one, though its timings go unused.
    spec.validate()
    spec.optimize(quantization="int8")
    return spec


class _Weights:
    def __init__(self, path: Path, adapter: Path | None) -> None:
        self._path, self._adapter = path, load_file(adapter) if adapter else {}
        if adapter and not np.array_equal(self._adapter[MARK], self._get(MARK)):
            raise HearingError("hearing.other_whisper", folder=str(path.parent))

    def fill_encoder(self, encoder: Any) -> None:
        for name in ("conv1", "conv2"):
            convolution = getattr(encoder, name)
            convolution.weight = self._get(f"encoder.{name}.weight")
            convolution.bias = self._get(f"encoder.{name}.bias")
        self._fill_common(encoder, "encoder")

    def fill_decoder(self, decoder: Any) -> None:
        decoder.embeddings.weight = decoder.projection.weight = self._get("decoder.embed_tokens.weight")
        self._fill_common(decoder, "decoder")
        for index, layer in enumerate(decoder.layer):
            name = f"decoder.layers.{index}.encoder_attn"
            self._attention(layer.attention, name, ("q", "k v", "out"))

    def _fill_common(self, half: Any, name: str) -> None:
        half.position_encodings.encodings = self._get(f"{name}.embed_positions.weight")
        self._norm(half.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(half.layer):
            prefix = f"{name}.layers.{index}"
            self._attention(layer.self_attention, f"{prefix}.self_attn", ("q k v", "out"))
            self._norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")
            self._linear(layer.ffn.linear_0, [f"{prefix}.fc1"])
            self._linear(layer.ffn.linear_1, [f"{prefix}.fc2"])

    def _attention(self, attention: Any, name: str, fused: tuple[str, ...]) -> None:
        self._norm(attention.layer_norm, f"{name}_layer_norm")
        for linear, parts in zip(attention.linear, fused, strict=True):
            self._linear(linear, [f"{name}.{part}_proj" for part in parts.split()])

    def _linear(self, linear: Any, names: list[str]) -> None:
        matrices = [self._get(f"{name}.weight") + self._change(name) for name in names]
        linear.weight = np.concatenate(matrices)
        linear.bias = np.concatenate(
            [
                np.zeros(len(matrix), matrix.dtype) if name.endswith("k_proj") else self._get(f"{name}.bias")
                for name, matrix in zip(names, matrices, strict=True)
            ]
        )

    def _change(self, name: str) -> Any:
        if not self._adapter:
            return 0
        return np.matmul(self._adapter[f"{name}.up"], self._adapter[f"{name}.down"], dtype=np.float32)

    def _norm(self, norm: Any, name: str) -> None:
        norm.gamma, norm.beta = self._get(f"{name}.weight"), self._get(f"{name}.bias")

    def _get(self, name: str) -> Any:
        with safe_open(self._path, "numpy") as stored:  # Kept open, the file would count twice in memory.
            return stored.get_tensor(f"model.{name}").astype(np.float32, copy=False)

"""Puts each numerical library to work, and prints the results.

It is given MiniLM's folder, and a spare."""

import json
import platform
import sys

import ctranslate2
import numpy as np
import onnxruntime
from ctranslate2.specs import TransformerEncoderModelSpec, TransformerEncoderSpec

WIDTH = 16
random = np.random.default_rng(0)


def noise(*shape):
    return random.standard_normal(shape, np.float32) / 4


def encode_with_minilm(folder):
    ids = np.array([[101, 2040, 2003, 4142, 1029, 102]])
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    return onnxruntime.InferenceSession(f"{folder}/model_quantized.onnx").run(None, inputs)[0]


def encode_with_a_tiny_transformer(folder):
    """In 8 bits, as Whisper is run. Whisper itself would take minutes under emulation."""
    encoder = TransformerEncoderSpec(1, 2)
    attention, feed = encoder.layer[0].self_attention, encoder.layer[0].ffn
    encoder.embeddings[0].weight, attention.linear[0].weight = noise(3, WIDTH), noise(3 * WIDTH, WIDTH)
    for linear in (attention.linear[1], feed.linear_0, feed.linear_1):
        linear.weight = noise(WIDTH, WIDTH)
    for norm in (encoder.layer_norm, attention.layer_norm, feed.layer_norm):
        norm.gamma, norm.beta = 1 + noise(WIDTH), noise(WIDTH)
    model = TransformerEncoderModelSpec(encoder)
    model.register_vocabulary(["<unk>", "a", "b"])
    model.validate()
    model.optimize("int8")
    model.save(folder)
    encoded = ctranslate2.Encoder(folder, compute_type="int8").forward_batch([["a", "b", "a"]])
    return np.array(encoded.last_hidden_state)


results = {
    "numpy": np.abs(np.fft.rfft(noise(64, 64) @ noise(64, 64))),
    "onnxruntime": encode_with_minilm(sys.argv[1]),
    "ctranslate2": encode_with_a_tiny_transformer(sys.argv[2]),
}
print(json.dumps({"machine": platform.machine()} | {k: v.ravel().tolist() for k, v in results.items()}))

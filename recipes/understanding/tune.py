"""Tunes the English sentence encoder to tell requests apart, and writes the changes to its weights.

    pip install torch onnx
    python -m recipes.understanding.tune [--sentences 160000]

The encoder's own weights are frozen. Each of its matrices gains a change of low rank (LoRA: Hu and others,
2021), and one layer on top scores the labels. It takes about eight minutes on one core with bfloat16.
"""

import argparse
import hashlib
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
import onnx
import torch
from onnx.numpy_helper import to_array
from tokenizers import Tokenizer
from torch.nn import functional

from narrator.daemon.audio.interpreter import grammar_for
from narrator.requests.lessons import TUNING
from narrator.requests.templates import lines_of
from narrator.words.language import english
from recipes.stories import scrap, story_lines
from voice_models import downloads
from voice_models.understanding.classifier import columns_of, membership
from voice_models.understanding.encoder import MODEL_FILE
from voice_models.understanding.examples import Examples
from voice_models.understanding.labels import TALK, parts_of
from voice_models.understanding.meaning import sentence_of

RANK, HEADS, BATCH = 16, 12, 48
STEP, HEAD_STEP, SMOOTHING = 1.2e-3, 4e-3, 0.03
SCRAPS, BESIDE_TALK = 16_000, {"order": 0.7, "question": 0.3}
OFF_TOPIC = TUNING.parent / "examples" / "off_topic.toml"
LIMIT = 64  # The model's bytes stay within this, so that sums of their products can't overflow.


class TunedEncoder(torch.nn.Module):
    """The six layers of MiniLM, with the weights of the very file that users download."""

    def __init__(self, file: Path, parts: np.ndarray) -> None:
        super().__init__()
        self.content, graph = file.read_bytes(), onnx.load(file).graph
        arrays = {each.name: to_array(each) for each in graph.initializer}
        self.arrays = {name: torch.tensor(array) for name, array in arrays.items()}
        names = [
            node.input[1].removesuffix("_quantized") for node in graph.node if node.op_type == "MatMulInteger"
        ]
        self.offsets = [self.content.index(arrays[f"{name}_quantized"].tobytes()) for name in names]
        self.scales = [self.arrays[f"{name}_scale"] for name in names]
        self.matrices = [self.restored(name).bfloat16() for name in names]
        self.down = torch.nn.ParameterList(torch.randn(len(m), RANK) / len(m) ** 0.5 for m in self.matrices)
        self.up = torch.nn.ParameterList(torch.zeros(RANK, m.shape[1]) for m in self.matrices)
        self.words, self.places, self.types = (
            self.restored(f"embeddings.{each}_embeddings.weight")
            for each in ("word", "position", "token_type")
        )
        self.member = torch.tensor(membership(parts))
        self.head = torch.nn.Parameter(torch.zeros(self.member.shape[1], self.words.shape[1] + 1))

    def restored(self, name: str) -> torch.Tensor:
        whole, zero, scale = (
            self.arrays[f"{name}_{each}"].float() for each in ("quantized", "zero_point", "scale")
        )
        return (whole - zero) * scale

    def normed(self, vectors: torch.Tensor, name: str) -> torch.Tensor:
        weight, bias = (self.arrays[f"{name}.LayerNorm.{each}"] for each in ("weight", "bias"))
        return functional.layer_norm(vectors.float(), weight.shape, weight, bias, 1e-12)

    def through(self, vectors: torch.Tensor, matrix: int, name: str) -> torch.Tensor:
        flat = vectors.bfloat16().flatten(0, 1)
        change = torch.addmm(
            self.arrays[f"{name}.bias"].bfloat16(),
            flat @ self.down[matrix].bfloat16(),
            self.up[matrix].bfloat16(),
        )
        return torch.addmm(change, flat, self.matrices[matrix]).unflatten(0, vectors.shape[:2])

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        """`ids` are sentences of one length, so nothing is padded."""
        vectors = self.normed(self.words[ids] + self.places[: ids.shape[1]] + self.types[0], "embeddings")
        vectors = vectors * (torch.rand(*ids.shape, 1) > 0.03)  # A word lost now and then.
        for first in range(0, len(self.matrices), 6):
            layer = f"encoder.layer.{first // 6}"
            query, key, value = (
                self.through(vectors, first + at, f"{layer}.attention.self.{name}")
                .float()
                .unflatten(2, (HEADS, -1))
                .transpose(1, 2)
                for at, name in enumerate(("query", "key", "value"))
            )
            attended = (
                (torch.softmax(query @ key.transpose(2, 3) / query.shape[3] ** 0.5, 3) @ value)
                .transpose(1, 2)
                .flatten(2)
            )
            output = f"{layer}.attention.output"
            vectors = self.normed(vectors + self.through(attended, first + 3, f"{output}.dense"), output)
            wide = functional.gelu(self.through(vectors, first + 4, f"{layer}.intermediate.dense"))
            vectors = self.normed(
                vectors + self.through(wide, first + 5, f"{layer}.output.dense"), f"{layer}.output"
            )
        meaning = functional.pad(functional.dropout(vectors.mean(1), 0.1), (0, 1), value=1)
        return meaning @ self.head.T @ self.member.T

    def save(self, file: Path, labels: list[str]) -> None:
        arrays = {"head": self.member @ self.head}
        for number, (down, up, scale) in enumerate(zip(self.down, self.up, self.scales, strict=True)):
            arrays |= {f"down{number}": down, f"up{number}": up / scale}
        np.savez_compressed(
            file,
            labels=labels,
            offsets=self.offsets,
            limit=LIMIT,
            sha256=hashlib.sha256(self.content).hexdigest(),
            **{name: array.detach().half().numpy() for name, array in arrays.items()},
        )


def labelled(examples: Examples) -> list[tuple[str, str]]:
    written = dict.fromkeys((sentence_of(each.tokens), each.label) for each in examples.sentences)
    chance, taken = Random(0), {text for text, _ in written}
    scraps = [(text, TALK) for text in scraps_of_stories(examples, chance) if text not in taken]
    return [*written, *scraps, *beside_talk(examples, chance)]


def scraps_of_stories(examples: Examples, chance: Random) -> list[str]:
    """Without them, whatever is nearest to a request is taken for one."""
    lines = story_lines(english())
    drawn = (examples.tokens_of(scrap(lines, chance)) for _ in range(SCRAPS))
    # One with a role or a number in it is too much about the game.
    return sorted({sentence_of(each) for each in drawn if each and not any(token.values for token in each)})


def beside_talk(examples: Examples, chance: Random) -> Iterator[tuple[str, str]]:
    """The same talk with and without a request: "the soup is burning, pause" asks for a pause."""
    lines = lines_of(tomllib.loads(OFF_TOPIC.read_text(encoding="utf-8"))["none"])
    talk = [sentence_of(examples.tokens_of(line)) for line in lines]
    for kind, share in BESIDE_TALK.items():
        for request in examples.of_kind(kind):
            if chance.random() < share / len(request.tokens):  # A short one is the most easily drowned.
                aside, more = chance.choices(talk, k=2)
                yield " ".join(chance.sample([sentence_of(request.tokens), aside], 2)), request.label
                yield chance.choice((aside, aside, f"{aside} {more}")), TALK


def batches(sentences: list[tuple[list[int], int]], count: int) -> list[list[tuple[list[int], int]]]:
    """About `count` sentences. Rare labels are drawn more often than their share."""
    chance, sizes = Random(0), Counter(label for _, label in sentences)
    weights = [sizes[label] ** -0.25 for _, label in sentences]
    scale, by_length = count / sum(weights), defaultdict(list)
    for sentence, weight in zip(sentences, weights, strict=True):
        by_length[len(sentence[0])] += [sentence] * int(weight * scale + chance.random())
    found = []
    for alike in by_length.values():
        chance.shuffle(alike)
        found += [alike[at : at + BATCH] for at in range(0, len(alike), BATCH)]
    return chance.sample(found, len(found))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--sentences", type=int, default=160_000, help="How many to learn from, with repeats."
    )
    options = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    folder, lessons = (
        downloads.fetch_model("minilm", lambda done, due: None),
        grammar_for(english(), afresh=True),
    )
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.padding = None
    encode = tokenizer.compile().encode
    examples = labelled(Examples(lessons))
    labels = {label: row for row, label in enumerate(dict.fromkeys(label for _, label in examples))}
    model = TunedEncoder(
        folder / MODEL_FILE, columns_of({label: parts_of(label, lessons["utterances"]) for label in labels})
    )
    drawn = batches([(list(encode(text).ids), labels[label]) for text, label in examples], options.sentences)
    groups = [{"params": [*model.down, *model.up], "lr": STEP}, {"params": [model.head], "lr": HEAD_STEP}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / 100, 1 - step / len(drawn))
    )
    losses = []
    for step, batch in enumerate(drawn, 1):
        ids, wanted = (torch.tensor(each) for each in zip(*batch, strict=True))
        loss = functional.cross_entropy(model(ids), wanted, label_smoothing=SMOOTHING)
        optimiser.zero_grad()
        (loss * len(batch) / BATCH).backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 2)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 100 == 0:
            print(f"{step} of {len(drawn)}: loss {np.mean(losses[-100:]):.3f}", flush=True)
    model.save(TUNING, list(labels))


if __name__ == "__main__":
    main()

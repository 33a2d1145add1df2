"""Fits the adapter, on one core. It keeps a checkpoint every few minutes, with an adapter to try."""

import filecmp
import shutil
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor

from recipes.hearing import clips
from recipes.hearing.distortion import distorted
from recipes.hearing.examples import Example, ExampleMaker
from recipes.hearing.network import Network
from voice_models.hearing.config import spelt_words
from voice_models.hearing.engines.whisper.prompts import Prompts
from voice_models.hearing.engines.whisper.spectrogram import spectrogram

_BATCH, _STEPS_A_CHECKPOINT = 14, 100
_PEAK_RATE, _WARM_UP = 6e-4, 60
_COOLING = 0.65  # The rate falls to nothing over this last share of the steps.
_AVERAGING = 0.99  # What is shipped is a running average of the weights.
# Training has few real voices, and makes Whisper forget the rest. With only this share of what a round has
# learnt, the adapter still does its job, and hears a stranger better.
_STRENGTH, _FURTHER_STRENGTH = 0.7, 0.5
_USUAL_TOKENS = 7  # Each token of a shorter transcript counts for more, and of a longer one for less.
# A room holds far more talk than calls, and a call is looked at many times before it has finished.
_WARINESS = {"called": 2.0, "finished": 1.5}
_WEIGHTS = {"called": 3.0, "finished": 1.5, "text": 1.0}


def train(folder: Path, corpus: Path, work: Path, steps: int, earlier: Path | None) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    checkpoint, begun_with = work / "checkpoint.pt", work / "begun-with.safetensors"
    network, prompts = Network(folder), {code: Prompts(folder, code) for code in ("en", "es", "ru")}
    # A copy is kept, so that training that is resumed knows where it began.
    if earlier and not checkpoint.exists():
        shutil.copyfile(earlier, begun_with)
    elif earlier and not (begun_with.exists() and filecmp.cmp(earlier, begun_with, shallow=False)):
        raise SystemExit(f"{checkpoint} did not begin with {earlier}. Move it away to start a new round.")
    if begun_with.exists():
        network.begin_with(load_file(begun_with))
    weights = list(network.adapter.values())
    optimiser = torch.optim.AdamW(weights, betas=(0.9, 0.98), weight_decay=0.1, fused=True)
    done, average = 0, {name: each.detach().clone() for name, each in network.adapter.items()}
    if checkpoint.exists():
        done, adapter, average, state = torch.load(checkpoint)
        optimiser.load_state_dict(state)
        for name, each in network.adapter.items():
            each.data.copy_(adapter[name])
    while done < steps:
        # Clips are read again each time, so that training may begin while voices are still speaking.
        chance, began, tally = Random(done), time.monotonic(), defaultdict(list)
        maker = ExampleMaker(corpus, clips.kept(work), chance)
        for step in range(done + 1, min(done + _STEPS_A_CHECKPOINT, steps) + 1):
            share = min(step / _WARM_UP, 1, (steps + 1 - step) / (_COOLING * steps))
            optimiser.param_groups[0]["lr"] = _PEAK_RATE * share
            losses = _losses(network, prompts, [maker.make() for _ in range(_BATCH)], chance)
            (sum(_WEIGHTS[name] * each.sum() for name, each in losses.items()) / _BATCH).backward()
            torch.nn.utils.clip_grad_norm_(weights, 5.0)
            optimiser.step()
            optimiser.zero_grad()
            for name, each in network.adapter.items():
                average[name].lerp_(each.detach(), max(1 - _AVERAGING, 8 / (step + 8)))
            for name, each in losses.items():
                tally[name] += each.tolist()
        done = step
        torch.save((done, network.adapter, average, optimiser.state_dict()), checkpoint.with_suffix(".part"))
        checkpoint.with_suffix(".part").replace(checkpoint)
        save_file(
            network.as_shipped(average, _FURTHER_STRENGTH if begun_with.exists() else _STRENGTH),
            work / "adapter.safetensors",
        )
        means = "  ".join(f"{name} {fmean(each):.3f}" for name, each in tally.items())
        print(f"step {done}  {means}  {time.monotonic() - began:.0f} s", flush=True)


def _losses(
    network: Network, prompts: dict[str, Prompts], batch: list[Example], chance: Random
) -> dict[str, Tensor]:
    """The negative log likelihood of each answer, and of each transcript's tokens."""
    texts, rows, targets, at = [], [], [], 0
    answers: dict[str, list[tuple[slice, bool]]] = {"called": [], "finished": []}
    written_rows, written, shares = [], [], []
    for example in batch:
        own, prompter = [], prompts[example.language]
        for question in example.questions:
            given, opening = prompter.verdict(question.wake)
            scored = opening[:-1] if question.finished is None else opening
            own.append([*given, prompter.untimed, *scored[:-1]])
            comma_ends = len(targets) + len(opening) - 1
            answers["called"].append((slice(len(targets), comma_ends), question.called))
            if question.finished is not None:
                answers["finished"].append((slice(comma_ends, comma_ends + 1), question.finished))
            at += len(own[-1])
            rows += range(at - len(scored), at)
            targets += scored
        if example.text is not None:
            given, opening = prompter.transcript(example.questions[0].wake, example.names)
            words = prompter.tokens("".join(f" {word}" for word in spelt_words(example.text)))
            own.append([*given, prompter.untimed, *opening, *words])
            at += len(own[-1])
            written_rows += range(at - len(words) - 1, at)
            written += [*words, prompter.end]
            shares += [(_USUAL_TOKENS / (len(words) + 1)) ** 0.5] * (len(words) + 1)
        texts.append(own)
    sound, frames = network.encode(
        [torch.from_numpy(distorted(spectrogram(each.sound), chance)) for each in batch]
    )
    decoded = network.decode(sound, frames, texts)
    # CTranslate2 weighs a given text against the other text tokens alone, which come before the special ones.
    scores = network.log_probabilities(decoded[rows], targets, among=prompter.end)
    losses = {}
    if written:
        losses["text"] = -network.log_probabilities(decoded[written_rows], written) * torch.tensor(shares)
    for name, asked in answers.items():
        if asked:
            yes = torch.stack([scores[tokens].sum() for tokens, _ in asked])
            no = torch.log(1e-6 - torch.expm1(yes))
            losses[name] = -torch.where(
                torch.tensor([truth for _, truth in asked]), yes, no * _WARINESS[name]
            )
    return losses

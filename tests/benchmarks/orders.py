"""Real people's coffee orders in a kitchen: `python -m tests.benchmarks.orders --corpus DIR`.

They go through the listener's own recogniser and the understander's own slot matcher, which are told the
menu as they are told the game's words. An order is right if every slot is, and no other was filled.
"""

import argparse
import json
import os
from pathlib import Path

from voice_models.hearing.ears import ONE_THREAD

os.environ.update(ONE_THREAD)  # As in live play. It must be set before numpy loads.

import numpy as np

from narrator.daemon.audio.hearing_setup import ears_config
from narrator.words.language import english
from recipes.hearing.corpus import files, read
from tests.benchmarks.hearing_corpus import PARTS, sample, seeded
from tests.support.models import real_model
from voice_models.hearing.engines import choice
from voice_models.hearing.recogniser import Call, Expect
from voice_models.understanding.slots import SlotMatcher
from voice_models.understanding.spelling import Spelling

DECIBELS = (6, 12, 24)
FRAME = 2048
SENSE = 2.0  # Log odds for each slot filled.


def loudest(audio):
    """The power of the loudest frame, by which that benchmark's makers scale their noise."""
    return float((audio[: len(audio) // FRAME * FRAME].reshape(-1, FRAME) ** 2).sum(axis=1).max())


def mixed(path, kitchen, decibels):
    speech = read(path)
    start = seeded("order", path.name, decibels).integers(len(kitchen) - len(speech))
    noise = kitchen[start : start + len(speech)]
    return speech + noise * (loudest(speech) / loudest(noise) / 10 ** (decibels / 10)) ** 0.5


def names(menu):
    """The menu's words, which are given as the players' names are."""
    words = (word for values in menu.values() for value in values for word in value.split())
    return list(dict.fromkeys(word for word in words if len(word) > 2))


def understood(guesses, matcher):
    """As the listener favours a guess that makes sense, this favours one that fills more slots."""

    def reading(guess):
        slots = {match.kind: match.value for match in reversed(matcher.find(guess.text, heard=True))}
        return guess.score + SENSE * len(slots), guess.text, slots

    return max(map(reading, guesses), key=lambda each: each[0])[1:]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="takes every Nth order")
    parser.add_argument("--decibels", type=int, action="append")
    parser.add_argument("--part", choices=PARTS, default="report")
    parser.add_argument("--whisper-model", type=Path, help="a folder that may hold another adapter")
    options = parser.parse_args()
    folder = options.corpus / "orders"
    labels, menu = (json.loads((folder / name).read_bytes()) for name in ("labels.json", "slots.json"))
    kitchen = read(options.corpus / "noise" / "kitchen.flac")
    config = ears_config(english(), folders={"whisper": options.whisper_model or real_model("whisper")})
    recogniser = choice.load_engine("whisper", config)
    vocabulary = {slot: {value: [value] for value in values} for slot, values in menu.items()}
    vocabulary["numberOfShots"]["single shot"] += [
        "a single shot"
    ]  # The game's spelling makes that a number.
    matcher = SlotMatcher(vocabulary, Spelling(**config.grammar["spelling"]))
    orders, percent = (
        sample([path.name for path in files(options.corpus, options.part, "orders")], options.every),
        {},
    )
    for decibels in options.decibels or DECIBELS:
        right = 0
        for name in orders:
            audio = mixed(folder / name, kitchen, decibels).astype(np.float32)
            text, slots = understood(
                recogniser.transcribe(audio, Call(0, Expect.ANYONE), names(menu)), matcher
            )
            right += slots == labels[name]
            if slots != labels[name]:
                print(f'{decibels} dB, {name}: "{text}" differs in {slots.items() ^ labels[name].items()}')
        percent[str(decibels)] = round(100 * right / len(orders), 1)
    print(json.dumps({"percent_right": percent}))


if __name__ == "__main__":
    main()

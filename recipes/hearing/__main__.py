"""Trains Whisper's adapter: `python -m recipes.hearing --corpus DIR --work DIR [STEP...]`.

Each step keeps its work in the work folder, and goes on from there when it is run again.
docs/hearing.md says what it needs and how long it takes.
"""

import argparse
import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

from voice_models.hearing.ears import ONE_THREAD

os.environ.update(ONE_THREAD)  # It must be set before numpy loads.

from filelock import FileLock, Timeout

from recipes.hearing import clips, voices
from tests.support.models import real_model

# A round is one batch for each of these.
_KOKORO_ROUND, _KOKORO_ROUNDS = ("en", "es", "en", "ru", "en", "es", "en", "en", "es", "en"), 5
_PLAIN_BATCHES = ("en",) * 10 + ("es",) * 4 + ("ru",) * 3


def speak(options: argparse.Namespace) -> None:
    """Several of these may run at once, one for each core."""

    def by_kokoro(make: Callable[..., Iterator[clips.Clip]]) -> Callable[..., Iterator[clips.Clip]]:
        return lambda language, chance: make(voices.quick_kokoro(options.work), language, chance)

    for name, languages, make in (
        ("plain", _PLAIN_BATCHES, clips.spoken_plainly),
        ("kokoro", _KOKORO_ROUND * _KOKORO_ROUNDS, by_kokoro(clips.spoken_by_kokoro)),
        ("accents", ("en", "en"), by_kokoro(clips.wake_word_in_many_accents)),
    ):
        for number, language in enumerate(languages):
            path = options.work / f"{name}-{number:03}-{language}.clips"
            try:
                with FileLock(path.with_suffix(".lock"), timeout=0):
                    clips.keep(path, partial(make, language, Random(path.name)))
            except Timeout:
                continue


def label(options: argparse.Namespace) -> None:
    from recipes.hearing import people

    clips.keep(options.work / "people.clips", partial(people.spoken_by_people, options.corpus))


def train(options: argparse.Namespace) -> None:
    from recipes.hearing import training

    training.train(
        options.whisper_model or real_model("whisper"), options.corpus, options.work, options.steps
    )


STEPS = {"speak": speak, "label": label, "train": train}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="STEP", help=f"of {', '.join(STEPS)}; default all")
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--steps", type=int, default=4100, help="of training")
    parser.add_argument("--whisper-model", type=Path, help="another Whisper to adapt")
    options = parser.parse_args()
    if unknown := set(options.names) - set(STEPS):
        parser.error(f"there is no step {', '.join(unknown)}")
    options.work.mkdir(parents=True, exist_ok=True)
    for name in options.names or STEPS:
        STEPS[name](options)


if __name__ == "__main__":
    main()

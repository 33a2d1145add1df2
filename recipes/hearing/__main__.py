"""Trains Whisper's adapter: `python -m recipes.hearing --corpus DIR --work DIR [STEP...]`.

Each step keeps its work in the work folder, and goes on from there when it is run again.
docs/hearing.md says what it needs and how long it takes.
"""

import argparse
import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from voice_models.hearing.ears import ONE_THREAD

os.environ.update(ONE_THREAD)  # It must be set before numpy loads.

from filelock import FileLock, Timeout

from recipes.hearing import clips, voices
from tests.support.models import real_model

_KOKORO = [("kokoro", language) for language in ("en", "es", "en", "en", "ru", "en", "en", "es", "en", "en")]
_PLAIN = [("plain", language) for language in ("en", "ru", "en", "es", "en")]
_PIPER = ("piper", "en")
# Every kind of voice comes early, so that training can begin after the first round.
_EARLY_ROUND = [("accents", "en"), *_PLAIN, _PIPER, _PIPER, *_KOKORO]
_BATCHES = _EARLY_ROUND * 4 + [_PIPER, *_KOKORO] * 3


def speak(options: argparse.Namespace) -> None:
    """Several of these may run at once, one for each core."""
    for number, (name, language) in enumerate(_BATCHES):
        path = options.work / f"{number:03}-{name}-{language}.clips"
        try:
            with FileLock(path.with_suffix(".lock"), timeout=0):
                clips.keep(path, partial(_spoken, name, language, Random(path.name), options.work))
        except Timeout:
            continue


def _spoken(name: str, language: str, chance: Random, work: Path) -> Iterator[clips.Clip]:
    kokoro = partial(voices.KokoroSpeaker, work, language, chance)
    match name:
        case "plain":
            return clips.spoken_plainly(language, chance)
        case "accents":
            return clips.wake_word_in_many_accents(kokoro, chance)
        case "piper":
            return clips.spoken_naturally("piper", partial(voices.PiperSpeaker, chance), language, chance)
    return clips.spoken_naturally("kokoro", kokoro, language, chance)


def label(options: argparse.Namespace) -> None:
    from recipes.hearing import people

    clips.keep(options.work / "people.clips", partial(people.spoken_by_people, options.corpus))


def train(options: argparse.Namespace) -> None:
    from recipes.hearing import training

    whisper = options.whisper_model or real_model("whisper")
    training.train(whisper, options.corpus, options.work, options.steps, options.begin_with)


STEPS = {"speak": speak, "label": label, "train": train}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="STEP", help=f"of {', '.join(STEPS)}; default all")
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--work", type=Path, required=True)
    parser.add_argument("--steps", type=int, default=3400, help="of training")
    parser.add_argument("--whisper-model", type=Path, help="another Whisper to adapt")
    parser.add_argument("--begin-with", type=Path, metavar="ADAPTER", help="an adapter to train further")
    options = parser.parse_args()
    if unknown := set(options.names) - set(STEPS):
        parser.error(f"there is no step {', '.join(unknown)}")
    options.work.mkdir(parents=True, exist_ok=True)
    for name in options.names or STEPS:
        STEPS[name](options)


if __name__ == "__main__":
    main()

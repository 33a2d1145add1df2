"""Trains Whisper's adapter: `python -m recipes.hearing --corpus DIR --work DIR [STEP...]`.

Each step keeps its work in the work folder, and goes on from there when it is run again.
Several `speak` steps may share the work, one for each core.
docs/hearing.md says what it needs and how long it takes.
"""

import argparse
import os
from functools import partial
from pathlib import Path
from random import Random

from voice_models.hearing.ears import ONE_THREAD

os.environ.update(ONE_THREAD)  # It must be set before numpy loads.

from recipes.hearing import clips, voices
from recipes.hearing.close_calls import close_call
from recipes.hearing.sentences import Writer
from tests.support.models import real_model

_KOKORO = [("kokoro", language) for language in ("en", "es", "en", "en", "ru", "en", "en", "es", "en", "en")]
_PLAIN = [("plain", language) for language in ("en", "ru", "en", "es", "en")]
_PIPER = ("piper", "en")
# Batches of a kind of voice in a language. Every kind comes early, so that training can begin soon.
_REQUESTS = [("accents", "en"), *_PLAIN, _PIPER, _PIPER, *_KOKORO] * 4 + [_PIPER, *_KOKORO] * 3
_CLOSE_CALLS = [*_PLAIN[:4], _PIPER, *_KOKORO, *[("kokoro", "en")] * 2] * 5


def speak(options: argparse.Namespace) -> None:
    requests = [(number, "", *batch) for number, batch in enumerate(_REQUESTS)]
    close_calls = [(number, "close-", *batch) for number, batch in enumerate(_CLOSE_CALLS)]
    for number, prefix, name, language in sorted(requests + close_calls):
        write = close_call if prefix else partial(Writer.script, hard_words=name == "plain")
        _speak_batch(options.work / f"{prefix}{number:03}-{name}-{language}.clips", name, language, write)


def _speak_batch(path: Path, name: str, language: str, write: clips.Write) -> None:
    # A further round, in a new folder, hears new words.
    chance = Random(f"{path.resolve().parent.name}/{path.name}")
    kokoro = partial(voices.KokoroSpeaker, path.parent, language, chance)
    piper = partial(voices.PiperSpeaker, chance)
    makers = {
        "plain": partial(clips.spoken_plainly, write, language, chance),
        "accents": partial(clips.wake_word_in_many_accents, kokoro, chance),
        "piper": partial(clips.spoken_naturally, "piper", piper, write, language, chance),
        "kokoro": partial(clips.spoken_naturally, "kokoro", kokoro, write, language, chance),
    }
    clips.keep(path, makers[name])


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

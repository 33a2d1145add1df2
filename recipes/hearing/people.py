"""Clips of real people, from the corpus's training part. Where it gives no words, models label them."""

import gzip
import json
import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import av
import numpy as np

from recipes.hearing.clips import Clip
from recipes.hearing.corpus import files, powers, read, rms, trimmed
from recipes.hearing.sentences import DICTIONARY, writer_for
from recipes.hearing.word_times import TimedWord, timed_words
from tests.support.models import real_model
from voice_models.hearing.config import RATE, bare_words
from voice_models.hearing.engines.whisper.model import Whisper
from voice_models.hearing.engines.whisper.prompts import Prompt
from voice_models.hearing.tape import Audio

_RUSSIAN_SOUNDS = Path("/usr/share/asterisk/sounds/ru")
_RUSSIAN_TEXTS = Path("/usr/share/doc/asterisk-core-sounds-ru/core-sounds-ru.txt.gz")
_NUMBERS = {"8": "eight", "12": "twelve", "16": "sixteen", "20": "twenty"}


def spoken_by_people(corpus: Path) -> Iterator[Clip]:
    for folder in sorted((corpus / "wake").iterdir()):
        for path in files(corpus, "train", f"wake/{folder.name}"):
            yield _wake(trimmed(read(path)), folder.name, "en", whole=True)
    for folder in sorted((corpus / "words").iterdir()):
        for path in files(corpus, "train", f"words/{folder.name}"):
            yield Clip(_to_its_end(trimmed(read(path))), "request", "en", "real", folder.name)
    for path in sorted((corpus / "requests").glob("*.flac")):
        yield Clip(trimmed(read(path)), "request", "en", "real", path.stem.replace("-", " "))
    yield from _orders(corpus)
    for path in files(corpus, "train", "speech"):
        words = timed_words(audio := read(path))
        yield from _cut_words(audio, words)
        yield from _scraps(audio, words, Random(path.name))
    yield from _russian_prompts()


def _to_its_end(word: Audio) -> Audio:
    """Many of these recordings are noisy enough to seem to go on after the word."""
    power = powers(word)
    return word[: (np.flatnonzero(power > power.max() / 100)[-1] + 12) * 160]


def _wake(audio: Audio, text: str, language: str, whole: bool) -> Clip:
    """It is not `whole` if it was cut out of a sentence."""
    rhymes = writer_for(language).rhymes(text)
    return Clip(audio / rms(audio), "wake", language, "real", "", text, (0, len(audio)), [], whole, rhymes)


@cache
def _english() -> set[str]:
    return set(DICTIONARY.read_text(encoding="utf-8").lower().split())


def _cut_words(audio: Audio, words: list[TimedWord]) -> Iterator[Clip]:
    """As wake words. Without them, few real voices would ever call the narrator, and by only two names."""
    for first, last in [*zip(words, words, strict=True), *pairwise(words)]:
        texts = list(dict.fromkeys([first.text, last.text]))
        if (
            _english() >= set(texts)
            and min(map(len, texts)) >= 4
            and 0.4 < (last.end - first.start) / RATE < 1.1
        ):
            yield _wake(audio[first.start : last.end], " ".join(texts), "en", whole=False)


def _scraps(audio: Audio, words: list[TimedWord], chance: Random) -> Iterator[Clip]:
    for _ in range(len(words) // 2):
        first = chance.randrange(len(words))
        scrap = words[first : first + chance.choice((1, 1, 2, 3, 4, 5, 6, 7, 9))]
        start, end = scrap[0].start, scrap[-1].end
        speech, text = audio[start:end], " ".join(word.text for word in scrap)
        if 0.3 < len(speech) / RATE < 4 and len(text) > 3:
            yield Clip(
                speech / rms(speech),
                "scrap",
                "en",
                "real",
                text,
                gaps=[at - start for _, at, _ in scrap[1:]],
            )


def _orders(corpus: Path) -> Iterator[Clip]:
    """Those whose transcript agrees with the corpus's own labels."""
    labels, menu = (
        json.loads((corpus / "orders" / name).read_bytes()) for name in ("labels.json", "slots.json")
    )
    whisper = Whisper(real_model("whisper"), "en", None)
    hints = sorted({word for values in menu.values() for value in values for word in value.split()})
    prompt = Prompt(whisper.prompts.verdict(", ".join(hints)).given, [])
    for path in files(corpus, "train", "orders"):
        audio = read(path)
        guess, *_ = whisper.guesses(np.pad(audio, (0, 30 * RATE - len(audio))), prompt, 3, 50)
        text = " ".join(_NUMBERS.get(word, word) for word in bare_words(guess.text).split())
        if all(value in text for value in labels[path.name].values()):
            yield Clip(trimmed(audio), "request", "en", "real", text)
        yield from _cut_words(audio, timed_words(audio))


def _russian_prompts() -> Iterator[Clip]:
    """One real speaker, since no synthetic Russian here is good."""
    listing = gzip.decompress(_RUSSIAN_TEXTS.read_bytes()).decode()
    for name, text in re.findall(r"^([\w/-]+): ([Ѐ-ӿ ,.…!?-]{4,70})$", listing, re.MULTILINE):
        if (path := _RUSSIAN_SOUNDS / f"{name}.g722").exists():
            with av.open(path) as sound:
                audio = trimmed(np.concatenate([np.float32(each.to_ndarray()[0]) for each in sound.decode()]))
            words = bare_words(text)
            yield Clip(audio, "request", "ru", "real", words)
            if " " not in words and 5 < len(words) < 12:
                yield _wake(audio, words, "ru", whole=True)

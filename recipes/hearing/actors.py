"""Clips of actors in conversation. A line is used if two recognisers agree on its words."""

from collections.abc import Iterator
from functools import cache
from random import Random

import numpy as np
from rapidfuzz.distance.Indel import normalized_similarity as likeness

from recipes.hearing import games
from recipes.hearing.clips import Clip
from recipes.hearing.corpus import trimmed
from recipes.hearing.dialogue import TimedWord, clips_of
from recipes.hearing.sentences import writer_for
from recipes.hearing.word_times import timed_words
from tests.support.models import real_model
from voice_models.hearing.config import RATE
from voice_models.hearing.engines.whisper.model import Whisper
from voice_models.hearing.engines.whisper.prompts import ANYONE
from voice_models.hearing.engines.whisper.recogniser import ADAPTER
from voice_models.hearing.tape import Audio

BATCHES = 30
_SHORTEST, _LONGEST = 0.25, 3.6  # Seconds of a line.
_MARGIN = RATE // 10  # Of silence, that the recognisers hear around it.
_LEAST_SCORE, _AGREEMENT = -2.0, 0.88


def spoken_by_actors(batch: int) -> Iterator[Clip]:
    for recording in _shuffled()[batch::BATCHES]:
        if _SHORTEST < len(audio := trimmed(recording())) / RATE < _LONGEST and (words := _agreed(audio)):
            yield from clips_of(audio, words, writer_for("en"))


def _agreed(audio: Audio) -> list[TimedWord]:
    """In Whisper's spelling, at wav2vec's times. There are none if the two differ."""
    whisper, padded = _whisper(), np.pad(audio, _MARGIN)
    (guess,) = whisper.guesses(padded, whisper.prompts.transcript(ANYONE, []), 1, 30)
    if guess.score < _LEAST_SCORE or not guess.text:
        return []
    texts, timed = guess.text.lower().split(), timed_words(padded)
    if len(texts) != len(timed) or likeness(" ".join(texts), " ".join(w.text for w in timed)) < _AGREEMENT:
        return []
    spans = np.clip([(word.start, word.end) for word in timed], _MARGIN, _MARGIN + len(audio)) - _MARGIN
    spans[0, 0], spans[-1, 1] = 0, len(audio)
    return [TimedWord(text, *span) for text, span in zip(texts, spans.tolist(), strict=True)]


@cache
def _whisper() -> Whisper:
    """With the adapter that ships, since without one it needs 30 seconds of sound."""
    return Whisper(real_model("whisper"), "en", ADAPTER)


@cache
def _shuffled() -> list[games.Recording]:
    return Random(0).sample(every := games.recordings(), len(every))

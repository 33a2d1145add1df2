"""Runs Whisper on any length of sound up to 30 s, at a cost in proportion."""

import math
from pathlib import Path
from typing import Any

import ctranslate2

from voice_models.hearing.engines.whisper.convert import converted
from voice_models.hearing.engines.whisper.prompts import Prompt, Prompts
from voice_models.hearing.engines.whisper.spectrogram import HOP, spectrogram
from voice_models.hearing.recogniser import Guess, Verdict
from voice_models.hearing.tape import Audio

_TIMED_FRAMES = 2  # CTranslate2 weighs a text only while finding its words' times, which are not wanted.


class Whisper:
    def __init__(self, folder: Path, language: str, adapter: Path | None) -> None:
        self.prompts = Prompts(folder, language)
        with converted(folder, adapter) as path:
            self._model = ctranslate2.models.Whisper(str(path), compute_type="int8", intra_threads=1)
        self._encoded: tuple[Audio, Any] | None = None

    def verdict(self, sound: Audio, wake: str) -> Verdict:
        given, opening = self.prompts.verdict(wake)
        (result,) = self._model.align(
            self._encode(sound), given, [opening], _TIMED_FRAMES, median_filter_width=1
        )
        *called, finished = result.text_token_probs
        return Verdict(math.prod(called), finished)

    def guesses(self, sound: Audio, prompt: Prompt, count: int, most_tokens: int) -> list[Guess]:
        """The likeliest ways for the transcript to go on from the prompt's opening."""
        start, length = [*prompt.given, self.prompts.untimed], len(prompt.opening) + most_tokens
        (result,) = self._model.generate(
            self._encode(sound),
            [start + prompt.opening],
            beam_size=count,
            num_hypotheses=count,
            length_penalty=0,
            return_scores=True,
            suppress_blank=False,  # The wake word may be said alone.
            max_length=min(448, length + max(length, len(start))),  # It writes half of this at most.
        )
        texts = (self.prompts.text(tokens[len(prompt.opening) :]) for tokens in result.sequences_ids)
        return list(map(Guess, texts, result.scores))

    def _encode(self, sound: Audio) -> Any:
        if self._encoded is None or self._encoded[0] is not sound:
            # Encoding halves the frames. CTranslate2 would take as many frames as bands for a spectrogram.
            ambiguous = (len(sound) // HOP + 1) // 2 == self._model.n_mels
            features = ctranslate2.StorageView.from_array(spectrogram(sound[2 * HOP * ambiguous :])[None])
            self._encoded = sound, self._model.encode(features)
        return self._encoded[1]

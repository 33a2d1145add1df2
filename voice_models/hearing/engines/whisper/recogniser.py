"""Whisper with its adapter, which alone tells a call, its end and its words. recipes/hearing trains it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from rapidfuzz.distance.Indel import normalized_similarity as likeness

from voice_models.hearing.config import RATE, EarsConfig
from voice_models.hearing.engines.whisper.model import Whisper
from voice_models.hearing.engines.whisper.prompts import ANYONE
from voice_models.hearing.recogniser import Call, Expect, Guess, Verdict
from voice_models.hearing.tape import BLOCK, Audio, Tape, blocks

ADAPTER = Path(__file__).with_name("adapter.safetensors")

_SPOT_EVERY, _SPOT_WINDOW = blocks(0.48), blocks(1.6)
_LETTERS_THAT_FIT = 12  # A longer wake phrase widens the window by two blocks a letter.
# What came before the window tells "hey narrator" from "ask the narrator". Before a reply came our question.
_RUN_UP = {Expect.WAKE: blocks(1.0), Expect.ANYONE: 0}
# Training makes it wary of a voice that is new to it, so the odds of a call are multiplied by this.
_NEW_VOICE = 3.0
_WORTH_FOLLOWING = 0.08
# A window whose loudest moment has less than this many times its quietest's power holds no word.
_STEADY = 2.0
_GUESSES, _TOKENS_A_SECOND = 5, 9
# Of the transcripts too unlikely to be listed, this share differ in meaning from a one-word guess. A
# sentence's share is less, since most of its rivals differ in a word that doesn't matter.
_UNLISTED = 0.6
# Players say a name and a word or two to each other all evening: "Marina, stop". So a short call is this many
# times likelier to be a rhyme than a long one.
_AS_SAID_TO_A_PLAYER, _RHYMES = 2, 36


class WhisperRecogniser:
    name = "whisper"

    def __init__(self, config: EarsConfig, model: Whisper) -> None:
        self._model, wakes = model, config.short_wakes
        # It takes a wake word's other forms, such as the feminine, for the word itself.
        self._wakes = [
            each for at, each in enumerate(wakes) if all(likeness(each, w) < 0.7 for w in wakes[:at])
        ]
        self._window = _SPOT_WINDOW + 2 * max(0, max(map(len, wakes)) - _LETTERS_THAT_FIT)

    def spot(self, tape: Tape, since: int, expected: Sequence[Expect]) -> Call | None:
        if tape.now % _SPOT_EVERY or tape.now - since < _SPOT_EVERY:
            return None
        sound = tape.audio(max(since, tape.now - self._window), tape.now)
        powers = np.diff(sound.reshape(-1, BLOCK)).var(axis=1)  # Differences leave out hum and rumble.
        if powers.max() <= _STEADY * powers.min():
            return None
        calls = (Call(max(since, tape.now - self._window - _RUN_UP[expect]), expect) for expect in expected)
        return next((call for call in calls if self.follow(sound, call).called > _WORTH_FOLLOWING), None)

    def follow(self, sound: Audio, call: Call) -> Verdict:
        return max(self._verdict(sound, wake) for wake in self._names_for(call))

    def transcribe(self, sound: Audio, call: Call, names: Sequence[str]) -> list[Guess]:
        called, wake = max((self._verdict(sound, each).called, each) for each in self._names_for(call))
        most_tokens = round(_TOKENS_A_SECOND * len(sound) / RATE)
        prompt = self._model.prompts.transcript(wake, names)
        guesses = self._model.guesses(sound, prompt, _GUESSES, most_tokens)
        words, listed = len(guesses[0].text.split()), np.exp([guess.score for guess in guesses]).sum()
        whole = listed + _UNLISTED / max(words, 1) ** 2 * max(1 - listed, 0)
        if call.expect is Expect.WAKE and words <= _AS_SAID_TO_A_PLAYER:
            whole *= called + (1 - called) * _RHYMES
        return [Guess(text, float(score - np.log(whole))) for text, score in guesses]

    def _verdict(self, sound: Audio, wake: str) -> Verdict:
        called, finished = self._model.verdict(sound, wake)
        return Verdict(called / (called + (1 - called) / _NEW_VOICE), finished)

    def _names_for(self, call: Call) -> list[str]:
        return self._wakes if call.expect is Expect.WAKE else [ANYONE]


def load(config: EarsConfig, folder: Path) -> WhisperRecogniser:
    """A Whisper of the user's own may have an adapter of its own."""
    own = folder / ADAPTER.name
    return WhisperRecogniser(config, Whisper(folder, config.language, own if own.exists() else ADAPTER))

"""Keeps the narrator from obeying itself, by what it is known to be saying."""

import math
from dataclasses import dataclass
from difflib import SequenceMatcher

from voice_models.hearing.config import EarsConfig, plain

_LINGER = 0.6  # Seconds for a line's end to pass through the speaker, the room and the microphone.
_MEMORY = 15.0


@dataclass
class _Line:
    words: list[str]
    ended: float = math.inf


class OwnVoice:
    def __init__(self, config: EarsConfig) -> None:
        self._wakes = config.short_wakes
        self._lines: list[_Line] = []

    def says(self, text: str | None, now: float) -> None:
        for line in self._lines:
            line.ended = min(line.ended, now)
        self._lines = [line for line in self._lines if line.ended > now - _MEMORY]
        if text:
            self._lines.append(_Line(plain(text).split()))

    def said_wake(self, since: float) -> bool:
        return any(_resembles(line.words, wake) for line in self._heard(since) for wake in self._wakes)

    def said(self, phrase: str, since: float) -> bool:
        return any(f" {phrase} " in f" {' '.join(line.words)} " for line in self._heard(since))

    def _heard(self, since: float) -> list[_Line]:
        return [line for line in self._lines if line.ended + _LINGER > since]


def _resembles(words: list[str], trigger: str) -> bool:
    """Loosely, since players choose their names: "Nar Rater" must count as "narrator"."""
    letters = trigger.replace(" ", "")
    return any(
        SequenceMatcher(None, "".join(words[at : at + count]), letters).ratio() >= 0.75
        for count in range(1, len(trigger.split()) + 3)
        for at in range(len(words))
    )

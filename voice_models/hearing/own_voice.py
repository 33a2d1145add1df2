"""Keeps the narrator from obeying itself, by what it is known to be saying."""

import math
from dataclasses import dataclass
from difflib import SequenceMatcher

from voice_models.hearing.config import EarsConfig, plain
from voice_models.hearing.recogniser import Expect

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

    def may_have_said(self, expect: Expect, since: float, phrase: str | None = None) -> bool:
        """Whether a line heard since then holds what would set us off: the wake word, or else the phrase."""
        triggers = self._wakes if expect is Expect.WAKE else [phrase] if phrase else []
        lines = [line for line in self._lines if line.ended + _LINGER > since]
        return any(_resembles(line.words, trigger) for line in lines for trigger in triggers)


def _resembles(words: list[str], trigger: str) -> bool:
    """Loosely, since players choose their names: "Nar Rater" must count as "narrator"."""
    letters = trigger.replace(" ", "")
    return any(
        SequenceMatcher(None, "".join(words[at : at + count]), letters).ratio() >= 0.75
        for count in range(1, len(trigger.split()) + 3)
        for at in range(len(words))
    )

"""Weighs what a recogniser's guesses would mean, and how far to believe the likeliest meaning."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from voice_models.hearing.recogniser import Guess
from voice_models.understanding.result import Understood

# Of two things that it may have been, a plain request is the likelier: by these log odds for each word, since
# a slip may turn one word into a command but hardly a sentence.
_SENSE, _MOST_WORDS = 1.0, 3
_HOPELESS = 6.0  # Log odds below the best guess. Such a guess is not worth reading.


@dataclass(frozen=True)
class Judgement:
    meaning: Understood
    text: str  # Empty if the wake word was said alone.
    confidence: float  # The probability that we were spoken to, and that this is what was meant.


def judge(called: float, guesses: Sequence[Guess], read: Callable[[str], Understood]) -> Judgement:
    """Guesses that mean the same are added up."""
    alike: dict[str, list[tuple[float, Judgement]]] = defaultdict(list)
    listed, words = 0.0, min(len(guesses[0].text.split()), _MOST_WORDS) if guesses else 0
    for text, score in guesses:
        if score > guesses[0].score - _HOPELESS:
            meaning = read(text)
            weight = math.exp(score + _SENSE * words * min(meaning.margin, 1))
            alike[_gist(meaning) if text else ""].append((weight, Judgement(meaning, text, 0)))
            listed += math.exp(score)
    if not listed:
        return Judgement(Understood(), "", 0)
    weights = {gist: sum(weight for weight, _ in each) for gist, each in alike.items()}
    gist = max(weights, key=weights.__getitem__)
    _, best = max(alike[gist], key=lambda each: each[0])
    worded = min(listed, 1) * weights[gist] / sum(weights.values())
    return Judgement(best.meaning, best.text, called * worded * best.meaning.chance)


def _gist(meaning: Understood | None) -> str:
    if meaning is None:
        return ""
    return repr((meaning.command, sorted(meaning.slots.items()), meaning.missing, _gist(meaning.then)))

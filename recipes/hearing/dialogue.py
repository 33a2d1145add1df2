"""Cuts training clips from a line of dialogue whose words are timed."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from recipes.hearing.clips import Clip
from recipes.hearing.corpus import rms
from recipes.hearing.sentences import Writer
from voice_models.hearing.config import RATE
from voice_models.hearing.tape import Audio

_SHORTEST_WORD = 0.25  # Seconds. A shorter one doesn't stand alone.


class TimedWord(NamedTuple):
    text: str
    start: int  # In samples.
    end: int


def clips_of(audio: Audio, words: list[TimedWord], writer: Writer) -> Iterator[Clip]:
    """The whole line as a request, its first and last words alone, and its long words as wake words."""

    def cut(some: list[TimedWord]) -> Clip:
        start, text = some[0].start, " ".join(word.text for word in some)
        speech, gaps = audio[start : some[-1].end], [word.start - start for word in some[1:]]
        return Clip(speech / rms(speech), "request", writer.code, "actors", text, gaps=gaps)

    yield (line := cut(words))
    if len(words) > 1:
        paused_after = [words[0]] * (words[0].end < words[1].start)
        for word in (*paused_after, words[-1]):
            if word.end - word.start > _SHORTEST_WORD * RATE:
                yield cut([word])
    for at, word in enumerate(words):
        if word.text not in writer.sounds or not 0.35 < (word.end - word.start) / RATE < 1.1:
            continue
        named = {"wake": word.text, "rhymes": writer.rhymes(word.text)}
        alone = cut([word])
        yield replace(alone, kind="wake", text="", span=(0, len(alone.audio)), **named)
        # Just one word before it might be a greeting, which leaves it a call.
        before = [each.text for each in words[:at]]
        if before == ["the"] or (len(before) > 1 and before[-1] not in writer.openers):
            rest = words[at + 1 :]
            yield replace(
                line,
                kind="mention",
                text=" ".join(each.text for each in rest),
                span=(word.start - words[0].start, word.end - words[0].start),
                gaps=line.gaps[at + 1 :],
                **named,
            )

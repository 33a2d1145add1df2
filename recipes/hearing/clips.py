"""Short pieces of dry speech with their words, made in batches that are each kept as a file."""

import pickle
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Literal

import numpy as np

from recipes.hearing import voices
from recipes.hearing.corpus import rms, speech_span, trimmed
from recipes.hearing.sentences import writer_for
from voice_models.hearing.tape import Audio

Kind = Literal["call", "wake", "request", "scrap", "mention", "line"]
Source = Literal["kokoro", "plain", "real"]

_BLENDS = 150


@dataclass(frozen=True, eq=False)
class Clip:
    """A call is a wake word and a request in one breath. A scrap is from a book. A line is the narrator's."""

    audio: Audio
    kind: Kind
    language: str
    source: Source
    text: str = ""  # Of the request.
    wake: str = ""
    span: tuple[int, int] = (0, 0)  # Of the wake word, in samples.
    gaps: list[int] = field(default_factory=list)  # Where one word of the request gives way to the next.
    voice: int = -1
    paused: bool = False  # After the wake word, so that the call can be cut in two.
    rhymes: list[str] = field(default_factory=list)  # With the wake word.


def spoken_by_kokoro(kokoro: voices.Kokoro, language: str, chance: Random, count: int = 50) -> Iterator[Clip]:
    writer = writer_for(language)
    for _ in range(count):
        number, draw = chance.randrange(_BLENDS), chance.random()
        style, british = voices.blend(number, language)
        kind: Kind = (
            "call" if draw < 0.56 else "request" if draw < 0.84 else "mention" if draw < 0.98 else "line"
        )
        before, wake, text, paused = "", "", _request(language, chance), False
        after = text
        if kind == "call":
            before, paused = chance.choice(writer.openers) * (chance.random() < 0.15), chance.random() < 0.75
            wake, after = writer.wake(chance), f"{chance.choice(',,,,!.') * paused} {text}"
        elif kind == "mention":
            (before, after), text = writer.mention(chance), ""
            wake = writer.own_wakes[0] if chance.random() < 0.5 else writer.wake(chance)
        elif kind == "line":
            after = text = chance.choice(writer.lines)
        ending = "" if after.endswith((".", "?")) else chance.choice("..!")
        whole, leading, up_to = (
            voices.phonemes(each, language, british)
            for each in (f"{before} {wake}{after}{ending}", wake, f"{before} {wake}")
        )
        audio, gaps = kokoro.say(whole, style, chance.uniform(0.85, 1.25), chance)
        start, end = speech_span(audio)
        edges, last = [0, *(gap - start for gap in gaps), end - start], len(up_to.split())
        last = min(last, len(edges) - 1)
        span = edges[max(last - len(leading.split()), 0)], edges[last]
        rhymes = writer.rhymes(wake) if wake else []
        speech = audio[start:end] / rms(audio[start:end])
        yield Clip(
            speech, kind, language, "kokoro", text, wake, span, edges[last + 1 : -1], number, paused, rhymes
        )


def wake_word_in_many_accents(kokoro: voices.Kokoro, language: str, chance: Random) -> Iterator[Clip]:
    writer = writer_for(language)
    for _ in range(80):
        style, _ = voices.blend(chance.randrange(10 * _BLENDS), language)
        sounds = writer.wake_sounds(chance) + chance.choice(",,.!?")
        audio = trimmed(kokoro.say(sounds, style, chance.uniform(0.75, 1.15), chance)[0])
        yield Clip(audio, "wake", language, "kokoro", "", writer.own_wakes[0], (0, len(audio)))


def spoken_plainly(language: str, chance: Random, count: int = 500) -> Iterator[Clip]:
    writer = writer_for(language)
    for _ in range(count):
        draw, wake = chance.random(), writer.wake(chance)
        if draw < 0.68:
            text = writer.request(chance)
            yield Clip(
                trimmed(voices.plain_voice(text, language, chance)), "request", language, "plain", text
            )
            continue
        before, after = writer.mention(chance) if draw > 0.9 else ("", "")
        audio = trimmed(voices.plain_voice(f"{before} {wake}{after}", language, chance))
        kind: Kind = "mention" if before or after else "wake"
        yield Clip(audio, kind, language, "plain", "", wake, (0, len(audio)), rhymes=writer.rhymes(wake))


def _request(language: str, chance: Random) -> str:
    writer, draw = writer_for(language), chance.random()
    return (writer.phrase if draw < 0.27 else writer.request if draw < 0.97 else writer.long_request)(chance)


def keep(path: Path, make: Callable[[], Iterator[Clip]]) -> None:
    """Unless it was made in an earlier run."""
    if not path.exists():
        clips = [replace(clip, audio=clip.audio.astype(np.float16)) for clip in make()]
        path.with_suffix(".part").write_bytes(pickle.dumps(clips))
        path.with_suffix(".part").rename(path)
        print(f"{path.name}: {len(clips)} clips", flush=True)


def kept(folder: Path) -> list[Clip]:
    clips = (clip for path in sorted(folder.glob("*.clips")) for clip in pickle.loads(path.read_bytes()))
    return [replace(clip, audio=clip.audio.astype(np.float32)) for clip in clips]

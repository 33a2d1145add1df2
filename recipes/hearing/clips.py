"""Short pieces of dry speech with their words, made in batches that are each kept as a file."""

import pickle
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Literal

import numpy as np
from filelock import FileLock, Timeout

from recipes.hearing.corpus import rms, speech_span, trimmed
from recipes.hearing.plain_voices import PlainVoice
from recipes.hearing.sentences import Kind, Script, Writer, writer_for
from recipes.hearing.voices import Speaker
from voice_models.hearing.config import RATE
from voice_models.hearing.tape import Audio

Source = Literal["kokoro", "piper", "plain", "real"]
Write = Callable[[Writer, Random], Script]


@dataclass(frozen=True, eq=False)
class Clip:
    """A call is a wake word and a request in one breath. A scrap is from a book. A line is the narrator's."""

    audio: Audio
    kind: Kind
    language: str
    source: Source
    text: str = ""  # Of the request. A mention has it if it would be a call but for its first words.
    wake: str = ""
    span: tuple[int, int] = (0, 0)  # Of the wake word, in samples.
    gaps: list[int] = field(default_factory=list)  # Where one word of the request gives way to the next.
    paused: bool = False  # After the wake word, so that the call can be cut in two.
    # With the wake word. A rhyme's is the one that it stands for.
    rhymes: list[str] = field(default_factory=list)

    def pieces(self) -> list["Clip"]:
        """What else can be cut from it."""
        start, end = self.span
        if self.kind == "mention" and self.text and self.source != "plain" and start < end:
            # The same sound with and without its "the", so that nothing else tells a call from a mention.
            return [replace(self._from(start), kind="call", span=(0, end - start))]
        if self.kind == "call" and self.paused and RATE // 5 < end < len(self.audio) - RATE // 5:
            wake = self.audio[:end]
            return [
                replace(self, kind="wake", audio=wake / rms(wake)),
                replace(self._from(end), kind="request"),
            ]
        return []

    def _from(self, at: int) -> "Clip":
        return replace(
            self, audio=self.audio[at:] / rms(self.audio[at:]), gaps=[gap - at for gap in self.gaps]
        )


def spoken_naturally(
    source: Source, new_speaker: Callable[[], Speaker], write: Write, language: str, chance: Random
) -> Iterator[Clip]:
    writer = writer_for(language)
    for _ in range(50):
        speaker, script = new_speaker(), write(writer, chance)
        said, leading, up_to = (
            speaker.sounds(each).split() for each in (script.whole, script.wake, script.to_end_of_wake)
        )
        last = min(len(up_to), len(said))
        if source == "kokoro" and script.wake == "narrator" and chance.random() < 0.5:
            said[last - 1] = writer.wake_sounds(chance) + said[last - 1][-1] * (said[last - 1][-1] in ",.!")
        # A slurred rhyme might be the wake word.
        if script.kind != "rhyme" and (script.wake or len(said) > 2) and chance.random() < 0.35:
            said = [writer.slurred(word, chance) for word in said]
        audio, gaps = speaker.say(" ".join(said))
        start, end = map(int, speech_span(audio))
        edges = [int(each) - start for each in np.clip([start, *gaps, end], start, end)]
        span = edges[max(last - len(leading), 0)], edges[last]
        speech = audio[start:end] / rms(audio[start:end])
        yield _clip(speech, language, source, script, span, edges[last + 1 : -1])


def wake_word_in_many_accents(new_speaker: Callable[[], Speaker], chance: Random) -> Iterator[Clip]:
    writer = writer_for("en")
    for _ in range(80):
        audio = trimmed(new_speaker().say(writer.wake_sounds(chance) + chance.choice(",,.!?"))[0])
        yield Clip(audio, "wake", "en", "kokoro", "", writer.own_wakes[0], (0, len(audio)))


def spoken_plainly(write: Write, language: str, chance: Random) -> Iterator[Clip]:
    """These voices don't tell when each word falls, so a piece is timed by having it said alone."""
    writer = writer_for(language)
    for _ in range(400):
        voice, script = PlainVoice(language, chance), write(writer, chance)
        if script.kind == "call" and chance.random() < 0.3:
            script = Script("wake", wake=script.wake)
        audio = trimmed(voice.say(script.whole))
        end = len(audio)
        if script.wake and len(script.after) > 1:
            end = min(int(0.92 * len(trimmed(voice.say(script.to_end_of_wake)))), end)
        span = end // 3 if script.before else 0, end
        yield replace(_clip(audio, language, "plain", script, span, []), paused=False)


def _clip(
    audio: Audio, language: str, source: Source, script: Script, span: tuple[int, int], gaps: list[int]
) -> Clip:
    if script.kind == "rhyme":
        rhymes = [script.mistaken_for]
    else:
        rhymes = writer_for(language).rhymes(script.wake) if script.wake else []
    paused = not script.after.startswith(" ")
    return Clip(audio, script.kind, language, source, script.text, script.wake, span, gaps, paused, rhymes)


def keep(path: Path, make: Callable[[], Iterator[Clip]]) -> None:
    """Unless it was made in an earlier run, or another process is making it."""
    with suppress(Timeout), FileLock(path.with_suffix(".lock"), timeout=0):
        if not path.exists():
            clips = [replace(clip, audio=clip.audio.astype(np.float16)) for clip in make()]
            path.with_suffix(".part").write_bytes(pickle.dumps(clips))
            path.with_suffix(".part").rename(path)
            print(f"{path.name}: {len(clips)} clips", flush=True)


def kept(folder: Path) -> list[Clip]:
    clips = (clip for path in sorted(folder.glob("*.clips")) for clip in pickle.loads(path.read_bytes()))
    return [replace(clip, audio=clip.audio.astype(np.float32)) for clip in clips]

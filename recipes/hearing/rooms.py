"""Puts dry speech into a room, among other sounds, and through a microphone."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import numpy as np
import soxr
from scipy import signal

from recipes.hearing.clips import Clip
from recipes.hearing.corpus import files, read, rms, trimmed
from voice_models.hearing.config import RATE
from voice_models.hearing.echo import EchoCanceller
from voice_models.hearing.tape import BLOCK, Audio

_BED = 10 * RATE  # Of each ready-made stream of talk.
_BEDS = 48
# How often each background comes, and from how few to how many decibels it is below the speaker.
_BACKGROUNDS = {
    "none": (9, 60, 60),
    "babble": (28, 6, 17),
    "meetings": (19, 6, 15),
    "talkers": (24, 7, 17),
    "noise": (6, 0, 22),
    "clatter": (6, 0, 15),
    "music": (4, 3, 20),
    "echo": (5, 6, 25),
}


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def faster(audio: Audio, times: float) -> Audio:
    """Higher too, as from a smaller person."""
    return soxr.resample(audio, RATE * times, RATE, "LQ")


class Rooms:
    def __init__(self, corpus: Path, clips: Sequence[Clip], chance: Random) -> None:
        self._chance, self._numbers = chance, np.random.default_rng(chance.getrandbits(32))
        self._responses = [read(path) for path in files(corpus, "train", "rooms")]
        self._excerpts = [read(path) / rms(read(path)) for path in files(corpus, "train", "meetings")]
        self._noises = [
            read(path) for path in sorted(corpus.glob("noise/background_*")) if read(path).std() > 1e-5
        ]
        readers = [trimmed(read(path)) for path in files(corpus, "train", "speech")]
        players = [
            clip.audio
            for clip in clips
            if clip.kind in ("request", "scrap", "line") and clip.source != "plain"
        ]
        self._talk = [self._stream(readers if index % 2 else players) for index in range(_BEDS)]
        lines = [clip.audio for clip in clips if clip.kind == "line"] or players
        self._echoes = [self._left_of_echo(self._stream(lines)) for _ in range(4)]

    def staged(self, speech: Audio) -> Audio:
        """`speech` is of unit level where it is not silent. It may be silent throughout."""
        chance = self._chance
        (kind,) = chance.choices(list(_BACKGROUNDS), [each[0] for each in _BACKGROUNDS.values()])
        background = getattr(self, f"_{kind}")(len(speech))
        if chance.random() < (0.8 if kind in ("meetings", "talkers") else 0.45):
            speech, background = _rung(speech, self._response()), _rung(background, self._response())
        sound = speech + background * gain(-chance.uniform(*_BACKGROUNDS[kind][1:]))
        if chance.random() < 0.93:
            sound = sound + self._numbers.normal(0, gain(-chance.uniform(30, 60)), len(sound))
        return self._microphone(sound).astype(np.float32)

    def crowd(self, length: int) -> Audio:
        talk = self._talkers(length) if self._chance.random() < 0.75 else self._meetings(length)
        return self.staged(talk / rms(talk))

    def _microphone(self, sound: Audio) -> Audio:
        chance = self._chance
        if chance.random() < 0.6:
            hertz = np.fft.rfftfreq(size := 1 << len(sound).bit_length(), 1 / RATE) + 1
            shape = gain(np.interp(np.log(hertz), np.linspace(4.5, 9, 7), self._numbers.normal(0, 3.5, 7)))
            if chance.random() < 0.4:
                low, high = chance.uniform(60, 350), chance.uniform(3200, 9000)
                shape /= np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 16))
            sound = np.fft.irfft(np.fft.rfft(sound, size) * shape)[: len(sound)]
        if chance.random() < 0.05:
            sound = np.clip(sound, -(most := np.abs(sound).max() * chance.uniform(0.25, 0.7)), most)
        return sound

    def _response(self) -> Audio:
        """A measured room, larger or smaller, or a made-up one. Its direct sound comes first."""
        chance = self._chance
        if chance.random() < 0.45:
            response = faster(chance.choice(self._responses), chance.uniform(0.75, 1.25))
            return response[max(0, int(np.abs(response).argmax()) - 16) :]
        rings = chance.uniform(0.15, 0.75)
        seconds = np.arange(int(rings * RATE)) / RATE
        tail = self._numbers.normal(size=len(seconds)) * gain(-60 * seconds / rings) * (seconds > 0.003)
        tail = signal.lfilter([1], [1, -chance.uniform(0, 0.6)], tail)
        tail *= gain(-chance.uniform(-3, 12)) / np.linalg.norm(tail)
        tail[0] = 1
        return tail.astype(np.float32)

    def _stream(self, utterances: Sequence[Audio]) -> Audio:
        pieces: list[Audio] = []
        while sum(map(len, pieces)) < _BED:
            speech = faster(self._chance.choice(utterances), self._chance.uniform(0.85, 1.15))
            pieces += [speech, np.zeros(int(self._chance.uniform(0.05, 0.6) * RATE), np.float32)]
        return np.concatenate(pieces)

    def _left_of_echo(self, played: Audio) -> Audio:
        """What the real canceller leaves of the narrator's voice, from a speaker that distorts."""
        heard = np.pad(_rung(np.tanh(played / 5), self._response()), (1500, 0))
        canceller, left = EchoCanceller(), []
        for at in range(0, len(played) - BLOCK, BLOCK):
            canceller.hear_playback(played[at : at + BLOCK], RATE)
            left.append(canceller.clean(heard[at : at + BLOCK]))
        return (whole := np.concatenate(left[25:])) / rms(whole)

    def _piece(self, sources: Sequence[Audio], length: int) -> Audio:
        source = self._chance.choice(sources)
        start = self._chance.randrange(len(source))
        return source.take(np.arange(start, start + length), mode="wrap")

    def _several(self, sources: Sequence[Audio], length: int, count: int) -> Audio:
        """There are few of these recordings, so they are bent and reversed lest they be learned by heart."""
        times = self._chance.uniform(0.75, 1.3)
        mixed = sum(self._piece(sources, int(length * times) + 8) for _ in range(count)) / count**0.5
        return faster(mixed, times)[:length][:: self._chance.choice((1, 1, 1, -1))]

    def _none(self, length: int) -> Audio:
        return np.zeros(length, np.float32)

    def _babble(self, length: int) -> Audio:
        return self._several(self._talk, length, self._chance.randint(4, 10))

    def _talkers(self, length: int) -> Audio:
        """They come and go, as at a table."""
        swell = gain(self._numbers.normal(-2, 4, length // RATE + 2).clip(max=4))
        swell = np.interp(np.arange(length) / RATE, np.arange(len(swell)), swell)
        return self._several(self._talk, length, self._chance.randint(1, 3)) * np.float32(swell)

    def _meetings(self, length: int) -> Audio:
        return self._several(self._excerpts, length, self._chance.randint(1, 3))

    def _echo(self, length: int) -> Audio:
        return self._piece(self._echoes, length)

    def _noise(self, length: int) -> Audio:
        noise = self._piece(self._noises, length)
        return noise / rms(noise)

    def _clatter(self, length: int) -> Audio:
        """Glasses, plates and chairs."""
        chance, sound = self._chance, self._noise(length) * self._chance.uniform(0.1, 0.6)
        for at in self._numbers.integers(length, size=1 + length // 6000):
            seconds = np.arange(min(length - at, RATE // 2)) / RATE
            tones = np.sin(np.outer(seconds, self._numbers.uniform(2e3, 4e4, 3))).sum(axis=1)
            knock = tones * chance.random() + self._numbers.normal(0, chance.random(), len(seconds))
            sound[at : at + len(seconds)] += knock * np.exp(-seconds / chance.uniform(0.005, 0.08)) * 3
        return sound / rms(sound)

    def _music(self, length: int) -> Audio:
        beat = int(self._chance.uniform(0.15, 0.8) * RATE)
        seconds, notes = np.arange(beat, dtype=np.float32) / RATE, []
        while len(notes) * beat < length:
            hertz = np.outer(55 * 2 ** (self._numbers.integers(0, 44, 3) / 12), np.arange(1, 7))
            waves = np.sin(2 * np.pi * seconds[:, None, None] * np.float32(hertz)) / np.arange(1, 7)
            notes.append(waves.sum(axis=(1, 2)) * np.exp(-seconds * self._chance.uniform(1, 8)))
        return (tune := np.concatenate(notes)[:length]) / rms(tune)


def _rung(audio: Audio, response: Audio) -> Audio:
    wet = signal.fftconvolve(audio, response)[: len(audio)]
    return wet * (rms(audio) / rms(wet))

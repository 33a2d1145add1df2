"""Builds the hearing benchmark's recordings. All is seeded, and split by speaker where one is named."""

import zlib
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product

import numpy as np
import soundfile

from narrator.show.phrases import PHRASES
from tests.support.voices import VOICES, speak
from voice_models.hearing.config import ANSWERS, RATE

PARTS = ("tune", "report")
CONDITIONS = ("quiet", "babble20", "babble10", "reverb", "after_talk")
LEAD, TAIL = 1.5, 1.6  # Seconds of the room before and after each command.
COMMANDS = {name: forms for name, forms in PHRASES.items() if name not in ANSWERS}
OTHER_WORDS = ("yes", "no", "one", "two", "three", "four", "five")
RHYMES = {
    "tune": """Henrietta, Loretta, Maria, Margarita, Nerida, Moderator, Generator, Radiator, Navigator,
        Creator, Curator, Traitor, Not later, Never hate her, They rate her, Married her, Narrative,
        Mediator, Anita, Renata""",
    "report": """Rita, Carita, Miranda, Marina, Nadia, Merida, Juanita, Serena, Equator, Translator,
        Decorator, Liberator, Educator, Senator, Inspector, Director, Waiter, No greater, Berate her,
        Near enough""",
}


@dataclass(frozen=True)
class Trial:
    audio: np.ndarray
    wake: str
    command: str | None  # None when nothing should be heard.
    wake_ends: float
    speech_ends: float
    label: str


@cache
def read(path):
    return soundfile.read(path, dtype="float32")[0]


def seeded(*names):
    return np.random.default_rng(zlib.crc32(repr(names).encode()))


def sample(items, every):
    """One in `every`, drawn at random, since a stride could fall in step with the words or the voices."""
    items = list(items)
    return [items[index] for index in sorted(seeded("sample").permutation(len(items))[::every])]


def rms(audio):
    return float(np.sqrt(np.mean(audio**2))) + 1e-9


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def trimmed(audio):
    """From the first to the last 10 ms within 30 dB of the loudest and clear of the clip's own noise."""
    power = (audio[: len(audio) // 160 * 160].reshape(-1, 160) ** 2).mean(axis=1)
    gate = min(max(power.max() / 1000, 4 * np.percentile(power, 10)), power.max() / 30)
    loud = np.flatnonzero(power > gate)
    speech = audio[max(0, loud[0] - 2) * 160 : (loud[-1] + 3) * 160]
    return speech / rms(speech)


def reverberate(audio, random, seconds=0.5):
    """A room that rings for `seconds` (RT60), heard from where its echoes are as loud as the direct sound."""
    time = np.arange(round(seconds * RATE)) / RATE
    response = random.normal(size=len(time)) * 10 ** (-3 * time / seconds) * (time > 0.005)
    response /= np.linalg.norm(response)
    response[0] = 1
    size = 1 << (len(audio) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(response / 2**0.5, size))
    return wet[: len(audio)].astype(np.float32)


class Corpus:
    def __init__(self, folder, part, cache=None):
        self.folder, self.part = folder, part
        self.voices = VOICES
        self.speak = cache.remembered(speak, "speak") if cache else speak

    def files(self, name):
        def speaker(path):
            return path.stem.split("-" if name == "speech" else "_")[0]

        paths = sorted((self.folder / name).glob("*.flac"))
        return [path for path in paths if PARTS[zlib.crc32(speaker(path).encode()) % 2] == self.part]

    @cached_property
    def babble(self):
        halves = np.array_split(read(self.folder / "noise" / "babble_8talkers.flac"), 2)
        half = halves[PARTS.index(self.part)]
        return half / rms(half)

    def stage(self, speech, condition, random):
        """Puts speech of unit level in a room, at a level of its own."""
        audio = np.concatenate([silence(LEAD), speech, silence(TAIL)])
        if condition == "reverb":
            audio = reverberate(audio, random)
        if condition == "after_talk":  # Someone as loud stops just before.
            books = self.files("speech")
            talk = trimmed(read(books[random.integers(len(books))]))
            talk = talk[-round((LEAD - random.uniform(0.2, 0.8)) * RATE) :]
            audio[: len(talk)] += talk / rms(talk)
        if condition.startswith("babble"):
            start = random.integers(len(self.babble) - len(audio))
            audio = audio + self.babble[start : start + len(audio)] * 10 ** (-int(condition[6:]) / 20)
        audio = audio + random.normal(0, 10 ** (-50 / 20), len(audio))
        return (audio * 10 ** (random.uniform(-38, -22) / 20)).astype(np.float32)

    def _splices(self, kind, condition, choose):
        for wake in ("computer", "jarvis"):
            for index, path in enumerate(self.files(f"wake/{wake}")):
                random = seeded(kind, path.name)
                command, label, after = choose(index, random)
                first = trimmed(read(path))
                gap = silence(random.uniform(0.05, 0.6))
                speech = np.concatenate([first, gap, after * 10 ** (random.uniform(-3, 3) / 20)])
                ends = LEAD + len(first) / RATE, LEAD + len(speech) / RATE
                yield Trial(self.stage(speech, condition, random), wake, command, *ends, label)

    def human(self, condition):
        """One person's wake word spliced to another's "stop" or "go"."""
        words = {word: self.files(f"words/{word}") for word in ("stop", "go")}

        def choose(index, _):
            word, command = (("stop", "pause"), ("go", "resume"))[index % 2]
            return command, word, trimmed(read(words[word][index // 2 % len(words[word])]))

        return self._splices("human", condition, choose)

    def other_words(self, condition):
        """The wake word, then a word that is no command (two in three) or a piece of a sentence."""
        words = [path for name in OTHER_WORDS for path in self.files(f"words/{name}")]
        sentences = self.files("speech")

        def choose(index, random):
            if index % 3:
                path = words[random.integers(len(words))]
                return None, path.parent.name, trimmed(read(path))
            sentence = trimmed(read(sentences[random.integers(len(sentences))]))
            return None, "sentence", trimmed(sentence[: round(random.uniform(0.8, 2.5) * RATE)])

        return self._splices("other", condition, choose)

    def answers(self, condition):
        """A person's "yes" or "no", or some other word, while the narrator waits for an answer."""
        for word in OTHER_WORDS:
            for path in self.files(f"words/{word}"):
                speech = trimmed(read(path))
                audio = self.stage(speech, condition, seeded("answer", word, path.name))
                command = word if word in ANSWERS else None
                yield Trial(audio, "narrator", command, LEAD, LEAD + len(speech) / RATE, word)

    def near_misses(self, condition, every=1):
        """A rhyme for "narrator" and then a command, said on its own as a host would say it."""
        rhymes = [word.strip() for word in RHYMES[self.part].split(",")]
        for rhyme, voice in sample(product(rhymes, self.voices), every):
            random = seeded("rhyme", rhyme, voice)
            opener = "Hey " if random.random() < 0.25 else ""
            forms = list(COMMANDS.values())[random.integers(len(COMMANDS))]
            text = f"{opener}{rhyme}, {random.choice(forms)}."
            speech = trimmed(self.speak(text, voice))
            ends = LEAD + 0.8, LEAD + len(speech) / RATE
            yield Trial(self.stage(speech, condition, random), "narrator", None, *ends, f"{voice}: {text}")

    def synthetic(self, condition, wake, every=1):
        """Every phrase in every voice. The parts differ in pace, pauses and noise, but share the voices."""
        phrases = [(name, text) for name, forms in COMMANDS.items() for text in forms]
        for (command, text), voice in sample(product(phrases, self.voices), every):
            random = seeded(self.part, text, voice)
            comma = "," if random.random() < 0.7 else ""
            pace = round(random.uniform(0.9, 1.15), 2)
            speech = trimmed(self.speak(f"{wake.capitalize()}{comma} {text}.", voice, pace))
            ends = LEAD + 0.4 + 0.2 * len(wake.split()), LEAD + len(speech) / RATE  # The first is a guess.
            yield Trial(self.stage(speech, condition, random), wake, command, *ends, f"{voice}: {text}")

"""Builds the hearing benchmark's recordings. All is seeded, and split by speaker where one is named."""

import json
import zlib
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from pathlib import Path

import numpy as np

from narrator.requests.phrases import phrases
from narrator.words.language import english
from recipes.hearing.corpus import files, read, rms, trimmed
from tests.support.voices import PIPER, TUNING, VOICES, speak
from voice_models.hearing.config import RATE

PARTS = ("tune", "report")
CONDITIONS = ("quiet", "babble20", "babble10", "room", "meetings", "after_talk")
LEAD, TAIL = 1.5, 1.6  # Seconds of the room before and after each command.
ANSWERS = ("yes", "no")
COMMANDS = {name: forms for name, forms in phrases(english()).items() if name not in ANSWERS}
OTHER_WORDS = ("yes", "no", "one", "two", "three", "four", "five")
# Model-written requests to tune on, apart from the understander's examples, and the players that they name.
OWN_REQUESTS = Path(__file__).with_name("hearing_requests.jsonl")
PLAYERS = ("Marta", "Owen", "Priya", "Tom", "Yusuf", "Lena", "Carlos", "Mei")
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
    meant: dict | None  # The command and its slots. None when nothing should be acted on.
    speech_ends: float
    label: str
    asked: bool = False  # The narrator is waiting for a reply.
    addressed: bool = True  # Whether the wake word was said, to the narrator.


def seeded(*names):
    return np.random.default_rng(zlib.crc32(repr(names).encode()))


def sample(items, every):
    """One in `every`, drawn at random, since a stride could fall in step with the words or the voices."""
    items = list(items)
    return [items[index] for index in sorted(seeded("sample").permutation(len(items))[::every])]


def silence(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def convolved(audio, response):
    size = 1 << (len(audio) + len(response)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(audio, size) * np.fft.rfft(response, size))[: len(audio)]
    return (wet * rms(audio) / rms(wet)).astype(np.float32)


def read_requests(path):
    """Each line's text, and what it means."""
    rows = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    return [(row.pop("text"), row if row["command"] else None) for row in rows]


def pick(items, random):
    return items[random.integers(len(items))]


class Corpus:
    def __init__(self, folder, part, cache=None):
        self.folder, self.part = folder, part
        self.speak = cache.remembered(speak, "speak") if cache else speak
        self.voices, self.request_voices = (VOICES, PIPER) if part == "report" else (TUNING, TUNING)
        self.wakes = ("computer", "jarvis")

    def files(self, name):
        return files(self.folder, self.part, name)

    @cached_property
    def babble(self):
        halves = np.array_split(read(self.folder / "noise" / "babble_8talkers.flac"), 2)
        half = halves[PARTS.index(self.part)]
        return half / rms(half)

    def in_room(self, audio, random):
        """As heard from somewhere in a measured room, at the same level."""
        return convolved(audio, read(pick(self.files("rooms"), random)))

    def meetings(self, length, random):
        """Two real meetings at once in the room, at unit level."""
        paths = self.files("meetings")
        both = 0
        for index in random.permutation(len(paths))[:2]:
            whole = read(paths[index])
            both += self.in_room(
                np.resize(np.roll(whole / rms(whole), random.integers(len(whole))), length), random
            )
        return both / rms(both)

    def stage(self, speech, condition, random):
        """Puts speech of unit level in a room, at a level of its own."""
        audio = np.concatenate([silence(LEAD), speech, silence(TAIL)])
        if condition in ("room", "meetings"):
            audio = self.in_room(audio, random)
        if condition == "meetings":
            audio = audio + self.meetings(len(audio), random) * 10 ** (-10 / 20)
        if condition == "after_talk":  # Someone as loud stops just before.
            talk = trimmed(read(pick(self.files("speech"), random)))
            talk = talk[-round((LEAD - random.uniform(0.2, 0.8)) * RATE) :]
            audio[: len(talk)] += talk / rms(talk)
        if condition.startswith("babble"):
            start = random.integers(len(self.babble) - len(audio))
            audio = audio + self.babble[start : start + len(audio)] * 10 ** (-int(condition[6:]) / 20)
        audio = audio + random.normal(0, 10 ** (-50 / 20), len(audio))
        return (audio * 10 ** (random.uniform(-38, -22) / 20)).astype(np.float32)

    def trial(self, speech, condition, random, wake, meant, label, **more):
        return Trial(
            self.stage(speech, condition, random), wake, meant, LEAD + len(speech) / RATE, label, **more
        )

    def _splices(self, kind, condition, every, choose):
        calls = [(wake, path) for wake in self.wakes for path in self.files(f"wake/{wake}")]
        for index, (wake, path) in sample(enumerate(calls), every):
            random = seeded(kind, condition, path.name)
            meant, label, after = choose(index, random)
            gap = silence(random.uniform(0.05, 0.6))
            speech = np.concatenate([trimmed(read(path)), gap, after * 10 ** (random.uniform(-3, 3) / 20)])
            yield self.trial(speech, condition, random, wake, meant, f"{path.stem[:8]}: {label}")

    def human(self, condition, every=1):
        """One person's wake word spliced to another's "stop" or "go"."""
        words = {word: self.files(f"words/{word}") for word in ("stop", "go")}

        def choose(index, _):
            word, command = (("stop", "pause"), ("go", "resume"))[index % 2]
            return {"command": command}, word, trimmed(read(words[word][index // 2 % len(words[word])]))

        return self._splices("human", condition, every, choose)

    def other_words(self, condition, every=1):
        """The wake word, then a word that is no command (two in three) or a piece of a sentence."""
        words = [path for name in OTHER_WORDS for path in self.files(f"words/{name}")]

        def choose(index, random):
            if index % 3:
                path = pick(words, random)
                return None, path.parent.name, trimmed(read(path))
            sentence = trimmed(read(pick(self.files("speech"), random)))
            return None, "sentence", trimmed(sentence[: round(random.uniform(0.8, 2.5) * RATE)])

        return self._splices("other", condition, every, choose)

    def alone(self, condition, every=1):
        """The wake word, and nothing after it."""
        calls = [(wake, path) for wake in self.wakes for path in self.files(f"wake/{wake}")]
        for wake, path in sample(calls, every):
            yield self.trial(
                trimmed(read(path)), condition, seeded(condition, path.name), wake, None, "alone"
            )

    def answers(self, condition, every=1):
        """A person's "yes" or "no", or some other word, while the narrator waits for an answer."""
        said = [(word, path) for word in OTHER_WORDS for path in self.files(f"words/{word}")]
        for word, path in sample(said, every):
            meant, random = {"command": word} if word in ANSWERS else None, seeded("answer", word, path.name)
            yield self.trial(trimmed(read(path)), condition, random, "narrator", meant, word, asked=True)

    def near_misses(self, condition, every=1):
        """A rhyme for "narrator" and then a command, said on its own as a host would say it."""
        rhymes = [word.strip() for word in RHYMES[self.part].split(",")]
        for rhyme, voice in sample(product(rhymes, self.voices), every):
            random = seeded("rhyme", rhyme, voice)
            opener = "Hey " if random.random() < 0.25 else ""
            text = f"{opener}{rhyme}, {random.choice(pick(list(COMMANDS.values()), random))}."
            speech, label = trimmed(self.speak(text, voice)), f"{voice}: {text}"
            yield self.trial(
                speech, condition, seeded(condition, label), "narrator", None, label, addressed=False
            )

    def phrases(self, condition, every=1):
        """Every fixed phrase, in every voice."""
        said = [(text, command) for command, texts in COMMANDS.items() for text in texts]
        for (text, command), voice in sample(product(said, self.voices), every):
            speech, label = trimmed(self.speak(f"Narrator, {text}.", voice)), f"{voice}: {text}"
            yield self.trial(
                speech, condition, seeded(condition, label), "narrator", {"command": command}, label
            )

    def requests(self, rows, condition, every, wake, voices):
        """Each request in one of the voices, at a pace of its own."""
        for index, (text, meant) in sample(enumerate(rows), every):
            voice, pace = voices[index % len(voices)], round(seeded(text).uniform(0.9, 1.15), 2)
            speech = trimmed(self.speak(f"{wake.capitalize()}, {text}.", voice, pace))
            yield self.trial(speech, condition, seeded(text, condition), wake, meant, f"{voice}: {text}")

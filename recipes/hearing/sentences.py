"""What the training voices say: wake words, requests, mentions of the narrator, and its own lines."""

import re
import tomllib
from functools import cache, cached_property
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from narrator.daemon.audio.interpreter import grammar_for
from narrator.requests.folder import table
from narrator.requests.names import vocabulary
from narrator.requests.phrases import wake_words
from narrator.requests.templates import Sampler, expand, lines_of
from narrator.words.language import find_language
from recipes.hearing.corpus import UNSEEN_WAKE
from recipes.hearing.voices import phonemes
from recipes.stories import scrap, story_lines
from tests.benchmarks.hearing_corpus import RHYMES
from tests.benchmarks.hearing_talk import TABLE_TALK
from voice_models.hearing.config import bare_words

DICTIONARY = Path("/usr/share/dict/american-english")
_MATERIAL = tomllib.loads(Path(__file__).with_name("material.toml").read_text(encoding="utf-8"))
_SLOT = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_LONGEST = 64  # Letters in an ordinary request.
_RHYMES = 12  # For each wake word.
_BENCHMARKS = f" {bare_words(' '.join([UNSEEN_WAKE, TABLE_TALK, *RHYMES.values()]))} "
_ALIKE = str.maketrans("Td", "tt", "ˈˌː ")  # In American speech, "rater" and "raider" are one.

Kind = Literal["call", "wake", "request", "scrap", "mention", "rhyme", "line"]


def is_kept_out(words: str) -> bool:
    """What the benchmarks may say in a wake word's place is neither a wake word nor a rhyme in training."""
    return f" {words} " in _BENCHMARKS


def is_another_word(rhyme: str, word: str, sounds_apart: int) -> bool:
    """One sound apart, it may be the word itself, slurred. With the same stem, it may be a form of it."""
    return sounds_apart >= 2 and word[:-1] not in rhyme


class Script(NamedTuple):
    kind: Kind
    before: str = ""
    wake: str = ""
    after: str = ""  # From the end of the wake word, so it opens with a space or a mark.
    text: str = ""  # The request in it.
    mistaken_for: str = ""  # The wake word that a rhyme sounds like.

    @property
    def to_end_of_wake(self) -> str:
        return f"{self.before} {self.wake}".strip()

    @property
    def whole(self) -> str:
        return f"{self.to_end_of_wake}{self.after}".strip()


class Writer:
    def __init__(self, code: str) -> None:
        self.code, self._language, self._material = code, find_language(code), _MATERIAL[code]
        self.names: list[str] = self._material["names"].split()
        self.own_wakes = [wake for wake in wake_words(self._language) if " " not in wake]
        self.openers: list[str] = self._material["before"].split("|")
        self.game_words: list[str] = table(self._language, "hearing")["words"]

    @cached_property
    def _grammar(self) -> dict:
        return grammar_for(self._language, afresh=True)

    @cached_property
    def _by_command(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for label, texts in self._grammar["examples"].items():
            usable = (text.lstrip("+-") for text in texts if len(text) <= _LONGEST)
            found.setdefault(label.partition(" ")[0], []).extend(usable)
        return {command: texts for command, texts in found.items() if texts}

    @cached_property
    def _things(self) -> dict:
        return vocabulary(self._language, self.names)

    @cached_property
    def lines(self) -> list[str]:
        return story_lines(self._language)

    @cached_property
    def _dictionary(self) -> list[str]:
        text = DICTIONARY.read_text(encoding="utf-8") if self.code == "en" else " ".join(self.lines)
        return [*re.findall(r"[^\W\d_]+", text), *self.names]

    @cached_property
    def proper_names(self) -> set[str]:
        return {word.lower() for word in self._dictionary if word.istitle()}

    @cached_property
    def words(self) -> list[str]:
        """Any of these could be a table's wake word."""
        found = {word.lower() for word in self._dictionary}
        usable = (word for word in found - set(self.own_wakes) if 5 <= len(word) <= 11)
        return sorted(word for word in usable if not is_kept_out(word))

    @cached_property
    def fixed_phrases(self) -> list[str]:
        return [text for texts in self._grammar["phrases"].values() for text in texts]

    @cached_property
    def sounds(self) -> dict[str, str]:
        return {word: self.sound(word) for word in self.words}

    def sound(self, word: str) -> str:
        return phonemes(word, self.code).translate(_ALIKE)

    def ways_to_say(self, wake: str) -> list[str]:
        accents = self._accents if wake == self.own_wakes[0] else []
        return sorted({self.sound(wake), *(each.translate(_ALIKE) for each in accents)})

    @cached_property
    def _accents(self) -> list[str]:
        return expand(f"({self._material['wake_sounds']})") if "wake_sounds" in self._material else []

    def rhymes(self, word: str) -> list[str]:
        """The words that sound most like it."""
        near = process.extract(self.sound(word), self.sounds, scorer=Levenshtein.distance, limit=_RHYMES + 8)
        return [rhyme for _, apart, rhyme in near if is_another_word(rhyme, word, apart)][:_RHYMES]

    def script(self, chance: Random, hard_words: bool = False) -> Script:
        """With `hard_words`, there are fewer fixed phrases and more that is no request at all."""
        if (draw := chance.random()) > 0.985:
            return Script("line", after=chance.choice(self.lines))
        if draw > 0.85:
            return self.mention(self.own_wakes[0] if chance.random() < 0.3 else self.wake(chance), chance)
        text = self._anything(chance, hard_words)
        ending = "" if text.endswith("?") else chance.choice("..!")
        if draw > 0.57:
            return Script("request", after=text + ending, text=text)
        before = chance.choice(self.openers) * (chance.random() < 0.15)
        pause = chance.choice(",,,,!.") * (chance.random() < 0.55)
        return Script("call", before, self.wake(chance), f"{pause} {text}{ending}", text)

    def _anything(self, chance: Random, hard_words: bool) -> str:
        shares = (15, 52, 3, 30) if hard_words else (27, 56, 3, 14)
        return chance.choices((self.phrase, self.request, self.long_request, self.aside), shares)[0](chance)

    def aside(self, chance: Random) -> str:
        """A few words of a story. Without them, whatever follows the wake word is bent into a request."""
        return scrap(self.lines, chance)

    def slurred(self, sounds: str, chance: Random) -> str:
        """A word, perhaps with one sound changed or dropped."""
        slurs = _MATERIAL["slurs"]
        places = [at for at, each in enumerate(sounds) if each in slurs]
        if len(sounds) < 4 or not places or chance.random() > 0.08 * len(sounds):
            return sounds
        at = chance.choice(places)
        return sounds[:at] + chance.choice(slurs[sounds[at]].split("|")) + sounds[at + 1 :]

    def wake(self, chance: Random) -> str:
        usual = [self.own_wakes[0]] * 3 + self.own_wakes[1:] + ["computer"] * (self.code == "en")
        draw = chance.random()
        if draw < 0.42:
            return chance.choice(usual)
        if draw < 0.48:
            return f"{chance.choice(self.words)[:7]} {chance.choice(self.names).lower()}"
        return chance.choice(self.words) if draw < 0.92 else chance.choice(self.names).lower()

    def wake_sounds(self, chance: Random) -> str:
        return chance.choice(self._accents)

    def phrase(self, chance: Random) -> str:
        """A fixed phrase, a short request, a reply or a name."""
        if chance.random() < 0.15:
            return chance.choice([*self.names, *expand(f"({self._material['counts']})") * 8])
        if chance.random() < 0.12:
            short = [[text for text in texts if len(text) < 20] for texts in self._grammar["added"].values()]
            return chance.choice(chance.choice([texts for texts in short if texts])).lstrip("+-")
        said = self._grammar["phrases" if chance.random() < 0.75 else "answers"]
        return chance.choice(chance.choice(list(said.values())))

    def request(self, chance: Random) -> str:
        """Names keep their capitals, and nothing else has any."""
        commands = self._by_command
        (texts,) = chance.choices(list(commands.values()), [len(each) ** 0.35 for each in commands.values()])
        return _SLOT.sub(lambda slot: slot[2] or self._value(slot[1], chance), chance.choice(texts).lower())

    def long_request(self, chance: Random) -> str:
        return f"{self.request(chance).rstrip('?')}, {self._grammar['joints'][0]} {self.request(chance)}"

    def mention(self, wake: str, chance: Random) -> Script:
        template = chance.choice(lines_of(self._material["mentions"]))
        before, after = chance.choice(Sampler({}, chance).sample(template)).split("@")
        rest = self.phrase(chance) if chance.random() < 0.7 else self.request(chance)
        text = rest if after.lstrip(", ") == "..." else ""
        return Script("mention", before.strip(), wake, after.replace("...", rest) + ".", text)

    def _value(self, slot: str, chance: Random) -> str:
        kind = self._grammar["kinds"].get(slot, slot)
        if kind not in self._things:
            times = expand(f"({self._material['times' if kind == 'seconds' else 'counts']})")
            return chance.choice(times)
        values = list(self._things[kind].items())
        if kind == "role" and chance.random() < 0.5:
            values = [(role, self._things[kind][role]) for role in self._grammar["common_roles"]]
        if kind == "player" and chance.random() < 0.15:
            return chance.choice([way for way, _ in chance.choice(values[:12])[1] if way[-1].isdigit()])
        value, ways = chance.choice(values)
        if kind != "player":
            return max(ways, key=lambda way: way[1] + chance.random() * 0.05)[0].lower()
        declined = [way for way, _ in ways if way.lower().startswith(value[:-1].lower())]
        return chance.choice(declined[:4]).title() if self.code == "ru" and slot != "by" else value


@cache
def writer_for(code: str) -> Writer:
    return Writer(code)

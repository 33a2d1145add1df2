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
from narrator.requests.folder import folder, table
from narrator.requests.names import vocabulary
from narrator.requests.phrases import wake_words
from narrator.requests.templates import Sampler, expand, lines_of
from narrator.words.language import find_language
from recipes.hearing.corpus import UNSEEN_WAKE
from recipes.hearing.voices import phonemes
from tests.benchmarks.hearing_corpus import RHYMES

DICTIONARY = Path("/usr/share/dict/american-english")
_MATERIAL = tomllib.loads(Path(__file__).with_name("material.toml").read_text(encoding="utf-8"))
_SLOT = re.compile(r"\{(\w+)(?::([^{}]*))?\}")
_LONGEST = 64  # Letters in an ordinary request.
_KEPT_OUT = {UNSEEN_WAKE, *(word.strip().lower() for part in RHYMES.values() for word in part.split(","))}

Kind = Literal["call", "wake", "request", "scrap", "mention", "line"]


class Script(NamedTuple):
    kind: Kind
    before: str = ""
    wake: str = ""
    after: str = ""  # From the end of the wake word, so it opens with a space or a mark.
    text: str = ""  # The request in it.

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
        self._near: dict[str, list[str]] = {}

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
        """Sentences from the narrator's stories."""
        paths = sorted((folder(self._language).parent / "stories").rglob("*.toml"))
        text = " ".join(path.read_text(encoding="utf-8") for path in paths)
        return [line for line in re.findall(r'(?<=[".] |\s")[\w ,\']{25,70}\.', text) if line[0].isupper()]

    @cached_property
    def words(self) -> list[str]:
        """Any of these could be a table's wake word."""
        text = DICTIONARY.read_text(encoding="utf-8") if self.code == "en" else " ".join(self.lines)
        found = {word.lower() for word in [*re.findall(r"[^\W\d_]+", text), *self.names]}
        return sorted(word for word in found - _KEPT_OUT - set(self.own_wakes) if 5 <= len(word) <= 11)

    @cached_property
    def _sounds(self) -> list[str]:
        return [self._sound(word) for word in self.words]

    def _sound(self, word: str) -> str:
        return re.sub("[ˈˌː ]", "", phonemes(word, self.code))

    def rhymes(self, word: str, most: int = 12) -> list[str]:
        """The words that sound most like it, and yet differ in two sounds or more."""
        near = process.extract(self._sound(word), self._sounds, scorer=Levenshtein.distance, limit=most + 8)
        stem = word[:-1]
        return [self.words[at] for _, apart, at in near if apart >= 2 and stem not in self.words[at]][:most]

    def near(self, usual_wake: str) -> list[str]:
        """The rhymes that voices say, since a table is likely to have this wake word."""
        if usual_wake not in self._near:
            self._near[usual_wake] = self.rhymes(usual_wake, 70 if self.code == "en" else 25)
        return self._near[usual_wake]

    def script(self, chance: Random, hard_words: bool = False) -> Script:
        """With `hard_words`, there are fewer fixed phrases and more that is no request at all."""
        draw, text = chance.random(), self._anything(chance, hard_words)
        ending = "" if text.endswith("?") else chance.choice("..!")
        if draw < 0.53:
            before = chance.choice(self.openers) * (chance.random() < 0.15)
            pause = chance.choice(",,,,!.") * (chance.random() < 0.55)
            return Script("call", before, self.wake(chance), f"{pause} {text}{ending}", text)
        if draw < 0.76:
            return Script("request", after=text + ending, text=text)
        if draw < 0.985:
            return self._mention(chance)
        return Script("line", after=chance.choice(self.lines))

    def _anything(self, chance: Random, hard_words: bool) -> str:
        shares = (15, 52, 3, 30) if hard_words else (27, 56, 3, 14)
        return chance.choices((self.phrase, self.request, self.long_request, self.aside), shares)[0](chance)

    def aside(self, chance: Random) -> str:
        """A few words of a story. Without them, whatever follows the wake word is bent into a request."""
        words = re.findall(r"[\w']+", chance.choice(self.lines).lower())
        first = chance.randrange(len(words))
        return " ".join(words[first : first + chance.choice((1, 1, 1, 2, 3, 4, 6, 8))])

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
        if draw < 0.57:
            return chance.choice(self.near(chance.choice(usual)))
        if draw < 0.62:
            return f"{chance.choice(self.words)[:7]} {chance.choice(self.names).lower()}"
        return chance.choice(self.words) if draw < 0.92 else chance.choice(self.names).lower()

    def wake_sounds(self, chance: Random) -> str:
        return chance.choice(expand(f"({self._material['wake_sounds']})"))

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

    def _mention(self, chance: Random) -> Script:
        template = chance.choice(lines_of(self._material["mentions"]))
        before, after = chance.choice(Sampler({}, chance).sample(template)).split("@")
        wake = self.own_wakes[0] if chance.random() < 0.4 else self.wake(chance)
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

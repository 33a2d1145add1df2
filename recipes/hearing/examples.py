"""Stages a scene, cuts a window from it as the listener would, and says what Whisper should make of it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from random import Random

import numpy as np
from rapidfuzz.distance import Prefix

from recipes.hearing.clips import Clip
from recipes.hearing.rooms import Rooms, faster, gain
from recipes.hearing.sentences import writer_for
from voice_models.hearing.config import RATE
from voice_models.hearing.engines.whisper.prompts import ANYONE
from voice_models.hearing.tape import Audio

_LANGUAGES = {"en": 73, "es": 14, "ru": 13}
# How often each source gives a piece of speech, in each language.
_SOURCES = {
    "en": {"kokoro": 31, "piper": 8, "real": 46, "plain": 15},
    "es": {"kokoro": 72, "plain": 28},
    "ru": {"kokoro": 25, "real": 25, "plain": 50},
}
_SCENES = {
    "finished_call": 50,
    "spotted_call": 7,
    "unfinished_call": 9,
    "wake_word_alone": 9,
    "finished_reply": 7,
    "unfinished_reply": 3,
    "mention": 17,
    "talk": 5,
    "rhyme": 14,
    "background": 2,
    "crowd": 9,
    "stale_call": 2,
}
_SPOT = 1.6  # Seconds, as the recogniser spots.
_ENDED = 0.13  # Seconds of quiet that a speaker has left, at the least, when they count as finished.
_ALONE = 0.85  # The same, after the wake word alone.


@dataclass(frozen=True)
class Question:
    """Was the narrator called by this name? If so, has the speaker finished?"""

    wake: str
    called: bool
    finished: bool | None = None


@dataclass(frozen=True)
class Example:
    sound: Audio
    language: str
    questions: list[Question]
    text: str | None = None  # What follows the first question's wake word, if it is to be written down.
    names: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Speech:
    """Dry, at unit level. Times are seconds from its start."""

    audio: Audio
    text: str = ""
    wake: Clip | None = None
    wake_ends: float = 0.0

    @property
    def ends(self) -> float:
        return len(self.audio) / RATE


class ExampleMaker:
    def __init__(self, corpus: Path, clips: Sequence[Clip], chance: Random) -> None:
        self._chance, self._rooms = chance, Rooms(corpus, clips, chance)
        self._clips: dict[tuple[str, str, str], list[Clip]] = defaultdict(list)
        for whole in clips:
            for clip in (whole, *whole.pieces()):
                kind = "request" if clip.kind == "scrap" else clip.kind
                self._clips[clip.language, clip.source, kind].append(clip)
                if kind == "request" and " " not in clip.text:
                    self._clips[clip.language, clip.source, "word"].append(clip)
                if clip.kind == "wake" and clip.source == "real" and clip.paused:
                    self._clips[clip.language, clip.source, "called_out"].append(clip)
                if clip.kind == "wake" and clip.wake in writer_for(clip.language).own_wakes:
                    self._clips[clip.language, clip.source, "usual"].append(clip)
        self._language = "en"

    def make(self) -> Example:
        self._language = self._one_of(_LANGUAGES)
        return getattr(self, f"_{self._one_of(_SCENES)}")()

    def _finished_call(self) -> Example:
        speech = self._call()
        return self._addressed(speech, self._lead(), speech.ends + self._quiet(), True)

    def _spotted_call(self) -> Example:
        speech = self._call()
        end = speech.wake_ends + self._chance.uniform(-0.05, 0.55)
        finished = True if end > speech.ends + _ENDED else False if end < speech.ends + 0.03 else None
        return self._addressed(speech, max(_SPOT - end, self._chance.uniform(0, 0.1)), end, finished)

    def _unfinished_call(self) -> Example:
        speech = self._call()
        return self._addressed(speech, self._lead(), self._cut(speech), False)

    def _wake_word_alone(self) -> Example:
        """Every call is heard like this at first, when the talk behind it must not be taken for a request."""
        speech, quiet = self._varied(self._wake()), self._chance.uniform(0.1, 1.2)
        example = self._addressed(speech, self._lead(), speech.ends + quiet, quiet > _ALONE)
        return replace(example, text="", names=self._names(""))

    def _finished_reply(self) -> Example:
        speech = self._unprompted()
        return self._addressed(speech, self._lead(), speech.ends + self._quiet(), True)

    def _unfinished_reply(self) -> Example:
        speech = self._unprompted()
        return self._addressed(speech, self._lead(), self._cut(replace(speech, wake_ends=0.2)), False)

    def _mention(self) -> Example:
        clip = self._clip("mention")
        speech = self._varied(Speech(clip.audio, "", clip, clip.span[1] / RATE))
        # With nothing before the wake word, only what follows it shows that it is a mention.
        sound = self._overheard(speech, speech.wake_ends + (0.3 if clip.span[0] == 0 else -0.03))
        return Example(sound, self._language, [Question(self._name(clip), False)])

    def _talk(self) -> Example:
        speech = self._varied(self._request())
        end = self._chance.uniform(min(0.5, speech.ends), speech.ends + 0.5)
        sound = self._window(speech, self._chance.choice([_SPOT, _SPOT, 2.4]) - end, end)
        questions = [Question(self._other_name(speech.text), False), *self._in_passing(speech.text)]
        return Example(sound, self._language, questions)

    def _rhyme(self) -> Example:
        """Someone else is called, by a name that sounds like the narrator's."""
        clip = self._clip("rhyme")
        speech = self._varied(Speech(clip.audio, clip.text, clip, clip.span[1] / RATE))
        sound = self._overheard(speech if clip.text else self._with_request(speech), speech.wake_ends)
        questions = [Question(clip.rhymes[0], False), Question(clip.wake, True)]
        return Example(sound, self._language, questions[: self._chance.choice((1, 2))])

    def _overheard(self, speech: Speech, soonest: float) -> Audio:
        """Cut wherever a call would be, lest the window's length or its end give the answer away."""
        chance = self._chance
        if (draw := chance.random()) < 0.3:  # As it is spotted.
            end = soonest + chance.uniform(0, 0.55)
            # It may open in mid-sentence, but keeps the word before the name.
            latest = min(0.25 - speech.wake.span[0] / RATE * 0.86, chance.uniform(0, 0.1))
            return self._window(speech, max(_SPOT - end, latest if speech.wake.gaps else 0.05), end)
        if draw < 0.42:  # The talk goes on.
            speech = self._with_request(speech)
        end = speech.ends + self._quiet() if draw < 0.9 else chance.uniform(soonest, speech.ends)
        return self._window(speech, self._lead(), min(max(end, soonest), soonest + 3))

    def _crowd(self) -> Example:
        """The commonest sound of all: people talk on, and none of it is for the narrator."""
        seconds = _SPOT if self._chance.random() < 0.65 else self._chance.uniform(2.6, 4)
        names = dict.fromkeys(self._other_name("") for _ in range(4))
        return Example(
            self._rooms.crowd(int(seconds * RATE)), self._language, [Question(name, False) for name in names]
        )

    def _stale_call(self) -> Example:
        """The window opens in the wake word, where nothing shows whether "the" came before it."""
        speech = self._varied(self._call())
        missed = speech.wake_ends - self._chance.uniform(0, 0.3)
        sound = self._window(speech, -missed, min(missed + _SPOT, speech.ends + 1))
        return Example(sound, self._language, [Question(self._name(speech.wake), False)])

    def _background(self) -> Example:
        sound = self._rooms.staged(_silence(self._chance.choice([0.6, 1.0, _SPOT, _SPOT, _SPOT, 2.4])))
        return Example(
            sound, self._language, [Question(self._other_name(""), False), Question(ANYONE, False)]
        )

    def _addressed(self, speech: Speech, lead: float, end: float, finished: bool | None) -> Example:
        chance, clip = self._chance, speech.wake
        questions = [Question(self._name(clip) if clip else ANYONE, True, finished)]
        if clip and chance.random() < 0.55:
            rhymes = clip.rhymes if chance.random() < 0.65 and clip.wake not in self._own_wakes() else []
            wrong = chance.choice(rhymes) if rhymes else self._other_name(f"{self._name(clip)} {speech.text}")
            questions.append(Question(wrong, False))
        usual = self._own_wakes()[0]
        if chance.random() < 0.3 and questions[0].wake != usual and usual[:5] not in speech.text:
            # Few real voices are asked about, lest it learn that real people never say the usual wake word.
            questions += [Question(usual, False)] * (not clip or clip.source != "real")
        sound = self._window(speech, lead, end, after_talk=bool(clip))
        if not finished:
            return Example(sound, self._language, questions)
        questions += self._in_passing(speech.text.replace(clip.wake, "") if clip else speech.text)[
            : chance.random() < 0.5
        ]
        text = self._with_a_new_name(speech.text)
        return Example(sound, self._language, questions, text, self._names(text))

    def _with_a_new_name(self, text: str) -> str:
        """Players may be called anything, so any word may be one to copy from the prompt."""
        words = [word for word in text.split()[1:] if len(word) > 3 and word.isalpha() and word.islower()]
        if not words or self._chance.random() > 0.3:
            return text
        return text.replace(f" {(word := self._chance.choice(words))}", f" {word.title()}")

    def _in_passing(self, text: str) -> list[Question]:
        """Any word in mid-sentence would be a mere mention, if it were the wake word."""
        words, openers = text.split(), writer_for(self._language).openers
        inside = [
            word
            for before, word in pairwise(words)
            if len(word) > 4
            and word.islower()
            and word.isalpha()
            and before.isalpha()
            and before not in openers
        ]
        return [Question(self._chance.choice(inside), False)] if inside else []

    def _window(self, speech: Speech, lead: float, end: float, after_talk: bool = True) -> Audio:
        """From `lead` seconds before the speech starts until `end` seconds after that."""
        chance, before = self._chance, _silence(max(lead, 0) + 0.3)
        if after_talk and lead > 0.4 and chance.random() < 0.3:  # Someone as loud stops just before.
            talk = self._request().audio
            stop = len(before) - int(chance.uniform(0.1, min(lead, 0.8)) * RATE)
            before[max(stop - len(talk), 0) : stop] = talk[-stop:] * gain(chance.uniform(-5, 3))
        dry = np.concatenate([before, speech.audio, _silence(max(end - speech.ends, 0))])
        start = len(before) - int(lead * RATE)
        return self._rooms.staged(dry[: len(before) + int(end * RATE)])[start:]

    def _call(self) -> Speech:
        chance = self._chance
        if chance.random() < 0.38:
            clip = self._clip("call")
            return self._varied(
                Speech(self._soft(self._hesitant(clip)), clip.text, clip, clip.span[1] / RATE)
            )
        return self._with_request(self._varied(self._wake()))

    def _with_request(self, opening: Speech) -> Speech:
        chance, request = self._chance, self._varied(self._request())
        gap = _silence(chance.uniform(0.02, 0.9) if chance.random() < 0.6 else chance.uniform(0, 0.2))
        audio = np.concatenate([opening.audio, gap, request.audio * gain(chance.uniform(-4, 4))])
        return replace(opening, audio=audio, text=request.text)

    def _unprompted(self) -> Speech:
        """Speech that needs no wake word, though it may have one."""
        if self._chance.random() < 0.1:
            call = self._call()
            if call.wake and call.wake.span[0] == 0:
                return Speech(call.audio, f"{call.wake.wake} {call.text}")
        return self._varied(self._request(one_word=0.45))

    def _wake(self) -> Speech:
        clip = self._clip(
            self._one_of({"wake": 62, "usual": 23, "called_out": 15 * (self._language == "en")})
        )
        return Speech(self._soft(clip.audio), "", clip, len(clip.audio) / RATE)

    def _soft(self, audio: Audio) -> Audio:
        """Now and then a first syllable is barely voiced."""
        if self._chance.random() > 0.15:
            return audio
        swell = np.arange(len(audio), dtype=np.float32) / (self._chance.uniform(0.05, 0.22) * RATE)
        return audio * np.minimum(swell, 1) ** 2

    def _request(self, one_word: float = 0.36) -> Speech:
        if (
            draw := self._chance.random()
        ) < 0.04:  # Any word, so that one which is no command is taken for none.
            clip = self._chance.choice(self._clips[self._language, "kokoro", "wake"])
            if clip.span[0] == 0:
                return Speech(clip.audio, clip.wake)
        # A scrap of a book is a real voice, but too many would teach that any passing talk is a request.
        clip = self._clip(kind := "word" if draw < one_word else "request")
        while clip.kind == "scrap" and self._chance.random() < 0.75:
            clip = self._clip(kind)
        return Speech(self._hesitant(clip), clip.text)

    def _hesitant(self, clip: Clip) -> Audio:
        if not clip.gaps or self._chance.random() > 0.15:
            return clip.audio
        at = self._chance.choice(clip.gaps)
        return np.concatenate([clip.audio[:at], _silence(self._chance.uniform(0.1, 0.55)), clip.audio[at:]])

    def _varied(self, speech: Speech) -> Speech:
        times = self._chance.uniform(0.86, 1.14)
        return replace(speech, audio=faster(speech.audio, times), wake_ends=speech.wake_ends / times)

    def _cut(self, speech: Speech) -> float:
        """A moment before the speaker has finished: often in a pause, or at the very end."""
        chance, first = self._chance, min(speech.wake_ends, speech.ends)
        pauses = np.flatnonzero(np.abs(speech.audio[int(first * RATE) :: 160]) < 0.01)
        if (draw := chance.random()) < 0.35 and len(pauses):
            return first + chance.choice(pauses) / 100
        return chance.uniform(first if draw < 0.7 else max(first, speech.ends - 0.3), speech.ends + 0.02)

    def _lead(self) -> float:
        draw = self._chance.random()
        return self._chance.uniform(*((0, 0.8) if draw < 0.42 else (0.8, 1.7) if draw < 0.86 else (1.7, 2.4)))

    def _quiet(self) -> float:
        return _ENDED + min(self._chance.expovariate(1 / 0.28), 0.9)

    def _clip(self, kind: str) -> Clip:
        return self._chance.choice(self._pool(kind))

    def _pool(self, kind: str) -> list[Clip]:
        """All of that kind from one of the sources."""
        sources = _SOURCES[self._language]
        usable = {
            source: share for source, share in sources.items() if self._clips[self._language, source, kind]
        }
        if kind == "word" and self._language == "en":  # Single words are the hardest to hear.
            usable["real"] *= 2
        return self._clips[self._language, self._one_of(usable), kind]

    def _own_wakes(self) -> list[str]:
        return writer_for(self._language).own_wakes

    def _name(self, clip: Clip) -> str:
        """A language's forms of its wake word all count as the first."""
        return self._own_wakes()[0] if clip.wake in self._own_wakes() else clip.wake

    def _other_name(self, said: str) -> str:
        writer, draw = writer_for(self._language), self._chance.random()
        name = (
            writer.own_wakes[0]
            if draw < 0.15
            else "computer"
            if draw < 0.3
            else self._chance.choice(writer.words)
        )
        return self._other_name(said) if name[:5] in said.lower() else name

    def _names(self, text: str) -> list[str]:
        """A table's players, with nearly all who are named. Now and then a rare word is a role's title."""
        chance, known = self._chance, writer_for(self._language).names
        said = [word for word in text.replace(",", " ").replace("?", " ").split() if word[0].isupper()]
        named = [_as_listed(word, known) for word in said if chance.random() < 0.97]
        rare = [word for word in text.split() if len(word) > 5 and word.isalpha() and chance.random() < 0.1]
        others = chance.sample(known, chance.choice((0, 2, 3, 4, 5, 6, 7, 8, 14)))
        names = list(dict.fromkeys([*named, *others]))
        game_words = writer_for(self._language).game_words if chance.random() < 0.3 else []
        return chance.sample(names, len(names)) + rare + game_words

    def _one_of(self, shares: dict[str, int]) -> str:
        return self._chance.choices(list(shares), list(shares.values()))[0]


def _as_listed(name: str, known: list[str]) -> str:
    """A Russian name is listed in the nominative, whatever its case."""
    nearest = max(known, key=lambda each: Prefix.similarity(each, name) - len(each) / 100)
    return nearest if name.startswith(nearest[:-1]) and (not name.isascii() or "'" in name) else name


def _silence(seconds: float) -> Audio:
    return np.zeros(int(seconds * RATE), np.float32)

"""Calls, and what sounds most like them without being one, for the training voices to say."""

import re
from functools import cache
from itertools import product
from random import Random

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from recipes.hearing.sentences import Script, Writer, is_another_word, is_kept_out, writer_for

_SINGLE, _NAMES, _PAIRS, _HALVES = 160, 120, 300, 16  # How many of the nearest are used.
_COMMAND_LETTERS = 6


def close_call(writer: Writer, chance: Random) -> Script:
    """Short, so that many can be made."""
    wake = "computer" if writer.code == "en" and chance.random() < 0.15 else writer.own_wakes[0]
    if (draw := chance.random()) < 0.3:
        return writer.mention(wake if chance.random() < 0.8 else writer.wake(chance), chance)
    if draw < 0.38:
        word = chance.choice(command_rhymes(writer.code))
        return Script("request", after=word + chance.choice(".!"), text=word)
    text = writer.phrase(chance) * (chance.random() < 0.55)
    pause = chance.choice(",,,!.") * (not text or chance.random() < 0.6)
    before, after = (
        chance.choice(writer.openers) * (chance.random() < 0.15),
        f"{pause} {text}." if text else pause,
    )
    if draw < 0.62:
        return Script("call" if text else "wake", before, wake, after, text)
    rhymes = chance.choice(rhymes_for(wake, writer.code))
    rhyme = rhymes[int(len(rhymes) * chance.random() ** 1.5)]
    return Script("rhyme", before, rhyme, after, text, mistaken_for=wake)


@cache
def rhymes_for(wake: str, code: str) -> tuple[list[str], ...]:
    """Single words, names and pairs of words, the nearest first, however the wake word is said."""
    writer = writer_for(code)
    ways = writer.ways_to_say(wake)
    short = {word: writer.sound(word) for word in _spoken_words(writer) if len(word) < 9}
    pairs = {
        f"{first} {second}": short[first] + short[second]
        for way in ways
        for cut in range(2, len(way) - 1)
        for first, second in product(*(_nearest(half, short) for half in (way[:cut], way[cut:])))
    }

    def closest(sounds: dict[str, str], most: int) -> list[str]:
        apart = {
            text: min(Levenshtein.distance(sound, way) for way in ways)
            for text, sound in sounds.items()
            if not is_kept_out(text)
        }
        # Of those as far apart, the longer have more in common with it.
        usable = (text for text in apart if is_another_word(text, wake, apart[text]))
        return sorted(usable, key=lambda text: (apart[text], -len(sounds[text])))[:most]

    names = {word: sound for word, sound in writer.sounds.items() if word in writer.proper_names}
    return closest(writer.sounds, _SINGLE), closest(names, _NAMES), closest(pairs, _PAIRS)


@cache
def command_rhymes(code: str) -> list[str]:
    """Words like the shortest commands, such as "show" and "top", which must be written down as they are."""
    writer = writer_for(code)
    sounds = {word: writer.sound(word) for word in _spoken_words(writer)}
    commands = [text for text in writer.fixed_phrases if len(text) <= _COMMAND_LETTERS]
    near = {word for text in commands for word in _nearest(writer.sound(text), sounds)}
    return sorted(word for word in near if sounds[word] not in map(writer.sound, commands))


def _spoken_words(writer: Writer) -> list[str]:
    return sorted(set(re.findall(r"[^\W\d_]{2,}", " ".join([*writer.lines, *writer.names]).lower())))


def _nearest(sound: str, words: dict[str, str]) -> list[str]:
    return [word for _, _, word in process.extract(sound, words, scorer=Levenshtein.distance, limit=_HALVES)]

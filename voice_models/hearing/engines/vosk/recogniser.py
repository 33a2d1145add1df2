"""A grammar spots, but it is sure of its phrases in any speech. So a free transcript decides."""

import math
from collections.abc import Sequence
from pathlib import Path
from unicodedata import normalize

import numpy as np
from rapidfuzz.distance.Indel import normalized_similarity

from voice_models.hearing.config import EarsConfig, HearingError, bare_words
from voice_models.hearing.engines.vosk.model import Decoder, VoskModel
from voice_models.hearing.recogniser import Call, Expect, Guess, Verdict
from voice_models.hearing.tape import BLOCK, STEP, Audio, Tape, blocks

_REST_OF_THE_WORD = blocks(0.6)  # A partial result names a word when only half of it has been said.
_HEAD, _TAIL = blocks(0.08), blocks(0.16)  # Words begin and end more quietly than their vowels.
_GAP, _RUN_UP = blocks(0.24), blocks(0.6)  # What parts two utterances, and the most heard before a wake word.
_LONGEST_UTTERANCE, _ROOM = blocks(8), blocks(2)  # The room's last seconds show how loud the others are.
_WARM_UP, _WRITTEN = blocks(0.88), blocks(1)  # The sound that teaches a voice, and how far transcripts lag.
_PAUSE, _PAUSE_AFTER_WAKE = blocks(0.48), blocks(0.8)
_ONSET, _FAINTEST = 9, -60  # Decibels: above the room's floor, and against full scale.
_HUSH = np.random.default_rng(0).normal(0, 3e-4, _GAP * BLOCK).astype(np.float32)  # Around an utterance.
# How alike a free transcript must be, and the probability that this earns: enough to act, and enough to ask.
_LIKE_THE_WAKE_WORD, _LIKE_A_PHRASE = {0.85: 0.97, 0.75: 0.52}, {0.6: 0.95, 0.25: 0.32}
_WORTH_ASKING = 0.52


class VoskRecogniser:
    name = "vosk"

    def __init__(self, config: EarsConfig, folder: Path) -> None:
        model = VoskModel(folder)
        if unknown := [f'"{word}"' for word in sorted(config.wake_words) if not model.knows(word)]:
            raise HearingError("hearing.unknown_words", engine="Vosk", words=", ".join(unknown))
        self._config, self._phrases = config, [*config.commands, *config.answers]
        self._request_words = set(bare_words(str(config.grammar)).split())
        called = [f"{wake} {phrase}" for wake in config.wake for phrase in self._phrases]
        self._spotter = Decoder(model, [*config.wake, *config.commands])
        self._limited = Decoder(model, [*config.wake, *called, *self._phrases])
        self._free = Decoder(model, alternatives=5)
        self._tape: Tape | None = None
        self._spotted_until = self._finish_at = self._wake_end = 0  # On the tape.
        self._full_scale = self._gain = 1.0
        self._room = -100.0  # Talk that was going on before the call stays below this level.
        self._decoded = range(0)  # The stretch of the tape that the decoders have been fed.
        self._written: list[tuple[str, float]] = []  # Free transcripts and their odds, once it has ended.
        self._phrase = ""  # What the grammar made of it.

    def spot(self, tape: Tape, since: int, expected: Sequence[Expect]) -> Call | None:
        if Expect.ANYONE in expected and tape.now > since:
            levels = _levels(tape.audio(tape.now - _ROOM, tape.now))
            if levels[-1] > max(np.percentile(levels, 20) + _ONSET, _FAINTEST):
                self._measure_room(tape, tape.now - _GAP)
                return Call(max(tape.now - _GAP, 0), Expect.ANYONE)
        if Expect.WAKE not in expected or not (word := self._find_wake_word(tape, since)):
            return None
        # What runs straight into the wake word is heard too: it tells "hey narrator" from "ask the narrator".
        self._measure_room(tape, word[0] - _RUN_UP)
        (start, self._wake_end), loud = word, self._speakers_level(_levels(tape.audio(*word)))
        while start > word[0] - _RUN_UP and (_levels(tape.audio(start - _GAP, start)) > loud).any():
            start -= 1
        return Call(max(start - _HEAD, 0), Expect.WAKE)

    def follow(self, sound: Audio, call: Call) -> Verdict:
        if len(sound) < _WARM_UP * BLOCK:
            return Verdict(0.5, 0.0)
        if (quiet := self._decode(sound, call)) >= _PAUSE:
            request, called, _ = self._requests(call)[0]
            return Verdict(called, float(bool(request) or quiet >= _PAUSE_AFTER_WAKE))
        settled = call.expect is Expect.WAKE and self._decoded.stop >= self._wake_end + _WRITTEN
        words = self._free.so_far().split()  # The first two may be left from the warm-up.
        hopeful = any(after_wake_word(" ".join(words[at:]), self._config)[1] for at in range(3))
        return Verdict(0.5 if hopeful or not settled else 0.0, 0.0)

    def transcribe(self, sound: Audio, call: Call, names: Sequence[str]) -> Sequence[Guess]:
        self._decode(sound, call)
        found = [(text, odds) for text, called, odds in self._requests(call) if called]
        requests = [(text, odds / sum(each for _, each in found)) for text, odds in found]
        # The grammar may mend a misspelling, but never drop or change a word that could matter.
        meaningful = self._request_words.union(*(bare_words(name).split() for name in names))
        free, phrase = requests[0][0] if requests else "", after_wake_word(self._phrase, self._config)[0]
        if free and phrase in self._phrases and meaningful & {*free.split()} <= {*phrase.split()}:
            share = _trust(_likeness(phrase, free), _LIKE_A_PHRASE)
            requests = [(phrase, share), *((text, odds * (1 - share)) for text, odds in requests)]
        # One stray word before a command may be a miswritten "will" or "said", which would make it a mention.
        stray, _, rest = free.partition(" ")
        if stray not in meaningful and rest.startswith(tuple(self._config.commands)):
            requests = [(text, odds * _WORTH_ASKING) for text, odds in requests]
        return sorted((Guess(text, math.log(p)) for text, p in requests if p), key=lambda each: -each.score)

    def _measure_room(self, tape: Tape, until: int) -> None:
        before = _levels(tape.audio(until - _ROOM, until))
        usual, loud = np.percentile(before, [50, 90]) if len(before) else (-100, -100)
        self._room, self._decoded = min(loud + 4, usual + 18), range(0)  # A word or two is not talk going on.

    def _speakers_level(self, levels: Audio) -> float:
        """The speaker is whoever stands out from the talk that went before."""
        peak = float(levels.max(initial=-100))
        return min(max(self._room, peak - 35), peak - 12)

    def _find_wake_word(self, tape: Tape, since: int) -> tuple[int, int] | None:
        """Watches partial results, since in a talking room a final one may be long in coming."""
        if tape is not self._tape or since > self._spotted_until:
            self._tape, self._full_scale = tape, 1.0
            self._spotter.finish()
            self._spotted_until, self._finish_at = since, tape.now + _LONGEST_UTTERANCE
        sound, self._spotted_until = tape.audio(self._spotted_until, tape.now), tape.now
        self._full_scale = max(self._full_scale, abs(sound).max(initial=0))  # A float recording may pass 1.
        over, wakes = self._spotter.feed(sound / self._full_scale), self._config.short_wakes
        if any(f" {wake} " in f" {self._spotter.so_far()} " for wake in wakes):
            self._finish_at = min(self._finish_at, tape.now + _REST_OF_THE_WORD)
        if not over and tape.now < self._finish_at:
            return None
        words, origin = self._spotter.finish().get("result", []), tape.now - blocks(self._spotter.seconds)
        # A word may have been cut just now, so the end of this utterance is heard again in the next.
        self._spotted_until = max(since, tape.now - (not over) * 2 * _REST_OF_THE_WORD)
        self._finish_at = tape.now + _LONGEST_UTTERANCE
        for at, wake in ((at, wake.split()) for at in range(len(words)) for wake in wakes):
            if [word["word"] for word in words[at : at + len(wake)]] == wake:
                self._spotted_until = end = origin + blocks(words[at + len(wake) - 1]["end"])
                return (origin + blocks(words[at]["start"]), end) if end > since else None
        return None

    def _decode(self, sound: Audio, call: Call) -> int:
        """Feeds the decoders as far as the speaker has got. Returns how long they have been quiet."""
        levels = _levels(sound)
        loud = np.flatnonzero(levels >= self._speakers_level(levels))
        first, last = max(int(loud[0]) - _HEAD, 0), min(int(loud[-1]) + 1 + _TAIL, len(levels))
        begin, end = call.start + first, call.start + last
        peak, resumed = max(float(abs(sound).max()), 1e-5), self._written and end > self._decoded.stop
        if not self._decoded or begin != self._decoded.start or resumed or self._gain * peak > 1:
            self._requests(call)  # Ends whatever went before.
            self._decoded, self._written, self._gain = range(begin, begin), [], 0.5 / peak
            opening = self._gain * sound[first * BLOCK : (first + _WARM_UP) * BLOCK]
            self._free.warm_up(np.append(opening, _HUSH), lead=(_GAP + loud[0] - first) * STEP)
            self._feed(_HUSH)
        if end > self._decoded.stop:
            self._feed(self._gain * sound[(self._decoded.stop - call.start) * BLOCK : last * BLOCK])
            self._decoded = range(begin, end)
        return len(levels) - 1 - int(loud[-1])

    def _feed(self, sound: Audio) -> None:
        self._free.feed(sound)
        self._limited.feed(sound)

    def _requests(self, call: Call) -> list[tuple[str, float, float]]:
        """Ends the utterance. Each transcript's request, how surely it is for us, and its odds."""
        if not self._written:
            self._feed(_HUSH)
            self._written, self._phrase = self._free.transcripts(), self._limited.finish().get("text", "")
        read = ((text, odds, *after_wake_word(text, self._config)) for text, odds in self._written)
        invited = call.expect is Expect.ANYONE  # They need no wake word.
        return [(request, float(bool(text)) if invited else called, p) for text, p, request, called in read]


def after_wake_word(text: str, config: EarsConfig) -> tuple[str, float]:
    """The request, and how surely the wake word opens the text. It may be misspelt, or in pieces."""
    words = text.split()
    first = sum(word in config.habits.openers for word in words[:1])
    # Later starts compete, so that "the narrator" is not taken for one misspelt word.
    fit, start, end = max(
        (_likeness("".join(words[start:end]), wake), -start, -end)
        for wake in config.short_wakes
        for start in range(first + 2)
        for end in range(start + 1, start + len(wake.split()) + 3)
    )
    gossip = any(word in config.habits.gossip for word in words[-end:][:1])
    called = _trust(fit, _LIKE_THE_WAKE_WORD) if -start <= first and not gossip else 0.0
    return " ".join(words[-end:]) if called else text, called


def _trust(likeness: float, scale: dict[float, float]) -> float:
    return next((trust for least, trust in scale.items() if likeness >= least), 0.0)


def _likeness(one: str, other: str) -> float:
    """Letter by letter. An accent counts as a letter, and so does each sound of a Korean syllable."""
    return normalized_similarity(one, other, processor=lambda text: normalize("NFD", text.replace(" ", "")))


def _levels(sound: Audio) -> Audio:
    """Of each block, in decibels, from 200 Hz up: hum and rumble are no voice."""
    spectra = np.fft.rfft(sound[: len(sound) // BLOCK * BLOCK].reshape(-1, BLOCK) * np.hanning(BLOCK))[:, 8:]
    return np.asarray(10 * np.log10(5 * (abs(spectra) ** 2).sum(axis=1) / BLOCK**2 + 1e-10), np.float32)

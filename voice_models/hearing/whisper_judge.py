"""Whisper decides whether the wake word was said, and weighs each phrase against the rest of English."""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np

from voice_models.hearing.config import COURTESY, GOSSIP, OPENERS, RATE, EarsConfig
from voice_models.hearing.recogniser import Call, Expect, Judge, Verdict, levelled
from voice_models.hearing.tape import Audio
from voice_models.hearing.tokens import Tokeniser
from voice_models.hearing.whisper_model import Memory, TextTree, Tokens, Whisper

# Whisper was trained on 30 s. It copes with 4 s at a fifteenth of the cost, but stammers on less.
_PADDED = 4 * RATE
_PADDED_GLANCE = 2 * RATE  # Enough for the first word.
_ROOM = 430  # Tokens for a prompt and the wake word, of the 448 that the decoder has.
# Shown only commands, Whisper takes any short word in noise for one.
_DECOYS = ("one", "two", "three", "four", "five", "six")
_CANDIDATES = 8

# Natural logarithms of probabilities, chosen on the benchmark's tuning part.
_HOPELESS = -7.0
_FAINT = -8.2
_WAKE = -7.6
_SOLID = -4.0  # Below this, the command must make up for the wake word...
_TRADE = 0.9  # ...at this rate...
_TOO_WEAK_FOR_ONE_WORD = -5.0  # ...which one word can't: "Marietta, go".
_CLEAR = -2.0
_GOES_ON = -0.3
_GOSSIP = 0.45  # A plain probability.
_GOSSIP_COST = 3.0
_ALONE = -0.65
_SURE = -2.5
_UNSURE = -3.5
_SECONDED = -6.0  # For a phrase of several words that the other recogniser hears too.


@dataclass(frozen=True)
class Evidence:
    """Log probabilities."""

    wake: float
    goes_on: float = 0.0  # That something follows the wake word.
    phrases: tuple[tuple[str, float], ...] = ()
    gossip: float = -np.inf  # That a word such as "said" follows the wake word.


def _either(scores: Iterable[float]) -> float:
    return float(np.logaddexp.reduce([-np.inf, *scores]))


def _cases(text: str) -> set[str]:
    text = f" {text} ".replace(" i ", " I ").strip()
    return {f" {text}", f" {text[0].upper()}{text[1:]}"}


def _examples(name: str, phrases: list[str], tokeniser: Tokeniser) -> str:
    """Every phrase, with the wake word before as many as there is room for."""
    for every in range(1, len(phrases) + 1):
        text = "".join(
            f"{min(_cases(phrase))}." if index % every else f"{name},{max(_cases(phrase))}."
            for index, phrase in enumerate(phrases)
        )
        if len(tokeniser(text + name)) <= _ROOM:
            break
    return text


class WhisperJudge:
    def __init__(self, config: EarsConfig, folder: Path, second: Judge) -> None:
        self._second = second
        self._config = config
        self._model = Whisper(folder)
        tokeniser = Tokeniser(folder)
        self._tokens = cache(tokeniser)
        special = tokeniser.special
        language = ("<|en|>", "<|transcribe|>") if special["<|endoftext|>"] > 50256 else ()
        task = [special[name] for name in ("<|startoftranscript|>", *language)]
        self._root = (special["<|notimestamps|>"],)
        self._stops = [special["<|endoftext|>"], *(self._tokens(mark)[0] for mark in ".!?")]
        hiss = self._model.encode(np.random.default_rng(0).normal(0, 0.01, _PADDED).astype(np.float32))

        # Prompts are read once, against hiss. Read against each window they cost more and judge worse.
        def read(text: str) -> Memory:
            earlier = [special["<|startofprev|>"], *tokeniser(text)[-_ROOM:]] if text else []
            return self._model.read_prompt(hiss, earlier + task)

        phrases = [*config.commands, *config.answers, *_DECOYS]
        random.Random(1).shuffle(phrases)
        self._names = [f" {wake.title()}" for wake in config.short_wakes]
        # Unprompted, Whisper is deaf to a rare name; prompted with it, Whisper hears it everywhere.
        self._wake_prompts = read(""), read("".join(f"{name}." for name in self._names))
        self._after_wake = {name: read(_examples(name, phrases, tokeniser)) for name in self._names}
        self._bare = read("".join(f"{min(_cases(text))}." for text in phrases))

    def glance(self, wake: Audio, clarity: float) -> Call:
        evidence = self.weigh_wake(wake)
        if evidence.wake < _FAINT:
            return Call.NO
        return Call.CLEAR if evidence.wake > _CLEAR else Call.FAINT

    def judge(self, window: Audio, expect: Expect) -> Verdict:
        evidence = self.weigh(window, expect)
        if expect is Expect.WAKE and evidence.wake < _WAKE:
            return Verdict()
        meanings = self._config.commands | self._config.answers
        phrase, _ = max(evidence.phrases, key=lambda pair: pair[1], default=("", 0))
        score = _either(
            odds for text, odds in evidence.phrases if phrase and meanings[text] == meanings[phrase]
        )
        gossip = float(np.exp(evidence.gossip))
        if gossip > _GOSSIP:
            return Verdict(woke=True)
        score -= _GOSSIP_COST * gossip
        if expect is Expect.WAKE and evidence.wake < _SOLID:
            score -= _TRADE * (_SOLID - evidence.wake)
            if " " not in phrase and evidence.wake < _TOO_WEAK_FOR_ONE_WORD:
                score = min(score, _SURE)
        elif (_SECONDED if " " in phrase else _UNSURE) < score <= _SURE and evidence.goes_on > _GOES_ON:
            second = self._second.judge(window, expect)
            if second.sure and second.phrase == phrase:
                return second
        if score > _UNSURE:
            return Verdict(woke=True, phrase=phrase, sure=score > _SURE)
        return Verdict(woke=True, alone=evidence.wake > _CLEAR and evidence.goes_on < _ALONE)

    def weigh_wake(self, wake: Audio) -> Evidence:
        return Evidence(self._find_wake(self._encode(wake, _PADDED_GLANCE))[1])

    def weigh(self, window: Audio, expect: Expect) -> Evidence:
        sound = self._encode(window, _PADDED)
        name, wake, gossip = self._find_wake(sound)
        phrases = expect.phrases(self._config)
        if expect is not Expect.WAKE and wake < _CLEAR:
            tree = TextTree(self._model, sound, self._bare)
            return Evidence(wake, phrases=self._weigh_phrases(tree, self._root, phrases))
        if wake < _FAINT:
            return Evidence(wake)
        tree = TextTree(self._model, sound, self._after_wake[name])
        called = self._root + self._tokens(name)
        head = called + self._tokens(",")
        scores = self._weigh_phrases(tree, head, phrases)
        return Evidence(wake, tree.score(head, len(called)), scores, gossip)

    def _encode(self, audio: Audio, length: int) -> Memory:
        return self._model.encode(np.pad(levelled(audio), (0, max(RATE // 5, length - len(audio)))))

    def _find_wake(self, sound: Memory) -> tuple[str, float, float]:
        """The likeliest wake word, its score, and the score of gossip after it."""
        scores = dict.fromkeys(self._names, 0.0)
        gossip = -np.inf
        for prompt in self._wake_prompts:
            tree = TextTree(self._model, sound, prompt)
            called = [text for name in self._names for text in self._spellings(name, [""])]
            tree.grow(called)
            likeliest = max(called, key=partial(tree.score, given=1))
            gossip = max(gossip, _either(self._first(tree, likeliest, word) for word in GOSSIP))
            # Reading on after "hey" costs a pass, so it is done only when "hey" may be there.
            openers = [word for word in OPENERS if self._first(tree, self._root, word) > -4]
            starts = ["", *(f" {word.title()}{comma}" for word in openers for comma in ("", ","))]
            tree.grow(text[:-1] for name in self._names for text in self._spellings(name, starts))
            for name in self._names:
                scores[name] += _either(tree.score(text, 1) for text in self._spellings(name, starts)) / 2
            if max(scores.values()) < _FAINT:
                break
        name = max(scores, key=scores.__getitem__)
        return name, scores[name], gossip

    def _spellings(self, name: str, starts: list[str]) -> set[Tokens]:
        return {self._root + self._tokens(start + form) for start in starts for form in (name, name.lower())}

    def _first(self, tree: TextTree, head: Tokens, text: str) -> float:
        """The score of a text's first token, in either case."""
        return _either(tree.odds[head][token] for token in {self._tokens(form)[0] for form in _cases(text)})

    def _weigh_phrases(
        self, tree: TextTree, head: Tokens, phrases: Iterable[str]
    ) -> tuple[tuple[str, float], ...]:
        tree.grow([head])
        if self._first(tree, head, COURTESY) > np.log(0.4):
            head += self._tokens(f" {COURTESY}")
            tree.grow([head])
        firsts = {text: self._first(tree, head, text) for text in phrases}
        hopeful = sorted(
            (text for text in firsts if firsts[text] > _HOPELESS), key=lambda text: -firsts[text]
        )
        texts = {
            text: head + max(map(self._tokens, _cases(text)), key=lambda form: tree.odds[head][form[0]])
            for text in hopeful[:_CANDIDATES]
        }
        comma = self._tokens(",")
        tree.grow(tokens + comma for tokens in texts.values())

        def ends(tokens: Tokens) -> float:
            after_comma = tree.score(tokens + comma, len(tokens)) + self._first(
                tree, tokens + comma, COURTESY
            )
            return _either(
                [*tree.odds[tokens][self._stops], self._first(tree, tokens, COURTESY), after_comma]
            )

        return tuple(
            (text, firsts[text] + tree.score(tokens, len(head) + 1) + ends(tokens))
            for text, tokens in texts.items()
        )

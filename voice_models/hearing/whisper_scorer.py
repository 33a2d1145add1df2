"""Whisper's evidence: how well the wake word and each phrase fit a sound, against the rest of English."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

import numpy as np

from voice_models.hearing.config import COURTESY, GOSSIP, OPENERS, RATE, EarsConfig
from voice_models.hearing.recogniser import Expect, levelled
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
_MENTIONS = (" The", " the")

# Natural logarithms of probabilities.
_HOPELESS = -7.0  # For a phrase's first token.
FAINT = -9.5  # For the wake word.
PLAIN = -2.0


@dataclass(frozen=True)
class WakeEvidence:
    """Log probabilities of how the sound begins."""

    called: float  # With the wake word, after an opener or not.
    opened: float  # With an opener and the wake word. Even unsaid, it gives the name a second hearing.
    mentioned: float  # With "the" and the wake word.
    gossip: float  # That a word such as "said" follows.


@dataclass(frozen=True)
class Evidence:
    """Log probabilities."""

    wake: WakeEvidence
    goes_on: float = 0.0  # That something follows the wake word.
    phrases: tuple[tuple[str, float], ...] = ()


def either(scores: Iterable[float]) -> float:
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


class WhisperScorer:
    def __init__(self, config: EarsConfig, folder: Path) -> None:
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
        # Unprompted, Whisper is deaf to a rare name. Prompted with it in capitals, it hears it everywhere.
        self._wake_prompt = read("".join(f"{name.lower()}." for name in self._names))
        self._no_prompt = read("")
        self._after_wake = {name: read(_examples(name, phrases, tokeniser)) for name in self._names}
        self._bare = read("".join(f"{min(_cases(text))}." for text in phrases))
        self.guesses = self._guess(hiss)

    def _guess(self, hiss: Memory) -> dict[str, float]:
        """Each command's score when there is nothing to hear."""
        name, phrases = self._names[0], list(self._config.commands)
        head = self._root + self._tokens(f"{name},")
        guesses: dict[str, float] = {}
        for at in range(0, len(phrases), _CANDIDATES):  # A few at a time, since each node holds 200 kB.
            tree = TextTree(self._model, hiss, self._after_wake[name])
            tree.grow([head])
            guesses.update(self._score_phrases(tree, head, phrases[at : at + _CANDIDATES]))
        return guesses

    def weigh_wake(self, wake: Audio) -> WakeEvidence:
        return self._find_wake(self._encode(wake, _PADDED_GLANCE))[1]

    def weigh(self, window: Audio, expect: Expect) -> Evidence:
        sound = self._encode(window, _PADDED)
        name, wake = self._find_wake(sound)
        phrases = expect.phrases(self._config)
        if expect is not Expect.WAKE and wake.called < PLAIN:
            tree = TextTree(self._model, sound, self._bare)
            wake = replace(wake, gossip=-np.inf)
            return Evidence(wake, phrases=self._weigh_phrases(tree, self._root, phrases))
        if wake.called < FAINT:
            return Evidence(wake)
        unprompted = self._gossip(TextTree(self._model, sound, self._no_prompt), name)
        wake = replace(wake, gossip=max(wake.gossip, unprompted))
        tree = TextTree(self._model, sound, self._after_wake[name])
        called = self._root + self._tokens(name)
        head = called + self._tokens(",")
        scores = self._weigh_phrases(tree, head, phrases)
        return Evidence(wake, tree.score(head, len(called)), scores)

    def _encode(self, audio: Audio, length: int) -> Memory:
        return self._model.encode(np.pad(levelled(audio), (0, max(RATE // 5, length - len(audio)))))

    def _find_wake(self, sound: Memory) -> tuple[str, WakeEvidence]:
        """The likeliest of the wake words."""
        tree = TextTree(self._model, sound, self._wake_prompt)
        openers = [f" {word.title()}{comma}" for word in OPENERS for comma in ("", ",")]
        for_each = [self._spellings(name, [*openers, *_MENTIONS]) for name in self._names]
        bare = [text for name in self._names for text in self._spellings(name, [""])]
        tree.grow([*bare, *(text[:-1] for texts in for_each for text in texts)])

        def score(name: str, starts: Iterable[str]) -> float:
            return either(tree.score(text, 1) for text in self._spellings(name, starts))

        name = max(self._names, key=lambda name: score(name, ["", *openers]))
        return name, WakeEvidence(
            score(name, ["", *openers]),
            score(name, openers),
            score(name, _MENTIONS),
            self._gossip(tree, name),
        )

    def _gossip(self, tree: TextTree, name: str) -> float:
        called = self._spellings(name, [""])
        tree.grow(called)
        likeliest = max(called, key=partial(tree.score, given=1))
        return either(self._first(tree, likeliest, word) for word in GOSSIP)

    def _spellings(self, name: str, starts: Iterable[str]) -> set[Tokens]:
        return {self._root + self._tokens(start + form) for start in starts for form in (name, name.lower())}

    def _first(self, tree: TextTree, head: Tokens, text: str) -> float:
        """The score of a text's first token, in either case."""
        return either(tree.odds[head][token] for token in {self._tokens(form)[0] for form in _cases(text)})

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
        return self._score_phrases(tree, head, hopeful[:_CANDIDATES])

    def _score_phrases(
        self, tree: TextTree, head: Tokens, phrases: list[str]
    ) -> tuple[tuple[str, float], ...]:
        texts = {
            text: head + max(map(self._tokens, _cases(text)), key=lambda form: tree.odds[head][form[0]])
            for text in phrases
        }
        comma = self._tokens(",")
        tree.grow(tokens + comma for tokens in texts.values())

        def ends(tokens: Tokens) -> float:
            after_comma = tree.score(tokens + comma, len(tokens)) + self._first(
                tree, tokens + comma, COURTESY
            )
            return either([*tree.odds[tokens][self._stops], self._first(tree, tokens, COURTESY), after_comma])

        return tuple(
            (text, self._first(tree, head, text) + tree.score(tokens, len(head) + 1) + ends(tokens))
            for text, tokens in texts.items()
        )

"""Whisper decides whether the wake word was said, and weighs each phrase against the rest of English."""

import random
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

import numpy as np

from voice_models.hearing.config import COURTESY, GOSSIP, OPENERS, RATE, EarsConfig
from voice_models.hearing.recogniser import Call, Expect, Glance, Judge, Summons, Verdict, levelled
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
_QUIET = 24.0  # Decibels of headroom. With less, a second opinion only costs time.
_MENTIONS = (" The", " the")

# Chosen on the benchmark's tuning part. These are natural logarithms of probabilities...
_HOPELESS = -7.0
_FAINT = -9.5
_PLAIN = -2.0
_GOES_ON = -0.3
_GOSSIP, _GOSSIP_AMID_TALK = 0.65, 0.3  # Plain probabilities.
_GOSSIP_COST = 3.0
_ALONE = -0.65
_SURE = -3.0
_UNSURE = -3.8
_RUNNER_UP = -5.5  # What the second likeliest command usually scores.
_SECONDED = -6.0  # For a phrase that the other recogniser hears too...
_SECONDED_WORD = -4.0  # ...unless it is one word.
# ...and these are log odds that the wake word was said.
_WORTH_HEARING = -2.5  # At a glance, which sees less and often thinks less of it.
_PERHAPS = 0.0
_CALLED = 1.2
_CLEAR = 3.7
_AMID_TALK = 1.8
_FURTHER_WORD = 0.4  # A rhyme is seldom followed by a long command, word for word.


@dataclass(frozen=True)
class WakeEvidence:
    """Log probabilities of how the sound begins."""

    called: float  # With the wake word, after an opener or not.
    opened: float  # With an opener and the wake word. Even unsaid, it gives the name a second hearing.
    mentioned: float  # With "the" and the wake word.
    gossip: float  # That a word such as "said" follows.

    def odds(self, summons: Summons) -> float:
        """Log odds, from a logistic regression of wake words against rhymes and mentions."""
        heard = 6.29 + 0.578 * self.called + 0.383 * self.opened - 0.257 * self.mentioned
        # Noise excuses a poor match, but only in a voice that rises above it.
        noise = 0.3 * min(max(30 - summons.headroom, 4), 16) * (1 - summons.amid_talk)
        return heard + 0.447 * summons.likeness + noise - _AMID_TALK * summons.amid_talk


@dataclass(frozen=True)
class Evidence:
    """Log probabilities."""

    wake: WakeEvidence
    goes_on: float = 0.0  # That something follows the wake word.
    phrases: tuple[tuple[str, float], ...] = ()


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
    least_clarity = -np.inf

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
        # Unprompted, Whisper is deaf to a rare name. Prompted with it in capitals, it hears it everywhere.
        self._wake_prompt = read("".join(f"{name.lower()}." for name in self._names))
        self._no_prompt = read("")
        self._after_wake = {name: read(_examples(name, phrases, tokeniser)) for name in self._names}
        self._bare = read("".join(f"{min(_cases(text))}." for text in phrases))
        self._handicaps = self._find_handicaps(hiss)

    def _find_handicaps(self, hiss: Memory) -> dict[str, float]:
        """Whisper guesses "slow down" when it hears nothing, so in noise its favourites must do better."""
        name, phrases = self._names[0], list(self._config.commands)
        head = self._root + self._tokens(f"{name},")
        guesses: dict[str, float] = {}
        for at in range(0, len(phrases), _CANDIDATES):  # A few at a time, since each node holds 200 kB.
            tree = TextTree(self._model, hiss, self._after_wake[name])
            tree.grow([head])
            guesses.update(self._score_phrases(tree, head, phrases[at : at + _CANDIDATES]))
        usual = np.median(list(guesses.values()))
        return {text: 0.6 * float(np.clip(odds - usual, -1.5, 3)) - 0.7 for text, odds in guesses.items()}

    def glance(self, wake: Audio, summons: Summons) -> Glance:
        evidence = self.weigh_wake(wake)
        if evidence.called < _FAINT or evidence.odds(summons) < _WORTH_HEARING:
            return Glance(Call.NO)
        likeness = self._second.glance(wake, summons).likeness
        if evidence.odds(replace(summons, likeness=likeness)) < _WORTH_HEARING:
            return Glance(Call.NO)
        return Glance(Call.CLEAR if evidence.odds(Summons(likeness)) > _CLEAR else Call.FAINT, likeness)

    def judge(self, window: Audio, expect: Expect, summons: Summons) -> Verdict:
        evidence = self.weigh(window, expect)
        wake = evidence.wake.odds(summons) if expect is Expect.WAKE else np.inf
        handicaps = self._handicaps if expect is Expect.WAKE else {}
        phrase, score = self._likeliest(
            [(text, odds - handicaps.get(text, 0)) for text, odds in evidence.phrases]
        )
        if score > _PLAIN:
            wake += _FURTHER_WORD * min(phrase.count(" "), 2) * (1 - summons.amid_talk)
        if wake < _PERHAPS or (expect is Expect.WAKE and evidence.wake.called < _FAINT):
            return Verdict()
        gossip = float(np.exp(evidence.wake.gossip))
        if gossip > np.interp(summons.amid_talk, [0, 1], [_GOSSIP, _GOSSIP_AMID_TALK]):
            return Verdict(woke=True)
        score += evidence.goes_on - _GOSSIP_COST * gossip
        doubtful = (_SECONDED if " " in phrase else _SECONDED_WORD) < score <= _SURE
        if doubtful and wake > _CALLED and evidence.goes_on > _GOES_ON and summons.headroom > _QUIET:
            second = self._second.judge(window, expect, summons)
            if second.sure and second.phrase == phrase:
                return second
        if score > _UNSURE:
            return Verdict(woke=True, phrase=phrase, sure=score > _SURE and wake > _CALLED)
        plain = evidence.wake.called > _PLAIN and wake > _CLEAR
        return Verdict(woke=True, alone=plain and evidence.goes_on < _ALONE)

    def _likeliest(self, phrases: list[tuple[str, float]]) -> tuple[str, float]:
        """A phrase and its command's score, which is raised where no other command comes near."""
        meanings = self._config.commands | self._config.answers
        phrase, _ = max(phrases, key=lambda pair: pair[1], default=("", 0))
        score = _either(odds for text, odds in phrases if meanings[text] == meanings[phrase])
        others = _either(odds for text, odds in phrases if meanings[text] != meanings[phrase])
        return phrase, score + (_RUNNER_UP - max(others, _RUNNER_UP - 4)) / 4

    def weigh_wake(self, wake: Audio) -> WakeEvidence:
        return self._find_wake(self._encode(wake, _PADDED_GLANCE))[1]

    def weigh(self, window: Audio, expect: Expect) -> Evidence:
        sound = self._encode(window, _PADDED)
        name, wake = self._find_wake(sound)
        phrases = expect.phrases(self._config)
        if expect is not Expect.WAKE and wake.called < _PLAIN:
            tree = TextTree(self._model, sound, self._bare)
            wake = replace(wake, gossip=-np.inf)
            return Evidence(wake, phrases=self._weigh_phrases(tree, self._root, phrases))
        if wake.called < _FAINT:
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
            return _either(tree.score(text, 1) for text in self._spellings(name, starts))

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
        return _either(self._first(tree, likeliest, word) for word in GOSSIP)

    def _spellings(self, name: str, starts: Iterable[str]) -> set[Tokens]:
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
            return _either(
                [*tree.odds[tokens][self._stops], self._first(tree, tokens, COURTESY), after_comma]
            )

        return tuple(
            (text, self._first(tree, head, text) + tree.score(tokens, len(head) + 1) + ends(tokens))
            for text, tokens in texts.items()
        )

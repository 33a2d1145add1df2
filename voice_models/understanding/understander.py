"""Reads a request: its kind and subject, then its slots, and a second request if the sentence has one.

The grammar is plain data, which narrator/requests/lessons.py makes:

    commands     command -> slot -> whether it is required
    utterances   command -> its kind: question, order, retraction, follow_up or declined
    kinds        slot -> the kind of value that it takes, where that is not its own name
    phrases      command -> sentences that always mean it
    answers      command -> sentences that mean it in reply to a question
    corrections  what is said between something wrong and what replaces it
    contrasts    the ways to set a {right} value against a {wrong} one
    joints       what is said between two requests
    small_words  a vocabulary of pronouns, days and negations
    replies      `padding`: words that a bare reply may hold; `places`: the ways to say first, second...
    spelling, durations: see Spelling and Durations
    subject      in a language with cases, the slot whose name is never declined
    learned      the file of what has been learned
    examples     if there is no such file: label -> sentences. See Examples, which reads the remaining keys.
    added        the same, for labels that are learned afterwards and leave the others' weights as they are
    encoder      for a language that the sentence encoder reads, the file that tunes it
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from voice_models.understanding.clauses import ClauseReader
from voice_models.understanding.learning import learn
from voice_models.understanding.readings import NameReader
from voice_models.understanding.result import Understood
from voice_models.understanding.slots import Mention, Vocabulary
from voice_models.understanding.splitting import Splitter
from voice_models.understanding.tokenizer import Tokenizer
from voice_models.understanding.tokens import QUESTION_MARK, SECONDS, Spelled, is_pronoun

MOST_LETTERS = 300


class Understander:
    """Raises EncoderError if `encoder` names a folder that can't be loaded. A fit is kept in `cache`."""

    def __init__(
        self,
        grammar: Mapping[str, Any],
        vocabulary: Vocabulary,
        encoder: Path | None = None,
        cache: Path | None = None,
    ) -> None:
        self._kinds: Mapping[str, str] = grammar["kinds"]
        self._tokenizer = Tokenizer(grammar)
        self._phrases, self._answers = self._index(grammar["phrases"]), self._index(grammar["answers"])
        self._places = self._index(dict(enumerate(grammar["replies"]["places"])))
        self._padding = set(self._tokenizer.spelling.words(" ".join(grammar["replies"]["padding"])))
        learned = learn(grammar, cache)
        self._words = learned.words
        self._clauses = ClauseReader(grammar, learned, encoder)
        self._splitter = Splitter(grammar, learned, self._tokenizer.spelling, self._clauses)
        self.set_vocabulary(vocabulary)

    def set_vocabulary(self, vocabulary: Vocabulary) -> None:
        self._reader = NameReader(self._tokenizer, self._words, vocabulary)

    def understand(self, text: str, heard: bool = False) -> Understood:
        """`heard` says that a recogniser chose the spelling."""
        said = self._said(text)
        words = [word for word in said.words if word != QUESTION_MARK]
        # A bare number, or a bare no, is only ever a reply.
        if not words or (len(words) == 1 and (words[0].isdigit() or self._answers.get((words[0],)) == "no")):
            return Understood()
        if command := self._phrases.get(tuple(words)):
            times = [time.seconds for time in self._tokenizer.durations.find(words)]
            return Understood(command, {SECONDS: times[0]} if times else {}, 1.0)
        readings = list(self._reader.readings(said, heard))
        best = max(readings, key=self._clauses.merit) if len(readings) > 1 else readings[0]
        return self._splitter.read(best.tokens)

    def reply(self, text: str, asked: Understood | None = None, heard: bool = False) -> Understood:
        """Reads the reply to a question: an answer such as yes, or the slot that `asked` is missing.

        A reply has no wake word, so a sentence that merely holds a name is none.
        """
        words = [word for word in self._said(text).words if word != QUESTION_MARK]
        if asked and asked.missing and (match := self._bare_value(words, asked, heard)):
            if match.candidates:
                return replace(asked, candidates=match.candidates)
            return self._clauses.with_slots(asked, {asked.missing: match.value})
        bare = [word for word in words if word not in self._padding]
        for said in (words, bare, list(dict.fromkeys(bare))):
            if answer := self._answers.get(tuple(said)):
                return Understood(answer, margin=1.0)
        if asked and (again := self.understand(text, heard)).complete and again.command == asked.command:
            return replace(again, slots={**asked.slots, **again.slots}) if asked.missing else again
        return Understood()

    def _said(self, text: str) -> Spelled:
        return self._tokenizer.words(text.replace("{", " ") if len(text) <= MOST_LETTERS else "")

    def _index(self, sentences: Mapping[Any, Sequence[str]]) -> dict[tuple[str, ...], Any]:
        words = self._tokenizer.spelling.words
        return {tuple(words(text)): key for key, texts in sentences.items() for text in texts}

    def _bare_value(self, words: list[str], asked: Understood, heard: bool) -> Mention | None:
        kind = self._kinds.get(asked.missing or "", asked.missing or "")
        bare = [word for word in words if word not in self._padding]
        place = self._places.get(tuple(bare))
        if place is not None and place < len(asked.candidates):
            return Mention(kind, asked.candidates[place], 1, 0, len(words))
        numbers = [
            m for token in self._tokenizer.tokens(Spelled(words, set()), []) for m in token.values.values()
        ]
        for match in [*self._reader.matcher.matches(words, heard), *numbers]:
            alone = self._padding >= {*words[: match.start], *words[match.end :]}
            if match.kind == kind and alone and not is_pronoun(match):
                return match
        return None

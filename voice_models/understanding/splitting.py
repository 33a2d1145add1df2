"""Reads a sentence that may hold several requests, or one that it then corrects or takes back."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from voice_models.understanding import features
from voice_models.understanding.classifier import softmax
from voice_models.understanding.clauses import LEAST_CHANCE, Clause, ClauseReader
from voice_models.understanding.durations import bare_seconds
from voice_models.understanding.learning import Learned, guesser, joint_words, joints_of
from voice_models.understanding.result import Understood
from voice_models.understanding.spelling import Spelling
from voice_models.understanding.tokens import COUNT, SECONDS, Token
from voice_models.understanding.variations import INSTEAD, WHOLE

_NEVER_MIND = "never_mind"  # an order that its own sentence takes back
_MOST_REQUESTS = 3
_MOST_TRIED = 2  # joints, for each request
_LEAST_CHANCE_OF_JOINT = 0.05
_FAVOUR = (
    5  # Two sound halves win against a whole this many times as likely, since a whole drops one of them.
)


class Splitter:
    def __init__(
        self, grammar: Mapping[str, Any], learned: Learned, spelling: Spelling, clauses: ClauseReader
    ) -> None:
        self._commands: Mapping[str, Mapping[str, bool]] = grammar["commands"]
        self._kinds: Mapping[str, str] = grammar["utterances"]
        self._classifier, self._guess = learned.joints, guesser(grammar, learned.request)
        self._clauses, self._first_words = clauses, joint_words(grammar, spelling)
        self._joints = [spelling.words(each) for each in (*grammar["joints"], *grammar["corrections"])]

    def read(self, tokens: Sequence[Token]) -> Understood:
        understood, chance = self._read(tokens, _MOST_REQUESTS)
        return replace(understood, chance=chance) if understood.command else understood

    def _read(self, tokens: Sequence[Token], most: int) -> Clause:
        whole = self._clauses.read(tokens)
        likeliest = sorted(self._splits(tokens), reverse=True)[:_MOST_TRIED] if most > 1 else []
        for chance, at, bearing in sorted(likeliest, key=lambda split: split[1]):
            first, rest = self._clauses.read(tokens[:at]), self._after_joint(tokens[at:])
            if not first.understood.command or not rest:
                continue
            second = self._read(rest, most - 1)
            both = first.chance * second.chance
            likelier = _FAVOUR * chance * both > (1 - chance) * whole.chance
            sound = second.understood.command and likelier and both > LEAST_CHANCE
            if sound and (joined := self._joined(first.understood, second.understood, bearing)):
                return Clause(joined, both)
        return whole

    def _splits(self, tokens: Sequence[Token]) -> Iterator[tuple[float, int, str]]:
        """The chance that a new request starts at each joint, and how it would bear on the one before."""
        for at in joints_of(tokens, self._first_words):
            chances = softmax(self._classifier.log_odds(features.of_joint(tokens, at, self._guess)))
            bearings = dict(zip(self._classifier.labels.tolist(), chances.tolist(), strict=True))
            # The examples keep an order and its retraction whole, so words that cancel count as a joint too.
            rest = self._guess(tokens[at:])
            cancels = rest.chance if rest.label.command == "cancel" and tokens[at].after_pause else 0
            if (chance := max(1 - bearings.pop(WHOLE), cancels)) > _LEAST_CHANCE_OF_JOINT:
                yield chance, at, max(bearings, key=bearings.__getitem__)

    def _after_joint(self, tokens: Sequence[Token]) -> Sequence[Token]:
        texts = [token.text for token in tokens]
        return tokens[max((len(each) for each in self._joints if each == texts[: len(each)]), default=0) :]

    def _joined(self, first: Understood, second: Understood, bearing: str) -> Understood | None:
        """What two parts of a sentence come to. None if they are better read as one."""
        kind, next_kind = self._kinds[str(first.command)], self._kinds[str(second.command)]
        if kind in ("follow_up", "retraction"):
            return None
        if second.command == "cancel":
            return Understood(_NEVER_MIND) if kind == "order" else None
        if next_kind == "follow_up":
            return self._followed_up(first, second, INSTEAD in (bearing, second.command))
        if bearing == INSTEAD or (first.command == _NEVER_MIND and next_kind != "declined"):
            return second
        # "Sam has to go, take him out" says one thing twice.
        stated = {slot: value for slot, value in second.slots.items() if not str(value).startswith("@")}
        if second.command == first.command and all(first.slots.get(s, v) == v for s, v in stated.items()):
            return replace(self._clauses.with_slots(first, stated), then=second.then)
        return _chained(first, second)

    def _followed_up(self, first: Understood, second: Understood, corrects: bool) -> Understood | None:
        """The second part only gives slots: "add a minute, no, make it two"."""
        takes, given = self._commands[str(first.command)], dict(second.slots)
        if COUNT in given and SECONDS in takes and (SECONDS in first.slots or COUNT not in takes):
            given[SECONDS] = bare_seconds(str(given.pop(COUNT))) or 0
        # After "four mafia", "and a jester" is not four of those.
        if (
            not given
            or not given.keys() <= takes.keys()
            or (not corrects and "role" in given and COUNT in first.slots)
        ):
            return None
        again = replace(self._clauses.with_slots(first, given), then=second.then)
        return again if corrects or first.missing else _chained(first, again)


def _chained(first: Understood, last: Understood) -> Understood:
    return replace(first, then=_chained(first.then, last) if first.then else last)

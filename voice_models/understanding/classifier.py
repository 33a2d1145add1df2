"""A linear classifier whose labels are made of parts, so that related labels learn from each other.

"Turn on secret ballots" and "are the ballots secret" share the part that names the option, and every
question shares the part that says it is a question. A label's score is the sum of its parts' scores.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import chain
from typing import NamedTuple
from zlib import crc32

import numpy as np

from voice_models.understanding.features import Features

_PASSES = 6
_ESSENTIAL_GROUPS = 1  # of features, from the first
_LEAST_WEIGHT, _UNIT = 0.2, 0.1
_SHARPNESS = 1.25  # Dropping features and weights leaves it too unsure, by about this much.
_FIRST_EFFORT = 0.02
_LEAST_RIVAL = 0.05  # of the chance of the likeliest
_STEP = 0.4
_DROPPED = 0.2  # the share of an example's features that each pass hides
_HANDICAP = 2.0  # the right label must win by this much, in log odds
_RIVALS = 6  # only the likeliest wrong labels are pushed down, which keeps the weights sparse
_LEARNED = 0.02  # an example whose error is smaller than this teaches nothing more


class NumberedExample(NamedTuple):
    features: np.ndarray
    values: np.ndarray
    label: int
    head_start: float = 0  # of the first label, in log odds


@dataclass(frozen=True)
class Classifier:
    labels: np.ndarray
    parts: np.ndarray  # for each label, its columns, padded with column 0
    hashes: np.ndarray  # of the features that have weights, in order
    sizes: np.ndarray  # how many weights each has
    columns: np.ndarray  # then each weight's column
    weights: np.ndarray  # and its value, in tenths

    @cached_property
    def _ends(self) -> np.ndarray:
        return np.cumsum(self.sizes, dtype=np.int64)

    def arrays(self, prefix: str) -> dict[str, np.ndarray]:
        return {prefix + each.name: getattr(self, each.name) for each in fields(self)}

    @classmethod
    def of(cls, arrays: Mapping[str, np.ndarray], prefix: str) -> "Classifier":
        return cls(*(arrays[prefix + each.name] for each in fields(cls)))

    def log_odds(self, features: Features) -> np.ndarray:
        """For each label, up to a constant."""
        hashes, values = _hashes(chain(*features)), _values(features)
        rows = np.searchsorted(self.hashes, hashes).clip(max=len(self.hashes) - 1)
        known = self.hashes[rows] == hashes
        sizes = self.sizes[rows[known]].astype(np.int64)
        ends = self._ends[rows[known]]
        at = np.repeat(ends - np.cumsum(sizes), sizes) + np.arange(sizes.sum())
        weighted = self.weights[at] * np.repeat(values[known], sizes)
        scores = np.bincount(self.columns[at], weighted, self.parts.max() + 1) * _UNIT * _SHARPNESS
        return np.asarray(scores[self.parts].sum(axis=1))

    def with_labels_of(self, more: "Classifier") -> "Classifier":
        """All but the first, which must have no parts. Its own labels score just as they did."""
        shift, width = int(self.parts.max()), self.parts.shape[1] - more.parts.shape[1]
        parts = np.pad(np.where(more.parts, more.parts + shift, 0)[1:], ((0, 0), (0, width)))
        hashes = np.concatenate([np.repeat(each.hashes, each.sizes) for each in (self, more)])
        order, (used, sizes) = np.argsort(hashes, kind="stable"), np.unique(hashes, return_counts=True)
        return Classifier(
            np.concatenate([self.labels, more.labels[1:]]),
            np.concatenate([self.parts, parts]),
            used,
            sizes.astype(np.uint16),
            np.concatenate([self.columns, more.columns + shift])[order],
            np.concatenate([self.weights, more.weights])[order],
        )


def softmax(log_odds: np.ndarray) -> np.ndarray:
    odds = np.exp(log_odds - log_odds.max())
    return np.asarray(odds / odds.sum())


def columns_of(parts: Mapping[str, Sequence[str]]) -> np.ndarray:
    """For each label, the numbers of its parts, from 1 and padded with 0."""
    numbers = {part: n for n, part in enumerate(dict.fromkeys(p for own in parts.values() for p in own), 1)}
    width = max(map(len, parts.values()))
    return np.array([[numbers[part] for part in own] + [0] * (width - len(own)) for own in parts.values()])


def membership(parts: np.ndarray) -> np.ndarray:
    """For each label, 1 in the columns of its parts."""
    member = np.zeros((len(parts), parts.max() + 1), np.float32)
    np.put_along_axis(member, parts, 1, axis=1)
    member[:, 0] = 0
    return member


def fit(
    examples: Iterable[tuple[Features, str]],
    parts: Mapping[str, Sequence[str]],
    rival: Classifier | None = None,
) -> Classifier:
    """Softmax regression by AdaGrad. `parts` gives each label's parts.

    With a `rival`, the first label stands for all of the rival's, which the others must learn to outscore.
    """
    labels, columns = {label: row for row, label in enumerate(parts)}, columns_of(parts)
    numbers: dict[str, int] = {}
    rows, essential = [], set[str]()
    for features, label in examples:
        numbered = [numbers.setdefault(each, len(numbers)) for each in chain(*features)]
        start = np.logaddexp.reduce(rival.log_odds(features)) / _SHARPNESS if rival and labels[label] else 0
        rows.append(NumberedExample(np.array(numbered), _values(features), labels[label], start))
        essential.update(*features[:_ESSENTIAL_GROUPS])
    # Any other feature that one example alone has would only help to learn that one by heart.
    kept = np.bincount(np.concatenate([row.features for row in rows])) > 1
    kept[[numbers[each] for each in essential]] = True
    renumbered = np.cumsum(kept) - 1
    rows = [
        NumberedExample(renumbered[ids[kept[ids]]], values[kept[ids]], label, start)
        for ids, values, label, start in rows
    ]
    return _packed(
        np.array(list(labels)), columns, _hashes(numbers)[kept], _descend(rows, columns, kept.sum())
    )


def _descend(rows: Sequence[NumberedExample], parts: np.ndarray, size: int) -> np.ndarray:
    member, chance = membership(parts), np.random.default_rng(0)
    weights = np.zeros((size, member.shape[1]), np.float32)
    effort = np.full(size, _FIRST_EFFORT, np.float32)  # for each feature, the sum of its squared slopes
    for row in chain(*(chance.permutation(len(rows)).tolist() for _ in range(_PASSES))):
        shown = chance.random(len(rows[row].features)) > _DROPPED
        ids, values, label = rows[row].features[shown], rows[row].values[shown], rows[row].label
        scores = (values @ weights.take(ids, axis=0))[parts].sum(axis=1)
        scores[label] -= _HANDICAP
        scores[0] += rows[row].head_start
        chances = softmax(scores)
        if (error := 1 - chances[label]) < _LEARNED:
            continue
        chances[label] = 0
        wrong = np.argsort(chances)[-_RIVALS:]
        wrong = wrong[chances[wrong] > _LEAST_RIVAL * chances.max()]
        slope = error * (member[label] - chances[wrong] @ member[wrong] / chances[wrong].sum())
        moved = np.flatnonzero(np.abs(slope) > 1e-4)
        effort[ids] += (error * values) ** 2
        weights[ids[:, None], moved] += np.outer(_STEP * values / np.sqrt(effort[ids]), slope[moved])
    return weights


def _packed(labels: np.ndarray, parts: np.ndarray, hashes: np.ndarray, weights: np.ndarray) -> Classifier:
    """Drops the small weights and rounds the rest to a byte each, so that the file is small."""
    # Parts that belong to just the same labels become one.
    member, twins = np.unique(membership(parts), axis=1, return_inverse=True)
    weights = weights @ np.equal.outer(twins.ravel(), range(member.shape[1])).astype(np.float32)
    parts = -np.sort(-member.astype(int) * np.arange(member.shape[1]))[:, : parts.shape[1]]
    rows, columns = np.nonzero((weights > _LEAST_WEIGHT) | (weights < -_LEAST_WEIGHT))
    order = np.argsort(hashes[rows], kind="stable")
    rows, columns = rows[order], columns[order]
    used, sizes = np.unique(hashes[rows], return_counts=True)
    rounded = np.rint(weights[rows, columns] / _UNIT).clip(-127, 127).astype(np.int8)
    return Classifier(labels, parts, used, sizes.astype(np.uint16), columns.astype(np.uint16), rounded)


def _hashes(features: Iterable[str]) -> np.ndarray:
    return np.array([crc32(each.encode()) for each in features], np.uint32)


def _values(features: Features) -> np.ndarray:
    sizes = np.array([len(group) for group in features])
    return np.repeat((sizes + 1.0) ** -0.5, sizes).astype(np.float32)

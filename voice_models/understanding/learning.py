"""What is learned from a grammar's examples.

A built-in language comes with it, as a file. Any other is fitted at its first start and kept in the cache.
"""

import hashlib
import json
import os
import zipfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from voice_models.understanding import features
from voice_models.understanding.classifier import Classifier, fit, softmax
from voice_models.understanding.deciding import Decider, Decision
from voice_models.understanding.examples import IDLE, Example, Examples
from voice_models.understanding.filling import could_fill, must_be_explained
from voice_models.understanding.labels import ALSO, MISREAD, TALK, Label, parts_of
from voice_models.understanding.spelling import Spelling
from voice_models.understanding.tokens import Token
from voice_models.understanding.variations import INSTEAD, SECOND, STRAY, WHOLE, pairs, spoiled, with_strays

Guess = Callable[[Sequence[Token]], Decision]

POLAR, OPEN = "polar", "open"
_CLASSIFIERS = ("request", "polar", "slots", "joints")
_MOST_CACHED = 6
_ADDED_REPEATS = 8  # They are few, and must outscore labels that are sure of themselves.


class Learned(NamedTuple):
    words: list[str]  # those of the examples, the commonest first
    takes: dict[str, list[str]]  # for each subject, the slots that its examples fill
    request: Classifier  # what a sentence asks for
    polar: Classifier  # whether a question takes yes or no
    slots: Classifier  # which slot a name or number fills
    joints: Classifier  # where a second request starts


def learn(grammar: Mapping[str, Any], cache: Path | None) -> Learned:
    if not grammar["examples"]:
        return load(Path(grammar["learned"]))
    if cache is None:
        return fit_all(grammar)
    # The fit depends on the examples, and on the code that reads them.
    method = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    file = cache / f"{hashlib.sha256(repr((grammar, method)).encode()).hexdigest()[:24]}.npz"
    with suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        return load(file)
    learned = fit_all(grammar)
    with suppress(OSError):  # Without a cache, the next start fits again.
        save(learned, file)
        for old in sorted(cache.glob("*.npz"), key=os.path.getmtime)[:-_MOST_CACHED]:
            old.unlink()
    return learned


def guesser(grammar: Mapping[str, Any], request: Classifier) -> Guess:
    """Gives a quick guess at what some tokens mean, from their words alone."""
    decider = Decider(request.labels.tolist(), grammar["utterances"])
    return lambda tokens: decider.decide(softmax(request.log_odds(features.of_sentence(tokens))))


def joint_words(grammar: Mapping[str, Any], spelling: Spelling) -> set[str]:
    """The words at which a second request may start."""
    return {
        word for joint in (*grammar["joints"], *grammar["corrections"]) for word in spelling.words(joint)[:1]
    }


def joints_of(tokens: Sequence[Token], words: Set[str]) -> list[int]:
    return [at for at, token in enumerate(tokens) if at and (token.after_pause or token.form in words)]


def fit_all(grammar: Mapping[str, Any]) -> Learned:
    examples = Examples(grammar)
    sentences = [*examples.sentences, *spoiled(examples)]
    labels = dict.fromkeys([TALK, MISREAD, *(each.label for each in sentences)])
    words = Counter(
        word
        for each in sentences
        for token in each.tokens
        if token.mask != "{player}"
        for word in token.text.split()
    )
    questions = [*examples.of_kind("question"), Example(TALK, [], [])]
    found = {slot: [slot] for slots in (*grammar["commands"].values(), ALSO) for slot in slots}
    takes = defaultdict[str, set[str]](set)
    for each in examples.sentences:
        takes[Label.of(each.label).subject].update(each.slots)
    request = fit(
        ((features.of_sentence(each.tokens), each.label) for each in sentences),
        {label: parts_of(label, grammar["utterances"]) for label in labels},
    )
    learned = Learned(
        [word for word, _ in words.most_common() if word.isalpha()],
        {subject: sorted(slots - {IDLE}) for subject, slots in takes.items()},
        request,
        fit(
            ((features.of_sentence(each.tokens), POLAR if each.polar else OPEN) for each in questions),
            {OPEN: [OPEN], POLAR: [POLAR]},
        ),
        fit(_mentions(grammar, examples), {IDLE: [IDLE], STRAY: [STRAY], **found}),
        fit(
            _joints(grammar, examples, guesser(grammar, request)),
            {each: [each] for each in (WHOLE, SECOND, INSTEAD)},
        ),
    )
    return (
        with_added(learned, grammar, examples.sentences)
        if any(grammar.get("added", {}).values())
        else learned
    )


def with_added(learned: Learned, grammar: Mapping[str, Any], earlier: Sequence[Example]) -> Learned:
    """Teaches it the labels that only `added` has. A sentence that is given both ways is theirs."""
    added, known = Examples({**grammar, "examples": grammar["added"]}).sentences, {*learned.request.labels}
    own = [each for each in added if each.label not in known]
    taken = {_text(each) for each in own}
    others = [each for each in (*earlier, *added) if each.label in known and _text(each) not in taken]
    labelled = [*((each, TALK) for each in others), *((each, each.label) for each in own * _ADDED_REPEATS)]
    more = fit(
        ((features.of_sentence(each.tokens), label) for each, label in labelled),
        {TALK: [], **{each.label: [each.label] for each in own}},
        learned.request,
    )
    words = [word for each in own for word in _text(each).split() if word.isalpha()]
    return learned._replace(
        words=list(dict.fromkeys([*learned.words, *words])),
        takes=learned.takes | {Label.of(each.label).subject: [] for each in own},
        request=learned.request.with_labels_of(more),
    )


def _text(example: Example) -> str:
    return " ".join(token.text for token in example.tokens)


def _mentions(grammar: Mapping[str, Any], examples: Examples) -> Iterator[tuple[features.Features, str]]:
    for label, tokens, slots, _ in (*examples.sentences, *with_strays(examples)):
        command = Label.of(label).command
        wanted, acts = grammar["commands"].get(command), grammar["utterances"].get(command) == "order"
        if not wanted and not acts:
            continue
        for at, (token, slot) in enumerate(zip(tokens, slots, strict=True)):
            possible = could_fill(token, wanted | ALSO, grammar["kinds"])
            if slot and (possible or (acts and must_be_explained(token))):
                yield features.of_mention(tokens, at, command), slot if slot in (*possible, STRAY) else IDLE
    yield [[IDLE]], IDLE  # so that there is always something to fit


def _joints(
    grammar: Mapping[str, Any], examples: Examples, guess: Guess
) -> Iterator[tuple[features.Features, str]]:
    words = joint_words(grammar, examples.tokenizer.spelling)
    singles = ((each.tokens, 0, WHOLE) for each in examples.sentences)
    for tokens, second, bearing in (*singles, *pairs(examples)):
        for at in joints_of(tokens, words):
            yield features.of_joint(tokens, at, guess), bearing if at == second else WHOLE
    yield [[WHOLE]], WHOLE


def load(file: Path) -> Learned:
    with file.open("rb") as stream, np.load(stream) as saved:
        classifiers = (Classifier.of(saved, f"{name}.") for name in _CLASSIFIERS)
        words, takes = json.loads(saved["words"].tobytes())
        return Learned(words, takes, *classifiers)


def save(learned: Learned, file: Path) -> None:
    arrays: dict[str, Any] = {
        "words": np.frombuffer(json.dumps([learned.words, learned.takes]).encode(), np.uint8)
    }
    for name in _CLASSIFIERS:
        arrays |= getattr(learned, name).arrays(f"{name}.")
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_suffix(f".{os.getpid()}.npz")
    np.savez_compressed(partial, **arrays)
    partial.replace(file)

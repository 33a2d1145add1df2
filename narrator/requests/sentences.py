"""Draws a language's examples from its templates, and varies them as people do."""

import re
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from narrator.requests.folder import added_examples, table, tables
from narrator.requests.templates import Sampler, expand, lines_of
from narrator.requests.topics import framed
from narrator.words.language import Language

NO_REQUEST, NEVER_MIND = "none", "never_mind"
NOT_LABELS = ("lists", "frames", "topics")
_SAMPLES = 1.3  # for each choice in a line
_FEWEST_IN_ALL = 20_000  # A language with fewer sentences than this has each drawn twice.
_SAMPLES_OF_FRAMES = 0.6
_FEWEST = 40  # sentences for a label
_SHARE_WITH_ASIDE = 0.25
_SHARE_REFUSED = 0.12
_SHARE_DISCUSSED = 0.16
_SHARE_RETRACTED = 0.09
_SHARE_DOUBLED = {"order": 0.15, "question": 0.05}
# The requests that may be made of two players or two roles at once.
_DOUBLED = {
    **dict.fromkeys(("foul", "unfoul", "nominate", "withdraw", "leave"), "player"),
    **dict.fromkeys(("votes", "fouls", "role_of", "fate", "score"), "player"),
    **dict.fromkeys(("add_role", "remove_role", "explain", "role_alive"), "role"),
}
_SHARE_CORRECTED = 0.15
_SHARE_WITH_QUESTION_MARK = {"question": 0.55, "declined": 0.3, "follow_up": 0.4, "": 0.12, "polite": 0.5}
_CORRECTABLE = re.compile(r"\{(player|role|seconds|count|preset)\}")
_WRONG = {
    "player": "{other}",
    "role": "{wrong_role}",
    "preset": "{other_preset}",
    "seconds": "{wrong_seconds}",
    "count": "{wrong_count}",
}


def sentences(language: Language, kinds: Mapping[str, str], added: bool = False) -> dict[str, list[str]]:
    """By label: the `added` ones, or all the others. `kinds` gives each command's kind of utterance."""
    chance, every = Random(0), tables(language, "examples")
    files = [file for file in every if (file in added_examples(language)) == added]
    shared = {name: text for file in every for name, text in file.get("lists", {}).items()}
    templates: dict[str, list[tuple[Sampler, str, float]]] = {}
    for file in files:
        sampler = Sampler(shared | file.get("lists", {}), chance)
        for label in (key for key in file if key not in NOT_LABELS):
            templates.setdefault(label, []).extend(
                (sampler, line, _SAMPLES) for line in lines_of(file[label])
            )
    sampler = Sampler(shared, chance)
    for label, line in () if added else framed(language):
        templates.setdefault(label, []).append((sampler, line, _SAMPLES_OF_FRAMES))
    variety, found = Variety(table(language, "grammar"), chance), dict[str, list[str]]()
    by_label = {
        label: [each for line in lines for each in _drawn(*line)] for label, lines in templates.items()
    }
    few = sum(map(len, by_label.values())) < _FEWEST_IN_ALL
    for label, drawn in by_label.items():
        command = label.partition(" ")[0]
        drawn += [each for line in templates[label] * few for each in _drawn(*line)]
        # A short sentence has few features to be known by, so it is shown twice. So is a rare label.
        drawn += [each for each in drawn if len(drawn) < _FEWEST or len(each.split()) <= 2]
        for sentence in drawn:
            for its_label, varied in variety.of(label, kinds.get(command, ""), sentence):
                found.setdefault(its_label, []).append(varied)
    return found


def _drawn(sampler: Sampler, line: str, times: float) -> list[str]:
    sign = line[0] if line[0] in "+-" else ""
    return [sign + sentence for sentence in sampler.sample(line.removeprefix(sign), times) if sentence]


def expanded_all(templates: Sequence[str]) -> list[str]:
    return [sentence for template in templates for sentence in expand(template)]


def contrasts(words: Mapping[str, Any]) -> tuple[list[str], list[str]]:
    """The ways to put a {right} value in place of a {wrong} one: by correcting it, and by contrast."""
    between = expanded_all(words["corrections"])
    corrected = [f"{{wrong}}{comma} {each}{comma} {{right}}" for each in between for comma in ("", ",")]
    return corrected, expanded_all(words.get("contrasts", ()))


class Variety:
    """What grammar.toml says that people put around a request, and how they refuse, retract and correct."""

    def __init__(self, words: Mapping[str, Any], chance: Random) -> None:
        self._chance = chance
        self._asides = {key: expanded_all(each) for key, each in words["asides"].items()}
        self._refusals = {key: expanded_all(each) for key, each in words["refusals"].items()}
        self._corrections = contrasts(words)
        self._and = next(iter(words.get("joints", ())), "")
        self._polite = tuple(f"{each} " for each in self._asides.get("polite", ()))

    def of(self, label: str, kind: str, sentence: str) -> Iterator[tuple[str, str]]:
        """The sentence, and now and then copies that teach something more."""
        chance = self._chance
        sign = sentence[0] if sentence[0] in "+-" else ""
        said = sentence.removeprefix(sign)
        yield label, sign + self._dressed(said, kind)
        slots = list(_CORRECTABLE.finditer(said))
        if (
            slots
            and kind in ("order", "question")
            and chance.random() < _SHARE_CORRECTED * (1 if kind == "order" else 0.3)
        ):
            slot, ways = chance.choice(slots), chance.choice([each for each in self._corrections if each])
            both = chance.choice(ways).format(wrong=_WRONG[slot[1]], right=slot[0])
            yield label, sign + said[: slot.start()] + both + said[slot.end() :]
        doubled = _DOUBLED.get(label.partition(" ")[0])
        if doubled and self._and and "{also" not in said and chance.random() < _SHARE_DOUBLED[kind]:
            yield label, sign + self._dressed(self._doubled(said, doubled), kind)
        if kind != "order":
            return
        # "Don't reveal the roles" is itself an order.
        refusable = not label.startswith("set_option") and set(self._refusals["unless"]).isdisjoint(
            said.split()
        )
        if refusable and chance.random() < _SHARE_REFUSED:
            yield NEVER_MIND, self._dressed(f"{chance.choice(self._refusals['before'])} {said}", "")
        bare = not said.startswith((*self._polite, "{")) and "," not in said
        if self._refusals.get("discussed") and bare and chance.random() < _SHARE_DISCUSSED:
            yield (
                NO_REQUEST,
                self._dressed(chance.choice(self._refusals["discussed"]).replace("...", said), "declined"),
            )
        if self._refusals.get("after") and chance.random() < _SHARE_RETRACTED:
            yield (
                NEVER_MIND,
                f"{said}{chance.choice(('', ',', ','))} {chance.choice(self._refusals['after'])}",
            )

    def _doubled(self, said: str, slot: str) -> str:
        """Turns "add a jester" into "add a jester and a witch", with or without the second article."""

        def twice(found: re.Match[str]) -> str:
            small = found[1] if found[1] and self._chance.random() < 0.6 else ""
            return f"{found[0]} {self._and} {small}{'{also}' if slot == 'player' else '{also_role}'}"

        return re.sub(rf"(\b\w{{1,4}} )?\{{{slot}\}}(?!')", twice, said, count=1)

    def _dressed(self, said: str, kind: str) -> str:
        """Asides teach that their words decide nothing."""
        chance, comma = self._chance, self._chance.choice(("", ","))
        if chance.random() < _SHARE_WITH_ASIDE:
            place = chance.choice(
                [each for each in ("before", "before", "after", kind) if each in self._asides]
            )
            aside = chance.choice(self._asides[place])
            said = (
                f"{said}{comma} {aside}"
                if place == "after"
                else f"{aside}{comma * (place == 'before')} {said}"
            )
        polite = kind == "order" and said.startswith(self._polite)
        asked = chance.random() < _SHARE_WITH_QUESTION_MARK.get("polite" if polite else kind, 0.03)
        return f"{said}?" if asked else said

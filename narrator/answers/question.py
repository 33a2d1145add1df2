"""How a question is defined, and how its answer becomes a reply."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from inspect import Parameter, signature
from typing import Any, TypeVar

from narrator.answers.facts import Facts
from narrator.requests.definition import Definition, Kind
from narrator.requests.request import Request
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Phrase, Value

MOST_WORDS, MOST_SENTENCES = 45, 2
PLAYER_SLOTS, ROLE_SLOTS = ("player", "by", "target"), ("role", "other_role")


class Answer:
    """Sentences, the most needed first. `holds` is the yes or no, where the facts settle one."""

    def __init__(self, *sentences: Phrase, holds: bool | None = None) -> None:
        self.sentences, self.holds = sentences, holds

    def followed_by(self, *more: Phrase) -> "Answer":
        return Answer(*self.sentences, *more, holds=self.holds)


def says(key: str, /, *, holds: bool | None = None, **values: Value) -> Answer:
    """An answer of one sentence."""
    return Answer(Phrase(key, **values), holds=holds)


@dataclass(frozen=True)
class Question:
    definition: Definition
    answer: Callable[..., Answer]
    takes_request: bool
    of_watchers: bool
    of_the_game: bool


QUESTIONS: dict[str, Question] = {}
_Answering = TypeVar("_Answering", bound=Callable[..., Answer])


def question(
    kind: Kind = "question", of_watchers: bool = False, of_the_game: bool = False, **choices: Sequence[str]
) -> Callable[[_Answering], _Answering]:
    """Defines the request that is named as the function is.

    The parameters after the facts are its slots, and one with a default may be left out. A player arrives as
    a seat, and only with `of_watchers` may it be someone who has none. A parameter called `request` is no
    slot, and is given the request itself. Once a game is over, the rules in the facts are the next game's,
    unless the question is `of_the_game`.
    """

    def enter(answer: _Answering) -> _Answering:
        _, *parameters = signature(answer).parameters.values()
        slots = {each.name: each.default is Parameter.empty for each in parameters}
        takes_request = slots.pop("request", None) is not None
        definition = Definition(answer.__name__, kind, slots, {s: tuple(c) for s, c in choices.items()})
        QUESTIONS[definition.name] = Question(definition, answer, takes_request, of_watchers, of_the_game)
        return answer

    return enter


def reply(facts: Facts, request: Request, most_words: int = MOST_WORDS) -> list[Phrase]:
    """The request must have every slot that its question requires."""
    try:
        answer = _answer(facts, request)
    except RefusalError as reason:
        return [reason.phrase]
    # Naming an option's value makes a yes-or-no question of it, however it was put.
    polar = True if request.polar is None and "value" in request.slots else request.polar
    said = []
    if polar is not None and answer.holds is not None:
        said.append(Phrase("answer.yes" if answer.holds == polar else "answer.no"))
    first, *rest = answer.sentences[:MOST_SENTENCES]
    whole = [*said, first, *rest]
    words = sum(len(facts.words.language.written(each).split()) for each in whole)
    return whole if words <= most_words else [*said, first]


def _answer(facts: Facts, request: Request) -> Answer:
    asked = QUESTIONS[request.command]
    if asked.of_the_game and facts.public:
        facts = replace(facts, rules=facts.public.rules, words=facts.game_words or facts.words)
    given: dict[str, Any] = {s: v for s, v in request.slots.items() if s in asked.definition.slots}
    for slot in [slot for slot in PLAYER_SLOTS if slot in given]:
        given[slot] = _seat(facts, str(given[slot]), asked.of_watchers)
    named = [facts.role(given[slot]).id for slot in ROLE_SLOTS if slot in given]
    answer = asked.answer(facts, **given, **{"request": request} if asked.takes_request else {})
    dealt = {role.id for role in facts.rules.possible}
    notes = [absent(facts, role) for role in named if role not in dealt]
    return answer.followed_by(*(note for note in notes if note not in answer.sentences))


def absent(facts: Facts, role: str) -> Phrase:
    return Phrase("answer.role_absent", role=facts.title(role))


def _seat(facts: Facts, name: str, of_watchers: bool) -> int:
    seat = next((seat for seat, each in enumerate(facts.people) if each.name.text == name), None)
    if seat is None:
        raise RefusalError("refuse.no_such_player")
    if seat >= facts.seated and not of_watchers:
        raise RefusalError("answer.not_playing", name=facts.name(seat))
    return seat

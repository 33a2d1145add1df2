"""Between what an understander gives and the requests that the show takes."""

from typing import Any

from narrator.requests.lessons import grammar
from narrator.requests.request import Request
from narrator.show.commands import DEFINITIONS
from narrator.words.language import Language
from voice_models.understanding.result import Understood


def grammar_for(language: Language, afresh: bool = False) -> dict[str, Any]:
    """What an understander needs, to take every request that the show has."""
    return grammar(language, DEFINITIONS, afresh)


def request_of(understood: Understood | None, text: str) -> Request | None:
    if understood is None or understood.command is None:
        return None
    return Request(text=text, then=request_of(understood.then, text), **_in_common(understood))


def understood_of(request: Request) -> Understood:
    """For reading the reply to a question about it."""
    then = understood_of(request.then) if request.then else None
    return Understood(margin=1.0, then=then, **_in_common(request))


def _in_common(either: Request | Understood) -> dict[str, Any]:
    names = ("command", "slots", "missing", "candidates", "polar", "unexplained")
    return {name: getattr(either, name) for name in names}

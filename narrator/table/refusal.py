"""The one way to say no to a player or a host."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from narrator.words.language import WordedError
from narrator.words.phrase import Phrase


class RefusalError(WordedError):
    """Nothing was changed. The phrase is a sentence for whoever asked."""


def because(reason: Phrase) -> Phrase:
    """The rules' reason, as a sentence."""
    return Phrase("refuse.because", reason=reason)


@contextmanager
def refused(kind: type[WordedError], worded: Callable[[Phrase], Phrase] = because) -> Iterator[None]:
    """Turns an error of the rules into a refusal."""
    try:
        yield
    except kind as error:
        sentence = worded(error.phrase)
        raise RefusalError(sentence.key, **sentence.values) from None

"""An error for a phrase that is already made."""

from narrator.words.language import WordedError
from narrator.words.phrase import Phrase


class UsageError(WordedError):
    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase.key, **phrase.values)

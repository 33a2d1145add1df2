"""The two things that the adapter teaches Whisper to do, as tokens. Listening and training share them.

A verdict is how likely Whisper is to write the wake word and a comma (we were called), and then a full stop
(the speaker has finished). A transcript is what it writes after the wake word when it is also given names.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tokenizers import Tokenizer

from voice_models.hearing.config import HearingError

ANYONE = "-"  # Stands for the wake word when none is needed.
_MOST_NAME_TOKENS = 90


class Prompt(NamedTuple):
    given: list[int]  # What was "said before", and the language.
    opening: list[int]  # Of what Whisper writes.


class Prompts:
    def __init__(self, folder: Path, language: str) -> None:
        self._tokeniser = Tokenizer.from_file(folder / "tokenizer.json").compile()
        special = {token.content: number for number, token in self._tokeniser.added_tokens.items()}
        if f"<|{language}|>" not in special:
            raise HearingError("hearing.foreign", engine="Whisper", language=language)
        # All that Whisper needs in order to transcribe with no adapter.
        self.plain = [special[f"<|{name}|>"] for name in ("startoftranscript", language, "transcribe")]
        self._before, self.untimed, self.end = (
            special[f"<|{name}|>"] for name in ("startofprev", "notimestamps", "endoftext")
        )

    def verdict(self, wake: str) -> Prompt:
        name = f" {wake.title()}"
        return Prompt(
            [self._before, *self.tokens(name), *self.plain], self.tokens(f"{name},") + self.tokens(".")
        )

    def transcript(self, wake: str, names: Sequence[str]) -> Prompt:
        """The first `names` are kept, if there are too many."""
        listed: list[int] = []
        for name in map(self.tokens, (f" {name}" for name in names)):
            listed += name if len(listed) + len(name) <= _MOST_NAME_TOKENS else []
        opening = self.tokens(f" {wake.title()},")
        return Prompt([self._before, *listed, *self.tokens(":"), *opening[:-1], *self.plain], opening)

    def tokens(self, text: str) -> list[int]:
        return list(self._tokeniser.encode(text, add_special_tokens=False, encode_special_tokens=True).ids)

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokeniser.decode(tokens)).strip()

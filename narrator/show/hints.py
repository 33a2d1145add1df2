"""A suggestion for a player who asks, drawn from their own view alone."""

from narrator.show.errors import RefusalError
from narrator.show.evening import Evening
from narrator.show.prompt import Prompt
from narrator.show.records import Member


def give_hint(evening: Evening, member: Member, prompt: Prompt) -> None:
    raise RefusalError("Hints are switched off.")

"""What was understood."""

from collections.abc import Mapping
from dataclasses import dataclass, field

SlotValue = str | int


@dataclass(frozen=True)
class Understood:
    command: str | None = None  # None: no request
    slots: Mapping[str, SlotValue] = field(default_factory=dict)
    # How plainly the words are a request by themselves: 1 for a fixed phrase, 0 for what could be table talk.
    margin: float = 0.0
    missing: str | None = None  # a slot to ask for before acting
    candidates: tuple[SlotValue, ...] = ()  # the close values of that slot, in the vocabulary's order
    polar: bool | None = None  # of a yes-or-no question: False if it asks the opposite, like "is Ana out?"
    unexplained: str = ""  # words of an order that must be asked about before acting
    then: "Understood | None" = None  # the next request in the same sentence
    chance: float = field(default=1.0, compare=False)  # that the words mean this request

    @property
    def complete(self) -> bool:
        return self.command is not None and self.missing is None and not self.unexplained

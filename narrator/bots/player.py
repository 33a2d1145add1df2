"""A computer seat. Its decisions are a function of its seed and its view."""

from dataclasses import dataclass
from random import Random

from narrator.game.actions import Choose
from narrator.game.events import Spoke
from narrator.game.views import SeatView

LEVELS = ("random", "easy", "normal", "sharp")


@dataclass(frozen=True)
class Bot:
    level: str
    seed: int

    def choose(self, view: SeatView, humans: frozenset[int] = frozenset()) -> list[Choose]:
        """Answers to the offers that name players, and any reveal. The show presses the other buttons."""
        chance = Random(f"{self.seed}/{view.seat}/{view.public.step.serial}")
        return [
            Choose(view.seat, offer.verb, tuple(chance.sample(offer.targets, offer.pick)))
            for offer in view.offers
            if 0 < offer.pick <= len(offer.targets)
        ]

    def speak(self, view: SeatView) -> Spoke | None:
        """What it says on its turn in the discussion, or when it has the floor."""
        return None

"""What a way of playing decides for the show. The modes themselves are in `narrator.modes`."""

from narrator.game.setup import Setup
from narrator.game.state import State
from narrator.show.scene import Scene
from narrator.show.stage import Stage
from narrator.table.members import Room
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Phrase, Value


class Mode:
    """This base permits everything and offers nothing, as suits a demonstration with nobody to host it."""

    # Of the things that a party may always do. A setting is withheld by its own key.
    withheld: frozenset[str] = frozenset()
    refusal = ""  # the key of the sentence that says why

    def permits(self, permission: str) -> bool:
        return permission not in self.withheld

    def check(self, permission: str) -> None:
        if permission in self.withheld:
            raise RefusalError(self.refusal)

    def rehearsal(self, stage: Stage) -> Scene:
        """What the table can try before a game."""
        return Scene(stage)

    def finish(self, state: State) -> Value | None:
        """A game has ended, perhaps before a restart. Gives any result to share."""
        return None

    def farewell(self, stage: Stage) -> Phrase | None:
        """What is said once the ending has been told."""
        return None


def would_offer_brisk(room: Room, setup: Setup) -> bool:
    """After a table's first game, unless the host has chosen a pace."""
    return len(room.results) == 1 and "pace" not in setup.options and not setup.draft(8).brisk

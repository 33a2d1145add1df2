"""What can be put to a game, and what a seat is offered."""

from typing import NamedTuple

from narrator.game.events import Need, Spoke
from narrator.game.role import Power
from narrator.game.tagged import Tagged
from narrator.words.language import WordedError

# The target of a one-night `look` at two of the spare cards.
SPARES = -1


class IllegalMoveError(WordedError, ValueError):
    """The message is the reason, and is for the player who moved alone."""


class Offer(NamedTuple):
    """Something that a seat may do now."""

    verb: str
    pick: int = 0  # how many targets; 0 is a button, pressed with no targets
    targets: tuple[int, ...] = ()
    may_pass: bool = False  # no targets is an answer: a pass, a skip, or "not guilty"
    final: bool = False
    chosen: tuple[int, ...] | None = None
    optional: bool = False  # limited, lethal or self-sacrificing, so nobody should be led into it
    power: Power | None = None  # by night, as its holder believes it to be
    fewest: int | None = None  # where fewer targets than `pick` will do, the least that will

    @property
    def least(self) -> int:
        """The fewest targets that make an answer, other than a pass."""
        return self.pick if self.fewest is None else self.fewest


class Action(Tagged, tag=None):
    """Something that is put to a game."""


class Choose(Action, tag="Choose"):
    seat: int
    verb: str
    targets: tuple[int, ...] | None = ()  # None takes a pick back


class Advance(Action, tag="Advance"):
    """The step is over: its clock ran out, everyone has acted, or the host moved on."""


class CountHands(Action, tag="CountHands"):
    choice: int | None  # None is a skip
    total: int


class Say(Action, tag="Say"):
    speech: Spoke


class Leave(Action, tag="Leave"):
    """A player has gone home. They are taken out at the next moment when that can be told."""

    seat: int


class GiveFloor(Action, tag="GiveFloor"):
    seat: int
    seconds: int | None = None  # None is the usual time


class Foul(Action, tag="Foul"):
    seat: int


class Disqualify(Action, tag="Disqualify"):
    """The judge puts a player out at once, as a fourth foul would."""

    seat: int


class TakeBackFoul(Action, tag="TakeBackFoul"):
    """One of a player's fouls is struck out, whatever has happened since."""

    seat: int


class TakeBackNomination(Action, tag="TakeBackNomination"):
    """The nomination that `seat` made today is struck out, and they may make another."""

    seat: int


class Adapt(Action, tag="Adapt"):
    """What the players now need. Nothing shows it until night next falls."""

    needs: tuple[Need, ...]


class Undo(Action, tag="Undo"):
    told: int | None = None  # the room has heard no secret of the log's events from this one on

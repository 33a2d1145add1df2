"""The events of a formal day: speeches, roll-call votes, run-offs, fouls and undo."""

from typing import Literal

from narrator.game.events.core import Event, Out


class SpeechesOpened(Event, tag="SpeechesOpened"):
    """The day's talk is one speech after another."""

    round: int
    order: tuple[int, ...]


Occasion = Literal[
    "turn",  # their own speech of the day
    "short",  # that speech, halved by a third foul
    "muted",  # that speech, lost to a third foul: they may only nominate, or with 0 seconds are passed over
    "floor",  # they were given the floor
    "tie",
    "last_words",
]


class SpeechBegan(Event, tag="SpeechBegan", opens_step=True):
    seat: int
    seconds: int
    why: Occasion


class NominationWithdrawn(Event, tag="NominationWithdrawn"):
    seat: int
    target: int


class NominationsLapsed(Event, tag="NominationsLapsed"):
    """These players had nominated someone who is now gone."""

    seats: tuple[int, ...]
    target: int


class NomineesDropped(Event, tag="NomineesDropped"):
    """The ballot has no room for them."""

    seats: tuple[int, ...]
    kept: tuple[int, ...]
    level: tuple[int, ...] = ()  # those of them nominated as often as one who was kept, but later


class RollOpened(Event, tag="RollOpened"):
    """An open vote, on one candidate after another."""

    candidates: tuple[int, ...]
    run_off: bool
    hands: bool


class RollCalled(Event, tag="RollCalled", opens_step=True):
    seat: int
    hands: bool


class RollCounted(Event, tag="RollCounted"):
    seat: int
    votes: int
    voters: tuple[int, ...]  # but for those whose hands the host counted
    rest: bool = False  # the last candidate, who gets every vote that was not cast


class Tied(Event, tag="Tied"):
    """Speeches and a run-off follow or, if they have tied `again`, a vote on whether they all go."""

    seats: tuple[int, ...]
    totals: tuple[tuple[int, int], ...]
    skips: int
    ballots: tuple[tuple[int, int | None], ...]
    again: bool


class AllOutOpened(Event, tag="AllOutOpened", opens_step=True):
    seats: tuple[int, ...]
    needed: int
    hands: bool


class HandsRead(Event, tag="HandsRead", opens_step=True):
    """The host's count is read back, while it can still be undone."""

    totals: tuple[tuple[int, int], ...]  # (seat, hands)
    skips: int
    uncounted: int  # votes that are in no total
    all_out: bool = False  # the one total is of those who want all the tied to go


class Fouled(Event, tag="Fouled"):
    seat: int
    count: int
    at_night: bool = False  # it was given in the night, and is told in the morning
    already_out: bool = False  # they have only their last words left to lose


class FoulTakenBack(Event, tag="FoulTakenBack"):
    seat: int
    count: int  # that they are left with


class Removed(Event, tag="Removed"):
    """A fourth foul or the judge puts a player out, which cancels the nearest vote.

    Other outs followed from that. With no outs, they were out already and lose only their last words.
    """

    seat: int
    outs: tuple[Out, ...]
    outright: bool = False  # by the judge's decision, whatever their fouls


class BestMoveCalled(Event, tag="BestMoveCalled", opens_step=True):
    seat: int
    seconds: int


class BestMoveMade(Event, tag="BestMoveMade"):
    seat: int
    suspects: tuple[int, ...]  # none if they passed


Slip = Literal[
    "nomination",
    "accusation",
    "foul",
    "disqualification",
    "foul_taken_back",
    "nomination_taken_back",
    "hands",
    "speech",
    "floor",
    "discussion",
    "vote",
    "verdict",
]


class Undone(Event, tag="Undone"):
    """`seat` nominated, accused, spoke or was given the foul or the floor. `target` was named or counted."""

    what: Slip
    seat: int | None
    target: int | None
    since: int  # from this place in the log, what was taken back is `Void`
    same_step: bool


class Void(Event, tag="Void"):
    """Keeps the place in the log of an event that was taken back."""

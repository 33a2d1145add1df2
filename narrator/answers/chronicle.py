"""A game's public log, sorted by day into who went out, who nominated whom, and how each vote went."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from narrator.game import events
from narrator.game.views import PublicView
from narrator.table.refusal import RefusalError
from narrator.words.phrase import Phrase

Cause = Literal["night", "vote", "shot", "left", "fouls", "removed", "followed"]


class Departure(NamedTuple):
    seat: int
    round: int
    by_night: bool
    cause: Cause  # "followed" is anyone who went with another, as a lover does

    @property
    def when(self) -> tuple[int, bool]:
        return self.round, self.by_night


class Count(NamedTuple):
    """One vote. In a trial, a ballot of None is "not guilty", and `skips` counts those."""

    round: int
    totals: dict[int, int]
    skips: int
    ballots: dict[int, int | None]  # empty if they are not public
    accused: int | None
    run_off: bool


def _dated(game: PublicView) -> Iterator[tuple[int, bool, events.Event]]:
    """Each event with its round, and whether the night had yet to end."""
    round, by_night = 0, True
    for event in game.log:
        if isinstance(event, events.NightFell):
            round, by_night = event.round, True
        elif isinstance(event, events.NotesGiven):
            by_night = False
        yield round, by_night, event


def departures(game: PublicView) -> list[Departure]:
    return [
        Departure(out.seat, round, by_night, _cause(event, out.seat))
        for round, by_night, event in _dated(game)
        for out in getattr(event, "outs", ())
    ]


def _cause(event: events.Event, seat: int) -> Cause:
    match event:
        case events.Dawned():
            return "night"
        case events.Verdict() if seat == event.seat or seat in event.seats:
            return "vote"
        case events.HunterFired() | events.GunFired() if seat == event.target:
            return "shot"
        case events.Left() if seat == event.seat:
            return "left"
        case events.Removed() if seat == event.seat:
            return "removed" if event.outright else "fouls"
    return "followed"


def dawns(game: PublicView) -> dict[int, events.Dawned]:
    return {event.round: event for event in game.log if isinstance(event, events.Dawned)}


def nominations(game: PublicView) -> dict[int, dict[int, int]]:
    """By day, whom each player nominated or accused. One that was withdrawn or that lapsed is left out."""
    days: dict[int, dict[int, int]] = {}
    for round, _, event in _dated(game):
        made = days.setdefault(round, {})
        match event:
            case events.Nominated(seat, target) | events.Accused(seat, target, False):
                made[seat] = target
            case events.NominationWithdrawn(seat):
                made.pop(seat, None)
            case events.NominationsLapsed(seats):
                days[round] = {seat: target for seat, target in made.items() if seat not in seats}
    return days


def counts(game: PublicView) -> list[Count]:
    found: list[Count] = []
    tied_on = 0
    for round, _, event in _dated(game):
        if isinstance(event, events.Verdict | events.Tied) and (event.totals or event.skips):
            accused = event.seat if isinstance(event, events.Verdict) and event.trial else None
            totals, ballots = dict(event.totals), dict(event.ballots)
            found.append(Count(round, totals, event.skips, ballots, accused, tied_on == round))
        if isinstance(event, events.Tied):
            tied_on = round
    return found


def verdicts(game: PublicView) -> dict[int, events.Verdict]:
    """Each day's last."""
    return {event.round: event for event in game.log if isinstance(event, events.Verdict)}


def counted_so_far(game: PublicView) -> dict[int, int]:
    """Whom each voter chose, of those who have been named in a vote in turn that is still going on."""
    ballots: dict[int, int] = {}
    for event in reversed(game.log):
        if isinstance(event, events.Verdict | events.Tied | events.RollOpened | events.BallotOpened):
            break
        if isinstance(event, events.RollCounted):
            ballots |= dict.fromkeys(event.voters, event.seat)
    return ballots


def today(game: PublicView) -> int:
    """The latest day that has dawned, or 0."""
    return max(dawns(game), default=0)


def day_meant(game: PublicView, day: int) -> int:
    """`day` counts from 1, or back from today. At night, yesterday is the day just over."""
    return _reached(game, day if day > 0 else min(game.round + day, today(game)), "answer.day_to_come")


def night_meant(game: PublicView, day: int) -> int:
    """Both 0 and -1 mean the latest night that is over."""
    return _reached(game, day if day > 0 else today(game) + min(day + 1, 0), "answer.night_to_come")


def _reached(game: PublicView, round: int, to_come: str) -> int:
    if not today(game):
        raise RefusalError("answer.no_night")
    if round < 1:
        raise RefusalError("answer.before_the_game")
    if round > today(game):
        raise RefusalError(to_come, round=round)
    return round


def on(round: int, by_night: bool = False) -> Phrase:
    return Phrase("answer.on_night" if by_night else "answer.on_day", round=round)


def winners(game: PublicView) -> tuple[int, ...]:
    return next((event.winners for event in reversed(game.log) if isinstance(event, events.GameOver)), ())


def order_of_speeches(game: PublicView) -> tuple[int, ...]:
    """Today's, once they have opened."""
    openings = (event for event in game.log if isinstance(event, events.SpeechesOpened))
    return next((event.order for event in openings if event.round == game.round), ())

"""Adds to a finished game's timeline what the rules keep no deed for: ties, fouls, misses and the like."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from narrator.game import events
from narrator.game.events import Deed, GameOver
from narrator.story.drama.record import all_along


def with_public_deeds(over: GameOver, log: Sequence[events.Event]) -> GameOver:
    """The new deeds are miss, tie, acquittal, no_verdict, foul, removal and best_move.

    Their player is the target, but for a best move's maker. A foul's or a best move's outcome is its count.
    """
    timeline, start = list(over.timeline), 0
    for deed, is_new in _in_order(over, log):
        when = deed.round, not deed.night
        if is_new:
            while start < len(timeline) and _comes_before(timeline[start], when):
                start += 1
            timeline.insert(start, deed)
            start += 1
        elif deed in timeline[start:]:
            start = timeline.index(deed, start) + 1
    return replace(over, timeline=tuple(timeline))


def _comes_before(deed: Deed, when: tuple[int, bool]) -> bool:
    """All of an earlier night or day does, and all of the same night."""
    return (deed.round, not deed.night) < when or ((deed.round, not deed.night) == when and deed.night)


def _in_order(over: GameOver, log: Sequence[events.Event]) -> Iterator[tuple[Deed, bool]]:
    """The new deeds, and between them each verdict that the timeline has already, to show where they go."""
    round, gang_acts, fouls = 1, False, _fouls_that_stood(log)
    for at, event in enumerate(log):
        match event:
            case events.NightFell():
                round, gang_acts = event.round, event.kills
            case events.Dawned() if gang_acts and not over.spares and _missed(over, log[:at], round):
                yield Deed(round, True, "miss", (), ()), True
            case events.Tied(seats):
                yield Deed(round, False, "tie", (), seats), True
            case events.Verdict():
                yield from _verdict(event)
            case events.Fouled(seat, count) if at in fouls:
                yield Deed(round, False, "foul", (), (seat,), str(count)), True
            case events.Removed(seat, outs) if outs:
                yield Deed(round, False, "removal", (), (seat,), "out"), True
            case events.BestMoveMade(seat, suspects) if suspects and over.best_move:
                yield Deed(round, False, "best_move", (seat,), suspects, str(over.best_move.found)), True


def _missed(over: GameOver, before: Sequence[events.Event], round: int) -> bool:
    """A gang was in play, and made no move."""
    gone = {out.seat for event in before for out in getattr(event, "outs", ())}
    moved = any(deed.round == round and deed.what in ("kill", "recruit") for deed in over.timeline)
    return not moved and bool(all_along(over, "gang") - gone)


def _verdict(verdict: events.Verdict) -> Iterator[tuple[Deed, bool]]:
    def deed(what: str, seats: tuple[int, ...] = (), outcome: str = "") -> Deed:
        return Deed(verdict.round, False, what, (), seats, outcome)

    seat = () if verdict.seat is None else (verdict.seat,)
    if verdict.outcome == "tie" or verdict.scapegoat:
        tied = tuple(each for each, votes in verdict.totals if votes == verdict.totals[0][1])
        yield deed("tie", tied), True
    if verdict.outcome == "acquitted":
        yield deed("acquittal", seat), True
    elif verdict.outcome in ("out", "hit", "quashed", "pardoned", "all_out"):
        for each in seat + verdict.seats:
            yield deed("verdict", (each,), verdict.outcome.removeprefix("all_")), False
    elif verdict.outcome != "tie":
        yield deed("no_verdict"), True


def _fouls_that_stood(log: Sequence[events.Event]) -> set[int]:
    """Their places in the log."""
    by_seat: dict[int, list[int]] = {}
    for at, event in enumerate(log):
        if isinstance(event, events.Fouled):
            by_seat.setdefault(event.seat, []).append(at)
        elif isinstance(event, events.FoulTakenBack):
            del by_seat.setdefault(event.seat, [])[event.count :]
    return {at for places in by_seat.values() for at in places}

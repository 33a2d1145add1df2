"""The day's latest tally: the count, or else the points, or else the nominations."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from narrator.game import events
from narrator.game.views import PublicView
from narrator.screens.reader import Reader
from narrator.screens.views import BoardRow, BoardView
from narrator.snapshot.caching import cached
from narrator.snapshot.public import Person

Picks = Sequence[tuple[int, int | None]]  # (who, whom)
Totals = Sequence[tuple[int | None, int]]
_COUNTS = (events.Verdict, events.Tied, events.HandsRead)


@cached
def board(public: PublicView, players: Sequence[Person], read: Reader) -> BoardView | None:
    def drawn(
        title: str, totals: Totals, choices: Picks, needed: int | None, trial: bool = False
    ) -> BoardView | None:
        rows: list[BoardRow] = [
            {
                "player": None if seat is None else players[seat].id,
                "label": _label(None if seat is None else players[seat], trial, read),
                "count": count,
                "by": [players[voter].id for voter, choice in choices if choice == seat],
            }
            for seat, count in totals
        ]
        note = read.text("label.votes_needed", count=needed) if needed else None
        return {"title": read.text(f"label.{title}"), "rows": rows, "note": note} if rows else None

    if public.step.phase not in ("day", "vote", "verdict"):
        return None
    rolled: list[events.RollCounted] = []
    for event in _since_the_talk_opened(public):
        if isinstance(event, _COUNTS) and (event.totals or event.skips):
            totals = [*event.totals, *[(None, event.skips)] * bool(event.skips)]
            trial = public.accused is not None or getattr(event, "trial", False)
            cast, needed = getattr(event, "ballots", ()), getattr(event, "needed", None)
            return drawn("count", totals, cast, needed, trial)
        if isinstance(event, events.Pointed):
            return drawn("points", _tally(event.points), event.points, public.votes_needed)
        if isinstance(event, events.RollCounted):
            rolled.append(event)
        if isinstance(event, events.RollOpened):
            votes = {each.seat: each.votes for each in rolled}
            ballots = [(voter, each.seat) for each in rolled for voter in each.voters]
            return drawn("roll", [(seat, votes.get(seat, 0)) for seat in event.candidates], ballots, None)
    named, needed = _tally(public.nominations), public.votes_needed if public.step.phase == "vote" else None
    if public.rules.options.nominees == "all":
        in_order = [(seat, dict(named).get(seat, 0)) for seat in public.nominees]
        return drawn("nominees", in_order, public.nominations, needed)
    return drawn("nominations", named, public.nominations, needed)


def _label(player: Person | None, trial: bool, read: Reader) -> str:
    if trial:
        return read.text("label.guilty_of", name=player.name) if player else read.text("label.not_guilty")
    return player.name if player else read.text("label.skip")


def _since_the_talk_opened(public: PublicView) -> Iterator[events.Event]:
    for event in reversed(public.log):
        if isinstance(event, events.DiscussionOpened | events.Dawned):
            return
        yield event


def _tally(choices: Iterable[tuple[int, int | None]]) -> Totals:
    return Counter(choice for _, choice in choices).most_common()

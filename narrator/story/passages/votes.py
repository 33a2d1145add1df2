"""From the pointing to the verdict."""

from dataclasses import replace

from narrator.game import events
from narrator.story.passages.tale import Tale
from narrator.story.text.lines import Line, after_a_beat, cued


def tell(tale: Tale, event: events.Event) -> list[Line] | None:
    ballots = tale.ballots
    match event:
        case events.PointingOpened():
            return tale.aside("pointing") + tale.plain.instruct("point")
        case events.Pointed(points):
            return tale.plain.points(points)
        case events.BallotOpened(candidates):
            # With no time for defences, this is all the trial that the accused gets.
            unheard = not (event.everyone or event.run_off or tale.tried_today) and candidates
            scene = tale.bring_to_trial(candidates[0]) if unheard else []
            return (scene or tale.aside("ballot")) + ballots.ballot(event)
        case events.Verdict():
            voters = ballots.voters(event) if tale.shelf.length != "brief" else []
            tale.voted_out = event.seat if event.outcome == "out" and event.outs else None
            first, *rest = ballots.outcome(event)
            facts = [*ballots.count(event), *voters, replace(first, decisive=True), *rest]
            return cued("verdict", facts + _verdict_story(tale, event))
    return ballots.tell(event)


def _verdict_story(tale: Tale, verdict: events.Verdict) -> list[Line]:
    shelf, seat = tale.shelf, verdict.seat
    if verdict.outcome in ("all_out", "cancelled", "sole_nominee"):
        return []
    if seat is None:
        return (shelf.draw("tie") if verdict.outcome == "tie" else []) or shelf.draw("no_verdict")
    if verdict.outcome != "out":
        return tale.story(verdict.outcome, seat)
    out = next((out for out in verdict.outs if out.seat == seat), events.Out(seat))
    kind = {"town": "wrong", "gang": "right"}.get(out.side or "", "banished")
    if out.role and tale.words.definition(out.role).wins == "voted_out":
        kind = "jester_out"
    headline = (
        [] if verdict.scapegoat or kind == "jester_out" else tale.topics.first(tale.points.headlines(out))
    )
    lines = headline or tale.story("scapegoat" if verdict.scapegoat else kind, seat)
    run, tale.wrong_run = tale.wrong_run, tale.wrong_run + 1 if kind == "wrong" else 0
    callback = tale.heartbreak(seat, verdict.outs)
    if headline or callback:
        return lines + after_a_beat(callback)
    callback = tale.first_out(seat) or tale.topics.first(tale.points.afterthoughts(verdict, out))
    if not callback and run and kind == "wrong":
        callback = shelf.draw("wrong_run", {"count": tale.wrong_run})
    elif not callback and run and kind == "right":
        callback = shelf.draw("right_at_last")
    if not callback and len(verdict.totals) > 1 and not tale.plain.briefing.one_night:
        (_, most), (second, votes) = verdict.totals[:2]
        if most - votes == 1 and votes > 1 and all(out.seat != second for out in verdict.outs):
            tale.tried_today.add(second)
            callback = tale.story("narrow_escape", second)
    return lines + after_a_beat(callback)

"""From the deal to the morning's news."""

from collections.abc import Sequence

from narrator.game import events
from narrator.story.passages.tale import Tale
from narrator.story.script.briefing import explain, roles_in_play
from narrator.story.text.lines import Line, after_a_beat, cued, seconds_aloud
from narrator.words.phrase import Listed

# Piper can run a tenth over the estimate, and a normal dawn must stay under 25 s.
_DAWN_SECONDS = {"brief": 17.0, "normal": 22.5, "theatrical": 60.0}
_MOST_INTRODUCED = {"brief": 0, "normal": 12, "theatrical": 24}
_MOST_GREETED = {"brief": 0, "normal": 2, "theatrical": 3}
# From the deal to night one, a brisk game has twenty seconds.
_BRISK_ROLES_SECONDS = 9.0


def tell(tale: Tale, event: events.Event) -> list[Line] | None:
    plain = tale.plain
    match event:
        case events.Briefing():
            return explain(tale.words, event)
        case events.Dealt(briefing):
            return _dealt(tale, briefing)
        case events.Vouched(seat, role):
            facts = plain.shown("vouched", seat, role)
            return after_a_beat(facts + ([] if plain.brisk else tale.story("vouched", seat)))
        case events.NightFell():
            return _night_fell(tale, event)
        case events.Called() | events.CallEnded() | events.LastLook():
            return tale.calls.tell(event)
        case events.Dawned():
            return _dawned(tale, event)
        case events.Silenced(seats) | events.CurseLaid(seats):
            kind = "silenced" if isinstance(event, events.Silenced) else "cursed"
            return after_a_beat(tale.story(kind, seats[0]) + plain.state(kind, names=tale.cast.names(seats)))
        case events.Growled():
            return after_a_beat(
                plain.state("growl") + plain.instruct("growl_means") + tale.shelf.draw("growl")
            )
        case events.NotesGiven(dusk=True):
            return tale.shelf.draw("dusk_notes") + plain.instruct("dusk_notes")
        case events.NotesGiven():
            return plain.instruct("notes")
    return None


def _dealt(tale: Tale, briefing: events.Briefing) -> list[Line]:
    plain, words, shelf = tale.plain, tale.words, tale.shelf
    plain.briefing = briefing
    shelf.brisk = plain.brisk
    words.learn(briefing.invented)
    tale.cast.give_no_trade_of(words.role(role.id) for role in plain.in_play())
    roles, deal = roles_in_play(words, briefing), plain.say("deal", count=briefing.gang_members)
    if plain.brisk:
        return (
            roles if seconds_aloud(roles) <= _BRISK_ROLES_SECONDS else plain.say("roles_on_screens")
        ) + deal
    lines, seats = shelf.tell(shelf.town.opening), range(len(tale.cast.characters))
    if len(seats) <= _MOST_INTRODUCED[shelf.length]:
        lines += plain.say("residents", names=Listed(tuple(tale.cast.values(seat)["who"] for seat in seats)))
    if briefing.options.get("seat_numbers"):
        lines += plain.say("seat_numbers", name=tale.cast.name(0))
    return lines + tale.regulars.opening(_MOST_GREETED[shelf.length]) + roles + deal


def _night_fell(tale: Tale, night: events.NightFell) -> list[Line]:
    plain, shelf = tale.plain, tale.shelf
    lines = plain.say("night", count=night.round)
    if not plain.brisk:
        goes_on = night.round > 1 and shelf.length != "brief"
        beat = shelf.tell(next(tale.thread, None)) if goes_on else []
        lines += shelf.draw("nightfall") if shelf.length == "theatrical" or not beat else []
        lines += beat
    if not night.kills and not plain.briefing.one_night:
        lines += plain.say("planning" if night.planning else "no_kill")
    voted_out, tale.voted_out = tale.voted_out, None
    return cued("dusk", lines + tale.calls.begin(night, shelf.length != "brief", voted_out))


def _dawned(tale: Tale, dawn: events.Dawned) -> list[Line]:
    plain, shelf, outs = tale.plain, tale.shelf, dawn.outs
    eyes = plain.say("eyes_open") if tale.calls.eyes_shut else []  # a night of planning has no last look
    waking = cued("dawn", eyes + plain.say("day", count=dawn.round))
    saved = plain.state("saved") if dawn.saved else []
    if not outs:
        kind = "save" if dawn.saved else "quiet" if tale.calls.night.kills else "morning"
        facts = plain.state("cards_moved" if plain.briefing.one_night else "nobody_out")
        return waking + (shelf.draw(kind) or shelf.draw("morning")) + saved + facts
    spare = _DAWN_SECONDS[shelf.length] - seconds_aloud(waking + plain.outs("died", outs) + saved)
    callback = tale.topics.first((topic for out in outs for topic in tale.points.at_dawn(out)), spare / 2)
    callback = callback or tale.first_out(outs[0].seat, spare / 2)
    callback = callback or (_remember(tale, outs[0].seat, spare / 2) if len(outs) == 1 else [])
    story = _deaths(tale, [out.seat for out in outs], spare - seconds_aloud(callback))
    return waking + story + plain.outs("died", outs, suspense=not story) + callback + saved


def _deaths(tale: Tale, seats: Sequence[int], seconds: float) -> list[Line]:
    if len(seats) == 1:
        lines = tale.shelf.draw("morning") if tale.shelf.length == "theatrical" else []
        story = tale.story("death", seats[0], suspense=True, seconds=seconds)
        return lines + (story or tale.story("epitaph", seats[0], suspense=True, seconds=seconds))
    lines = tale.shelf.draw("deaths", {"count": len(seats)}, seconds=seconds)
    for seat in seats:
        lines += tale.story("epitaph", seat, suspense=True, seconds=seconds - seconds_aloud(lines))
    return lines


def _remember(tale: Tale, victim: int, seconds: float) -> list[Line]:
    """Calls back to the victim's part in yesterday's public play."""
    lines = tale.story("spared_victim", victim, seconds=seconds) if victim in tale.tried_today else []
    if not lines and victim in tale.nominators:
        return tale.story("nominated_victim", victim, tale.nominators[victim], seconds=seconds)
    return lines

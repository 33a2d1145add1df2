"""The day's talk, and the cards and shots that interrupt it."""

from collections.abc import Sequence

from narrator.game import events
from narrator.story.passages.tale import Tale
from narrator.story.script.plain_script import defends
from narrator.story.script.speeches import STANCES, speech
from narrator.story.text import mentions
from narrator.story.text.lines import Line


def tell_talk(tale: Tale, event: events.Event) -> list[Line] | None:
    plain = tale.plain
    match event:
        case events.DiscussionOpened(resumed=resumed):
            return ([] if resumed else tale.new_day()) + plain.discussion(event)
        case events.SpeechesOpened():
            return tale.new_day() + tale.procedure.speeches(event)
        case events.Spoke(seat, stance, target):
            # Stories describe how a computer player speaks, but never how a person did.
            kind = None if event.by_person else STANCES.get(stance)
            return speech(plain, event) + (tale.aside(kind, seat, target) if kind else [])
        case events.Nominated(seat, target, former):
            return _nominated(tale, seat, target, former)
        case events.LastCall():
            return plain.say("last_call")
        case events.Accused(seat, target, quashed):
            tale.nominators.setdefault(target, seat)
            lines = plain.about("accused", seat, target)
            if quashed:
                lines += plain.about(plain.key_for_doer("no_trial", defends), target)
                return lines + tale.story("quashed", target)
            return lines + (tale.regulars.nomination(seat, target) or tale.aside("nomination", seat, target))
        case events.FloorGiven(seat, seconds, accusing):
            values = tale.cast.values(seat) | {"name": plain.seated(seat), "time": mentions.duration(seconds)}
            if accusing:
                return plain.say("make_case", **values)
            return tale.bring_to_trial(seat) + plain.say("defend", **values)
    return tale.procedure.tell(event)


def _nominated(tale: Tale, seat: int, target: int, former: int | None) -> list[Line]:
    plain = tale.plain
    if target == seat:
        return plain.about("nominated_self", seat)
    # People are talking, so only an old score or a day's first gets a remark, and none in a timed speech.
    timed = plain.briefing.options.get("talk") == "turns"
    remark = [] if timed or former is not None else tale.regulars.nomination(seat, target)
    remark = remark or ([] if timed or tale.nominators else tale.aside("nomination", seat, target))
    tale.nominators.setdefault(target, seat)
    name, other = tale.cast.name(seat), plain.seated(target)
    if former is None:
        return plain.state("nominated", name=name, other=other) + remark
    return plain.state("nominated_instead", name=name, other=other, third=tale.cast.name(former))


def tell_interruption(tale: Tale, event: events.Event) -> list[Line] | None:
    plain = tale.plain
    match event:
        case events.Revealed(seat, "mayor" | "detective" as role):
            return tale.story("revealed", seat) + plain.about(f"{role}_revealed", seat)
        case events.Revealed(seat, role):
            return tale.story("revealed", seat) + plain.shown("shows_card", seat, role)
        case events.CheckPublished(seat, target, guilty):
            return plain.about("read_guilty" if guilty else "read_clear", seat, target)
        case events.GunFired(seat, role, target, outs):
            shot = _shot(tale, "gunshot", ("gun_hit", "gun_out"), seat, target, outs)
            return plain.shown("shows_card", seat, role) + shot
        case events.HunterCalled(seat):
            key = plain.key_for_doer("hunter_called", lambda role: role.last_shot)
            return plain.about(key, seat) + plain.say("hunter_aim")
        case events.HunterFired(seat, int(target), outs):
            return _shot(tale, "hunter_shot", ("hunter_hit", "hunter_out"), seat, target, outs)
        case events.HunterFired(seat):
            return tale.story("hunter_holds", seat) + plain.about("hunter_passed", seat)
        case events.Left(seat, outs):
            return plain.about("left", seat) + plain.aftermath(seat, outs) + tale.story("left", seat)
    return None


def _shot(
    tale: Tale, kind: str, hit_or_out: tuple[str, str], seat: int, target: int, outs: Sequence[events.Out]
) -> list[Line]:
    story, key = tale.story(kind, seat, target), hit_or_out[any(out.seat == target for out in outs)]
    facts = tale.plain.about(key, target, seat, suspense=not story) + tale.plain.aftermath(target, outs)
    return story + facts + tale.heartbreak(target, outs)

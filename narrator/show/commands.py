"""What each command does.

A command is planned first. Planning changes nothing and raises the reason if the command doesn't apply,
so the same code refuses a command and greys out its button.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from narrator.show import notices, settings
from narrator.show.errors import RefusalError
from narrator.show.evening import Evening
from narrator.show.match import Match
from narrator.show.notices import refusal, say
from narrator.show.phrases import PHRASES
from narrator.story.briefing import explain
from narrator.story.lines import Line


@dataclass(frozen=True)
class Plan:
    run: Callable[[], None]
    # "final" can't be undone, so if it was spoken it can be cancelled. "confirm" always asks the host.
    care: Literal["", "final", "confirm"] = ""


def _reply(evening: Evening, lines: Callable[[], list[Line]]) -> Plan:
    return Plan(lambda: evening.stage.announcer.reply(lines()))


def _game(evening: Evening) -> Match:
    if not evening.match or evening.match.state.result:
        raise refusal("no_game")
    return evening.match


def _unfinished(evening: Evening) -> Match:
    """A game whose ending is still being told counts."""
    if not evening.match or evening.match.game.notes.ending_told:
        raise refusal("no_game")
    return evening.match


def _running(evening: Evening) -> Match:
    if (match := _game(evening)).paused:
        raise refusal("paused")
    return match


def _start(evening: Evening) -> Plan:
    if evening.playing:
        raise refusal("in_game")
    if evening.stage.config.challenge and (evening.match or not evening.host):
        raise refusal("fixed")
    evening.next_rules()
    return Plan(evening.start, "final")


def _pause(evening: Evening) -> Plan:
    if (match := _unfinished(evening)).paused:
        raise refusal("already_paused")

    def run() -> None:
        match.pause()
        evening.pending = None
        evening.stage.announcer.reply(say("paused"))

    return Plan(run)


def _resume(evening: Evening) -> Plan:
    if not (match := _unfinished(evening)).paused:
        raise refusal("not_paused")

    def run() -> None:
        evening.stage.announcer.reply(say("resumed"))
        match.resume()

    return Plan(run)


def _next(evening: Evening) -> Plan:
    def keep(line: Line) -> bool:
        return line.fact or (evening.dark and line.kind == "script")

    announcer = evening.stage.announcer
    if announcer.can_skip(keep):
        return Plan(partial(announcer.skip, keep))
    if evening.practice:
        return Plan(evening.practice.end)
    if not evening.playing:
        raise refusal("nothing_to_skip")
    match = _running(evening)
    if not (match.pace.public_wait or match.nudged):
        raise refusal("no_skipping")
    return Plan(match.advance, "final")


def _vote(evening: Evening) -> Plan:
    match = _running(evening)
    if match.state.step.kind not in ("discussion", "last_call", "pointed"):
        raise refusal("no_discussion")
    return Plan(match.advance, "final")


def _more_time(evening: Evening) -> Plan:
    match = _game(evening)
    countdown, extra = match.countdown, match.pace.extra
    if not countdown or not extra:
        raise refusal("no_more_time")

    def run() -> None:
        countdown.extend(extra)
        evening.stage.announcer.reply(say("more_minute" if extra == 60 else "more_half_minute"))

    return Plan(run)


def _time_left(evening: Evening) -> Plan:
    countdown = _game(evening).countdown
    if countdown is None:
        return _reply(evening, lambda: say("no_clock"))
    return _reply(evening, lambda: say("time_left", time=notices.duration(countdown.left)))


def _repeat(evening: Evening) -> Plan:
    if not evening.match and not evening.practice:
        return Plan(evening.invite)
    if not (recent := evening.stage.announcer.recent):
        raise refusal("nothing_to_repeat")
    return _reply(evening, lambda: list(recent))


def _status(evening: Evening) -> Plan:
    def lines() -> list[Line]:
        members = evening.playing.members if evening.playing else evening.next_players()
        names = [evening.stage.said(member) for member in members if evening.is_alive(member)]
        return say("alive" if evening.playing else "seated", names=notices.listed_names(names))

    _need_lull(evening)
    return _reply(evening, lines)


def _need_lull(evening: Evening, long: bool = False) -> None:
    """An answer must not talk over a night or a defence, nor a long one over any short clock."""
    match = evening.playing
    kind = match.state.step.kind if match and not match.paused else "deal"
    if evening.hushed or kind == "defence" or (long and kind not in ("deal", "discussion")):
        raise refusal("not_now")


def _rules(evening: Evening) -> Plan:
    def lines() -> list[Line]:
        rules = evening.rules_in_view()
        return explain(evening.stage.words(rules), rules.briefing())

    _need_lull(evening, long=True)
    return _reply(evening, lines)


def _help(evening: Evening) -> Plan:
    def lines() -> list[Line]:
        phrases = [PHRASES[name][0] for name in COMMANDS if name != "help" and applies(evening, name)]
        return say("help", commands=f"Just now you can say {notices.listed(phrases[:7], 'or')}")

    _need_lull(evening)
    return _reply(evening, lines)


def _adjust(name: str, key: str, direction: int, evening: Evening) -> Plan:
    stage = evening.stage
    adjusted = settings.stepped(stage.settings, key, direction)
    if adjusted is None:
        raise refusal("at_limit")

    def run() -> None:
        stage.prefer(settings=adjusted)
        if not stage.announcer.speaking:
            stage.announcer.reply(say(name))

    return Plan(run)


def _cancel(evening: Evening) -> Plan:
    if not evening.pending and not evening.unconfirmed:
        raise refusal("nothing_to_cancel")

    def run() -> None:
        evening.pending = evening.unconfirmed = None
        evening.stage.announcer.reply(say("cancelled"))

    return Plan(run)


def _call_off(evening: Evening, notice: str, then: Callable[[], None]) -> Plan:
    _game(evening)
    if evening.stage.config.challenge:
        raise refusal("fixed")

    def run() -> None:
        then()
        evening.stage.announcer.reply(say(notice))

    return Plan(run, "confirm")


def _redeal(evening: Evening) -> Plan:
    plan = _call_off(evening, "redealt", evening.start)
    evening.next_rules()
    return plan


COMMANDS: dict[str, Callable[[Evening], Plan]] = {
    "start": _start,
    "pause": _pause,
    "resume": _resume,
    "next": _next,
    "vote": _vote,
    "more_time": _more_time,
    "time_left": _time_left,
    "repeat": _repeat,
    "status": _status,
    "rules": _rules,
    "help": _help,
    "louder": partial(_adjust, "louder", "volume", 1),
    "quieter": partial(_adjust, "quieter", "volume", -1),
    "slower": partial(_adjust, "slower", "speed", -1),
    "faster": partial(_adjust, "faster", "speed", 1),
    "cancel": _cancel,
    "end_game": lambda evening: _call_off(evening, "ended", evening.put_away),
    "redeal": _redeal,
}


def applies(evening: Evening, name: str) -> bool:
    try:
        COMMANDS[name](evening)
    except RefusalError:
        return False
    return True

"""Requests that start, stop and time a game."""

from collections.abc import Callable
from functools import partial

from narrator.requests.request import Request
from narrator.show.commands.command import Call, Plan, order
from narrator.show.match.match import Match
from narrator.story.text.lines import Line
from narrator.table.refusal import RefusalError
from narrator.words.durations import duration, time_left
from narrator.words.phrase import Phrase

_SECONDS = range(5, 1801)


def _start(call: Call) -> Plan:
    evening = call.evening
    if evening.playing:
        raise RefusalError("refuse.in_game")
    if evening.match:
        evening.mode.check("play_again")
    if not call.guests.host:
        evening.mode.check("no_player")
    evening.next_rules()
    return Plan(evening.start, "final", Phrase("say.pending_start"))


def _unfinished(call: Call) -> Match:
    """A game whose ending is still being told counts."""
    match = call.evening.match
    if not match or match.ending_told:
        raise RefusalError("refuse.no_game")
    return match


def _pause(call: Call) -> Plan:
    if (match := _unfinished(call)).paused:
        raise RefusalError("refuse.already_paused")
    return Plan(call.then_say(match.pause, Phrase("say.paused")), inverse=Request("resume"))


def _resume(call: Call) -> Plan:
    if not (match := _unfinished(call)).paused:
        raise RefusalError("refuse.not_paused")

    def run() -> None:
        call.say(Phrase("say.resumed"))
        match.resume()

    return Plan(run, inverse=Request("pause"))


def _next(call: Call) -> Plan:
    scene, speech = call.evening.scene, call.speech

    def keep(line: Line) -> bool:
        return line.fact or (scene.dark and line.kind == "script")

    if speech.can_skip(keep):
        return Plan(partial(speech.skip, keep), worded_as="skip", target="story")
    if not scene.under_way:
        if "next" not in scene.kind.commands:
            raise RefusalError("refuse.nothing_to_skip")
        return Plan(scene.skip, worded_as="skip", target="story")
    match = call.running_game()
    if not ("next" in match.kind.commands or match.timekeeper.nudged):
        raise RefusalError("refuse.no_skipping")
    return Plan(match.advance, "final", Phrase("say.pending_next"), target="step")


def _vote(call: Call) -> Plan:
    match = call.running_game()
    if "vote" not in match.kind.commands:
        raise RefusalError("refuse.no_discussion")
    return Plan(match.advance, "final", Phrase("say.pending_vote"), target="step")


def _seconds(call: Call) -> int:
    seconds = int(call.slot("seconds"))
    if seconds not in _SECONDS:
        raise RefusalError("refuse.time_range", least=duration(_SECONDS[0]), most=duration(_SECONDS[-1]))
    return seconds


def _change_of(seconds: float) -> Request:
    return Request("more_time" if seconds > 0 else "less_time", slots={"seconds": abs(round(seconds))})


def more_time(call: Call) -> Plan:
    match = call.evening.game()
    if not (clock := match.countdown) or not (usual := match.kind.pace.extra):
        raise RefusalError("refuse.no_more_time")
    seconds = _seconds(call) if "seconds" in call.slots else usual

    def run() -> None:
        match.timekeeper.add(seconds)
        call.say(Phrase("say.more_time", seconds=seconds, time=duration(seconds)), time_left(clock.left))

    return Plan(run, details={"time": duration(seconds)}, inverse=_change_of(-seconds), target="step")


def _less_time(call: Call) -> Plan:
    match = call.evening.game()
    if not match.countdown or not (usual := match.kind.pace.extra) or match.dark:
        raise RefusalError("order.no_less_time")
    left = match.countdown.left
    seconds = _seconds(call) if "seconds" in call.slots else min(usual, round(left / 2))
    if left - seconds < 1 or seconds < 1:
        raise RefusalError("order.too_little_time", time=duration(left))
    time = {"time": duration(seconds)}
    taken = Phrase("order.did_less_time", **time)
    run = call.then_say(partial(match.timekeeper.add, -seconds), taken, time_left(left - seconds))
    return Plan(
        run, "final", Phrase("order.pending_less_time", **time), details=time, inverse=_change_of(seconds)
    )


def _set_time(call: Call) -> Plan:
    match = call.evening.game()
    if not match.kind.pace.extra:
        raise RefusalError("refuse.no_setting_time")
    seconds, clock = _seconds(call), match.countdown
    # Taking time away can end a discussion as surely as calling the vote.
    shorter = not clock or seconds < clock.left
    if shorter and match.dark:
        raise RefusalError("refuse.no_setting_time")
    time = {"time": duration(seconds)}
    return Plan(
        call.then_say(partial(match.timekeeper.set, seconds), Phrase("say.time_set", **time)),
        "final" if shorter else "",
        Phrase("say.pending_time", **time),
        details=time,
        inverse=_change_of(clock.left - seconds) if clock else None,
    )


def _call_off(call: Call, then: Callable[[], None], told: str) -> Plan:
    call.evening.game()
    call.need_permission("call_off")
    question = Phrase(f"prompt.{call.command.name}")
    return Plan(call.then_say(then, Phrase(told)), "confirm", Phrase("say.confirm_on_phone"), question)


def _redeal(call: Call) -> Plan:
    plan = _call_off(call, call.evening.start, "say.redealt")
    call.evening.next_rules()
    return plan


PACING = (
    order("start", _start, key="s"),
    order("pause", _pause, key="p"),
    order("resume", _resume, key="r"),
    order("next", _next, key="n"),
    order("vote", _vote, key="v"),
    order("more_time", more_time, "seconds?", key="m"),
    order("less_time", _less_time, "seconds?"),
    order("set_time", _set_time, "seconds"),
)
CALLING_OFF = (
    order("cancel", lambda call: call.desk.cancelling(call), key="c", kind="retraction"),
    order("end_game", lambda call: _call_off(call, call.evening.put_away, "say.ended"), key="E"),
    order("redeal", _redeal, key="D"),
)

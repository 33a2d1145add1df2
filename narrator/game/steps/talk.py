"""The discussion, with its nominations, accusations and defences."""

from dataclasses import replace
from random import Random

from narrator.game import events as told
from narrator.game.actions import Choose, Offer
from narrator.game.days import day
from narrator.game.days.speaking import begin_next_speech, charge_verb, penalty_only_halves, serve_penalty
from narrator.game.state import State, Step, Targets, without
from narrator.game.steps.closing import pronounce
from narrator.game.steps.kind import Pace, StepKind, breaks_off, button, keep_pick, speech_kind, suspects
from narrator.game.steps.vote import open_ballot, open_pointing, strike_off

LAST_CALL_SECONDS, BRISK_LAST_CALL_SECONDS = 15, 8


def discuss(state: State, chance: Random | None = None) -> None:
    """Opens the day's talk, or takes it up again."""
    broken_off = bool(state.day.candidates)
    state.forget("ready", "vote", "hand")
    if state.picked("nominate"):
        day.give_back_picks_of(state, tuple(s for s, player in enumerate(state.players) if not player.lives))
    if broken_off or state.day.accused is not None:
        today = replace(state.day, accused=None, candidates=(), hands=())
        state.day = replace(today, asked=None, run_off=False, all_out=False)
    state.upcoming = ()
    if broken_off and state.vote_cancelled:
        _end_talk(state)
    elif state.rules.options.talk == "open":
        _open_discussion(state)
    elif not begin_next_speech(state):
        _end_talk(state)


def _open_discussion(state: State) -> None:
    seconds = state.rules.discussion_seconds
    marks = (event for event in reversed(state.log) if isinstance(event, told.Dawned | told.DiscussionOpened))
    resumed = isinstance(next(marks, None), told.DiscussionOpened)
    opened = told.DiscussionOpened(state.round, seconds, resumed)
    state.begin(Step("discussion", "day", seconds or None), opened)


def _end_talk(state: State, chance: Random | None = None) -> None:
    options = state.rules.options
    if state.vote_cancelled:
        state.vote_cancelled = False
        pronounce(state, told.Verdict(state.round, "cancelled"))
    elif options.day == "ballot":
        open_ballot(state)
    elif options.day == "point":
        open_pointing(state)
    elif options.day == "trial":
        pronounce(state, told.Verdict(state.round, "no_suspect"))
    elif options.talk == "turns" or all(seat in state.picked("nominate") for seat in day.voices(state)):
        _hear_nominees(state)
    else:
        seconds = BRISK_LAST_CALL_SECONDS if state.rules.brisk else LAST_CALL_SECONDS
        state.begin(Step("last_call", "day", seconds), told.LastCall())


def _hear_nominees(state: State, chance: Random | None = None) -> None:
    if nominees := day.nominees(state):
        if dropped := day.dropped_nominees(state):
            state.announce(dropped)
        state.day = replace(state.day, candidates=nominees)
        _hear(state, nominees)
    else:
        pronounce(state, told.Verdict(state.round, "no_suspect"))


def _open_trial(state: State, accuser: int, accused: int) -> None:
    tried = (*state.day.tried, accused)
    state.day = replace(state.day, accused=accused, candidates=(accused,), tried=tried)
    state.announce(told.Accused(accuser, accused))
    _hear(state, (accuser, accused))


def _hear(state: State, speakers: Targets) -> None:
    seconds = state.rules.options.defence_seconds
    voices = day.voices(state)
    heard = [seat for seat in speakers if seconds and seat in voices]
    state.upcoming = tuple(Step("defence", "day", seconds, seat=seat) for seat in heard)
    _next_speaker(state)


def _next_speaker(state: State, chance: Random | None = None) -> None:
    if not state.upcoming:
        open_ballot(state)
        return
    speech, state.upcoming = state.upcoming[0], state.upcoming[1:]
    assert speech.seat is not None
    seconds = state.rules.options.defence_seconds
    # In an open discussion, a defence is the only speech that a third foul can cost.
    if state.rules.options.talk == "open" and serve_penalty(state, speech.seat):
        if not penalty_only_halves(state):
            state.announce(told.SpeechBegan(speech.seat, 0, "muted"))
            _next_speaker(state)
            return
        seconds = (seconds + 1) // 2
    state.forget("rest")
    accusing = speech.seat not in state.day.candidates
    state.begin(replace(speech, seconds=seconds), told.FloorGiven(speech.seat, seconds, accusing))


def charges(state: State, seat: int) -> list[Offer]:
    today, verb = state.day, charge_verb(state)
    if verb is None or seat in state.picked(verb) or len(today.tried) >= day.MOST_TRIALS:
        return []
    targets = without(chargeable(state, seat), *today.tried, *today.quashed)
    return [Offer(verb, 1, targets, final=True)] if targets else []


def chargeable(state: State, seat: int) -> Targets:
    """Whom this seat may nominate or accuse."""
    options = state.rules.options
    may_name_self = options.nominate_self and options.day == "nominate"
    return suspects(state) if may_name_self else without(suspects(state), seat)


def gun(state: State, seat: int) -> list[Offer]:
    guns = state.role(seat).guns
    loaded = guns and state.players[seat].card.spent.count("gun") < guns
    targets = without(suspects(state), seat) if loaded else ()
    return [Offer("gun", 1, targets, final=True, optional=True)] if targets else []


def _in_discussion(state: State, seat: int) -> list[Offer]:
    return [*charges(state, seat), button(state, seat, "ready"), *gun(state, seat)]


def _was_only_nominee(state: State, seat: int) -> bool:
    nominated = any(target == seat for _, target in day.nominations(state))
    day.give_back_picks_of(state, (seat,))
    return nominated and not day.nominees(state)


def take(state: State, pick: Choose) -> None:
    """A nomination, an accusation or a gun is heard at once."""
    if not pick.targets:
        keep_pick(state, pick)
        return
    seat, target = pick.seat, pick.targets[0]
    if pick.verb == "gun":
        state.begin(Step("aftermath", "day", 0), day.fire_gun(state, seat, target))
        return
    if pick.verb == "accuse" and target in state.day.defended:
        state.day = replace(state.day, quashed=(*state.day.quashed, target))
        state.announce(told.Accused(seat, target, quashed=True))
        return
    keep_pick(state, pick)
    day.record_choice(state, "nominate", seat, target)
    if pick.verb == "accuse":
        _open_trial(state, seat, target)
    else:
        state.announce(told.Nominated(seat, target))


KINDS = (
    StepKind(
        "discussion",
        _end_talk,
        _in_discussion,
        take,
        day.voices,
        awaits="ready",
        reveals=True,
        on_leave=breaks_off,
        undone_as="discussion",
        pace=Pace(warnings=(60, 15), extra=60),
        mark="ready",
        counts_done=True,
        at_ease=True,
        commands=frozenset({"next", "vote", "ask", "explain", "predict", "floor", "foul"}),
        talk="round",
    ),
    StepKind(
        "last_call",
        _hear_nominees,
        charges,
        take,
        day.voices,
        awaits="nominate",
        on_leave=_was_only_nominee,
        reveals=True,
        pace=Pace(extra=30, turn=8),
        commands=frozenset({"next", "vote", "ask", "predict", "foul"}),
    ),
    speech_kind(
        "defence",
        _next_speaker,
        on_leave=strike_off,
        reveals=True,
        pace=Pace(extra=30),
        commands=frozenset({"done", "foul", "predict"}),
    ),
)

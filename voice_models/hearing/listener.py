"""Turns sound into events. It keeps time by the sound that it is fed, so a file and a microphone are alike.

It is always in one of three states:

    Waiting    the recogniser spots a call                      -> Following
    Following  it was no call after all                         -> Waiting
               the speaker has finished, and is judged          -> Pausing
    Pausing    the speaker goes on                              -> Following
               the pause has lasted: act, ask or stay silent    -> Waiting
"""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from voice_models.hearing.config import EarsConfig, Mode, Names
from voice_models.hearing.echo import EchoCanceller
from voice_models.hearing.events import Addressed, Event, Heard, NotUnderstood, Unsure, Woke
from voice_models.hearing.judge import Judgement, judge
from voice_models.hearing.own_voice import OwnVoice
from voice_models.hearing.recogniser import Call, Expect, Recogniser
from voice_models.hearing.tape import BLOCK, STEP, Audio, Tape, blocks
from voice_models.understanding.result import Understood
from voice_models.understanding.understander import Understander

# Probabilities. docs/figures.md shows how well the confidence is calibrated.
_ACT, _ASK = 0.6, 0.25
_NO_CALL, _CLEAR_CALL = 0.015, 0.96
_FINISHED = 0.65

_LOOK_EVERY = blocks(0.12)
_LONGEST = blocks(10.6)  # A request of 8 seconds, and the sound before it.
_AFTER_CUE = blocks(5.0)  # How long the wake word alone keeps us listening.
_WAKE_WORD = blocks(0.8)  # About as long as one takes to say.
_MOMENT = blocks(0.4)
# How long a speaker who seems to have finished is given to go on.
_PAUSE_WHEN_SURE, _PAUSE_IN_DOUBT, _PAUSE_IN_MID_REQUEST = blocks(0.12), blocks(0.36), blocks(0.72)


@dataclass(frozen=True)
class _Waiting:
    pass


@dataclass(frozen=True)
class _Following:
    call: Call
    look_at: int
    called: float = 0.0


@dataclass(frozen=True)
class _Pausing:
    call: Call
    look_at: int
    called: float
    judgement: Judgement
    began: int
    judged_again: bool = False


_State = _Waiting | _Following | _Pausing


@dataclass(frozen=True)
class _Invitation:
    """A stretch of the tape in which speech needs no wake word."""

    start: int = 0
    end: int = 0

    def covers(self, at: int) -> bool:
        return self.start <= at < self.end


class Listener:
    def __init__(self, config: EarsConfig, recogniser: Recogniser, understander: Understander) -> None:
        self._recogniser, self._understander = recogniser, understander
        self._kinds, self._game_words = config.grammar["utterances"], config.habits.words
        self._tape, self._echo, self._own_voice = Tape(), EchoCanceller(), OwnVoice(config.short_wakes)
        self._pending: Audio = np.zeros(0, np.float32)
        self._events: list[Event] = []
        self._names = Names()
        self._mode: Mode = "room"
        self._held = self._night = self._addressed = False
        # Set by a caller whose machine can't keep up: a call is then looked at less often.
        self.behind = False
        self._state: _State = _Waiting()
        self._to_reply = self._to_request = _Invitation()
        self._asked: Understood | None = None
        self._settled = 0  # Everything before this has been dealt with.
        self._wake_from = 0  # Before this, the wake word may be the narrator's own.

    @property
    def seconds(self) -> float:
        return self._tape.now * STEP

    def know(self, names: Names) -> None:
        self._names = names
        self._understander.set_vocabulary(names.vocabulary)

    def narrator_says(self, text: str | None) -> None:
        self._own_voice.says(text, self.seconds)

    def expect_answer(self, seconds: float, asked: Understood | None = None) -> None:
        start = self._tape.now + blocks(self._echo.lag or 0)  # The room hears the question late.
        self._to_reply, self._asked = _Invitation(start, start + blocks(seconds)), asked
        if not isinstance(self._state, _Waiting) and self._is_only_a_reply(self._state.call):
            self._state = _Waiting()  # To an earlier question.

    def set_mode(self, mode: Mode) -> None:
        if mode != self._mode:
            self._mode, self._state, self._to_request = mode, _Waiting(), _Invitation()
            self._settled = self._tape.now

    def set_held(self, held: bool) -> None:
        self._held = held

    def set_night(self, night: bool) -> None:
        self._night = night

    def hear_playback(self, samples: Audio, rate: int) -> None:
        self._echo.hear_playback(samples, rate)

    def feed(self, audio: Audio) -> list[Event]:
        """Takes any amount of sound, and returns what it settles."""
        pending = np.concatenate([self._pending, audio])
        whole = len(pending) - len(pending) % BLOCK
        for block in pending[:whole].reshape(-1, BLOCK):
            self._step(block)
        self._pending = pending[whole:]
        events, self._events = self._events, []
        return events

    def _step(self, block: Audio) -> None:
        self._tape.append(self._echo.clean(block))
        self._own_voice.lag, now = self._echo.lag, self._tape.now
        if self._mode == "hold" and self._held:
            start = self._to_request.start if self._to_request.covers(now) else now - _MOMENT
            self._to_request = _Invitation(start, now + _MOMENT + 1)
        if self._own_voice.said_wake(self.seconds):
            self._wake_from = now
        if isinstance(self._state, _Waiting) and (call := self._spot()):
            self._state = _Following(call, now)
        if not isinstance(self._state, _Waiting) and now >= self._state.look_at:
            self._state = self._look(self._state)
        self._show_addressed()

    def _show_addressed(self) -> None:
        """From when a call is clear until it is over. At night that would show that someone stirred."""
        state, woken = self._state, False
        if not isinstance(state, _Waiting) and state.call.expect is Expect.WAKE:
            woken = self._addressed or state.called > _CLEAR_CALL
        addressed = (woken or self._to_request.covers(self._tape.now)) and not self._night
        if addressed != self._addressed:
            self._addressed = addressed
            self._events.append(Addressed(addressed))

    def _spot(self) -> Call | None:
        now = self._tape.now
        expected = [Expect.WAKE] if self._mode == "room" and self._wake_from < now else []
        invitations = [self._to_request, *[self._to_reply] * (self._mode == "room")]
        if starts := [each.start for each in invitations if each.covers(now)]:
            expected.append(Expect.ANYONE)
        since = max(self._settled, self._wake_from if Expect.WAKE in expected else 0)
        if not expected or not (call := self._recogniser.spot(self._tape, since, expected)):
            return None
        if call.expect is Expect.ANYONE:  # What was said before the invitation is no part of it.
            return call._replace(start=min(max(call.start, min(starts)), now - 1))
        return call

    def _look(self, state: _Following | _Pausing) -> _State:
        now, call = self._tape.now, state.call
        sound = self._tape.audio(call.start, now)
        called, finished = self._recogniser.follow(sound, call)
        seldom = self.behind or called <= _ASK
        look_at = now + (_LOOK_EVERY + (now - call.start) // 100) * (3 if seldom else 1)
        too_long = now - call.start > _LONGEST
        if called < _NO_CALL:
            return _Waiting()
        if finished < _FINISHED and not too_long:
            return _Following(call, look_at, called)
        if isinstance(state, _Following):
            call, called, sound = self._with_wake_word(call, called, sound)
            state = _Pausing(call, look_at, called, self._judge(sound, call, called), now)
        elif not state.judged_again and now - state.began >= _PAUSE_IN_DOUBT:
            # It hears better with some of the pause behind the words.
            judgement = self._judge(sound, call, called)
            state = replace(state, called=called, judgement=judgement, judged_again=True)
        if (left := state.began + self._pause_after(state) - now) > 0 and not too_long:
            return replace(state, look_at=min(look_at, now + left))
        self._conclude(state)
        return _Waiting()

    def _with_wake_word(self, call: Call, called: float, sound: Audio) -> tuple[Call, float, Audio]:
        """Whoever is invited to speak may still begin with the wake word, and may then ask for anything."""
        if call.expect is Expect.ANYONE:
            woken = Call(max(call.start - _WAKE_WORD, self._settled, self._wake_from), Expect.WAKE)
            if woken.start < self._tape.now - _MOMENT:
                longer = sound if woken.start == call.start else self._tape.audio(woken.start, self._tape.now)
                if (verdict := self._recogniser.follow(longer, woken)).called > _ACT:
                    return woken, verdict.called, longer
        return call, called, sound

    def _judge(self, sound: Audio, call: Call, called: float) -> Judgement:
        if called <= _ASK:  # Whatever the words were, nothing would come of them.
            return Judgement(Understood(), "", 0)
        offered = [str(each) for each in self._asked.candidates] if self._asked else []
        names = [*self._names.likely, *(offered if self._is_only_a_reply(call) else self._game_words)]
        return judge(called, self._recogniser.transcribe(sound, call, names), partial(self._read, call))

    def _read(self, call: Call, text: str) -> Understood:
        """While we are asking, a reply comes before a request."""
        asking = call.start < self._to_reply.end
        reply = self._understander.reply(text, self._asked, heard=True) if asking else Understood()
        if reply.command or self._is_only_a_reply(call):
            return reply
        return self._understander.understand(text, heard=True)

    def _is_only_a_reply(self, call: Call) -> bool:
        return call.expect is Expect.ANYONE and call.start >= self._to_request.end

    def _pause_after(self, state: _Pausing) -> int:
        judgement = state.judgement
        if judgement.text and not judgement.meaning.complete and not self._is_only_a_reply(state.call):
            return _PAUSE_IN_MID_REQUEST
        return _PAUSE_WHEN_SURE if judgement.confidence > _ACT else _PAUSE_IN_DOUBT

    def _conclude(self, state: _Pausing) -> None:
        now, event = self._tape.now, self._outcome(state)
        if isinstance(event, Woke):  # A slow request may have begun just as the cue was due.
            self._settled = now - _MOMENT
            self._to_request = _Invitation(self._settled, now + _AFTER_CUE)
        elif event:
            self._settled, self._to_reply = now, _Invitation()
            self._to_request = self._to_request if self._held else _Invitation()
        elif state.call.expect is Expect.WAKE:  # A true call may have begun behind the false one.
            self._settled = max(self._settled, now - _WAKE_WORD)
        else:
            self._settled = now
        # At night a cue or a question would betray whoever stirred.
        if event and (not self._night or (isinstance(event, Heard) and self._is_doable(event.meaning))):
            self._events.append(event)

    def _outcome(self, state: _Pausing) -> Event | None:
        meaning, text, confidence = state.judgement.meaning, state.judgement.text, state.judgement.confidence
        woken, clear = state.call.expect is Expect.WAKE, state.called > _CLEAR_CALL
        if not woken and self._own_voice.said(text, (state.began - _MOMENT) * STEP):
            return None
        if meaning.command and confidence > _ACT and (clear or not self._is_declined(meaning)):
            return Heard(meaning, text)
        if self._is_only_a_reply(state.call):
            return None
        if not text:
            return Woke() if woken and clear else None
        if self._is_doable(meaning) and confidence > _ASK:
            return Unsure(meaning, text)
        return NotUnderstood() if clear else None

    def _is_doable(self, meaning: Understood) -> bool:
        return meaning.complete and not self._is_declined(meaning)

    def _is_declined(self, meaning: Understood) -> bool:
        """It asks for something that the narrator can only say no to."""
        return bool(self._kinds.get(meaning.command) == "declined")

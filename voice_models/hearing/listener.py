"""Turns a stream of sound into commands. It has no device, thread or clock: time is the audio's own."""

from dataclasses import dataclass

import numpy as np

from voice_models.hearing.config import EarsConfig, Mode
from voice_models.hearing.events import Addressed, Event, Heard, Unsure, Woke
from voice_models.hearing.own_voice import OwnVoice
from voice_models.hearing.recogniser import Audio, Expect, Recogniser, Spot, Verdict
from voice_models.hearing.tape import BLOCK, STEP, Tape, blocks

_LEAD = blocks(0.2)  # Kept before a word, whose start is only roughly known.
_PAUSE = blocks(0.36)  # This much quiet ends a phrase.
_PATIENCE = blocks(1.0)  # In a room that never pauses, the judge is asked this often.
_LONGEST = blocks(2.8)  # No command takes longer to say.
_WINDOW = blocks(5.0)  # How long the wake word alone keeps us listening.


@dataclass(eq=False)
class _Turn:
    """Someone may be speaking to us."""

    expect: Expect
    wake: Audio  # The wake word, if there was one.
    since: int  # Where the wake word ended, or listening began.
    threshold: float  # Anything louder is this speaker.
    looked: int  # When the judge was last asked.
    began: int | None = None  # The first and the last loud block after `since`.
    spoke: int = 0
    confirmed: bool = False
    announced: bool = False
    last_phrase: str | None = None


class Listener:
    def __init__(self, config: EarsConfig, recogniser: Recogniser) -> None:
        self._meanings = config.commands | config.answers
        self._recogniser = recogniser
        self._tape = Tape()
        self._own_voice = OwnVoice(config)
        self._pending: Audio = np.zeros(0, np.float32)
        self._turns: list[_Turn] = []
        self._events: list[Event] = []
        self._mode: Mode = "room"
        self._held = False
        self._night = False
        self._answer_until = 0
        self._addressed = False
        self._settled = 0  # Everything before this has been acted on.

    @property
    def seconds(self) -> float:
        return self._tape.now * STEP

    def narrator_says(self, text: str | None) -> None:
        self._own_voice.says(text, self.seconds)

    def expect_answer(self, seconds: float) -> None:
        self._answer_until = self._tape.now + blocks(seconds)

    def set_mode(self, mode: Mode) -> None:
        if mode != self._mode:
            self._mode = mode
            self._turns.clear()

    def set_held(self, held: bool) -> None:
        self._held = held

    def set_night(self, night: bool) -> None:
        self._night = night

    def hear_playback(self, samples: Audio, rate: int) -> None:
        pass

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
        self._tape.append(block)
        if self._mode == "room" and (spot := self._recogniser.spotter.feed(block)):
            self._spotted(spot)
        self._open_unprompted_turn()
        for turn in list(self._turns):
            if turn in self._turns:
                self._follow(turn)
        addressed = not self._night and any(
            turn.confirmed or turn.expect is Expect.COMMAND for turn in self._turns
        )
        if addressed != self._addressed:
            self._addressed = addressed
            self._events.append(Addressed(addressed))

    def _spotted(self, spot: Spot) -> None:
        now = self._tape.now
        start, end = now - blocks(spot.began), now - blocks(spot.ended)
        if end <= self._settled or self._own_voice.may_have_said(Expect.WAKE, start * STEP):
            return
        peak = self._tape.peak(start, end)
        threshold = min(max(self._tape.floor() + 7, peak - 25), peak - 6)
        wake = self._tape.audio(start - _LEAD, end)
        self._turns.append(_Turn(Expect.WAKE, wake, end, threshold, looked=end, spoke=end))

    def _open_unprompted_turn(self) -> None:
        """An answer, or a command while the button is held, needs no wake word."""
        now = self._tape.now
        held = self._held and self._mode == "hold"
        if now < self._answer_until and (held or self._mode == "room"):
            expect = Expect.ANSWER
        elif held:
            expect = Expect.COMMAND
        else:
            return
        if not any(turn.expect is not Expect.WAKE for turn in self._turns):
            threshold = max(self._tape.floor() + 9, -60)
            self._turns.append(_Turn(expect, np.zeros(0, np.float32), now - 1, threshold, looked=now))

    def _follow(self, turn: _Turn) -> None:
        now = self._tape.now
        if self._tape.peak(now - 1, now) > turn.threshold and now > turn.since + 4 * bool(len(turn.wake)):
            if turn.began is None:
                turn.began = now - 1
                turn.looked = now if turn.confirmed or not len(turn.wake) else turn.looked
            turn.spoke = now
        paused = now - turn.spoke == _PAUSE
        overdue = turn.began is not None and now - turn.looked >= _PATIENCE and now - turn.spoke < _PAUSE
        if (paused and turn.spoke) or overdue:
            self._look(turn, paused)
        elif self._expired(turn):
            self._turns.remove(turn)

    def _expired(self, turn: _Turn) -> bool:
        now = self._tape.now
        if turn.began is not None:
            return now - turn.began > _LONGEST + _PAUSE
        if turn.expect is Expect.WAKE:
            return now - turn.since > _WINDOW
        answering = now < self._answer_until
        return answering != (turn.expect is Expect.ANSWER) or (self._mode == "hold" and not self._held)

    def _look(self, turn: _Turn, paused: bool) -> None:
        now = turn.looked = self._tape.now
        start = turn.since if turn.began is None else max(turn.since, turn.began - _LEAD)
        window = np.concatenate([turn.wake, self._tape.audio(start, now)])
        verdict = self._recogniser.judge.judge(window, turn.expect)
        if not len(turn.wake) and self._own_voice.may_have_said(turn.expect, start * STEP, verdict.phrase):
            verdict = Verdict()
        if not verdict.woke and not turn.confirmed:
            self._turns.remove(turn)
        elif verdict.phrase and (paused or verdict.phrase == turn.last_phrase):
            self._settle(verdict.phrase, verdict.sure)
        elif paused and not len(turn.wake):
            self._turns.remove(turn)
        else:
            turn.confirmed, turn.last_phrase = turn.expect is Expect.WAKE, verdict.phrase
            if verdict.alone and paused:
                turn.began = None
                if not turn.announced:
                    turn.announced = True
                    self._events.append(Woke())

    def _settle(self, phrase: str, sure: bool) -> None:
        self._events.append((Heard if sure else Unsure)(self._meanings[phrase], phrase))
        self._turns.clear()
        self._answer_until = 0
        self._settled = self._tape.now

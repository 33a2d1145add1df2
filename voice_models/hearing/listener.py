"""Turns a stream of sound into commands. It has no device, thread or clock: time is the audio's own."""

from collections import deque
from dataclasses import dataclass, field, replace

import numpy as np

from voice_models.hearing.config import ANSWERS, EarsConfig, Mode
from voice_models.hearing.echo import EchoCanceller
from voice_models.hearing.events import Addressed, Event, Heard, Unsure, Woke
from voice_models.hearing.lull import call_after_lull
from voice_models.hearing.own_voice import OwnVoice
from voice_models.hearing.recogniser import SEARCH_EVERY, Call, Expect, Recogniser, Spot, Summons
from voice_models.hearing.tape import BLOCK, STEP, Audio, Tape, blocks

_LEAD = blocks(0.28)  # Kept before a word, whose start is only roughly known.
_RUN_UP = blocks(0.5)
_TRAIL = blocks(0.2)  # The wake word may ring on this long after its spotted end.
_EDGE = blocks(0.12)  # A spot that ends this near the present may be cut short until the next search.
_PAUSE = blocks(0.36)  # This much quiet ends a phrase.
_PATIENCE = blocks(1.3)  # In a room that never pauses, the judge is asked after this long...
_AGAIN = blocks(0.6)  # ...and again at this interval, until it says the same twice.
_LONGEST = blocks(2.6)  # No command takes longer to say.
_ALONE = blocks(0.72)  # The wake word with this much quiet after it was said alone.
_REST = blocks(0.8)  # After this much quiet, an unfinished command never will be.
_WINDOW = blocks(5.0)  # How long the wake word alone keeps us listening.
_CLEAR_SPOT = 10.0
_LULL = blocks(2.0)  # Talk that ended longer ago has no bearing on a wake word.
_LEVEL_WITH, _STANDS_OUT = 4.0, 8.0  # Decibels above that talk.
_RIPPLE = 4.0  # Decibels by which even a steady din peaks above its floor.
_RESIDUE = 30.0  # Decibels below the narrator's echo. What is fainter is the canceller's leavings.


@dataclass(eq=False)
class _Turn:
    """Someone may be speaking to us. Times are positions on the tape."""

    expect: Expect
    spot: Spot | None
    since: int  # Where the wake word ended, or listening began.
    threshold: float  # Anything louder is this speaker.
    scanned: int
    opens: int = 0  # Where the judge's window does.
    began: int | None = None  # The first and the last loud block after `since`.
    spoke: int = 0
    ripe: int = 0  # When to glance at the spot.
    summons: Summons = field(default_factory=Summons)
    due: int = 0  # When to ask the judge, should no pause come.
    call: Call | None = None  # Unknown until the wake word has rung out.
    judged: int = 0  # `spoke`, as it was when a pause was last judged.
    doubt: str | None = None  # An unsure phrase, held in case more is coming.
    announced: bool = False
    last_phrase: str | None = None


class Listener:
    def __init__(self, config: EarsConfig, recogniser: Recogniser) -> None:
        self._meanings = config.commands | config.answers
        self._recogniser = recogniser
        self._tape = Tape()
        self._with_echo = Tape()
        self._echo = EchoCanceller()
        self._own_voice = OwnVoice(config)
        self._pending: Audio = np.zeros(0, np.float32)
        self._turns: list[_Turn] = []
        self._events: list[Event] = []
        self._mode: Mode = "room"
        self._held = False
        self._night = False
        self.behind = False  # Set by a caller whose machine can't keep up: only clear spots are then judged.
        self._answer_until = 0
        self._addressed = False
        self._spots: deque[Spot] = deque(maxlen=4)
        self._last_call: _Turn | None = None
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
        self._with_echo.append(block)
        self._tape.append(self._echo.clean(block))
        if self._mode == "room":
            self._search()
        self._open_unprompted_turn()
        for turn in list(self._turns):
            if turn in self._turns:
                self._follow(turn)
        addressed = not self._night and any(map(self._deserves_quiet, self._turns))
        if addressed != self._addressed:
            self._addressed = addressed
            self._events.append(Addressed(addressed))

    def _search(self) -> None:
        if spot := self._recogniser.spotter.spot(self._tape):
            self._spotted(spot)
        # What is called out after a plausible wake word is its command, and not another call.
        attending = any(turn.spot for turn in self._turns)
        if self._recogniser.second_chance and not attending and (call := call_after_lull(self._tape)):
            self._spotted(call)

    def _deserves_quiet(self, turn: _Turn) -> bool:
        return turn.call is Call.CLEAR or turn.announced or turn.expect is Expect.COMMAND

    def _spotted(self, spot: Spot) -> None:
        if spot.start < self._settled or self._own_voice.said_wake(spot.start * STEP):
            return
        if self.behind and spot.clarity < _CLEAR_SPOT:
            return
        peak = self._tape.peak(spot.start, spot.end)
        if peak < self._with_echo.peak(spot.start, spot.end) - _RESIDUE:
            return
        # Overlapping windows find a word more than once. The clearest find stands.
        if last := next((other for other in reversed(self._spots) if spot.overlaps(other, _TRAIL)), None):
            if (
                spot.clarity <= last.clarity + 3
                or max(abs(spot.start - last.start), abs(spot.end - last.end)) < 3
            ):
                return
            if any(turn.spot is last and turn.announced for turn in self._turns):
                return
            self._turns = [turn for turn in self._turns if turn.spot is not last]
        self._spots.append(spot)
        threshold = min(max(self._tape.floor() + 8, peak - 18), peak - 6)
        # What runs straight into the wake word is heard too: it tells "hey narrator" from "ask the narrator".
        first = spot.start
        while first > spot.start - _RUN_UP and self._tape.peak(first - 5, first - 1) > max(
            threshold, peak - 12
        ):
            first -= 1
        opens = min(spot.start - _LEAD, first - _TRAIL)
        summons = Summons(headroom=peak - self._tape.floor(), amid_talk=self._amid_talk(opens, peak))
        rung_out, now = spot.end + _TRAIL, self._tape.now
        # A glance at half a word is wasted, and holds up the glance at the whole.
        ripe = now + SEARCH_EVERY if now - spot.end <= _EDGE and not last else rung_out
        self._turns.append(
            _Turn(Expect.WAKE, spot, spot.end, threshold, rung_out, opens, ripe=ripe, summons=summons)
        )

    def _amid_talk(self, opens: int, peak: float) -> float:
        """A host waits for a lull or speaks up. A rhyme is just the next thing that someone says."""
        before = self._tape.peak(max(opens - _LULL, self._settled + _PAUSE), opens)
        before = max(before, self._tape.floor() + _RIPPLE)
        amid_talk = float(np.interp(peak - before, [_LEVEL_WITH, _STANDS_OUT], [1, 0]))
        last = self._last_call
        if last and opens - max(last.spoke, last.since) < _LULL:  # Saying it again is not carrying on.
            return min(amid_talk, last.summons.amid_talk)
        return amid_talk

    def _open_unprompted_turn(self) -> None:
        """An answer, or a command while the button is held, needs no wake word."""
        expect = self._unprompted()
        if expect and all(turn.spot for turn in self._turns):
            now = self._tape.now
            self._turns.append(_Turn(expect, None, now, max(self._tape.floor() + 9, -60), scanned=now - 1))

    def _unprompted(self) -> Expect | None:
        held = self._held and self._mode == "hold"
        if self._tape.now < self._answer_until and (held or self._mode == "room"):
            return Expect.ANSWER
        return Expect.COMMAND if held else None

    def _follow(self, turn: _Turn) -> None:
        now = self._tape.now
        if turn.spot and turn.call is None:
            if now < turn.ripe:
                return
            self._glance(turn, turn.spot)
        for at in range(turn.scanned, now):
            if self._tape.peak(at, at + 1) > turn.threshold:
                if turn.began is None:
                    turn.began, turn.due = at, at + _PATIENCE
                turn.spoke = at + 1
        turn.scanned = max(turn.scanned, now)
        if self._over(turn):
            self._give_up(turn)
        elif turn.began is None:
            if turn.spot and not turn.judged and now - turn.since >= _ALONE:
                self._look(turn, paused=True)
        elif now - turn.spoke >= _PAUSE:
            if turn.judged < turn.spoke:
                self._look(turn, paused=True)
        elif now >= turn.due and now - turn.spoke < _PAUSE // 2:
            self._look(turn, paused=False)

    def _glance(self, turn: _Turn, spot: Spot) -> None:
        judge = self._recogniser.judge
        if spot.clarity < judge.least_clarity:
            turn.call = Call.NO
            return
        glance = judge.glance(self._tape.audio(turn.opens, turn.since + _TRAIL), turn.summons)
        turn.call, turn.summons = glance.call, replace(turn.summons, likeness=glance.likeness)

    def _over(self, turn: _Turn) -> bool:
        now = self._tape.now
        if turn.call is Call.NO:
            return True
        if turn.began is not None:
            return now - turn.began > _LONGEST + _PAUSE or (
                turn.judged >= turn.spoke and now - turn.spoke > _REST
            )
        if turn.spot is None:
            return self._unprompted() is not turn.expect
        return now - turn.since > (_WINDOW if turn.announced else 2 * _REST)

    def _give_up(self, turn: _Turn) -> None:
        if turn.doubt and turn.judged >= turn.spoke:
            self._settle(turn.doubt, sure=False)
        elif turn.announced and turn.began is not None and self._tape.now - turn.since < _WINDOW:
            turn.began = None  # That was someone else, and the window is still open.
        else:
            self._turns.remove(turn)

    def _window(self, turn: _Turn) -> Audio:
        """The wake word and what came after, with any long wait between them cut out."""
        tape = self._tape
        start = tape.now if turn.began is None else turn.began - _LEAD
        if turn.spot is None:
            return tape.audio(start, tape.now)
        cut = turn.since + _PAUSE
        return np.concatenate([tape.audio(turn.opens, cut), tape.audio(max(cut, start), tape.now)])

    def _look(self, turn: _Turn, paused: bool) -> None:
        verdict = self._recogniser.judge.judge(self._window(turn), turn.expect, turn.summons)
        phrase = verdict.phrase
        if verdict.woke and turn.spot and paused:
            self._last_call = turn
        if phrase and turn.began is not None and (turn.announced or not turn.spot):
            phrase = None if self._own_voice.said(phrase, turn.began * STEP) else phrase
        if phrase and verdict.sure and (paused or phrase == turn.last_phrase):
            self._settle(phrase, sure=True)
        elif not (verdict.woke or turn.announced):
            self._turns.remove(turn)
        elif not paused:
            turn.last_phrase, turn.due = phrase, self._tape.now + _AGAIN
        else:
            turn.judged, turn.doubt = max(turn.spoke, 1), phrase
            turn.due = self._tape.now + _PATIENCE
            if verdict.alone and turn.spot:
                turn.began = None
                if not (self._night or any(other.announced for other in self._turns)):
                    self._events.append(Woke())
                turn.announced = True

    def _settle(self, phrase: str, sure: bool) -> None:
        command = self._meanings[phrase]
        if sure:
            self._events.append(Heard(command, phrase))
        elif self._night or command in ANSWERS:  # Neither is worth a question.
            self._turns.clear()
            return
        else:
            self._events.append(Unsure(command, phrase))
        self._turns.clear()
        self._answer_until = 0
        self._settled = self._tape.now - _PAUSE

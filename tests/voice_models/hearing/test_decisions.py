"""What the listener makes of a recogniser's answers, which are scripted here."""

import math

import numpy as np
import pytest

from voice_models.hearing.config import RATE
from voice_models.hearing.events import Addressed, Heard, NotUnderstood, Unsure, Woke
from voice_models.hearing.recogniser import Call, Expect, Guess, Verdict
from voice_models.hearing.tape import BLOCK, STEP


class Script:
    """Someone speaks from `start` to `end`, in seconds, but for a `hesitation`."""

    name = "script"

    def __init__(self, called=0.99, start=0.5, end=1.5, hesitation=(0, 0), expect=Expect.WAKE, **guesses):
        self.called, self.start, self.end, self.hesitation, self.expect = (
            called,
            start,
            end,
            hesitation,
            expect,
        )
        self.guesses = [
            Guess(text.replace("_", " ").strip(), math.log(odds)) for text, odds in guesses.items()
        ]
        self.looks, self.transcribed = 0, []

    def spot(self, tape, since, expected):
        if self.expect in expected and since * STEP <= self.start < tape.now * STEP < self.end:
            return Call(round(self.start / STEP), self.expect)
        return None

    def follow(self, sound, call):
        self.looks += 1
        now = call.start * STEP + len(sound) / RATE
        finished = now > self.end or self.hesitation[0] < now < self.hesitation[1]
        return Verdict(self.called * (call.expect is self.expect), float(finished))

    def transcribe(self, sound, call, names):
        self.transcribed.append(call.start * STEP + len(sound) / RATE)
        return self.guesses


def timed(listener, seconds=3):
    """Each event but the end of being addressed, with its time."""
    steps = range(round(seconds / STEP))
    events = [
        (event, listener.seconds) for _ in steps for event in listener.feed(np.zeros(BLOCK, np.float32))
    ]
    return [(event, at) for event, at in events if event != Addressed(False)]


def kinds(listener, seconds=3):
    return [type(event) for event, _ in timed(listener, seconds)]


@pytest.mark.parametrize(
    ("guesses", "by_day", "by_night"),
    [
        ({"pause": 0.9}, Heard, [Heard]),
        ({"pause": 0.4}, Unsure, []),
        ({"pause": 0.1}, NotUnderstood, []),
        ({"_": 0.9}, Woke, []),
        ({"I_want_to_nominate": 0.9}, Heard, []),
        ({"order_a_pizza": 0.9}, Heard, []),  # by day it is told what can be done instead
    ],
)
def test_at_night_only_a_whole_sure_request_is_reported(listening, guesses, by_day, by_night):
    assert kinds(listening(Script(**guesses))) == [Addressed, by_day]
    listener = listening(Script(**guesses))
    listener.set_night(True)
    assert kinds(listener) == by_night


@pytest.mark.parametrize(("called", "expected"), [(0.85, [Heard]), (0.4, [Unsure]), (0.15, [])])
def test_a_doubt_about_the_call_counts_as_much_as_one_about_the_words(listening, called, expected):
    assert kinds(listening(Script(called, pause=0.99))) == expected


def test_no_time_is_spent_on_the_words_of_a_hopeless_call(listening):
    script = Script(0.15, pause=0.99)
    assert (kinds(listening(script)), script.transcribed) == ([], [])


def test_a_hopeless_call_is_looked_at_less_often(listening):
    hopeless, hopeful = (Script(called, end=3, pause=0.99) for called in (0.15, 0.4))
    for script in (hopeless, hopeful):
        timed(listening(script))
    assert 1 < hopeless.looks < hopeful.looks / 2


def test_words_that_are_clear_but_only_perhaps_a_request_are_not_obeyed(listening):
    assert kinds(listening(Script(who_are_we_waiting_for=0.99)))[-1] is Heard
    assert Heard not in kinds(listening(Script(replied_he=0.99)))


def test_a_doubtful_wake_word_draws_no_refusal(listening):
    assert kinds(listening(Script(called=0.8, order_a_pizza=0.99))) == []


def test_guesses_that_mean_the_same_add_up(listening):
    assert kinds(listening(Script(pause=0.45, hold_on=0.45)))[-1] is Heard
    assert kinds(listening(Script(pause=0.45, go=0.45)))[-1] is Unsure


def test_a_guess_that_makes_sense_beats_a_slightly_likelier_one(listening):
    *_, (event, _) = timed(listening(Script(paws_of_bears=0.52, pause=0.48)))
    assert event.text == "pause"


def test_a_sure_command_is_obeyed_sooner_than_a_doubtful_one(listening):
    (_, sure), (_, doubtful) = (timed(listening(Script(pause=odds)))[-1] for odds in (0.99, 0.4))
    assert sure < 1.8 < 1.9 < doubtful


def test_whoever_goes_on_after_a_hesitation_is_heard_once_at_the_end(listening):
    script = Script(hesitation=(1.0, 1.4), end=2.2, I_want_to_nominate=0.99)
    _, (heard, at) = timed(listening(script), 4)
    assert isinstance(heard, Heard)
    assert script.transcribed[0] < 1.4 < 2.2 < at


def test_a_speaker_who_never_stops_is_not_followed_for_ever(listening):
    script = Script(end=60, hm=0.9)
    assert kinds(listening(script), 12) == [Addressed, NotUnderstood]


@pytest.mark.parametrize(
    ("night", "start", "expected"), [(False, 8, []), (False, 4, [Heard]), (True, 4, [Heard])]
)
def test_the_window_after_the_wake_word_closes(listening, night, start, expected):
    script = Script(_=0.9)
    listener = listening(script)
    listener.set_night(night)
    timed(listener)
    script.__init__(start=start, end=start + 0.5, expect=Expect.ANYONE, pause=0.99)
    assert kinds(listener, 7) == expected


def test_a_reply_may_answer_but_not_order(listening):
    for guesses, expected in (({"yes": 0.99}, [Heard]), ({"end_the_game": 0.99}, [])):
        listener = listening(Script(expect=Expect.ANYONE, **guesses))
        listener.expect_answer(10)
        assert kinds(listener) == expected


def test_off_hears_nothing(listening):
    for expect in Expect:
        listener = listening(Script(expect=expect, yes=0.9))
        listener.set_mode("off")
        listener.set_held(True)
        listener.expect_answer(10)
        assert kinds(listener) == []


def test_no_call_is_sought_in_a_line_that_holds_the_wake_word(listening):
    listener = listening(Script(pause=0.99))
    listener.narrator_says("Say: narrator, pause.")
    assert kinds(listener) == []

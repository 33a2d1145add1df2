from dataclasses import replace

import numpy as np
import pytest

from tests.support.voices import scene, speak
from voice_models.hearing.config import RATE
from voice_models.hearing.events import Addressed, Heard, Unsure, Woke
from voice_models.hearing.listener import Listener
from voice_models.hearing.recogniser import Call, Glance, Recogniser, Spot, Verdict
from voice_models.hearing.tape import BLOCK

PAUSE = Heard("pause", "pause")


@pytest.fixture(params=["sphinx", "whisper"])
def either(request, config):
    return Listener(config, request.getfixturevalue(request.param))


@pytest.fixture
def listener(config, sphinx):
    return Listener(config, sphinx)


def hear(listener, *parts):
    return [event for event in listener.feed(scene(*parts, 1.0)) if not isinstance(event, Addressed)]


def test_commands_follow_the_wake_word(either):
    heard = hear(either, "Narrator, start the vote.", 0.5, "Hey narrator, slow down please.")
    assert heard == [Heard("vote", "start the vote"), Heard("slower", "slow down")]


def test_talk_about_the_narrator_is_no_command(either):
    assert hear(either, "Let's vote.", 0.4, "Why did the narrator stop?", 0.4, "Narrator says stop.") == []


def test_a_rhyme_amid_talk_is_no_wake_word(either):
    assert hear(either, "It was you.", 0.5, "Loretta, stop.", 0.5, "Moderator, go on.") == []


def test_the_host_is_heard_straight_after_talk(either):
    assert hear(either, "It was you.", 0.5, "Narrator, start the vote.") == [Heard("vote", "start the vote")]


def test_the_wake_word_alone_opens_a_window(either):
    assert hear(either, "Narrator.", 1.6, "Pause.") == [Woke(), PAUSE]


def test_the_window_closes(listener):
    assert hear(listener, "Narrator.", 6, "Pause.") == [Woke()]


def test_an_answer_counts_only_when_asked_for_and_only_once(either):
    assert hear(either, "Yes.") == []
    either.expect_answer(10)
    assert hear(either, "Yes.", 0.6, "No.") == [Heard("yes", "yes")]


def test_holding_the_button_takes_the_place_of_the_wake_word(either):
    either.set_mode("hold")
    assert hear(either, "Narrator, pause.") == []
    either.set_held(True)
    assert hear(either, "Pause.", 0.6, "Narrator, pause.") == [PAUSE, PAUSE]


def test_off_hears_nothing(listener):
    listener.set_mode("off")
    listener.set_held(True)
    listener.expect_answer(10)
    assert hear(listener, "Yes.", 0.6, "Narrator, pause.") == []


def test_by_day_the_voice_is_ducked_while_we_listen(listener):
    assert listener.feed(scene("Narrator, start the vote.", 1)) == [
        Addressed(True),
        Heard("vote", "start the vote"),
        Addressed(False),
    ]


def test_at_night_only_a_command_is_reported(listener):
    listener.set_night(True)
    assert listener.feed(scene("Narrator.", 1.6, "Pause.", 1)) == [PAUSE]


@pytest.mark.parametrize("name", ["Narrator Pause", "Nar Rater Paws"])
def test_the_narrator_does_not_obey_itself(listener, name):
    listener.narrator_says(f"The town accuses {name}.")
    assert hear(listener, "Narrator, pause.") == []
    listener.narrator_says(None)
    assert hear(listener, 0.5, "Narrator, pause.") == [PAUSE]


def test_the_narrator_does_not_answer_its_own_question(listener):
    listener.expect_answer(10)
    listener.narrator_says("Say yes, or no.")
    assert hear(listener, "Yes.") == []


class Doubter:
    least_clarity = 0
    summons = None

    def glance(self, wake, summons):
        return Glance(Call.CLEAR)

    def judge(self, window, expect, summons):
        self.summons = summons
        return Verdict(woke=True, phrase="pause", sure=False)


@pytest.mark.parametrize(("night", "events"), [(False, [Unsure("pause", "pause")]), (True, [])])
def test_a_doubt_is_a_question_by_day(config, sphinx, night, events):
    listener = Listener(config, Recogniser("doubter", sphinx.spotter, Doubter()))
    listener.set_night(night)
    assert hear(listener, "Narrator, pause.") == events


@pytest.mark.parametrize(("level", "wait", "amid_talk"), [(1, 0.5, 1), (0.2, 0.5, 0), (1, 2.5, 0)])
def test_a_host_stands_out_by_speaking_up_or_waiting(config, sphinx, level, wait, amid_talk):
    judge = Doubter()
    listener = Listener(config, Recogniser("doubter", sphinx.spotter, judge))
    listener.feed(np.concatenate([scene("Says who?") * level, scene(wait - 0.5, "Narrator, pause.", 1)]))
    assert judge.summons.amid_talk == amid_talk


class Baffled(Doubter):
    def judge(self, window, expect, summons):
        self.summons = summons
        return Verdict(woke=True)


def test_a_host_who_says_it_again_is_not_carrying_on_the_talk(config, sphinx):
    judge = Baffled()
    listener = Listener(config, Recogniser("baffled", sphinx.spotter, judge))
    hear(listener, "Narrator, pause.")
    first = judge.summons
    hear(listener, "Narrator, pause.")
    assert judge.summons is not first
    assert judge.summons.amid_talk == 0


class Deaf:
    def spot(self, tape):
        return None


def test_whisper_hears_a_call_that_the_spotter_passed_over(config, whisper):
    listener = Listener(config, replace(whisper, spotter=Deaf()))
    assert hear(listener, "Nathan, stop.", 1.5, "Narrator, pause.") == [PAUSE]


def test_the_host_is_heard_over_an_echo_as_loud(listener):
    line = "Morning comes slowly to the harbour, and the boats lie still upon it, and nobody dares to speak"
    played = speak(f"{line} of what they heard in the night, or of the lantern on the pier.", "rms")
    room = np.pad(played, (2000, RATE)) * 0.6
    host = speak("Narrator, pause.") * 0.3
    room[-4 * RATE :][: len(host)] += host
    played = np.pad(played, (0, len(room) - len(played)))
    events = []
    for at in range(0, len(room), BLOCK):
        listener.hear_playback(played[at : at + BLOCK], RATE)
        events += listener.feed(room[at : at + BLOCK])
    assert PAUSE in events


class Glancer(Doubter):
    def __init__(self):
        self.glances = []

    def glance(self, wake, summons):
        self.glances.append(len(wake))
        return Glance(Call.NO)


class Scripted:
    def __init__(self, spots):
        self.spots = spots

    def spot(self, tape):
        return self.spots.get(tape.now)


def test_half_a_wake_word_gets_no_glance_if_the_whole_follows(config):
    def glances(spots):
        judge = Glancer()
        hear(Listener(config, Recogniser("glancer", Scripted(spots), judge)), "Narrator, pause.")
        return judge.glances

    half, whole = {20: Spot(13, 20, 5)}, {30: Spot(13, 27, 30)}
    assert len(glances(half)) == len(glances(whole)) == 1
    assert glances(half | whole) == glances(whole)


@pytest.mark.parametrize(("cancelled", "glances"), [(True, 0), (False, 1)])
def test_what_is_left_of_a_cancelled_echo_is_not_judged(config, cancelled, glances):
    played = np.random.default_rng(1).normal(0, 0.1, 8 * RATE).astype(np.float32)
    room = np.pad(played, (2000, 0))[: len(played)] * 0.6
    judge = Glancer()
    listener = Listener(config, Recogniser("glancer", Scripted({180: Spot(160, 175, 30)}), judge))
    for at in range(0, len(room), BLOCK):
        if cancelled:
            listener.hear_playback(played[at : at + BLOCK], RATE)
        listener.feed(room[at : at + BLOCK])
    assert len(judge.glances) == glances

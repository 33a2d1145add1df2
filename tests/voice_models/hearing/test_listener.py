"""What is said to Whisper with its adapter, in a quiet room."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
from safetensors.numpy import save_file

from narrator.daemon.audio.hearing_setup import ears_config
from narrator.words.language import english
from tests.support.models import real_model
from tests.support.voices import scene, speak
from voice_models.hearing.config import RATE, HearingError
from voice_models.hearing.engines.choice import load_engine
from voice_models.hearing.engines.whisper.convert import MARK
from voice_models.hearing.events import Addressed, Heard, NotUnderstood, Woke
from voice_models.hearing.listener import Listener
from voice_models.hearing.tape import BLOCK
from voice_models.understanding.result import Understood

WHOM = Understood("nominate", margin=1, missing="player", candidates=("Boris", "Peter"))


@pytest.fixture
def listener(listening, whisper):
    return listening(whisper)


def told(events):
    """A request as its command and its slots' values."""
    return [
        " ".join([event.meaning.command, *map(str, event.meaning.slots.values())])
        if isinstance(event, Heard)
        else event
        for event in events
        if not isinstance(event, Addressed)
    ]


def hear(listener, *parts):
    return told(listener.feed(scene(*parts, 1.3)))


def play(listener, played, room):
    """Gives the listener the narrator's sound and the microphone's, in step."""
    events, played = [], np.pad(played, (0, len(room) - len(played)))
    for at in range(0, len(room), BLOCK):
        listener.hear_playback(played[at : at + BLOCK], RATE)
        events += listener.feed(room[at : at + BLOCK])
    return told(events)


def test_commands_follow_the_wake_word(listener):
    assert hear(listener, "Narrator, start the vote.", 0.8, "Hey narrator, slow down please.") == [
        "vote",
        "slower",
    ]


def test_requests_in_a_tables_own_words_have_their_slots(listener):
    assert hear(listener, "Narrator, give us two more minutes.") == ["more_time 120"]
    assert hear(listener, "Narrator, what does the witch do?") == ["explain witch"]
    assert hear(listener, "Narrator, I nominate number two.") == ["nominate Boris"]


def test_a_hesitation_does_not_end_a_request(listener):
    assert hear(listener, "Narrator, how did", 0.3, "Boris vote?") == ["votes Boris"]


def test_what_it_cant_do_is_declined(listener):
    (heard,) = hear(listener, "Narrator, what is the weather like tomorrow?")
    assert heard.startswith("cannot")


def test_the_ready_pages_hello_is_noticed(listener):
    events = listener.feed(scene("Narrator, hello.", 2))
    assert (events[0], events[-1]) == (Addressed(True), Addressed(False))


def test_a_bare_number_is_no_request(listener):
    assert hear(listener, "Narrator, three.") == [NotUnderstood()]


def test_talk_about_the_narrator_is_no_command(listener):
    assert hear(listener, "Let's vote.", 0.4, "Why did the narrator stop?", 0.4, "Narrator says stop.") == []


@pytest.mark.parametrize("mention", ["Make the narrator wait.", "Did the narrator stop?"])
def test_a_mention_said_by_itself_is_no_command(listener, mention):
    assert not any(isinstance(event, Heard) for event in listener.feed(scene(mention, 1.3)))


def test_a_mention_in_mid_talk_is_at_most_asked_about(listener):
    events = listener.feed(scene("It was you.", 0.6, "The narrator paused for a moment.", 1.3))
    assert not any(isinstance(event, Heard) for event in events)


def test_a_rhyme_amid_talk_is_no_wake_word(listener):
    assert hear(listener, "It was you.", 0.5, "Natalie, go on.", 0.5, "Moderator, go on.") == []


def test_a_very_close_rhyme_is_at_most_asked_about(listener):
    events = listener.feed(scene("It was you.", 0.5, "Loretta, stop.", 1.3))
    assert not any(isinstance(event, Heard) for event in events)


def test_the_host_is_heard_straight_after_talk(listener):
    assert hear(listener, "It was you.", 0.5, "Narrator, start the vote.") == ["vote"]


def test_the_wake_word_alone_opens_a_window(listener):
    assert hear(listener, "Narrator.", 1.6, "Pause.") == [Woke(), "pause"]


def test_an_answer_counts_only_when_asked_for_and_only_once(listener):
    assert hear(listener, "Yes.") == []
    listener.expect_answer(10)
    assert hear(listener, "Yes.", 0.6, "No.") == ["yes"]


def test_a_reply_fills_the_slot_that_was_asked_for(listener):
    listener.expect_answer(10, WHOM)
    assert hear(listener, "I think Peter is lying.", 0.8, "Boris.") == ["nominate Boris"]


def test_holding_the_button_takes_the_place_of_the_wake_word(listener):
    listener.set_mode("hold")
    assert hear(listener, "Narrator, pause.") == []
    listener.set_held(True)
    assert hear(listener, "Pause.", 0.6, "Narrator, pause.") == ["pause", "pause"]


def test_by_day_the_voice_is_ducked_while_we_listen(listener):
    first, heard, last = listener.feed(scene("Narrator, start the vote.", 1))
    assert (first, told([heard]), last) == (Addressed(True), ["vote"], Addressed(False))


def test_a_long_request_is_heard_to_its_end(listener):
    asked = "Narrator, sorry to interrupt, but could you please give us another two minutes on the clock?"
    assert hear(listener, asked) == ["more_time 120"]


def test_an_order_with_the_wake_word_is_obeyed_while_a_reply_is_awaited(listener):
    listener.expect_answer(10)
    assert hear(listener, "Start the vote.", 1.0, "Narrator, slow down.") == ["slower"]


@pytest.mark.parametrize("wake", ["jarvis", "lord of the manor"])
def test_a_wake_word_that_was_never_trained_on_takes_the_place_of_the_usual_one(understander, whisper, wake):
    config = ears_config(english(), "whisper", wake)
    listener = Listener(config, load_engine("whisper", config), understander)
    assert hear(listener, "Narrator, pause.", 1.0, f"{wake}, start the vote.") == ["vote"]


def test_another_whisper_is_refused_with_its_cause(config, tmp_path):
    for name in ("config.json", "tokenizer.json"):
        shutil.copy(real_model("whisper") / name, tmp_path)
    save_file({f"model.{MARK}": np.ones(384, np.float32)}, tmp_path / "model.safetensors")
    with pytest.raises(HearingError) as refusal:
        load_engine("whisper", replace(config, folders={"whisper": tmp_path}))
    assert refusal.value.report.key == "hearing.other_whisper"


@pytest.mark.parametrize("name", ["Narrator Pause", "Nar Rater Paws"])
def test_the_narrator_does_not_obey_its_own_answer_even_a_second_late(listener, name):
    listener.narrator_says(f"{name}.")
    listener.feed(scene())
    listener.narrator_says(None)
    assert hear(listener, "Narrator, pause.") == []
    assert hear(listener, "Narrator, pause.") == ["pause"]


@pytest.mark.parametrize("tapped", [True, False])
@pytest.mark.parametrize(
    ("question", "asked", "reply", "meant"),
    [("Boris, or Peter?", WHOM, "Boris.", "nominate Boris"), ("Pause? Yes, or no?", None, "Yes.", "yes")],
)
def test_a_question_played_a_second_late_is_not_its_own_reply(
    listener, tapped, question, asked, reply, meant
):
    played = speak(question, "rms")
    room = scene(len(played) / RATE + 1.2)
    room[RATE:][: len(played)] += 0.7 * played
    listener.narrator_says(question)
    assert play(listener, played * tapped, room[: len(played)]) == []
    listener.narrator_says(None)
    listener.expect_answer(6, asked)
    assert play(listener, played[:0], room[len(played) :]) == []
    assert play(listener, played[:0], scene(reply, 1.2)) == [meant]


def test_a_prompt_reply_may_repeat_the_question(listener):
    question = "Two names sound alike. Was that Boris, or Peter?"
    played = speak(question, "rms")
    listener.narrator_says(question)
    assert play(listener, played, 0.7 * np.pad(played, (1000, 0))[: len(played)]) == []
    listener.narrator_says(None)
    listener.expect_answer(6, WHOM)
    assert play(listener, played[:0], scene("Peter.", 1.2)) == ["nominate Peter"]


def test_the_host_is_heard_over_an_echo_as_loud(listener):
    line = "Morning comes slowly to the harbour, and the boats lie still upon it, and nobody dares to speak"
    played = speak(f"{line} of what they heard in the night, or of the lantern on the pier.", "rms")
    room = np.pad(played, (2000, RATE)) * 0.6
    host = speak("Narrator, pause.") * 0.3
    room[-4 * RATE :][: len(host)] += host
    assert play(listener, played, room) == ["pause"]

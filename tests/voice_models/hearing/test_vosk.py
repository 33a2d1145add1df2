"""The real library, with the one real model that a package index carries: a Korean one."""

import json
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from tests.benchmarks import korean_table
from tests.benchmarks.korean_table import MODEL, WAKE, korean_config
from tests.support.voices import speak
from voice_models.hearing.config import RATE, HearingError, Names
from voice_models.hearing.engines import choice
from voice_models.hearing.engines.vosk import recogniser as module
from voice_models.hearing.engines.vosk.model import Decoder, VoskModel
from voice_models.hearing.engines.vosk.recogniser import after_wake_word
from voice_models.hearing.events import Heard, Unsure, Woke
from voice_models.hearing.files import listen
from voice_models.hearing.judge import judge
from voice_models.hearing.listener import Listener
from voice_models.hearing.recogniser import Call, Expect
from voice_models.understanding.understander import Understander

# A voice and words that the model writes down surely with no grammar to help it. It can't do so from espeak.
VOICE, REQUEST, REPLY, TALK = "ef_dora", "다음 사람", "그렇게 해 주세요", "오늘 날씨가 좋습니다."
CALL = f"{WAKE}, {REQUEST}."
CHATTER = {"": ["오늘 날씨가 좋습니다", "안녕하세요"]}


def korean(phrases, examples, wake=WAKE):
    config = korean_config(wake)
    words = {"phrases": phrases, "examples": phrases | examples | CHATTER, "answers": {"yes": [REPLY]}}
    return replace(config, grammar=config.grammar | words)


KOREAN = korean({"start": [REQUEST]}, {})


def say(text, speed=0.95):
    return korean_table.say(text, VOICE, speed)


@pytest.fixture(scope="module")
def model():
    return VoskModel(MODEL)


@pytest.fixture(scope="module")
def reader():
    return Understander(KOREAN.grammar, {})


@pytest.fixture
def load(model, monkeypatch):
    monkeypatch.setattr(module, "VoskModel", lambda folder: model)
    return lambda config=KOREAN: choice.load_recogniser(config, pytest.fail)


@pytest.fixture
def listener(load, reader):
    return Listener(KOREAN, load(), reader)


def room(*parts):
    """Each text is said, and each number is a pause in seconds."""
    sound = np.concatenate(
        [say(part) if isinstance(part, str) else np.zeros(round(part * RATE)) for part in (0.5, *parts)]
    )
    return (sound + np.random.default_rng(0).normal(0, 3e-4, len(sound))).astype(np.float32)


def commands(listener, sound):
    return [event.meaning.command for _, event in listen(listener, [sound]) if isinstance(event, Heard)]


def test_it_hears_a_command_at_any_level_and_in_one_recording_after_another(load, reader):
    vosk = load()
    for gain in (0.1, 32768, 1):
        assert commands(Listener(KOREAN, vosk, reader), gain * room(CALL)) == ["start"]


def test_a_slow_wake_word_is_not_cut_in_half(listener):
    assert commands(listener, np.concatenate([room(), say(CALL, speed=0.8), room()])) == ["start"]


def test_talk_and_mentions_do_nothing_and_hide_no_call(listener):
    talk = room(f"우리 {WAKE} {REQUEST}.", 0.7, f"{REQUEST}.", 0.7, f"사장님, {REQUEST}.", 0.7, TALK, 0.5)
    assert [each for each in listener.feed(talk) if isinstance(each, Heard | Unsure | Woke)] == []
    assert commands(listener, room(CALL)) == ["start"]


def test_the_speaker_has_finished_though_others_talk_on(listener):
    call = room(1.5, CALL)
    sound = np.pad(call, (0, 3 * RATE))
    sound += 0.08 * np.resize(np.trim_zeros(say(TALK)), len(sound))
    ((at, heard),) = [each for each in listen(listener, [sound]) if isinstance(each[1], Heard)]
    assert (heard.meaning.command, at) == (
        "start",
        pytest.approx(np.flatnonzero(abs(call) > 0.02)[-1] / RATE + 0.6, abs=0.4),
    )


def test_a_reply_needs_no_wake_word_and_may_be_a_call_instead(listener):
    assert commands(listener, room(f"{REPLY}.")) == []
    for said, command in ((f"{REPLY}.", "yes"), (CALL, "start")):
        listener.expect_answer(6)
        assert commands(listener, room(said)) == [command]


def test_the_wake_word_alone_earns_a_cue_and_then_a_request_needs_none(load):
    config = korean({"start": [REPLY]}, {})
    listener = Listener(config, load(config), Understander(config.grammar, {}))
    events = listen(listener, [room(f"{WAKE}.", 1.5, f"{REPLY}.")])
    assert [type(each) for _, each in events if isinstance(each, Heard | Unsure | Woke)] == [Woke, Heard]


def test_while_the_button_is_held_a_request_is_written_freely_with_its_slot(load):
    config = korean({}, {"role_of": ["{player}", f"{{player}} {REQUEST}"]}, wake="사회자")
    listener = Listener(config, load(config), Understander(config.grammar, {}))
    listener.know(Names({"player": {"Friend": [WAKE]}}))
    listener.set_mode("hold")
    listener.set_held(True)
    events = listen(listener, [room(CALL)])
    heard = [(each.meaning.command, each.meaning.slots) for _, each in events if isinstance(each, Heard)]
    assert heard == [("role_of", {"player": "Friend"})]


def test_a_grammar_has_the_models_word_for_unknown_speech(model):
    decoder = Decoder(model, ["아버지"])
    decoder.feed(room())
    decoder.feed(speak(TALK, "espeak:ko", 1.07))
    assert "<UNK>" in decoder.finish()["text"]


def word(text, start, end):
    return {"word": text, "start": start, "end": end}


@pytest.mark.parametrize(
    ("result", "text"),
    [
        (None, ""),
        ({"text": ""}, ""),
        ({"alternatives": []}, ""),
        ({"alternatives": [{"text": "", "confidence": 1.0}]}, ""),
        (
            {"text": "or pause", "result": [word("or", 1.2, 1.35), word("pause", 1.35, 1.8)]},
            "pause",
        ),
    ],
)
def test_any_result_gives_a_transcript_of_only_what_the_speaker_said(model, result, text):
    decoder = Decoder(model, [WAKE])
    decoder.warm_up(np.zeros(RATE), lead=0.3)
    decoder._native = SimpleNamespace(FinalResult=lambda: json.dumps(result))
    assert decoder.transcripts() == [(text, 1.0)]


def test_a_wake_word_that_the_model_lacks_is_named(load):
    with pytest.raises(HearingError, match="zxqv"):
        choice.load_engine("vosk", replace(KOREAN, wake=["zxqv"]))


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("narrator pause", "act"),
        ("hey narrate or pause", "act"),
        ("narrate pause", "ask"),
        ("the narrator will start the vote", None),
        ("a narrator pause", None),
        ("ask the narrator to pause", None),
        ("narrator said pause", None),
        ("operator pause", None),
        ("", None),
    ],
)
def test_a_transcript_must_open_with_the_wake_word(config, text, outcome):
    request, called = after_wake_word(text, config)
    assert ("act" if called > 0.6 else "ask" if called > 0.25 else None) == outcome
    assert request == ("pause" if outcome else text)


@pytest.mark.parametrize(
    ("free", "limited", "meant", "sure"),
    [
        ("paws", "pause", "pause", True),
        ("posh", "pause", "pause", False),
        ("wheel start the vote", "start the vote", "start the vote", False),
        ("zigzag", "pause", "zigzag", None),
        ("don't pause", "pause", "don't pause", None),
        ("three more minutes", "two more minutes", "three more minutes", None),
        ("pauls", "pause", "pauls", None),
    ],
)
def test_the_grammar_mends_only_a_misspelling(config, understander, monkeypatch, free, limited, meant, sure):
    """What the English model would write is supplied, since it isn't here."""
    monkeypatch.setattr(module, "VoskModel", lambda folder: SimpleNamespace(knows=bool))
    monkeypatch.setattr(module, "Decoder", lambda *_, **__: None)
    vosk = module.VoskRecogniser(config, MODEL)
    monkeypatch.setattr(vosk, "_decode", lambda *_: 0)
    monkeypatch.setattr(vosk, "_written", [(f"narrator {free}", 1.0)])
    monkeypatch.setattr(vosk, "_phrase", f"narrator {limited}")
    guesses = vosk.transcribe(None, Call(0, Expect.WAKE), ["Pauls"])
    if sure is None:
        assert guesses == [(meant, 0.0)]
    else:
        judgement = judge(0.97, guesses, understander.understand)
        assert (judgement.text, judgement.confidence > 0.6) == (meant, sure)

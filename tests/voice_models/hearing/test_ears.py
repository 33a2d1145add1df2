"""The listening process, on the virtual sound card."""

import subprocess
import sys
from contextlib import closing, suppress
from dataclasses import replace

import psutil
import pytest
import soundfile

from narrator.daemon.wording import worded
from tests.support.models import with_whisper_alone, without_models
from tests.support.sound_card import sound_card, wait_for
from tests.support.voices import scene
from voice_models.hearing import ears as ears_module
from voice_models.hearing.config import RATE
from voice_models.hearing.ears import LiveEars
from voice_models.hearing.events import Heard, MicrophoneLevel, Notice
from voice_models.hearing.microphone import LOST, MUTE, Microphone
from voice_models.understanding.result import Understood


@pytest.fixture
def card(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", with_whisper_alone(tmp_path))
    with sound_card() as card:
        for name, value in card.variables.items():
            monkeypatch.setenv(name, value)
        yield card


def listeners(parent):
    found = []
    for child in psutil.Process(parent).children():
        with suppress(psutil.Error):
            found += [child] * ("voice_models.hearing.process" in child.cmdline())
    return found


def notice(events, listening, text=""):
    def arrived():
        return any(
            isinstance(e, Notice) and e.listening == listening and text in worded(e.report) for e in events
        )

    wait_for(arrived, f"a notice of {text!r}")
    events.clear()


def test_it_hears_after_an_unplugging_and_after_a_crash(card, config, tmp_path):
    soundfile.write(tmp_path / "pause.wav", scene("Pause the game.", 0.6), RATE)
    events = []
    with closing(LiveEars(config, events.append)) as ears:
        ears.set_mode("hold")
        ears.set_held(True)
        notice(events, True, "Whisper")
        listeners(None)[0].kill()
        notice(events, False, "The listener stopped (exit code -9). Starting it again.")
        notice(events, True)
        card.unplug()
        notice(events, False, worded(LOST))
        card.plug_in()
        notice(events, True)
        card.play(tmp_path / "pause.wav")
        wait_for(
            lambda: any(isinstance(e, Heard) and e.meaning.command == "pause" for e in events), "the command"
        )
        assert max(event.value for event in events if isinstance(event, MicrophoneLevel)) > 0.5
    assert listeners(None) == []


def test_a_hung_listener_is_replaced(card, config, monkeypatch):
    events = []
    with closing(LiveEars(config, events.append)):
        notice(events, True)
        (hung,) = listeners(None)
        with monkeypatch.context() as impatient:
            impatient.setattr(ears_module, "SILENT_SECONDS", 0.3)
            wait_for(lambda: events, "the next level")
            hung.suspend()
            notice(events, False, "it stopped answering")
        notice(events, True)
        assert not hung.is_running()


def test_typed_requests_need_no_microphone_and_outlive_a_crash(config, table):
    read, whom = [], Understood("nominate", missing="player")
    with closing(LiveEars(replace(config, engine="none"), print)) as ears:
        ears.know(table)
        assert listeners(None) == []
        for text, asked in (("how did Boris vote", None), ("number four", whom), ("good crisps", whom)):
            ears.understand(text, asked, read.append)
        wait_for(lambda: listeners(None), "the process")
        listeners(None)[0].kill()
        wait_for(lambda: len(read) == 3, "three meanings")
    assert [(meaning.command, meaning.slots) for meaning in read[:2]] == [
        ("votes", {"player": "Boris"}),
        ("nominate", {"player": "Peter"}),
    ]
    assert read[2].command in (None, "cannot")


def test_with_no_recogniser_it_says_what_to_do_and_still_reads_typed_requests(config, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", without_models(tmp_path))
    events, read = [], []
    with closing(LiveEars(replace(config, engine="auto"), events.append)) as ears:
        notice(events, False, "`narrator models get whisper`")
        ears.understand("pause", None, read.append)
        wait_for(lambda: read, "the meaning")
    assert read[0].command == "pause"


def test_a_wrong_name_lists_the_microphones(card, config):
    events = []
    with closing(LiveEars(replace(config, microphone="gramophone"), events.append)):
        notice(events, False, 'No microphone is named "gramophone"')


def test_exact_zeros_are_reported(card):
    program = f"""
from {Microphone.__module__} import Microphone
import {Microphone.__module__} as module
module._MUTE_AFTER = 0.2
microphone = Microphone(None)
while not microphone.problem:
    microphone.read()
print(microphone.problem)
microphone.close()
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True, timeout=60).strip() == str(
        MUTE
    )


def test_the_listener_dies_with_a_killed_parent_that_loaded_nothing_heavy(card):
    program = """
import sys
from narrator.daemon.audio.hearing import LiveEars
from narrator.daemon.audio.hearing_setup import ears_config
from narrator.words.language import english
LiveEars(ears_config(english()), lambda _: print("numpy" in sys.modules, flush=True))
input()
"""
    with subprocess.Popen(
        [sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as parent:
        assert parent.stdout.readline().strip() == b"False"
        (child,) = listeners(parent.pid)
        parent.kill()

    def gone():
        with suppress(psutil.NoSuchProcess):
            return child.status() == psutil.STATUS_ZOMBIE
        return True

    wait_for(gone, "the listener to end")

import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

from tests.support.models import real_model, with_whisper_alone
from tests.support.sound_card import sound_card

# Each spoken command costs a second or more, so the doctor speaks three.
NARRATOR = """
import os
from dataclasses import replace
from voice_models.hearing.ears import ONE_THREAD
os.environ.update(ONE_THREAD)  # As the doctor does, before numpy loads.
from narrator.cli import app
from narrator.daemon.checkup import spoken_check as check
from voice_models.hearing.engines import choice
choice.look_seconds = lambda *_: 0.031
whole = check.spoken_check
def three(config, *others):
    phrases = {name: config.grammar["phrases"][name] for name in ("start", "time_left", "rules")}
    return whole(replace(config, grammar=config.grammar | {"phrases": phrases}), *others)
check.spoken_check = three
app.run()
"""


def doctor(card, cache, *arguments, program=NARRATOR):
    command = [sys.executable, "-c", program, "doctor", "--host", "127.0.0.1", *map(str, arguments)]
    run = subprocess.run(
        command, env={**card.env, "XDG_CACHE_HOME": with_whisper_alone(cache)}, capture_output=True, text=True
    )
    assert run.stderr == ""
    return run


def test_a_healthy_machine_speaks_and_hears_its_commands(tmp_path):
    with sound_card() as card, card.record() as tape:
        run = doctor(card, tmp_path, "--port", 0, "--piper-model", real_model("piper"), "--speaker", "pulse")
    assert run.returncode == 0, run.stdout
    assert tape.loud_seconds() > 0.5
    assert '"pulse", 44100 Hz: in use' in run.stdout
    assert "Get it with `narrator models get vosk`" in run.stdout
    assert re.search(r"ok +Listening with Whisper. This machine is fast enough: .* 31 ms", run.stdout)
    assert re.search(r"ok +Whisper heard [23] of 3", run.stdout)


def test_the_engines_are_compared_with_each_other_and_with_the_releases_last_check(tmp_path):
    deaf_vosk = """
from types import SimpleNamespace
real, deaf = choice.load_engine, SimpleNamespace(name="vosk", spot=lambda *_: None)
choice.load_engine = lambda name, config: deaf if name == "vosk" else real(name, config)
"""
    record = tmp_path / "mafia-narrator" / "spoken-check.json"
    record.parent.mkdir()
    shutil.copy(Path(__file__).parents[1] / "samples" / "spoken-check-1.json", record)
    options = ("--port", 0, "--ears", "vosk", "--voice", "none", "--piper-model", real_model("piper"))
    with sound_card() as card:
        report = doctor(
            card, tmp_path, *options, program=NARRATOR.replace("app.run()", deaf_vosk + "app.run()")
        ).stdout
    assert re.search(r"Vosk heard 0 of 3.*\n +Whisper heard [23] of 3", report)
    assert re.search(r"Last time, Vosk heard 9.\n +Last time, sphinx heard 14.", report)
    assert "Listening with Vosk, as --ears asks." in report and "give --ears whisper" in report
    assert '"vosk": 0' in record.read_text()


def test_each_fault_comes_with_its_remedy(tmp_path):
    (tmp_path / "espeak-ng-data").mkdir()
    with sound_card() as card, socket.create_server(("127.0.0.1", 0)) as taken:
        card.variables["ESPEAK_DATA_PATH"] = str(tmp_path)
        run = doctor(card, tmp_path, "--port", taken.getsockname()[1], "--microphone", "[usb]")
    assert run.returncode == 1
    for remedy in ("Install espeak-ng", 'named "[usb]". Plug it in', "or give --port"):
        assert remedy in run.stdout
    assert "To mend: speaker, microphone, spoken commands, network." in run.stdout

import json
import os
import subprocess
import sys
from unittest.mock import ANY

import numpy as np
import pytest
import soundfile
import soxr

from tests.support.models import with_whisper_alone, without_models
from tests.support.voices import scene, speak
from voice_models.hearing.config import RATE


def hear(folder, *arguments, cache=with_whisper_alone):
    env = os.environ | {"XDG_CACHE_HOME": cache(folder)}
    command = [sys.executable, "-m", "narrator", "hear", *arguments]
    run = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert "Traceback" not in run.stderr
    return run


def test_each_file_is_heard_by_the_hosts_own_wake_word(tmp_path):
    speech = scene("Computer, pause.")
    files = {"a.wav": (96_000, 6), "d.mp3": (44_100, 2)}
    for name, (rate, channels) in files.items():
        soundfile.write(tmp_path / name, np.tile(soxr.resample(speech, RATE, rate)[:, None], channels), rate)
    run = hear(tmp_path, *files, "--json", "--wake", "Computer")
    lines = [json.loads(line) for line in run.stdout.splitlines()]
    ended = pytest.approx(len(speech) / RATE, abs=0.6)
    assert lines == [{"file": name, "at": ended, "command": "pause"} for name in files]
    assert (run.returncode, run.stderr) == (0, "")


def test_lines_gain_the_slots_and_what_lacks_one_is_left_out(tmp_path):
    said = scene("Narrator, Boris nominates number one.", 1.5, "Narrator, I want to nominate.", 1.5)
    soundfile.write(tmp_path / "a.wav", said, RATE)
    (line,) = hear(tmp_path, "a.wav", "--json", "--players", "Ana,Boris").stdout.splitlines()
    assert json.loads(line) == {
        "file": "a.wav",
        "at": ANY,
        "command": "nominate",
        "by": "Boris",
        "player": "Ana",
    }


def test_another_language_takes_the_same_path(tmp_path):
    wake = speak("Narrador,", "rms")[: -RATE // 10]  # Whisper can't tell espeak's from a rhyme.
    said = np.concatenate([scene(), wake, speak("dos minutos más.", "espeak:es"), scene()])
    soundfile.write(tmp_path / "a.wav", said, RATE)
    assert hear(tmp_path, "a.wav", "--language", "es").stdout.endswith("s  more_time seconds=120\n")


def test_bad_files_are_named_and_the_rest_are_heard(tmp_path):
    (tmp_path / "notes.wav").write_text("These are words, not sound. " * 9)
    (tmp_path / "empty.wav").touch()
    (tmp_path / "folder").mkdir()
    soundfile.write(tmp_path / "short.wav", np.zeros(0), RATE)
    soundfile.write(tmp_path / "broken.wav", np.full(RATE, np.nan), RATE, "FLOAT")
    soundfile.write(tmp_path / "good.wav", scene("Narrator, yes.", 1, "Narrator, carry on."), RATE)
    soundfile.write(cut := tmp_path / "cut.flac", scene("Narrator, pause.", 1.5), RATE)
    cut.write_bytes(cut.read_bytes()[: cut.stat().st_size * 4 // 5])
    files = (
        "gone.wav",
        "notes.wav",
        "empty.wav",
        "folder",
        "short.wav",
        "broken.wav",
        "cut.flac",
        "good.wav",
    )
    run = hear(tmp_path, *files)
    causes = ["No such file", "Format not recognised", "it is empty", "Is a directory", "cut.flac"]
    assert all(cause in line for cause, line in zip(causes, run.stderr.splitlines(), strict=True))
    assert [line.split()[::3] for line in run.stdout.splitlines()] == [
        ["cut.flac", "pause"],
        ["good.wav", "resume"],
    ]
    assert run.returncode == 2


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--ears", "whisper", "`narrator models get whisper`"),
        ("--wake", " ", "needs at least one word"),
        ("--ears", "none", "hears nothing"),
    ],
)
def test_bad_options(tmp_path, option, value, cause):
    run = hear(tmp_path, "any.wav", option, value, cache=without_models)
    assert run.returncode == 2
    assert cause in run.stderr

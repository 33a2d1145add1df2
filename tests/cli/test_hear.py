import json
import os
import subprocess
import sys

import numpy as np
import pytest
import soundfile
import soxr

from tests.support.voices import scene
from voice_models.hearing.config import RATE


def hear(folder, *arguments):
    env = os.environ | {"XDG_CACHE_HOME": str(folder)}
    command = [sys.executable, "-m", "narrator", "hear", *arguments]
    run = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert "Traceback" not in run.stderr
    return run


def test_every_format_rate_and_channel_count(tmp_path):
    speech = scene("Computer, pause.")
    files = {"a.wav": (96_000, 6), "b.flac": (16_000, 1), "c.ogg": (22_050, 2), "d.mp3": (44_100, 2)}
    for name, (rate, channels) in files.items():
        soundfile.write(tmp_path / name, np.tile(soxr.resample(speech, RATE, rate)[:, None], channels), rate)
    run = hear(tmp_path, *files, "--json", "--wake", "Computer")
    lines = [json.loads(line) for line in run.stdout.splitlines()]
    ended = pytest.approx(len(speech) / RATE, abs=0.6)
    assert lines == [{"file": name, "at": ended, "command": "pause"} for name in files]
    assert (run.returncode, run.stderr) == (0, "")


def test_bad_files_are_named_and_the_rest_are_heard(tmp_path):
    (tmp_path / "notes.wav").write_text("These are words, not sound. " * 9)
    (tmp_path / "empty.wav").touch()
    (tmp_path / "folder").mkdir()
    soundfile.write(tmp_path / "short.wav", np.zeros(0), RATE)
    soundfile.write(tmp_path / "broken.wav", np.full(RATE, np.nan), RATE, "FLOAT")
    soundfile.write(tmp_path / "good.wav", scene("Narrator, yes.", 1, "Narrator, carry on."), RATE)
    run = hear(
        tmp_path, "gone.wav", "notes.wav", "empty.wav", "folder", "short.wav", "broken.wav", "good.wav"
    )
    causes = ["No such file", "Format not recognised", "it is empty", "Is a directory"]
    assert all(cause in line for cause, line in zip(causes, run.stderr.splitlines(), strict=True))
    assert [line.split()[-1] for line in run.stdout.splitlines()] == ["resume"]
    assert run.returncode == 2


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [("--wake", "zxqv", '"zxqv"'), ("--wake", " ", "needs a word"), ("--ears", "none", "hears nothing")],
)
def test_bad_options(tmp_path, option, value, cause):
    run = hear(tmp_path, "any.wav", option, value)
    assert run.returncode == 2
    assert cause in run.stderr

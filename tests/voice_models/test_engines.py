"""A made-up voice and recogniser are added to a copy of the package, as docs/development.md says."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import soundfile

import voice_models
from tests.support.models import without_models
from tests.support.voices import RATE, scene

ROWS = """
ENGINES["hum"] = Engine("voice", "Hum", "math", "voice_models.hum:Hum", Model(
    ("pitch",), source="{site}", files=(ModelFile("pitch", sha256="{sha256}"),)))
ENGINES["hunch"] = Engine("recogniser", "Hunch", "math", "voice_models.hunch:Hunch", Model(("guess",)))
"""

HUM = """
import numpy as np
from voice_models.supervisor import Supervisor

class Hum:
    def __init__(self, config, folder):
        self.remedy, self.worker, self._folder = "", Supervisor("unused"), folder
    def voices(self, wanted):
        return ["low"]
    def start(self, voice, wanted):
        return "hum"
    def render(self, text, speed, wanted):
        print("hummed", text)
        return np.sin(np.arange(2000, dtype=np.float32) * float((self._folder / "pitch").read_text()))
"""

HUNCH = """
from voice_models.hearing.recogniser import Call, Guess, Verdict

class Hunch:
    name = "hunch"
    def __init__(self, config, folder):
        self._guess = (folder / "guess").read_text()
    def spot(self, tape, since, expected):
        return Call(since, expected[0]) if tape.now == 25 else None
    def follow(self, sound, call):
        return Verdict(called=1.0, finished=1.0)
    def transcribe(self, sound, call, names):
        return [Guess(self._guess, 0.0)]
"""

COMMANDS = """
from narrator.cli.app import build
from narrator.daemon.audio.choices import VoiceChoice
from narrator.daemon.audio.sound import Sound

print("to fetch", Sound(VoiceChoice.hum).downloads())
for command in (
    "models get hum",
    "models",
    "demo --voice hum --wav game.wav --rules quick --players 4 --seed 1 --set story=brief",
    "hear said.wav --json --ears hunch --hunch-model .",
):
    assert not build(["models", "demo", "hear"])(command.split(), standalone_mode=False)
"""


def test_an_engine_is_a_row_and_a_file(tmp_path):
    package = shutil.copytree(Path(voice_models.__file__).parent, tmp_path / "voice_models")
    (package / "hum.py").write_text(HUM)
    (package / "hunch.py").write_text(HUNCH)
    (tmp_path / "pitch").write_text("0.1")
    (tmp_path / "guess").write_text("pause")
    soundfile.write(tmp_path / "said.wav", scene("Narrator, whatever."), RATE)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        address = f"http://127.0.0.1:{site.server_port}"
        with (package / "engines.py").open("a") as table:
            table.write(ROWS.format(site=address, sha256=hashlib.sha256(b"0.1").hexdigest()))
        paths = os.pathsep.join([str(tmp_path), str(Path(voice_models.__file__).parents[1])])
        env = os.environ | {"XDG_CACHE_HOME": without_models(tmp_path), "PYTHONPATH": paths}
        run = subprocess.run(
            [sys.executable, "-c", COMMANDS], cwd=tmp_path, env=env, capture_output=True, text=True
        )
        site.shutdown()
    assert (run.returncode, run.stderr) == (0, "")
    lines = run.stdout.splitlines()
    assert lines[0] == "to fetch ['hum']"
    assert ["hum", "downloaded", "natural", "voices"] in [line.split() for line in lines]
    assert sum(line.startswith("hummed") for line in lines) > 20
    assert json.loads(lines[-1])["command"] == "pause"

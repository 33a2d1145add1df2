"""A Raspberry Pi's Python and the lock's Arm wheels, under emulation. It says nothing of a Pi's speed."""

import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest

from script.targets import LOCK, NO_COMPILER, ROOT, UV, declared
from tests.platforms.downloads import KEPT, from_conda_forge
from tests.support.first_start import pins_in
from tests.support.models import real_model, without_models
from tests.support.programs import need

# A Pi 4's. ONNX Runtime crashes on this machine's own.
CPUINFO = """processor\t: 0
Features\t: fp asimd evtstrm crc32 cpuid
CPU implementer\t: 0x41
CPU architecture: 8
CPU variant\t: 0x0
CPU part\t: 0xd08
CPU revision\t: 3

"""


@pytest.fixture(scope="module")
def arm_python():
    """A script that runs it. It is also its `sys.executable`, so that the speech engines can start."""
    home, version = KEPT / "arm", pins_in(ROOT)["python-linux-aarch64"][1]
    real = from_conda_forge(home / version, "bin/python3", "--platform=linux-aarch64", f"python={version}")
    where = ["--python-platform=aarch64-manylinux_2_36", f"--python-version={version}"]
    where += ["--python", sys.executable, "--target", next(home.glob(f"{version}/lib/*/site-packages"))]
    wanted = [*declared()["base"], *declared()["neural"]]
    install = [UV, "pip", "install", "--quiet", *where, *NO_COMPILER, "--constraint", LOCK.name, *wanted]
    subprocess.run(install, cwd=ROOT, check=True)
    shutil.copytree("/usr/aarch64-linux-gnu/lib", home / "system/lib", dirs_exist_ok=True)
    (home / "system/proc").mkdir(exist_ok=True)
    (home / "system/proc/cpuinfo").write_text(CPUINFO)
    script = real.with_name("emulated")
    emulator = f'"{need("qemu-aarch64")}" -cpu cortex-a72 -L "{home}/system" -0 "$0"'
    script.write_text(f'#!/bin/sh\nexec {emulator} "{real}" "$@"\n')
    script.chmod(0o755)
    return script


def output(*command, **variables):
    run = subprocess.run(command, cwd=ROOT, env=os.environ | variables, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_the_numerical_libraries_agree_with_this_machines(arm_python, tmp_path):
    arguments = ("-m", "tests.platforms.arm_sums", real_model("minilm"), tmp_path)
    arm, here = (json.loads(output(python, *arguments)) for python in (arm_python, sys.executable))
    assert arm["machine"] == "aarch64"
    for library in ("numpy", "onnxruntime", "ctranslate2"):
        assert np.corrcoef(arm[library], here[library])[0, 1] > 0.98, library


def test_the_narrator_tells_the_same_game(arm_python, tmp_path):
    def told(python):
        game = ("--rules", "quick", "--players", "4", "--seed", "2", "--voice", "none")
        output(python, "-m", "narrator", "demo", *game, "--transcript", tmp_path / "told.jsonl")
        return [json.loads(line)["text"] for line in (tmp_path / "told.jsonl").read_bytes().splitlines()]

    arm = told(arm_python)
    assert len(arm) > 10 and arm == told(sys.executable)


@pytest.mark.timeout(900)
def test_an_emulated_processor_is_found_too_slow_for_piper(arm_python, tmp_path):
    cache = without_models(tmp_path)
    (tmp_path / "mafia-narrator/models").mkdir(parents=True)
    (tmp_path / "mafia-narrator/models/piper").symlink_to(real_model("piper"))
    program = """
from narrator.daemon.checkup.sound import VoiceConfig, check_voice_choice
print(*(finding.text for finding in check_voice_choice(VoiceConfig())))"""
    assert "too slow for Piper" in output(arm_python, "-c", program, XDG_CACHE_HOME=cache)

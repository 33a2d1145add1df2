"""Makes the virtual environment from the lock, then runs one of MODULES. Standard library only."""

import contextlib
import ctypes.util
import hashlib
import importlib.util
import os
import re
import shutil
import signal
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
LOCK = ROOT / "requirements.lock"
PROJECT = ROOT / "pyproject.toml"
UV = shutil.which("uv")

Needs = dict[str, Callable[[], object]]
Project = dict[str, Any]


def program(*names: str) -> Callable[[], object]:
    return lambda: any(map(shutil.which, names))


def library(name: str) -> Callable[[], object]:
    return lambda: ctypes.util.find_library(name)


def has_alsa_pulse_plugin() -> bool:
    return any(any(Path("/usr").glob(f"lib*/{arch}alsa-lib/*pcm_pulse.so")) for arch in ("", "*/"))


# Debian's name for a package -> whether what it gives is there.
TO_RUN: Needs = {"libportaudio2": library("portaudio"), "espeak-ng": program("espeak-ng")}
TO_TEST: Needs = {
    "pulseaudio": program("pulseaudio"),
    "pulseaudio-utils": program("pactl"),
    "libasound2-plugins": has_alsa_pulse_plugin,
    "chromium": program("chromium", "chromium-browser"),
    "flite": program("flite"),
    "curl": program("curl"),
    "wget": program("wget"),
    "npm": program("npm"),
}
FOR_PLATFORMS: Needs = {
    "wine": program("wine"),
    "wine64": program("wine"),
    "binutils-mingw-w64-x86-64": program("x86_64-w64-mingw32-ld"),
    "webkit2gtk-driver": program("WebKitWebDriver"),
    "firefox-esr": program("firefox-esr", "firefox"),
    "xvfb": program("Xvfb"),
    "nginx-light": program("nginx", "/usr/sbin/nginx"),
    "openssl": program("openssl"),
    "qemu-user": program("qemu-aarch64"),
    "libstdc++6-arm64-cross": Path("/usr/aarch64-linux-gnu/lib/libstdc++.so.6").exists,
}
NEEDS = {"run": TO_RUN, "test": TO_RUN | TO_TEST, "platforms": TO_RUN | TO_TEST | FOR_PLATFORMS}
MODULES = {
    "run": ["narrator"],
    "test": ["pytest", "--numprocesses=2", "--dist=worksteal"],
    "platforms": ["pytest", "tests/platforms", "--verbose"],
}


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: object, quietly: bool = False) -> bool:
    errors = subprocess.DEVNULL if quietly else None
    return not subprocess.call([str(part) for part in command], stdout=errors or sys.stderr, stderr=errors)


def system_packages(needs: Needs) -> None:
    """Installs what is missing where there is apt, and names it elsewhere."""
    missing = [name for name, present in needs.items() if not present()]
    if not missing:
        return
    if shutil.which("apt-get"):
        say(f"Installing system packages with apt-get: {' '.join(missing)}")
        root = [] if os.geteuid() == 0 or not shutil.which("sudo") else ["sudo"]
        apt = [*root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        succeeds(*apt, "update")
        if succeeds(*apt, "install", "-y", "--no-install-recommends", *missing):
            return
    say(f"Install these with your system's package manager (the names are Debian's): {' '.join(missing)}")


def install(*requirements: object) -> bool:
    with_uv = [UV, "pip", "install", "--compile-bytecode", "--python", PYTHON]
    pip = with_uv if UV else [PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
    progress = [] if sys.stderr.isatty() else ["--quiet"]
    # From the project's folder, since uv splits a constraint's path at spaces.
    with contextlib.chdir(ROOT):
        return succeeds(*pip, *progress, "--constraint", LOCK.name, *requirements)


def environment_is_fit() -> bool:
    """False if its Python is gone, or is one that the lock doesn't serve."""
    in_use = Path(sys.prefix).resolve() == VENV.resolve()  # so find-python has just checked it
    return in_use or (PYTHON.exists() and succeeds(PYTHON, ROOT / "script/is_fit.py", quietly=True))


def make_environment() -> None:
    if environment_is_fit():
        with_pip = ("-c", "import pip"), ("-m", "ensurepip")
        if UV or any(succeeds(PYTHON, *each, quietly=True) for each in with_pip):
            return
    if not UV:
        system_packages({"python3-venv": lambda: importlib.util.find_spec("ensurepip")})
    maker = [UV, "venv", "--quiet", "--python", sys.executable] if UV else [sys.executable, "-m", "venv"]
    if not succeeds(*maker, "--clear", VENV):
        sys.exit(f"Could not make a virtual environment in {VENV}.")


def link_project() -> None:
    """Python 3.11 on Windows misreads the editable install's path if it isn't ASCII. A relative one is."""
    for link in VENV.glob("Lib/site-packages/*mafia_narrator.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent))


def install_base(project: Project, for_tests: bool) -> None:
    say("Installing Python packages into .venv. This happens once, and may take a few minutes.")
    make_environment()
    if not install("--editable", ".", *(project["dependency-groups"]["dev"] if for_tests else ())):
        sys.exit(
            "The Python packages could not be installed. The cause is above.\n"
            "Check the internet connection and the free space, and start again to carry on."
        )
    link_project()
    # Compiled now, so that the first launch is as quick as the rest.
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    succeeds(PYTHON, "-m", "compileall", "-q", *(ROOT / package for package in packages))


def install_neural(project: Project) -> bool:
    """The lock's markers leave out what has no wheel, so a failure is the network's or an old system's."""
    say("Installing the packages for the natural voice and for Whisper.")
    names = [re.split("[<>=]", each)[0] for each in project["project"]["optional-dependencies"]["neural"]]
    lock = LOCK.read_text(encoding="utf-8").splitlines()
    pins = {name: [line for line in lock if line.startswith(f"{name}==")] for name in names}
    if install("--only-binary", ":all:", *(pin for name in names for pin in pins[name])):
        return True
    once = [] if UV else ["--retries=0"]  # or a party with no internet would wait for each
    lacking = [name for name in names if not install("--only-binary", ":all:", *once, *pins[name])]
    if lacking:
        say(f"Going on without {', '.join(lacking)}. The cause is above, and the next start tries again.")
    return not lacking


def python_packages(for_tests: bool) -> None:
    wanted = hashlib.sha256(LOCK.read_bytes() + PROJECT.read_bytes() + bytes(ROOT)).hexdigest()
    project = tomllib.loads(PROJECT.read_text(encoding="utf-8"))

    def is_done(stamp: str) -> bool:
        return (VENV / stamp).exists() and (VENV / stamp).read_text() == wanted

    stamps = ["ready-to-test", "ready-to-run"] if for_tests else ["ready-to-run"]
    if not (is_done(stamps[0]) and environment_is_fit()):
        install_base(project, for_tests)
        for stamp in stamps:
            (VENV / stamp).write_text(wanted)
    if not is_done("has-neural") and install_neural(project):
        (VENV / "has-neural").write_text(wanted)


def main(task: str, *arguments: str) -> None:
    for_tests = task != "run"
    # The wheels for macOS and Windows bring PortAudio, and those systems have voices of their own.
    # A test whose program is still missing says so itself.
    if sys.platform == "linux":
        system_packages(NEEDS[task])
    python_packages(for_tests)
    if for_tests:
        os.chdir(ROOT)
    command = [str(PYTHON), "-P", "-m", *MODULES[task], *arguments]
    if sys.platform == "win32":
        # Ctrl-C reaches the child too, which must be left to finish.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("Stopped. Start again to carry on.")

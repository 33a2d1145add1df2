"""Changes to the system. Each is one of the system's own programs under sudo: no Python runs as root."""

import shlex
import subprocess
import tempfile
from pathlib import Path

from narrator.daemon.box.files import File
from narrator.daemon.box.machine import FOLDER
from narrator.words.language import WordedError

UNFINISHED = FOLDER / "unfinished"


def run(*command: object) -> None:
    words = ["sudo", *map(str, command)]
    if subprocess.call(words):
        raise WordedError("box.step_failed", command=shlex.join(words))


def attempt(*command: object) -> bool:
    return not subprocess.call(["sudo", *map(str, command)], stderr=subprocess.DEVNULL)


def exists(path: Path) -> bool:
    """Some of the folders are closed to the user."""
    return attempt("test", "-e", path, "-o", "-L", path)


def put(path: Path, content: File | Path) -> None:
    """Whole or not at all. Its folder must be there."""
    if isinstance(content, Path):
        run("ln", "--symbolic", "--force", "--no-target-directory", content, path)
        return
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as draft:
        draft.write(content.text)
        draft.flush()
        run("install", "-D", f"--mode={content.mode}", f"--group={content.gid}", draft.name, UNFINISHED)
    run("sync", UNFINISHED)
    run("mv", "--no-target-directory", UNFINISHED, path)

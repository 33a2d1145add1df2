"""What the narrator knows of the box that it runs on: its settings and its Wi-Fi, and how to switch off."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from narrator.words.language import WordedError

VARIABLE = "NARRATOR_BOX"  # The game's service sets it to FOLDER.
FOLDER = Path("/etc/mafia-narrator")
SETTINGS_FILE = "box.json"
WIFI_FILE = "wifi.json"  # A link to the file that wifi_keeper.py keeps up to date.

_LOGIND = "org.freedesktop.login1"
ASK_LOGIND = ("busctl", "--timeout=10", "call", _LOGIND, "/org/freedesktop/login1", f"{_LOGIND}.Manager")

_Stored = TypeVar("_Stored")


@dataclass(frozen=True)
class BoxSettings:
    """As `narrator box install` stored them. A new field needs a default."""

    wifi_name: str
    password: str
    code: str
    port: int
    country: str
    interface: str
    own_wifi_only: bool = False
    version: int = 1


@dataclass(frozen=True)
class BoxWifi:
    name: str
    password: str  # Empty unless it is the box's own.
    own: bool
    address: str  # The box's, on that network.


@dataclass(frozen=True)
class Box:
    folder: Path
    settings: BoxSettings

    def wifi(self) -> BoxWifi | None:
        """None while it is on none, as in the first minute after power-on. Quick enough to poll."""
        try:
            now = json.loads((self.folder / WIFI_FILE).read_bytes())
            return BoxWifi(now["name"], self.settings.password * now["own"], now["own"], now["address"])
        except (OSError, ValueError, LookupError, TypeError):
            return None

    def power_off(self) -> None:
        """Returns once the system has agreed, and SIGTERM follows. Raises OSError if it won't."""
        command = [*ASK_LOGIND, "PowerOff", "b", "false"]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if done.returncode:
            raise OSError(done.stderr.strip())


def read_stored(path: Path, kind: type[_Stored]) -> _Stored:
    try:
        return kind(**json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise WordedError("box.unreadable", file=str(path), cause=cause) from None


def box_in(folder: Path) -> Box:
    return Box(folder, read_stored(folder / SETTINGS_FILE, BoxSettings))


def installed_box() -> Box | None:
    """The box that this machine is, whoever asks."""
    return this_box() or (box_in(FOLDER) if (FOLDER / SETTINGS_FILE).exists() else None)


def this_box() -> Box | None:
    """None unless this process is the box's service: a game started there by hand has a terminal."""
    folder = os.environ.get(VARIABLE)
    return box_in(Path(folder)) if folder else None

"""The files that make a machine the box, from the templates in system/. Nothing here writes."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from string import Template

from narrator.daemon.box.machine import FOLDER, SETTINGS_FILE, VARIABLE, WIFI_FILE, BoxSettings
from narrator.daemon.box.probe_server import ADDRESS, EVERY_NAME
from narrator.daemon.box.wifi_keeper import HOTSPOT

KEEPER = "narrator-wifi"  # The account that may start the hotspot, and do nothing else.
SERVICES = ("narrator-wifi.service", "narrator-probes.service")
GAME_SERVICE = "narrator.service"
PROGRAMS = Path("/usr/local/lib/mafia-narrator")
LINGERING = Path("/var/lib/systemd/linger")  # A file for each user whose services start with no login.

_HERE = Path(__file__).parent
_SYSTEM_UNITS, _USER_UNITS = Path("/etc/systemd/system"), Path("/etc/systemd/user")
_NETWORK = Path("/etc/NetworkManager")
_WIFI_NOW = Path("/run/mafia-narrator") / WIFI_FILE


@dataclass(frozen=True)
class Account:
    """The user who runs the game."""

    name: str
    uid: int
    gid: int


@dataclass(frozen=True)
class File:
    """Root owns each."""

    text: str
    mode: str = "644"
    gid: int = 0


def programs() -> dict[Path, File]:
    """Copies, so that the system runs nothing that the user can change."""
    names = ("wifi_keeper.py", "probe_server.py")
    return {PROGRAMS / name: File((_HERE / name).read_text("utf-8")) for name in names}


def box_files(
    settings: BoxSettings, user: Account, game: Sequence[str], environment: Mapping[str, str]
) -> dict[Path, File | Path]:
    """A Path is the target of a link. What starts a service is last."""
    variables = {VARIABLE: str(FOLDER), **environment}
    values = asdict(settings) | {
        "programs": PROGRAMS,
        "keeper": KEEPER,
        "wifi_file": _WIFI_NOW,
        "own_only": "own" * settings.own_wifi_only,
        "uid": user.uid,
        "user_in_quotes": json.dumps(user.name),
        "game": " ".join(_for_systemd(word).replace("$", "$$") for word in game),
        "environment": " ".join(_for_systemd(f"{name}={value}") for name, value in variables.items()),
        "hotspot": HOTSPOT,
        "name_in_bytes": "".join(f"{byte};" for byte in settings.wifi_name.encode()),
        "password": settings.password.replace("\\", "\\\\").replace(" ", "\\s"),
        "address": ADDRESS,
        "every_name": EVERY_NAME,
    }

    def filled(path: Path, mode: str = "644") -> dict[Path, File]:
        template = Template((_HERE / "system" / path.name).read_text("utf-8"))
        return {path: File(template.substitute(values), mode)}

    return {
        FOLDER / SETTINGS_FILE: File(json.dumps(asdict(settings), indent=2), "640", user.gid),
        FOLDER / WIFI_FILE: _WIFI_NOW,
        **programs(),
        **filled(_NETWORK / "system-connections/mafia-narrator.nmconnection", "600"),
        **filled(_NETWORK / "dnsmasq-shared.d/mafia-narrator.conf"),
        **filled(Path("/etc/polkit-1/rules.d/50-mafia-narrator.rules")),
        **filled(_SYSTEM_UNITS / SERVICES[0]),
        **filled(_SYSTEM_UNITS / SERVICES[1]),
        **filled(_USER_UNITS / f"{GAME_SERVICE}.d/box.conf"),
        **filled(_USER_UNITS / GAME_SERVICE),
        **{_SYSTEM_UNITS / "multi-user.target.wants" / name: _SYSTEM_UNITS / name for name in SERVICES},
        _USER_UNITS / "default.target.wants" / GAME_SERVICE: _USER_UNITS / GAME_SERVICE,
        LINGERING / user.name: File(""),
    }


def _for_systemd(word: str) -> str:
    """It reads JSON's escapes in quotes."""
    return json.dumps(word, ensure_ascii=False).replace("%", "%%")

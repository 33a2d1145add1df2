"""Whether each part of the box is in place and running."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from narrator.daemon.box.files import GAME_SERVICE, LINGERING, SERVICES, programs
from narrator.daemon.box.machine import ASK_LOGIND, Box
from narrator.daemon.box.probe_server import EVERY_NAME
from narrator.daemon.checkup.result import CheckResult, Mark


def check_box(box: Box) -> Iterator[CheckResult]:
    settings, user = box.settings, _output("id", "--user", "--name")
    whole = (LINGERING / user).exists() and "audio" in _output("id", "--groups", "--name", user).split()
    current = all(path.exists() and path.read_text("utf-8") == new.text for path, new in programs().items())
    yield Mark.ok.saying("box.starts") if whole and current else Mark.fail.saying("box.unfinished")
    for service in SERVICES:
        if _output("systemctl", "is-active", service) != "active":
            yield Mark.fail.saying("box.stopped", service=service)
    yield from _check_wifi(box)
    if _status("127.0.0.1", settings.port, f"/api/qr?code={settings.code}") == 200:
        yield Mark.ok.saying("box.game_running", port=str(settings.port), code=settings.code)
    else:
        yield Mark.fail.saying("box.game_stopped", port=str(settings.port), service=GAME_SERVICE)
    may_power_off = _output(*ASK_LOGIND, "CanPowerOff") == 's "yes"'
    yield Mark.ok.saying("box.may_power_off") if may_power_off else Mark.fail.saying("box.may_not_power_off")


def _check_wifi(box: Box) -> Iterator[CheckResult]:
    radio = box.settings.interface
    fields = "GENERAL.STATE,WIFI-PROPERTIES.AP"
    state, _, can_host = _output("nmcli", "--get-values", fields, "device", "show", radio).partition("\n")
    if not state or "unmanaged" in state:
        yield Mark.fail.saying("box.unmanaged", interface=radio)
    elif can_host == "no":
        yield Mark.fail.saying("box.cannot_host", interface=radio)
    if not (wifi := box.wifi()):
        yield Mark.fail.saying("box.on_no_wifi")
        return
    yield Mark.ok.saying("box.on_own" if wifi.own else "box.on_known", name=wifi.name, address=wifi.address)
    if wifi.own and _status(EVERY_NAME, 80, "/generate_204") != 204:
        yield Mark.fail.saying("box.no_probes")


def _output(*command: str) -> str:
    with suppress(OSError):
        english = os.environ | {"LC_ALL": "C.UTF-8"}
        return subprocess.run(command, capture_output=True, encoding="utf-8", env=english).stdout.strip()
    return ""


def _status(host: str, port: int, path: str) -> int | None:
    with suppress(OSError, HTTPException), closing(HTTPConnection(host, port, timeout=10)) as connection:
        connection.request("GET", path)
        return connection.getresponse().status
    return None

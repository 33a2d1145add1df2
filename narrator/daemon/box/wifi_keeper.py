"""Keeps the box on a Wi-Fi: one that NetworkManager knows, or else its own. Writes down which.

The system runs a root-owned copy of this file with its own Python, so it uses the standard library alone.
Arguments: the radio's interface, the file to write, and "own" if known networks are not to be joined.
"""

import json
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

HOTSPOT = "6d616669-612d-4e61-b272-61746f722d31"  # The UUID of its profile.

POLL_SECONDS = 2.0
SETTLED_POLL_SECONDS = 10.0  # Each look starts nmcli twice, and the voice needs the processor.
SEARCH_SECONDS = 30.0  # For NetworkManager to find a known network,
JOIN_SECONDS = 90.0  # and to get onto one that it has found.
# The radio can't look for networks while it is a hotspot. So an empty one is dropped to look: soon if no
# phone has come, as when the router was slower to start than the box, and otherwise only after a long break.
UNUSED_SECONDS = 180.0
DESERTED_SECONDS = 3600.0


@dataclass(frozen=True)
class Link:
    profile: str
    address: str  # Empty while it is connecting.


def _output(*command: str) -> str:
    return subprocess.check_output(command, encoding="utf-8", errors="replace", timeout=120)


def _fields(names: str, *subject: str) -> list[str]:
    return _output("nmcli", "--escape=no", "--get-values", names, *subject).split("\n")[:-1]


class Radio:
    """Each method may raise OSError or SubprocessError."""

    def __init__(self, interface: str) -> None:
        self._interface = interface

    def link(self) -> Link | None:
        for line in _fields("UUID,STATE,DEVICE", "connection", "show", "--active"):
            profile, state, device = line.split(":", 2)
            if device == self._interface and state in ("activating", "activated"):
                addresses = "".join(_fields("IP4.ADDRESS", "device", "show", device))
                return Link(profile, addresses.partition("/")[0] if state == "activated" else "")
        return None

    def name_of(self, profile: str) -> str:
        names = _fields("connection.id,802-11-wireless.ssid", "connection", "show", "uuid", profile)
        return next(filter(None, reversed(names)), "")

    def knows_a_network(self) -> bool:
        kind = "".join(_fields("connection.type", "connection", "show", "uuid", HOTSPOT))
        return f"{kind}:yes" in _fields("TYPE,AUTOCONNECT", "connection", "show")

    def has_phones(self) -> bool:
        return bool(_output("iw", "dev", self._interface, "station", "dump").strip())

    def set_hotspot(self, on: bool) -> None:
        _output("nmcli", "--wait=60", "connection", "up" if on else "down", "uuid", HOTSPOT)


class Keeper:
    def __init__(self, radio: Radio, own_only: bool) -> None:
        self._radio, self._own_only = radio, own_only
        self._lost_at: float | None = None  # Since when it has been on no network.
        self._leave_at: float | None = None  # When the hotspot is dropped, unless a phone comes.

    def step(self, now: float) -> Link | None:
        """Returns the link that phones can use."""
        link = self._radio.link()
        if link and link.address and (link.profile == HOTSPOT or not self._own_only):
            self._lost_at = None
            return None if link.profile == HOTSPOT and self._left_hotspot(now) else link
        self._leave_at = None
        self._lost_at = now if self._lost_at is None else self._lost_at
        patience = JOIN_SECONDS if link else SEARCH_SECONDS
        if now - self._lost_at >= patience or not self._may_join():
            self._radio.set_hotspot(True)
        return None

    def _may_join(self) -> bool:
        return not self._own_only and self._radio.knows_a_network()

    def _left_hotspot(self, now: float) -> bool:
        if self._may_have_phones():
            self._leave_at = now + DESERTED_SECONDS
        elif self._leave_at is None:
            self._leave_at = now + UNUSED_SECONDS
        elif now >= self._leave_at and self._may_join():
            self._radio.set_hotspot(False)
            return True
        return False

    def _may_have_phones(self) -> bool:
        try:
            return self._radio.has_phones()
        except (OSError, subprocess.SubprocessError):
            return True


def main(interface: str, file: str, own_only: str = "") -> None:
    radio, path = Radio(interface), Path(file)
    keeper, written = Keeper(radio, own_only == "own"), None
    while True:
        try:
            if (link := keeper.step(time.monotonic())) != written:
                wifi = link and {
                    "name": radio.name_of(link.profile),
                    "own": link.profile == HOTSPOT,
                    "address": link.address,
                }
                path.with_suffix(".new").write_text(json.dumps(wifi))
                path.with_suffix(".new").replace(path)
                written = link
        except (OSError, subprocess.SubprocessError) as error:  # NetworkManager may still be starting.
            print(error, file=sys.stderr, flush=True)
        time.sleep(SETTLED_POLL_SECONDS if written else POLL_SECONDS)


if __name__ == "__main__":
    main(*sys.argv[1:])

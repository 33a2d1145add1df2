"""A box's folder, for a daemon or a `Box` that must never reach this machine's own services."""

import json
import os
from dataclasses import asdict, replace

from narrator.daemon.box.machine import SETTINGS_FILE, VARIABLE, WIFI_FILE, BoxSettings

SETTINGS = BoxSettings("Mafia", "tomato-soup", "BQXZ", 8642, "GB", "wlan0")


class PretendBox:
    def __init__(self, folder, **changes):
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        (folder / SETTINGS_FILE).write_text(json.dumps(asdict(replace(SETTINGS, **changes))))
        self._busctl(f'echo "$@" >> "{folder}/asked"')
        self.environment = {VARIABLE: str(folder), "PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}

    def join(self, name="Mafia", own=True, address="10.42.0.1"):
        (self.folder / WIFI_FILE).write_text(json.dumps({"name": name, "own": own, "address": address}))

    def leave(self):
        (self.folder / WIFI_FILE).write_text("null")

    def refuse_power_off(self):
        self._busctl("echo 'Call failed: Access denied' >&2; exit 1")

    @property
    def powered_off(self):
        return (self.folder / "asked").exists()

    def _busctl(self, script):
        (self.folder / "busctl").write_text(f"#!/bin/sh\n{script}\n")
        (self.folder / "busctl").chmod(0o755)

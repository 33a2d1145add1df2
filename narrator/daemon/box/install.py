"""Makes this machine the box, and undoes that. Each change is written down before it is made, so an install
that stopped half way can be run again or undone."""

import json
import os
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path

from narrator.daemon.box import as_root
from narrator.daemon.box.files import GAME_SERVICE, KEEPER, LINGERING, SERVICES, Account, File
from narrator.daemon.box.machine import FOLDER, read_stored
from narrator.words.language import WordedError

PACKAGES = (
    *("network-manager", "wpasupplicant", "dnsmasq-base", "iw", "wireless-regdb", "avahi-daemon"),
    *("polkitd", "python3", "dbus-user-session"),
)
SOUND_SERVER = ("pipewire-alsa", "wireplumber")  # It picks a USB speaker, and follows one that is replugged.
_RECORD = FOLDER / "changes.json"


@dataclass
class Changes:
    """What was not there before the first install."""

    user: str
    packages: list[str] = field(default_factory=list)
    folders: list[str] = field(default_factory=list)  # A parent is before its children.
    files: list[str] = field(default_factory=list)
    added_keeper: bool = False
    joined_audio: bool = False  # With nobody logged in, only that group may use the sound card.

    def save(self) -> None:
        as_root.put(_RECORD, File(json.dumps(asdict(self), indent=2)))


def changes_so_far() -> Changes | None:
    return read_stored(_RECORD, Changes) if _RECORD.exists() else None


def this_user() -> Account:
    """Refuses a machine or a user that can't have a box."""
    if not all(map(shutil.which, ("apt-get", "systemctl"))):
        raise WordedError("box.not_debian")
    if os.geteuid() == 0 or not shutil.which("sudo"):
        raise WordedError("box.needs_sudo")
    user = Account(_words("id", "--user", "--name")[0], os.geteuid(), os.getegid())
    if (changes := changes_so_far()) and changes.user != user.name:
        raise WordedError("box.other_user", user=changes.user)
    return user


def missing_packages() -> list[str]:
    listed = _words("dpkg-query", "--show", "--showformat=${Package}=${db:Status-Status} ")
    wanted = PACKAGES if "pulseaudio=installed" in listed else PACKAGES + SOUND_SERVER
    return [name for name in wanted if f"{name}=installed" not in listed]


def install(user: Account, files: Mapping[Path, File | Path]) -> None:
    as_root.run("true")  # Asks for the password. Later, a refusal would read as a file that isn't there.
    changes = changes_so_far() or Changes(user.name)
    new = [path for path in files if str(path) not in changes.files]
    if taken := [path for path in new if path.parent != LINGERING and as_root.exists(path)]:
        raise WordedError("box.in_the_way", file=str(taken[0]))
    if packages := missing_packages():
        changes.packages = sorted({*changes.packages, *packages})
        changes.save()
        as_root.attempt("apt-get", "update", "-qq")
        apt = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "--yes")
        as_root.run(*apt, "--no-install-recommends", "--no-remove", *packages)

    parents = sorted({parent for path in files for parent in path.parents} - {FOLDER})
    folders = [str(each) for each in parents if not as_root.exists(each)]
    add_keeper, join_audio = not _groups_of(KEEPER), "audio" not in _groups_of(user.name)
    changes.folders = sorted({*changes.folders, *folders})
    changes.files += [str(path) for path in new if not as_root.exists(path)]
    changes.added_keeper |= add_keeper
    changes.joined_audio |= join_audio
    changes.save()

    if add_keeper:
        as_root.run(
            "useradd", "--system", "--user-group", "--home=/nonexistent", "--shell=/bin/false", KEEPER
        )
    if join_audio:
        as_root.run("gpasswd", "--add", user.name, "audio")
    for folder in folders:
        as_root.run("mkdir", "--mode=755", folder)
    for path, content in files.items():
        if str(path) in changes.files:
            as_root.put(path, content)
    as_root.run("sync")


def remove(changes: Changes) -> None:
    as_root.run("true")
    subprocess.call(["systemctl", "--user", "stop", GAME_SERVICE], stderr=subprocess.DEVNULL)
    as_root.attempt("systemctl", "stop", *SERVICES)
    as_root.run("rm", "--force", "--", *changes.files)
    for folder in reversed(changes.folders):
        as_root.attempt("rmdir", folder)  # One that has gained other files stays.
    if changes.added_keeper and _groups_of(KEEPER):
        as_root.run("userdel", KEEPER)
    if changes.joined_audio and "audio" in _groups_of(changes.user):
        as_root.run("gpasswd", "--delete", changes.user, "audio")
    as_root.run("rm", "--force", as_root.UNFINISHED, _RECORD)
    as_root.attempt("rmdir", FOLDER)
    subprocess.call(["systemctl", "--user", "daemon-reload"], stderr=subprocess.DEVNULL)
    as_root.attempt("systemctl", "daemon-reload")
    as_root.run("sync")
    as_root.attempt("nmcli", "connection", "reload")  # Last: it ends the hotspot, and any login through it.


def _groups_of(user: str) -> list[str]:
    """There are none if there is no such user."""
    return _words("id", "--groups", "--name", user)


def _words(*command: str) -> list[str]:
    return subprocess.run(command, capture_output=True, text=True).stdout.split()

"""A throwaway copy of this machine, with its own files, processes, network and D-Bus. Nothing leaves it."""

import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

from script.targets import ROOT
from tests.platforms.downloads import KEPT

USER = "ana"
_ENVIRONMENT = {
    "PATH": "/usr/local/bin:/usr/sbin:/usr/bin",
    "LANG": "C.UTF-8",
    "NARRATOR_OFFLINE": "1",
    "PYTHONPATH": str(ROOT),
}
_APT = ("apt-get", "install", "-qq", "--no-upgrade", "--no-install-recommends")
_START = """set -e
mount -t tmpfs none "$0"; cd "$0"; mkdir changes work root
mount -t overlay none -o lowerdir=/,upperdir=changes,workdir=work root
mount -t proc none root/proc; mount -t sysfs -o ro none root/sys
mount -t tmpfs -o mode=755 none root/run; mount -t tmpfs -o mode=755 none root/dev
for each in null zero random urandom; do cp -a /dev/$each root/dev/; done
ln -s /proc/self/fd root/dev/fd; mkdir -m 1777 root/dev/shm root/run/test
for each in "$@"; do mkdir -p "root$each"; mount --bind -o ro "$each" "root$each"; done
cd root; pivot_root . mnt; umount -l /mnt
echo ready; while sleep 1; do :; done
"""


class OwnRoot:
    def __init__(self, folder, packages):
        """`packages` are downloaded for apt, which can then install them inside with no network."""
        assert os.geteuid() == 0, "The box's checks make namespaces and accounts, so they need root."
        debs = KEPT / "debs"
        (debs / "partial").mkdir(parents=True, exist_ok=True)
        subprocess.run([*_APT, "--download-only", f"-oDir::Cache::archives={debs}", *packages], check=True)
        shared = [ROOT, Path(sys.prefix), Path(sys.base_prefix), debs]
        shared = [each for each in shared if each != Path("/usr")]
        spaces = ("--mount", "--net", "--pid", "--uts", "--ipc", "--kill-child")
        command = ["unshare", *spaces, "sh", "-c", _START, folder, *shared]
        self._holder = subprocess.Popen(command, stdout=subprocess.PIPE)
        self._running = []
        try:
            self._furnish(shared, debs)
        except BaseException:
            self.close()
            raise

    def _furnish(self, shared, debs):
        assert self._holder.stdout.readline() == b"ready\n"
        pid = self._holder.pid
        self._first = Path(f"/proc/{pid}/task/{pid}/children").read_text().strip()
        above = {str(up) for each in shared for up in each.parents if not any(map(up.is_relative_to, shared))}
        self.sh(f"""
            chmod o+rx {shlex.join(above)}; hostname box; ip link set lo up
            echo '127.0.0.1 localhost box' > /etc/hosts
            printf '#!/bin/sh\\nexit 101\\n' > /usr/sbin/policy-rc.d; chmod +x /usr/sbin/policy-rc.d
            rm -f /etc/apt/apt.conf.d/docker-clean /var/lib/man-db/auto-update
            cp {shlex.quote(str(debs))}/*.deb /var/cache/apt/archives
            useradd --create-home {USER}
            echo 'Acquire::Retries "0"; Dpkg::Use-Pty "0";' > /etc/apt/apt.conf.d/99offline
        """)

    def close(self):
        self._holder.kill()  # Everything inside ends with it.
        for process in (self._holder, *self._running):
            process.communicate()

    def install(self, *packages):
        self.sh(f"DEBIAN_FRONTEND=noninteractive {shlex.join([*_APT, '--no-download', *packages])}")

    def _command(self, script, user):
        enter = ["nsenter", f"--target={self._first}", "--mount", "--net", "--pid", "--uts", "--ipc"]
        become = ["setpriv", f"--reuid={user}", f"--regid={user}", "--init-groups"] if user else []
        home = {"HOME": f"/home/{user}"} if user == USER else {}
        variables = [f"{name}={value}" for name, value in (_ENVIRONMENT | home).items()]
        return [*enter, *become, "env", "-i", *variables, "sh", "-ec", "cd; " * bool(home) + script]

    def run(self, script, user=None, given=""):
        """Errors are in `stdout` too."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.run(self._command(script, user), input=given, encoding="utf-8", **pipes)

    def sh(self, script, user=None, given=""):
        done = self.run(script, user, given)
        assert done.returncode == 0, done.stdout
        return done.stdout

    def start(self, name, script, user=None):
        """In the background, until `stop`. It prints to /run/test/NAME.log."""
        whole = f"echo $$ > /run/test/{name}.pid; exec >/run/test/{name}.log 2>&1; exec {script}"
        self._running.append(subprocess.Popen(self._command(whole, user), stdin=subprocess.DEVNULL))

    def stop(self, name):
        self.sh(f"pid=$(cat /run/test/{name}.pid); kill $pid; while [ -e /proc/$pid ]; do sleep 0.1; done")

    def until(self, script, expected="", user=None):
        """Waits for it to succeed and print that."""
        deadline = time.monotonic() + 45
        while (done := self.run(script, user)).returncode or expected not in done.stdout:
            assert time.monotonic() < deadline, done.stdout + self.run("tail -n 25 /run/test/*.log").stdout
            time.sleep(0.3)
        return done.stdout

"""Finds the child processes that the code under test has started."""

from contextlib import suppress

import psutil


def workers(module, parent=None):
    found = []
    for child in psutil.Process(parent).children():
        with suppress(psutil.Error):
            found += [child] if module in " ".join(child.cmdline()) else []
    return found


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True

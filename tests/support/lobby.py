"""A table whose odds come from the real worker process."""

import queue
from contextlib import suppress

import psutil

from narrator.daemon.odds import Odds
from tests.support.daemon import PATIENCE
from tests.support.table import Table


class Lobby(Table):
    def __init__(self, *arguments, **changes):
        super().__init__(*arguments, **changes)
        self.posted = queue.SimpleQueue()
        self.odds = Odds(self.show, self.posted.put)
        self.show.on_change = self.odds.follow
        self.odds.follow()

    def take_next_result(self):
        work = self.posted.get(timeout=PATIENCE)
        with self.show.transaction():
            work()

    def next_odds(self):
        while self.public["setup"]["odds"] is None:
            self.take_next_result()
        return self.public["setup"]["odds"]

    def change(self, key, value):
        self.send("Ana", type="setup", key=key, value=value)


def workers():
    found = []
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            found += [child] * ("narrator.daemon.odds_worker" in child.cmdline())
    return found

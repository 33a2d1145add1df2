"""How strong and how quick the computer players are: `python -m tests.benchmarks.bots`."""

import json
import os
import resource
import subprocess
import sys
import time

from narrator.game.events import Verdict
from tests.support.arena import played, rules_for
from tests.support.lobby import Lobby, workers

GAMES = 2000
SEED = 2027  # the levels were tuned on other games
PAIRINGS = [("normal", "normal"), ("easy", "normal"), ("sharp", "normal"), ("random", "normal")]
PAIRINGS += [(mafia, town) for town, mafia in PAIRINGS[1:]]


def processor_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def strength():
    for town, mafia in PAIRINGS:
        line = (
            f"simulate --json --rules town-square --games {GAMES} --seed {SEED} --town {town} --mafia {mafia}"
        )
        began, used = time.monotonic(), processor_seconds()
        done = subprocess.run(
            [sys.executable, "-m", "narrator", *line.split()], capture_output=True, check=True
        )
        wins = json.loads(done.stdout)["results"]
        print(
            f"{town:>6} town {wins['town'] / GAMES:.1%}, {mafia:>6} mafia {wins['mafia'] / GAMES:.1%};",
            f"{GAMES / (time.monotonic() - began):.0f} games a second,",
            f"{GAMES / (processor_seconds() - used):.0f} a second of processor time",
            flush=True,
        )


def lone_person():
    """The stand-in never speaks, as a person can't be heard."""
    for preset in ("town-square", "classic"):
        games = played(rules_for(preset, 8), 500, humans=[0])
        verdicts = [next(event for event in game.state.log if isinstance(event, Verdict)) for game in games]
        share = sum(each.seat == 0 for each in verdicts) / sum(each.seat is not None for each in verdicts)
        print(f"{preset}: the only person takes {share:.1%} of day one's verdicts")


def lobby_odds():
    for seats in (8, 24):
        lobby = Lobby(seats, "classic", gang_members=seats)  # can't be dealt, so the worker starts cold
        for members in (seats // 4, seats // 4 - 1):
            began = time.monotonic()
            lobby.change("gang_members", members)
            note = lobby.next_odds()["note"]
            print(f"{seats} seats: odds in {time.monotonic() - began:.2f} s. {note}")
        print(f"  the worker holds {workers()[0].memory_info().rss / 2**20:.0f} MB")
        began = time.perf_counter()
        for _ in range(1000):
            lobby.odds.follow()
        print(f"  following an unchanged lobby takes {(time.perf_counter() - began) * 1000:.0f} µs")
        lobby.odds.close()


if __name__ == "__main__":
    for part in (lobby_odds, lone_person, strength):
        print(f"load average {os.getloadavg()[0]:.1f}")
        part()

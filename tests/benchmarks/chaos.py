"""A long run of the chaos test: `python -m tests.benchmarks.chaos [KILLS] [SEED]`."""

import asyncio
import sys
import tempfile

from tests.support import chaos


def main(kills=200, seed=2):
    with tempfile.TemporaryDirectory() as folder:
        acknowledged, games = asyncio.run(chaos.run(folder, kills, seed))
    print(f"{kills} kills over {games} games of 24 phones: {acknowledged} acknowledged picks, none lost")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

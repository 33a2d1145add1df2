"""Many games at each of several sizes of table, on all the machine's cores."""

import math
import multiprocessing
import signal
from collections import Counter, deque
from collections.abc import Generator, Sequence
from functools import partial
from itertools import product, starmap
from multiprocessing.pool import AsyncResult

from narrator.arena.game import result_of
from narrator.game.events import Result
from narrator.game.setup import Setup

USUAL_MARGIN = 5
_ENOUGH_FOR_ANY_ODDS = 320  # games, for that margin
_GAMES_A_BATCH = 5


class Survey:
    """With no number of `games`, a size is played until it has the usual margin. The seed decides it all."""

    def __init__(self, setup: Setup, sizes: Sequence[int], games: int | None, seed: int) -> None:
        self._setup, self._seed, self._stops_early = setup, seed, games is None
        self._games = games or _ENOUGH_FOR_ANY_ODDS
        self.tallies = {seats: Counter[Result]() for seats in sizes}

    @property
    def played(self) -> int:
        return sum(tally.total() for tally in self.tallies.values())

    @property
    def wanted(self) -> int:
        """The most games that it may take in all."""
        return self.played + sum(map(self.games_left, self.tallies))

    def games_left(self, seats: int) -> int:
        exact_enough = self._stops_early and self.margin(seats) <= USUAL_MARGIN
        return 0 if exact_enough else self._games - self.tallies[seats].total()

    def margin(self, seats: int) -> int:
        """In points either way at 95% confidence, by Agresti and Coull's rule, for the least sure share."""
        games = self.tallies[seats].total() + 4
        shares = [(wins + 2) / games for wins in self.tallies[seats].values()] or [0.5]
        return round(196 * math.sqrt(max(share * (1 - share) for share in shares) / games))

    def play(self, evenly: bool) -> Generator[int, None, None]:
        """Yields how many have been played. `evenly` goes round the sizes, or else they end in order."""
        starts = range(0, self._games, _GAMES_A_BATCH)
        round_the_sizes = ((seats, start) for start in starts for seats in self.tallies)
        batches = round_the_sizes if evenly else product(self.tallies, starts)
        workers = min(multiprocessing.cpu_count(), max(1, len(starts) * len(self.tallies)))
        play = partial(_play, self._setup, self._seed)
        under_way: deque[tuple[int, AsyncResult[Counter[Result]]]] = deque()
        # Ctrl-C reaches the workers too. They leave it to this process, which then stops them.
        ignore_ctrl_c = signal.signal, (signal.SIGINT, signal.SIG_IGN)
        with multiprocessing.get_context("spawn").Pool(workers, *ignore_ctrl_c) as pool:
            for seats, start in batches:
                if self.games_left(seats):
                    numbers = range(self._games)[start : start + _GAMES_A_BATCH]
                    under_way.append((seats, pool.apply_async(play, (seats, numbers))))
                if len(under_way) > 4 * workers:
                    yield self._count(*under_way.popleft())
            yield from starmap(self._count, under_way)

    def _count(self, seats: int, batch: AsyncResult[Counter[Result]]) -> int:
        if self.games_left(seats):  # or else how many were under way would change the figures
            self.tallies[seats] += batch.get()
        return self.played


def _play(setup: Setup, seed: int, seats: int, numbers: range) -> Counter[Result]:
    rules = setup.rules(seats)
    return Counter(result_of(rules, seed, number) for number in numbers)

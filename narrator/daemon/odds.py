"""Keeps the lobby's odds up to date, from games that another process plays."""

import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

from narrator.arena.odds import Estimate, with_more_gang
from narrator.game.rules import Rules
from narrator.game.setup import Setup
from narrator.show.reports import Simulated
from narrator.show.show import Show
from narrator.snapshot.public import Forecast
from voice_models.supervisor import Abandoned, Supervisor
from voice_models.worker import WorkerError

_PATIENCE_SECONDS = 60

SetupAndSeats = tuple[Setup, int]
Post = Callable[[Callable[[], None]], None]


class _Question(NamedTuple):
    number: int
    setup: Setup
    seats: int


class _Simulator:
    """Answers one question at a time. Its process runs only while there is one."""

    def __init__(self, post: Post, publish: Callable[[_Question, Estimate], None]) -> None:
        self._post, self._publish = post, publish
        self._table: SetupAndSeats | None = None
        self._asked = 0
        self._questions: queue.SimpleQueue[_Question | Literal["rest", "close"]] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._fetch_all, name="odds", daemon=True)
        self._thread.start()

    def ask(self, table: SetupAndSeats | None) -> None:
        if table == self._table:
            return
        self._table, self._asked = table, self._asked + 1
        self._questions.put(_Question(self._asked, *table) if table and Setup.can_deal(*table) else "rest")

    def close(self) -> None:
        self._questions.put("close")
        self._thread.join(5)

    def _fetch_all(self) -> None:
        """Has the worker to itself, so that the event loop never waits for a process."""
        worker = Supervisor("narrator.daemon.odds_worker")
        while (question := self._questions.get()) != "close":
            if isinstance(question, _Question):
                self._fetch(worker, question)
            else:
                worker.stop()
        worker.stop()

    def _fetch(self, worker: Supervisor, question: _Question) -> None:
        """Goes on until the answer is final or there is a newer question."""
        wanted = self._questions.empty
        while wanted():
            with suppress(WorkerError, Abandoned):
                worker.start(wanted)
                worker.send(tuple(question))
                while True:
                    number, estimate = worker.receive(_PATIENCE_SECONDS, wanted)
                    if number == question.number:
                        self._post(partial(self._answer, question, estimate))
                        if estimate.final:
                            return

    def _answer(self, question: _Question, estimate: Estimate) -> None:
        if question.number == self._asked:
            self._publish(question, estimate)


class Odds:
    """`post` runs a function in a transaction of the show, and must be safe from any thread."""

    def __init__(self, show: Show, post: Post) -> None:
        self._evening, self._workshop, self._reports = show.evening, show.workshop, show.reports
        self._room = show.guests.room
        self._last_played: Rules | None = None
        self._next_game = _Simulator(post, partial(self._publish, "next_game"))
        self._draft = _Simulator(post, partial(self._publish, "draft"))

    def follow(self) -> None:
        """Call it after every change."""
        evening, table = self._evening, None
        if match := evening.match:
            self._last_played = match.rules
        if evening.at_leisure and evening.mode.permits("set_up"):
            table = (evening.next_setup(), len(evening.next_players()))
        self._next_game.ask(table)
        self._draft.ask(table and self._workshop.trial())

    def close(self) -> None:
        self._next_game.close()
        self._draft.close()

    def _publish(self, of: Simulated, question: _Question, estimate: Estimate) -> None:
        wins = {str(result): count for result, count in estimate.results.items()}
        advice = self._advice(question, estimate) if of == "next_game" else None
        self._reports.set_forecast(of, Forecast(question.setup, question.seats, wins, advice))

    def _advice(self, question: _Question, estimate: Estimate) -> str | None:
        """How this table has really fared comes before what computers make of it."""
        more = self._run_of_wins(question.setup.rules(question.seats))
        if more and with_more_gang(question.setup, question.seats, more):
            return "odds.town_keeps_winning" if more > 0 else "odds.gang_keeps_winning"
        if estimate.fairer:
            return "odds.fairer_with_more" if estimate.fairer > 0 else "odds.fairer_with_fewer"
        return None

    def _run_of_wins(self, rules: Rules) -> int:
        """How many gang members to add, by the last two games."""
        last_two, played = self._room.results[-2:], self._last_played or rules
        if len(last_two) < 2 or rules.spare_cards or played.spare_cards:
            return 0
        # Advice that the host has taken is not given again.
        change = rules.gang_members - played.gang_members
        if change >= 0 and all(result == "mafia" for result, _ in last_two):
            return -1
        if change <= 0 and all((result, day) == ("town", 1) for result, day in last_two):
            return 1
        return 0

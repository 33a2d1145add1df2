"""Whether this machine renders a neural voice fast enough. It is measured once, and kept in the cache."""

import json
import os
import platform
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from voice_models.speaking.neural_worker import THREADS

# Seconds of work for a second of sound. Beyond Kokoro's limit an answer is late, however short its first
# piece. Piper has only a robot's voice behind it, so it stays until it would fall behind its own speech.
MOST_EFFORT = {"kokoro": 0.33, "piper": 1.0}
TRIAL_TEXT = "Night falls on the little town."

_HOPELESS = 3  # Times the limit. No other work could account for it.
_TRIES = 3
_GAIN_FROM_A_THREAD = 0.4  # Against the first one.
_BUSY = 1.3  # The machine had other work if the clock ran this much longer than the work should have taken.
_MUCH_BETTER = 0.9
_HOUR = 3600.0
_MONTH = 30 * 24 * _HOUR


@dataclass(frozen=True)
class Trial:
    effort: float
    machine: str
    # A failure is tried again: soon if the machine was busy, and later anyway, since it may have been hot.
    retry_at: float
    engine: str = "kokoro"

    @property
    def passed(self) -> bool:
        return self.effort <= MOST_EFFORT[self.engine]


def _machine() -> str:
    return f"{platform.node()} {platform.machine()} {os.cpu_count()}"


def _seconds_alone(processor_seconds: float) -> float:
    """How long the work would take on a machine with nothing else to do."""
    return processor_seconds / (1 + _GAIN_FROM_A_THREAD * (THREADS - 1))


class SpeedRecord:
    def __init__(self, cache_folder: Path, engine: str = "kokoro") -> None:
        self._path, self._engine = cache_folder / f"{engine}-speed.json", engine

    def recall(self) -> Trial | None:
        """None if a trial is due."""
        try:
            trial = Trial(**json.loads(self._path.read_bytes()))
            holds = trial.effort > 0 and (trial.passed or 0 < trial.retry_at - time.time() <= _MONTH)
        except (OSError, ValueError, TypeError, KeyError):
            return None
        return trial if holds and trial.machine == _machine() else None

    def forget_failure(self) -> None:
        if (trial := self.recall()) and not trial.passed:
            with suppress(OSError):
                self._path.unlink()

    def measure(self, render: Callable[[], tuple[float, float]], good_enough: float = 0.0) -> Trial:
        """`render` gives the seconds of sound that it made, and the processor seconds that it took.

        Processor time hardly changes with other work, such as the listener's loading. The best try counts.
        """
        tries: list[tuple[float, bool]] = []
        hopeless = _HOPELESS * MOST_EFFORT[self._engine]
        while len(tries) < _TRIES:
            began = time.perf_counter()
            sound, processor = render()
            clock, alone = time.perf_counter() - began, _seconds_alone(processor)
            tries.append((min(clock, alone) / sound, clock > _BUSY * alone))
            if not good_enough < tries[-1][0] <= hopeless:  # Each try keeps the room waiting.
                break
        effort, busy = min(tries)
        rest = _HOUR if busy and effort <= hopeless else _MONTH
        return self._keep(Trial(round(effort, 3), _machine(), time.time() + rest, self._engine))

    def improve(self, sound: float, processor: float) -> None:
        """A piece that was rendered in a game corrects a trial that fell in a bad moment."""
        trial = self.recall() if sound else None
        if trial and (effort := _seconds_alone(processor) / sound) < _MUCH_BETTER * trial.effort:
            self._keep(replace(trial, effort=round(effort, 3)))

    def _keep(self, trial: Trial) -> Trial:
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.write_text(json.dumps(asdict(trial)), encoding="utf-8")
        return trial

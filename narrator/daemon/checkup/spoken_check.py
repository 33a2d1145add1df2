"""Speaks each command into a recogniser, to test a model on the machine where it will run."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soxr

from voice_models.downloads import cache_folder, find_model
from voice_models.hearing.config import RATE, EarsConfig
from voice_models.hearing.events import Heard
from voice_models.hearing.files import listen
from voice_models.hearing.listener import Listener
from voice_models.hearing.recogniser import Recogniser
from voice_models.hearing.tape import Audio
from voice_models.understanding.understander import Understander

Synthesise = Callable[[str], tuple[Audio, int]]  # Text to mono samples and their rate.

_FORMAT = 1


@dataclass(frozen=True)
class CommandCheck:
    command: str
    said: str
    heard: str | None

    @property
    def right(self) -> bool:
        return self.heard == self.command


def spoken_check(
    config: EarsConfig, recogniser: Recogniser, understander: Understander, synthesise: Synthesise
) -> list[CommandCheck]:
    results = []
    hiss = np.random.default_rng(0).normal(0, 3e-4, RATE // 2).astype(np.float32)
    for command, forms in config.grammar["phrases"].items():
        said = f"{config.wake[0]}, {forms[0]}."
        samples, rate = synthesise(said)
        events = listen(
            Listener(config, recogniser, understander), [hiss, soxr.resample(samples, rate, RATE), hiss]
        )
        heard = [event.meaning.command for _, event in events if isinstance(event, Heard)]
        results.append(CommandCheck(command, said, heard[0] if heard else None))
    return results


def last_comparison(config: EarsConfig) -> dict[str, int]:
    """How many commands each recogniser got right, if they have been compared with these models."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        record = json.loads(_record_path().read_bytes())
        if (record.pop("format"), record.pop("compared")) == (_FORMAT, _subject(config)):
            return {name: int(right) for name, right in record.items()}
    return {}


def keep_comparison(config: EarsConfig, scores: Mapping[str, int]) -> None:
    record = {"format": _FORMAT, "compared": _subject(config), **scores}
    with suppress(OSError):  # A read-only cache only loses the comparison with last time.
        _record_path().parent.mkdir(parents=True, exist_ok=True)
        _record_path().write_text(json.dumps(record), encoding="utf-8")


def _record_path() -> Path:
    return cache_folder() / "spoken-check.json"


def _subject(config: EarsConfig) -> list[str]:
    return [str(find_model("vosk", config.folders.get("vosk"), config.language)), config.wake[0]]

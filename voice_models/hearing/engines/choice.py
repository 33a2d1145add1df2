"""Picks the best recogniser that this machine has, and is fast enough for."""

import sys
import time
from importlib import import_module
from pkgutil import resolve_name
from typing import NamedTuple

import numpy as np

from voice_models.downloads import engines_to_try, find_model, folder_problem, to_get
from voice_models.engines import ENGINES, engines_for
from voice_models.hearing.config import RATE, EarsConfig, HearingError
from voice_models.hearing.recogniser import Call, Expect, Recogniser
from voice_models.report import OnReport, Report


class Choice(NamedTuple):
    recogniser: Recogniser | None
    reason: Report
    warning: bool = False  # The reason is news: something that was asked for, or is here, doesn't serve.
    wanted: str | None = None  # A model to download, which would stand in for one that is slow or broken.


def choose(config: EarsConfig) -> Choice:
    ready = engines_to_try("recogniser", "auto", config.folders, config.language)
    troubles: dict[str, Report] = {}
    slow: Recogniser | None = None
    wanted = None
    for name in sorted(engines_for("recogniser"), key=lambda name: name != config.engine):
        engine, warning = ENGINES[name], any(each in (*ready, config.engine) for each in troubles)
        try:
            recogniser = load_engine(name, config)
        except HearingError as error:
            if name not in ready and engine.serves(config.language) and set(ready) & set(troubles):
                wanted = wanted or name
            troubles[name] = error.report
            continue
        reason = Report("hearing.chosen" if name == config.engine else "hearing.best", engine=engine.title)
        if engine.slowest_look and name != config.engine:
            seconds = look_seconds(recogniser, engine.slowest_look)
            speed = {"ms": round(1000 * seconds), "most": round(1000 * engine.slowest_look)}
            reason = Report("hearing.fast", engine=engine.title, **speed)
            if seconds > engine.slowest_look:
                slow, troubles[name] = recogniser, Report("hearing.slow", engine=engine.title, **speed)
                continue
        if troubles:
            reason = Report("hearing.using", trouble=next(iter(troubles.values())), engine=engine.title)
        return Choice(recogniser, reason, warning)
    if slow:
        slowness, other = troubles.pop(slow.name), next(iter(troubles.values()))
        return Choice(slow, Report("hearing.slow_alone", slowness=slowness, trouble=other), True, wanted)
    # What is here and fails says the most, and a model that is missing says more than a library.
    name = min(troubles, key=lambda n: (n not in (*ready, config.engine), not ENGINES[n].installed))
    return Choice(None, Report("hearing.deaf", trouble=troubles[name]), True, wanted)


def load_recogniser(config: EarsConfig, warn: OnReport) -> Recogniser:
    """Falls back, with a warning, wherever it can. Raises HearingError where it can't."""
    recogniser, reason, warning, _ = choose(config)
    if recogniser is None:
        raise HearingError.of(reason)
    if warning:
        warn(reason)
    return recogniser


def look_seconds(recogniser: Recogniser, enough: float) -> float:
    """The best of a few tries, in processor time, which other work hardly changes. It is never stored."""
    best, random = np.inf, np.random.default_rng(0)
    for _ in range(4):
        sound, began = random.normal(0, 0.05, int(1.6 * RATE)).astype(np.float32), time.process_time()
        recogniser.follow(sound, Call(0, Expect.WAKE))
        if (best := min(best, time.process_time() - began)) <= enough:
            break
    return best


def load_engine(name: str, config: EarsConfig) -> Recogniser:
    engine, own = ENGINES[name], config.folders.get(name)
    folder, title = find_model(name, own, config.language), engine.title
    if not engine.knows(config.language):
        raise HearingError("hearing.foreign", engine=title, language=config.language)
    if engine.installed and engine.model and not folder:
        missing = Report("hearing.model_missing", engine=title, model=to_get(name, config.language))
        raise HearingError.of(folder_problem(name, own) or missing)
    try:
        import_module(engine.library)
        recogniser: Recogniser = resolve_name(engine.load)(config, folder)
    except HearingError:
        raise
    except Exception as error:  # A damaged model fails in many ways, and each library has its own class.
        if isinstance(error, ImportError) or engine.library not in sys.modules:
            raise HearingError(
                "hearing.unloaded", engine=title, cause=str(error), package=engine.package
            ) from None
        trouble = Report("hearing.model_unreadable", engine=title, folder=str(folder), cause=str(error))
        if own or not folder:  # Nobody is told to delete a folder of their own.
            raise HearingError.of(trouble) from error
        raise HearingError(
            "hearing.fetch_again", trouble=trouble, model=to_get(name, config.language)
        ) from error
    return recogniser

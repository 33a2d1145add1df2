"""Puts together the best recogniser that this machine has."""

from collections.abc import Callable

from voice_models.downloads import find_model, folder_problem, has_library
from voice_models.hearing import lexicon
from voice_models.hearing.config import EarsConfig, HearingError
from voice_models.hearing.recogniser import Recogniser
from voice_models.hearing.spoken_check import vosk_lost

Warn = Callable[[str], None]


def load_recogniser(config: EarsConfig, warn: Warn) -> Recogniser:
    """Falls back, with a warning, wherever it can. Raises HearingError where it can't."""
    return _vosk_if_wanted(config, warn) or sphinx(config)


def sphinx(config: EarsConfig) -> Recogniser:
    from voice_models.hearing.sphinx import SphinxJudge, SphinxSpotter

    _require(config.words - set(lexicon.look_up(config.words)), "PocketSphinx")
    return Recogniser("PocketSphinx", SphinxSpotter(config), SphinxJudge(config))


def vosk(config: EarsConfig) -> Recogniser:
    folder = find_model("vosk", config.vosk_folder)
    if folder is None:
        problem = folder_problem("vosk", config.vosk_folder)
        raise HearingError(problem or "Vosk's model is missing. Get it with `narrator models get vosk`.")
    try:
        from voice_models.hearing.kaldi import VoskJudge, VoskModel, VoskSpotter
    except (ImportError, OSError) as error:
        raise HearingError(f"Vosk would not load ({error}). Try `pip install vosk`.") from None
    model = VoskModel(folder)
    _require({word for wake in config.wake for word in wake.split() if not model.knows(word)}, "Vosk")
    return Recogniser("Vosk", VoskSpotter(model, config), VoskJudge(model, config))


def _vosk_if_wanted(config: EarsConfig, warn: Warn) -> Recogniser | None:
    if config.engine == "sphinx":
        return None
    absent = not (config.vosk_folder or (find_model("vosk") and has_library("vosk")))
    if config.engine == "auto" and (absent or vosk_lost(config)):
        return None
    try:
        return vosk(config)
    except HearingError as error:
        warn(f"{error} Using PocketSphinx.")
        return None


def _require(unknown: set[str], engine: str) -> None:
    if unknown:
        words = ", ".join(f'"{word}"' for word in sorted(unknown))
        raise HearingError(f"{engine} doesn't know {words}. Choose an everyday word as the wake word.")

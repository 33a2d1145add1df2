"""A Vosk model and its decoders, guarded against the calls that kill the process."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from voice_models.devices import quiet_stderr
from voice_models.hearing.config import RATE
from voice_models.hearing.tape import Audio
from voice_models.native_paths import short_path

_UNKNOWN = ("[unk]", "<UNK>", "<unk>")  # A model has one of these, for speech outside a grammar.


class VoskModel:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-1)
        with quiet_stderr():
            self.native = vosk.Model(short_path(folder))

    def knows(self, text: str) -> bool:
        return all(self.native.vosk_model_find_word(word) >= 0 for word in text.split())


class Decoder:
    """Limited to `sentences`, if any. The model must know one of them: an empty grammar kills the process."""

    def __init__(self, model: VoskModel, sentences: Sequence[str] = (), alternatives: int = 0) -> None:
        known = json.dumps(list(filter(model.knows, (*sentences, *_UNKNOWN))), ensure_ascii=False)
        with quiet_stderr():
            self._native = vosk.KaldiRecognizer(model.native, RATE, *([known] if sentences else []))
        self._native.SetWords(True)
        self._native.SetMaxAlternatives(alternatives)
        self.seconds = 0.0  # All that it has ever been fed. The times of words are on this clock.

    def feed(self, sound: Audio) -> bool:
        """Whether Vosk thinks that the utterance is over."""
        self.seconds += len(sound) / RATE
        return bool(self._native.AcceptWaveform((sound.clip(-1, 1) * 32767).astype(np.int16).tobytes()))

    def so_far(self) -> str:
        return str(json.loads(self._native.PartialResult())["partial"])

    def finish(self) -> Any:
        """Ends the utterance. Only this result has times and alternatives."""
        return json.loads(self._native.FinalResult())

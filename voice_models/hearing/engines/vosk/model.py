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
        vosk.SetLogLevel(-2)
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
        self.seconds = self._began = 0.0  # All that it has ever been fed. Words are timed on this clock.

    def feed(self, sound: Audio) -> bool:
        """Whether Vosk thinks that the utterance is over."""
        self.seconds += len(sound) / RATE
        return bool(self._native.AcceptWaveform((sound.clip(-1, 1) * 32767).astype(np.int16).tobytes()))

    def warm_up(self, sound: Audio, lead: float) -> None:
        """Vosk writes a first word better if it knows the voice. The speech begins `lead` seconds later."""
        self.feed(sound)
        self._native.Reset()  # It lags, so the last of this sound is still written in the next utterance.
        self._began = self.seconds + lead

    def so_far(self) -> str:
        return str(json.loads(self._native.PartialResult())["partial"])

    def finish(self) -> Any:
        """Ends the utterance, and forgets the voice. Only this result has times."""
        return json.loads(self._native.FinalResult()) or {}

    def transcripts(self) -> list[tuple[str, float]]:
        """Ends the utterance. There is at least one, the likeliest first, each with its odds."""
        found = (result := self.finish()).get("alternatives") or [result]
        timed = (each.get("result", []) for each in found)
        words = ([w["word"] for w in each if (w["start"] + w["end"]) / 2 > self._began] for each in timed)
        scores = np.array([each.get("confidence", 0) for each in found])  # Logarithms.
        return list(zip(map(" ".join, words), np.exp(scores - scores[0]).tolist(), strict=True))

"""Vosk, which is built on Kaldi, as spotter and as judge."""

import json
from pathlib import Path
from typing import Any

import vosk

from voice_models.devices import quiet_stderr
from voice_models.hearing.config import RATE, EarsConfig, HearingError
from voice_models.hearing.recogniser import Audio, Expect, Spot, Verdict, pcm, read_transcript

_UNKNOWN = "[unk]"
_LONGEST_UTTERANCE = 20 * RATE


class VoskModel:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-1)
        try:
            with quiet_stderr():
                self._model = vosk.Model(str(folder))
        except Exception:  # Vosk raises the base class.
            raise HearingError(
                f"Vosk can't read the model in {folder}. Delete it and run `narrator models get vosk`."
            ) from None

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def recogniser(self, sentences: list[str] | None) -> Any:
        """Limited to these sentences, if any. Always a new one: `SetGrammar` can kill the process."""
        if sentences is None:
            return vosk.KaldiRecognizer(self._model, RATE)
        usable = [text for text in (*sentences, _UNKNOWN) if all(map(self.knows, text.split()))]
        if not usable:  # An empty grammar kills the process too.
            raise HearingError("The Vosk model knows none of the commands. Use an English model.")
        with quiet_stderr():
            return vosk.KaldiRecognizer(self._model, RATE, json.dumps(usable, ensure_ascii=False))


def _sentences(config: EarsConfig) -> list[str]:
    return [*config.wake, *(f"{wake} {text}" for wake in config.wake for text in config.commands)]


class VoskSpotter:
    """Watches partial results, which come most of a second before final ones."""

    def __init__(self, model: VoskModel, config: EarsConfig) -> None:
        self._wakes = config.short_wakes
        self._recogniser = model.recogniser([*_sentences(config), *config.commands])
        self._recogniser.SetWords(True)
        self._fed = 0
        self._utterance_began = 0

    def feed(self, block: Audio) -> Spot | None:
        self._fed += len(block)
        if self._recogniser.AcceptWaveform(pcm(block)):
            return self._find(self._recogniser.Result())
        partial = json.loads(self._recogniser.PartialResult())["partial"]
        spotted = any(f" {wake} " in f" {partial} " for wake in self._wakes)
        if spotted or self._fed - self._utterance_began > _LONGEST_UTTERANCE:
            return self._find(self._recogniser.FinalResult())  # Only a final result has times.
        return None

    def _find(self, result: str) -> Spot | None:
        self._utterance_began = self._fed
        words = json.loads(result).get("result", [])
        for index in reversed(range(len(words))):
            for wake in self._wakes:
                span = words[index : index + len(wake.split())]
                if [word["word"] for word in span] == wake.split():
                    now = self._fed / RATE
                    return Spot(now - span[0]["start"], max(0.0, now - span[-1]["end"]))
        return None


class VoskJudge:
    """A grammar hears commands in any speech, so a decoding without one must agree before we are sure."""

    def __init__(self, model: VoskModel, config: EarsConfig) -> None:
        self._config = config
        self._free = model.recogniser(None)
        self._limited = model.recogniser([*_sentences(config), *config.commands, *config.answers])

    def judge(self, window: Audio, expect: Expect) -> Verdict:
        text = _transcribe(self._limited, window)
        verdict = read_transcript(text, self._config, expect)
        if not (verdict.phrase or verdict.alone):
            return verdict
        agreement = _likeness(text, _transcribe(self._free, window))
        if agreement < 0.6:
            return Verdict(woke=True)
        return Verdict(True, verdict.alone and agreement >= 0.8, verdict.phrase, sure=agreement >= 0.8)


def _transcribe(recogniser: Any, window: Audio) -> str:
    pieces = [recogniser.Result()] if recogniser.AcceptWaveform(pcm(window)) else []
    pieces.append(recogniser.FinalResult())
    return " ".join(word for piece in pieces for word in json.loads(piece)["text"].split())


def _likeness(one: str, other: str) -> float:
    from difflib import SequenceMatcher

    return SequenceMatcher(None, one.replace(" ", ""), other.replace(" ", "")).ratio()

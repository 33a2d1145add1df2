"""Kokoro, in a process of its own.

It is sent the paths of the model and its tokenizer, and then (text, accent, voice, speed) for each piece. It
answers with the samples and the processor seconds that they took.
"""
# ruff: noqa: RUF001

import json
import re
import time
from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from voice_models.speaking.neural_worker import ESPEAK_DATA, StoppableSession, answer_requests
from voice_models.worker import Parent

Floats = NDArray[np.float32]

_MOST_TOKENS = 170  # Memory grows with the longest. Only a piece that is full of digits has more.

# Kokoro learned an alphabet of its own, with one letter for each diphthong. These put espeak's IPA into it.
_ANY_LANGUAGE = {"tʃ": "ʧ", "dʒ": "ʤ", "eɪ": "A", "aɪ": "I", "aʊ": "W", "ɔɪ": "Y", "oʊ": "O"}
_ANY_LANGUAGE |= {"ʲ": ""}  # espeak glides between vowels, which Kokoro would overdo: "tenía" as "tenilla".
_ENGLISH = {"ʔˌ?n\u0329": "tᵊn", r"(?<![ˈˌ])əl\b": "ᵊl", "r": "ɹ", "x": "k", "ɬ": "l"}
RESPELLINGS = {
    "en-us": _ANY_LANGUAGE | _ENGLISH | {"ɚɹ?": "əɹ", "ɜːɹ?": "ɜɹ", "ː": "", "o": "ɔ", "ɾ": "T", "ʔ": "t"},
    "en": _ANY_LANGUAGE | _ENGLISH | {"əʊ": "Q", "eə": "ɛː", "iə": "ɪə"},
    "es": _ANY_LANGUAGE,
}


def respelt(sentences: list[list[str]], respellings: Mapping[str, str]) -> str:
    """Joins the sounds that espeak gives for each sentence."""
    phonemes = " ".join("".join(sentence).strip() for sentence in sentences)
    for pattern, spelling in respellings.items():
        phonemes = re.sub(pattern, spelling, phonemes)
    return phonemes


def _work(parent: Parent) -> None:
    from piper.phonemize_espeak import EspeakPhonemizer

    model, tokenizer = parent.receive()
    letters = json.loads(tokenizer.read_bytes())["model"]["vocab"]
    session, espeak = StoppableSession(model), EspeakPhonemizer(ESPEAK_DATA)

    def render(text: str, accent: str, voice: Floats, speed: float) -> tuple[Floats, float]:
        began = time.process_time()
        phonemes = respelt(espeak.phonemize(accent, text), RESPELLINGS[accent])
        tokens = [letters[each] for each in phonemes if each in letters]
        batches = [tokens[at : at + _MOST_TOKENS] for at in range(0, len(tokens), _MOST_TOKENS)]
        waves = [np.zeros(0, np.float32)]
        for batch in batches:
            inputs = {"input_ids": np.array([[0, *batch, 0]], np.int64), "style": voice[len(batch) - 1]}
            waves.append(session.run(None, inputs | {"speed": np.array([speed], np.float32)})[0][0])
        return np.concatenate(waves), time.process_time() - began

    answer_requests(parent, session, True, render)


if __name__ == "__main__":
    Parent().serve(_work)

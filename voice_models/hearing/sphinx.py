"""PocketSphinx as spotter and as judge."""

import itertools
from typing import Any

import numpy as np
from pocketsphinx import Decoder

from voice_models.hearing import lexicon
from voice_models.hearing.config import COURTESY, RATE, EarsConfig
from voice_models.hearing.recogniser import Audio, Expect, Spot, Verdict, pcm, read_transcript

_PHONES = "AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K L M N NG OW OY P R S SH T TH UH UW V W Y Z"


def _decoder(words: dict[str, list[str]], **options: Any) -> Any:
    decoder = Decoder(lm=None, dict=None, loglevel="FATAL", **options)
    for word, pronunciations in words.items():
        for index, phones in enumerate(pronunciations):
            decoder.add_word(f"{word}({index + 1})" if index else word, phones, False)
    return decoder


class SphinxSpotter:
    def __init__(self, config: EarsConfig) -> None:
        known = lexicon.look_up(config.words)
        ways = [
            " ".join(parts)
            for wake in config.short_wakes
            for parts in itertools.product(*(lexicon.with_accents(known[word]) for word in wake.split()))
        ]
        self._decoder = _decoder({f"w{index}": [way] for index, way in enumerate(ways)}, kws_delay=5)
        import tempfile
        from pathlib import Path

        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "wake")
            path.write_text("".join(f"w{index} /1e-20/\n" for index in range(len(ways))))
            self._decoder.add_kws("wake", str(path))
        self._decoder.activate_search("wake")
        self._decoder.start_utt()
        self._fed = 0

    def feed(self, block: Audio) -> Spot | None:
        self._decoder.process_raw(pcm(block))
        self._fed += len(block)
        if self._decoder.hyp() is None:
            return None
        best = max(self._decoder.seg(), key=lambda segment: segment.prob)
        spot = Spot(self._fed / RATE - best.start_frame / 100, self._fed / RATE - best.end_frame / 100)
        self._decoder.end_utt()
        self._decoder.start_utt()
        self._fed = 0
        return spot


class SphinxJudge:
    def __init__(self, config: EarsConfig) -> None:
        self._config = config
        known = lexicon.look_up(config.words | {COURTESY})
        words = {word: lexicon.with_accents(ways) for word, ways in known.items()}
        noises = {f"_{phone}": [phone] for phone in _PHONES.split()}
        self._decoder = _decoder(words | noises, bestpath=False)
        for expect in Expect:
            phrases = config.answers if expect is Expect.ANSWER else config.commands
            arcs: list[tuple[Any, ...]] = [(1, 2, 1.0), (3, 2, 1.0)]
            arcs += [(state, 3, 1e-14, noise) for noise in noises for state in (0, 1, 3)]
            if expect is not Expect.WAKE:
                arcs.append((0, 1, 1.0))
            states = itertools.count(4)
            for first, last, texts in ((0, 1, config.wake), (1, 2, phrases)):
                for text in texts:
                    path = [first, *(next(states) for _ in text.split()[1:]), last]
                    arcs += [(a, b, 1.0, w) for a, b, w in zip(path, path[1:], text.split(), strict=False)]
            self._decoder.add_fsg(expect.name, self._decoder.create_fsg(expect.name, 0, 2, arcs))

    def judge(self, window: Audio, expect: Expect) -> Verdict:
        self._decoder.activate_search(expect.name)
        self._decoder.start_utt()
        self._decoder.process_raw(pcm(window * (0.5 / max(np.abs(window).max(), 1e-4))), full_utt=True)
        self._decoder.end_utt()
        hypothesis = self._decoder.hyp()
        return read_transcript(hypothesis.hypstr if hypothesis else "", self._config, expect)

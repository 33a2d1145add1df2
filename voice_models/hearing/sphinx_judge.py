"""PocketSphinx as the judge: how well the commands fit a sound, against how well any phones could."""

import itertools
import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from voice_models.hearing import lexicon
from voice_models.hearing.config import ANSWERS, COURTESY, GOSSIP, OPENERS, EarsConfig
from voice_models.hearing.recogniser import Call, Expect, Verdict, levelled, pcm
from voice_models.hearing.sphinx import make_decoder
from voice_models.hearing.tape import Audio

# A grammar must answer with something. These give it something besides a command.
_DECOYS = (
    "oh so well what why who when where how one two three four five six seven eight nine ten "
    "said says is was will can did does has and but not you he she they it we me now know sorry thanks"
)
_DETERMINERS = ("the", "our", "that", "this", "your", "my")  # "The narrator" is talked about, not to.
_START, _OPENED, _CALLED, _ASKED, _SAID, _END = range(6)


# One word's own mean would cancel its vowel, so it is drawn halfway to this mean of many speakers.
_USUAL_CEPSTRUM = np.array([53.3, -1.7, 0.9, 7.1, 0.2, -0.2, -9.7, -3.0, -4.8, 0.6, -0.6, -1.2, 0.3])
_FRAME = 160
_MARGIN = 15  # Frames of quiet kept on each side of a command.

# Chosen on the benchmark's tuning part.
_LEAST_CLARITY = 0.0
_FAINT = -22.0
_WAKE = -19.0
_SOLID = -11.0
_UNEXPLAINED_LEAD = -450.0
_MENTION = -15.0
_CLEAR = -3.0
_SURE = -23.0
_UNSURE = -28.0
_WORST_WORD = -40.0
_UNEXPLAINED = -900.0


@dataclass(frozen=True)
class Word:
    """A word or a silence. `fit` is its score less that of free phones: near zero is good."""

    text: str
    start: int
    end: int
    fit: float

    @property
    def spoken(self) -> bool:
        return self.text[0].isalpha()


def _fit(words: list[Word]) -> float:
    """For each frame."""
    return sum(word.fit for word in words) / max(1, sum(word.end - word.start for word in words))


def _powers(window: Audio) -> Audio:
    return np.asarray(window[: len(window) // _FRAME * _FRAME].reshape(-1, _FRAME).var(axis=1))


class SphinxJudge:
    def __init__(self, config: EarsConfig) -> None:
        self._config = config
        known = lexicon.look_up(
            config.words | {COURTESY, *ANSWERS, *GOSSIP, *OPENERS, *_DETERMINERS, *_DECOYS.split()}
        )
        words = {word: lexicon.with_accents(ways) for word, ways in known.items()}
        # Scores compare between searches only if every senone is computed.
        self._decoder = make_decoder(
            words, bestpath=False, compallsen=True, beam=1e-80, pbeam=1e-80, wbeam=1e-60, fillprob=1e-30
        )
        self._decoder.add_allphone_file("phones", None)
        for expect in Expect:
            grammar = self._decoder.create_fsg(expect.name, _START, _END, self._arcs(expect))
            self._decoder.add_fsg(expect.name, grammar)

    def _arcs(self, expect: Expect) -> list[tuple[Any, ...]]:
        phrases = expect.phrases(self._config)
        arcs: list[tuple[Any, ...]] = [(_START, _OPENED, 1.0), (_CALLED, _ASKED, 1.0), (_CALLED, _END, 1.0)]
        arcs.append((_SAID, _END, 1.0))
        if expect is not Expect.WAKE:
            arcs.append((_START, _ASKED, 1.0))
        states = itertools.count(_END + 1)
        for first, last, odds, texts in (
            (_START, _OPENED, 1e-3, (*OPENERS, *_DETERMINERS)),
            (_OPENED, _CALLED, 1.0, self._config.wake),
            (_CALLED, _ASKED, 1e-6, [COURTESY]),
            (_ASKED, _ASKED, 1e-14, GOSSIP),
            (_ASKED, _SAID, 1.0, phrases),
            (_ASKED, _SAID, 1e-2, [word for word in ANSWERS if word not in phrases]),
            (_ASKED, _SAID, 1e-9, [word for word in _DECOYS.split() if word not in phrases]),
            (_SAID, _END, 1e-6, [COURTESY]),
        ):
            for words in map(str.split, texts):
                path = [first, *(next(states) for _ in words[1:]), last]
                arcs += [(path[n], path[n + 1], 1.0 if n else odds, word) for n, word in enumerate(words)]
        return arcs

    def glance(self, wake: Audio, clarity: float) -> Call:
        if clarity < _LEAST_CLARITY:
            return Call.NO
        fit, _ = self._find_wake(wake)
        return Call.CLEAR if fit > _CLEAR else Call.FAINT if fit > _FAINT else Call.NO

    def judge(self, window: Audio, expect: Expect) -> Verdict:
        """The command is read apart from the wake word, which would pull its mean one way."""
        wake, end = self._find_wake(window) if expect is Expect.WAKE else (0.0, 0)
        if wake < _WAKE:
            return Verdict()
        power = _powers(window)
        if power[end + 8 :].max(initial=0) <= power.max() / 100:
            return Verdict(woke=True, alone=expect is Expect.WAKE and wake > _CLEAR)
        loud = end + np.flatnonzero(power[end:] > power[end:].max() / 60)
        if len(tail := loud[loud < end + 8]) and not np.any((loud >= end + 8) & (loud < end + 20)):
            loud = loud[len(tail) :]  # The wake word's last breath.
        rest = window[max(end, loud[0] - _MARGIN) * _FRAME : (loud[-1] + _MARGIN) * _FRAME]
        expect = Expect.COMMAND if expect is Expect.WAKE else expect
        verdict = self._read_command(self.weigh(rest, expect), expect)
        return replace(verdict, sure=verdict.sure and wake > _SOLID)

    def _read_command(self, parts: list[Word], expect: Expect) -> Verdict:
        words = [part for part in parts if part.spoken]
        text = " ".join(word.text for word in words if word.text != COURTESY)
        for wake in self._config.short_wakes:
            text = text.rpartition(f"{wake} ")[2]
        if (
            text not in expect.phrases(self._config)
            or _fit(words) < _UNSURE
            or min(_fit([word]) for word in words) < _WORST_WORD
            or sum(part.fit for part in parts if not part.spoken) < _UNEXPLAINED
        ):
            return Verdict(woke=True)
        return Verdict(woke=True, phrase=text, sure=_fit(words) > _SURE)

    def _find_wake(self, window: Audio) -> tuple[float, int]:
        """How well the wake word fits, and the frame where it ends."""
        parts = self.weigh(window, Expect.WAKE)
        words = [part for part in parts if part.spoken]
        texts = [word.text for word in words]
        mentioned = any(word.text in _DETERMINERS and _fit([word]) > _MENTION for word in words[:1])
        for wake in map(str.split, self._config.short_wakes):
            for at in range(len(words)):
                if texts[at : at + len(wake)] != wake:
                    continue
                called = words[at : at + len(wake)]
                start, end = called[0].start, called[-1].end
                lead = sum(part.fit for part in parts if part.end <= start)
                power = _powers(window)
                # What is faint before the wake word is the room or our own echo, whatever it sounds like.
                run_in = power[:start].max(initial=0) > power[start:end].max(initial=0) / 40
                return -math.inf if run_in and (mentioned or lead < _UNEXPLAINED_LEAD) else _fit(called), end
        return -math.inf, 0

    def weigh(self, window: Audio, expect: Expect) -> list[Word]:
        sound = pcm(levelled(window))
        self._decoder.activate_search("phones")
        self._decoder.reinit_feat()
        self._decoder.start_utt()
        self._decoder.process_raw(sound, no_search=True, full_utt=True)
        own = np.nan_to_num(np.array(self._decoder.get_cmn().split(","), float))
        self._decoder.end_utt()
        free = np.zeros(len(window) // _FRAME + 2)
        for phone in self._search("phones", sound, (own + _USUAL_CEPSTRUM) / 2):
            free[phone.start : phone.end] = _fit([phone])
        return [
            replace(word, fit=word.fit - float(free[word.start : word.end].sum()))
            for word in self._search(expect.name, sound, (own + _USUAL_CEPSTRUM) / 2)
        ]

    def _search(self, name: str, sound: bytes, mean: Iterable[float]) -> list[Word]:
        self._decoder.activate_search(name)
        self._decoder.reinit_feat()
        self._decoder.set_cmn(",".join(f"{value:.2f}" for value in mean))
        self._decoder.start_utt()
        self._decoder.process_raw(sound)
        self._decoder.end_utt()
        return [
            Word(
                part.word.partition("(")[0], part.start_frame, part.end_frame + 1, 1e4 * math.log(part.ascore)
            )
            for part in self._decoder.seg() or ()
            if part.word != "(NULL)" and part.ascore > 0 and part.end_frame >= part.start_frame
        ]

"""Decides, on Whisper's evidence, whether the wake word was said and which command followed it."""

from dataclasses import replace

import numpy as np

from voice_models.hearing.config import EarsConfig
from voice_models.hearing.recogniser import Call, Expect, Glance, Judge, Summons, Verdict
from voice_models.hearing.tape import Audio
from voice_models.hearing.whisper_scorer import FAINT, PLAIN, Evidence, WakeEvidence, WhisperScorer, either

# Chosen on the benchmark's tuning part. These are log odds that the wake word was said.
_WORTH_HEARING = -2.5  # At a glance, which sees less and often thinks less of it.
_PERHAPS = 0.0
_CALLED = 1.2
_CLEAR = 3.7
_AMID_TALK = 1.8
_FURTHER_WORD = 0.4  # A rhyme is seldom followed by a long command, word for word.

# These are on the scale of a command's log probability.
_SURE = -3.0
_UNSURE = -3.8
_SECONDED = -6.0  # For a phrase that the other recogniser hears too...
_SECONDED_WORD = -4.0  # ...unless it is one word.
_RUNNER_UP = -5.5  # What the second likeliest command usually scores.
_UNCALLED = 1.5  # The handicap of a phrase that no wake word vouches for.
_GOSSIP_COST = 3.0
_GOES_ON = -0.3
_ALONE = -0.65

_GOSSIP, _GOSSIP_AMID_TALK = 0.65, 0.3  # Probabilities.
_QUIET = 24.0  # Decibels of headroom. With less, a second opinion only costs time.


def _odds(wake: WakeEvidence, summons: Summons) -> float:
    """The weights of the scores are from a logistic regression of wake words against rhymes and mentions."""
    heard = 6.29 + 0.578 * wake.called + 0.383 * wake.opened - 0.257 * wake.mentioned
    # Noise excuses a poor match, but only in a voice that rises above it.
    noise = 0.3 * min(max(30 - summons.headroom, 4), 16) * (1 - summons.amid_talk)
    return heard + 0.447 * summons.likeness + noise - _AMID_TALK * summons.amid_talk


def _handicaps(guesses: dict[str, float]) -> dict[str, float]:
    """Whisper guesses "slow down" when it hears nothing, so in noise its favourites must do better."""
    usual = np.median(list(guesses.values()))
    return {text: 0.6 * float(np.clip(odds - usual, -1.5, 3)) - 0.7 for text, odds in guesses.items()}


class WhisperJudge:
    least_clarity = -np.inf

    def __init__(self, config: EarsConfig, scorer: WhisperScorer, second: Judge) -> None:
        self.scorer = scorer
        self._second = second
        self._meanings = config.commands | config.answers
        self._handicaps = _handicaps(scorer.guesses)

    def glance(self, wake: Audio, summons: Summons) -> Glance:
        evidence = self.scorer.weigh_wake(wake)
        if evidence.called < FAINT or _odds(evidence, summons) < _WORTH_HEARING:
            return Glance(Call.NO)
        likeness = self._second.glance(wake, summons).likeness
        if _odds(evidence, replace(summons, likeness=likeness)) < _WORTH_HEARING:
            return Glance(Call.NO)
        return Glance(Call.CLEAR if _odds(evidence, Summons(likeness)) > _CLEAR else Call.FAINT, likeness)

    def judge(self, window: Audio, expect: Expect, summons: Summons) -> Verdict:
        evidence = self.scorer.weigh(window, expect)
        phrase, score = self._likeliest(evidence, expect)
        wake = np.inf
        if expect is Expect.WAKE:
            wake = _odds(evidence.wake, summons)
            if score > PLAIN:
                wake += _FURTHER_WORD * min(phrase.count(" "), 2) * (1 - summons.amid_talk)
            if wake < _PERHAPS or evidence.wake.called < FAINT:
                return Verdict()
        gossip = float(np.exp(evidence.wake.gossip))
        if gossip > np.interp(summons.amid_talk, [0, 1], [_GOSSIP, _GOSSIP_AMID_TALK]):
            return Verdict(woke=True)
        score += evidence.goes_on - _GOSSIP_COST * gossip
        doubtful = (_SECONDED if " " in phrase else _SECONDED_WORD) < score <= _SURE
        if doubtful and wake > _CALLED and evidence.goes_on > _GOES_ON and summons.headroom > _QUIET:
            second = self._second.judge(window, expect, summons)
            if second.sure and second.phrase == phrase:
                return second
        if score > _UNSURE:
            return Verdict(woke=True, phrase=phrase, sure=score > _SURE and wake > _CALLED)
        plain = evidence.wake.called > PLAIN and wake > _CLEAR
        return Verdict(woke=True, alone=plain and evidence.goes_on < _ALONE)

    def _likeliest(self, evidence: Evidence, expect: Expect) -> tuple[str, float]:
        """A phrase and its command's score, which is raised where no other command comes near."""
        scores = {
            text: odds - (self._handicaps[text] if expect is Expect.WAKE else _UNCALLED)
            for text, odds in evidence.phrases
        }
        phrase = max(scores, key=scores.__getitem__, default="")
        alike = {text for text in scores if self._meanings[text] == self._meanings[phrase]}
        others = either(odds for text, odds in scores.items() if text not in alike)
        return phrase, either(scores[text] for text in alike) + (_RUNNER_UP - max(others, _RUNNER_UP - 4)) / 4

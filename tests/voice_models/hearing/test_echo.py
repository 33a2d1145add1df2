import numpy as np
import pytest
import soxr

from voice_models.hearing.config import RATE
from voice_models.hearing.echo import EchoCanceller
from voice_models.hearing.tape import BLOCK

PLAYED, OTHER = np.random.default_rng(0).normal(0, 0.1, (2, 6 * RATE)).astype(np.float32)


def cleaned(heard):
    canceller, blocks = EchoCanceller(), []
    for at in range(0, len(PLAYED), BLOCK):
        canceller.hear_playback(PLAYED[at : at + BLOCK], RATE)
        blocks.append(canceller.clean(heard[at : at + BLOCK]))
    return np.concatenate(blocks)


def late(samples):
    return np.pad(PLAYED, (samples, 0))[: len(PLAYED)]


@pytest.mark.parametrize("delay", [1500, 24_000])
def test_an_echo_and_its_reflection_go_and_the_speaker_stays(delay):
    speaker = OTHER * (np.arange(len(OTHER)) > 5 * RATE)
    left = cleaned(late(delay) + 0.4 * late(delay + 700) + speaker) - speaker
    assert left[-RATE:].std() < 0.2 * PLAYED.std()


def test_a_jump_in_the_delay_is_followed():
    heard = np.concatenate([late(1500)[: 3 * RATE], late(4000)[3 * RATE :]])
    assert cleaned(heard)[-RATE:].std() < 0.1 * PLAYED.std()


def test_clocks_that_drift_are_followed():
    heard = np.pad(soxr.resample(PLAYED, RATE, RATE * 1.00005), (1500, 0))[: len(PLAYED)]
    assert cleaned(heard)[-RATE:].std() < 0.1 * PLAYED.std()


def test_with_headphones_nothing_changes():
    assert np.array_equal(cleaned(OTHER), OTHER)

from random import Random

import numpy as np
import pytest

from recipes.hearing.clips import Clip
from recipes.hearing.distortion import distorted
from voice_models.hearing.config import RATE

RISING = np.arange(1, 2 * RATE + 1, dtype=np.float32)


def clip(kind, text, span, source="kokoro", paused=False):
    return Clip(RISING, kind, "en", source, text, "narrator", span, [24_000], paused)


def test_a_mention_without_its_first_words_is_a_call():
    (call,) = clip("mention", "go on", (4000, 12_000)).pieces()
    assert (call.kind, call.text, call.span, call.gaps) == ("call", "go on", (0, 8000), [20_000])
    assert np.allclose(call.audio / call.audio[0], RISING[4000:] / RISING[4000])


@pytest.mark.parametrize(
    "whole",
    [
        clip("mention", "", (4000, 12_000)),  # "The narrator said to go on" would still be a mention.
        clip("mention", "go on", (4000, 12_000), source="plain"),  # Its times are guesses.
        clip("call", "go on", (0, 12_000)),
    ],
)
def test_nothing_is_cut_where_the_label_would_be_wrong(whole):
    assert whole.pieces() == []


def test_a_call_with_a_pause_gives_a_wake_word_and_a_request():
    wake, request = clip("call", "go on", (0, 12_000), paused=True).pieces()
    assert (wake.kind, len(wake.audio)) == ("wake", 12_000)
    assert (request.kind, len(request.audio), request.gaps) == ("request", 20_000, [12_000])


def test_a_bent_spectrogram_keeps_its_size_and_ends_where_the_sound_does():
    moments = np.tile(np.arange(160, dtype=np.float32), (80, 1))
    bent = [distorted(moments.copy(), Random(seed)) for seed in range(20)]
    assert all(each.shape == moments.shape and each.dtype == np.float32 for each in bent)
    assert all(np.allclose(np.median(each[:, [0, -1]], axis=0), [0, 159]) for each in bent)
    assert not all(np.allclose(np.median(each, axis=0), moments[0]) for each in bent)

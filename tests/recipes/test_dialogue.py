"""In Spanish, whose words come from the stories. English needs a dictionary that only training installs."""

import numpy as np

from recipes.hearing.dialogue import TimedWord, clips_of
from recipes.hearing.sentences import writer_for

WORD = 8000  # Samples.


def cut(sentence, pause_after_first=0):
    starts = [at * WORD + pause_after_first * bool(at) for at in range(len(sentence.split()))]
    words = [TimedWord(text, at, at + WORD) for text, at in zip(sentence.split(), starts, strict=True)]
    return list(clips_of(np.ones(words[-1].end, np.float32), words, writer_for("es")))


def of_kind(kind, clips):
    return [(clip.wake, clip.text, len(clip.audio) // WORD) for clip in clips if clip.kind == kind]


def test_a_first_word_stands_alone_only_if_a_pause_follows_it():
    assert [text for _, text, _ in of_kind("request", cut("no lo sé"))] == ["no lo sé", "sé"]
    assert [text for _, text, _ in of_kind("request", cut("no lo sé", 800))] == ["no lo sé", "no", "sé"]


def test_a_word_in_mid_sentence_is_a_mention_and_a_call_once_cut_from_it():
    clips = cut("ya ves la ventana de él")
    assert of_kind("wake", clips) == [("ventana", "", 1)]
    assert of_kind("mention", clips) == [("ventana", "de él", 6)]
    (call,) = (piece for clip in clips for piece in clip.pieces())
    assert (call.kind, len(call.audio), call.span, call.gaps) == ("call", 3 * WORD, (0, WORD), [2 * WORD])


def test_a_word_after_what_may_be_a_greeting_is_no_mention():
    assert of_kind("mention", [*cut("hola ventana"), *cut("y ya oye ventana")]) == []

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voice_models.speaking.text import DRAMATIC_PAUSE, pieces, plain


def texts(line, hurry=True):
    return [piece.text for piece in pieces(line, hurry)]


def test_a_line_is_cut_into_sentences_but_not_after_a_title_or_an_initial():
    assert texts("Dr. J. Ito is out. Why? Ask Mrs. Lee!") == ["Dr. J. Ito is out.", "Why?", "Ask Mrs. Lee!"]


@pytest.mark.parametrize("dots", [" … ", "... "])
def test_an_ellipsis_is_a_dramatic_pause(dots):
    before, name = pieces(f"The victim was{dots}Ana.")
    assert (before.text, before.pause_after, name.text) == ("The victim was,", DRAMATIC_PAUSE, "Ana.")


def test_only_a_long_opening_in_a_hurry_is_cut_at_a_breath():
    long = "The baker found the door wide open, the ovens cold and one footprint in the flour."
    assert texts(long) == ["The baker found the door wide open,", long[36:]]
    assert texts(long, hurry=False) == [long]
    assert texts(f"The sun comes up at last. {long}")[1:] == [long]


@pytest.mark.parametrize(
    ("name", "left"),
    [
        ("[[h@l'oU]]", "h l'oU"),
        ('<break time="9s"/>', "break time 9s"),
        ("[[slnc 9000]]", "slnc 9000"),
        ("\x01400S\x00Al", "400S Al"),
        ("\uff3b\uff3bx\uff3d\uff3d", "x"),
        ("Zoë O\u2019Neil & Co", "Zoë O'Neil and Co"),
    ],
)
def test_no_engines_markup_survives(name, left):
    assert plain(name) == left


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*"ab ,.…[<🎉\n", " and ", " in ", "word " * 9, "x" * 230])).map("".join))
def test_every_letter_is_spoken_in_pieces_of_bounded_length(line):
    assert re.findall("[a-z]", "".join(texts(line))) == re.findall("[a-z]", line)
    assert all(re.search("[a-z]", text) and len(text) <= 221 for text in texts(line))

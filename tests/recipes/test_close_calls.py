"""In Spanish, whose words come from the stories. English needs a dictionary that only training installs."""

from random import Random

from rapidfuzz.distance import Levenshtein

from recipes.hearing.close_calls import close_call, command_rhymes, rhymes_for
from recipes.hearing.sentences import is_kept_out, writer_for


def test_no_rhyme_could_be_the_wake_word_slurred():
    writer = writer_for("es")
    words, names, pairs = rhymes_for("narrador", "es")
    assert "asador" in words[:5]
    assert all(" " in pair for pair in pairs)
    for rhyme in (*words, *names, *pairs):
        sounds = "".join(map(writer.sound, rhyme.split()))
        assert Levenshtein.distance(sounds, writer.sound("narrador")) >= 2


def test_no_rhyme_for_a_command_is_that_command():
    assert "salto" in command_rhymes("es")
    assert "pausa" not in command_rhymes("es")


def test_what_the_benchmarks_say_for_the_wake_word_is_not_trained_on():
    assert all(map(is_kept_out, ("jarvis", "nerida", "married her", "marietta", "no later")))
    assert not is_kept_out("nikita")


def test_close_calls_fall_on_both_sides_of_the_line():
    chance = Random(0)
    scripts = [close_call(writer_for("es"), chance) for _ in range(100)]
    assert {each.kind for each in scripts} == {"call", "wake", "request", "mention", "rhyme"}
    assert {each.mistaken_for for each in scripts if each.kind == "rhyme"} == {"narrador"}
    assert {each.wake for each in scripts if each.kind in ("call", "wake")} == {"narrador"}

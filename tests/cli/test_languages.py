import re

import pytest
import typer

from narrator.cli.languages import faults_of, languages, playable_language
from narrator.words.language import WordedError, built_in_languages
from tests.support.marked import marked_language, write_marked


def report(folder, capsys):
    with pytest.raises(typer.Exit) as stopped:
        languages(str(folder))
    assert stopped.value.exit_code == 1
    return capsys.readouterr().out


def test_the_built_in_languages_are_listed(capsys):
    languages()
    assert capsys.readouterr().out.splitlines()[:3] == ["en  English", "es  Español", "ru  Русский"]


def test_no_built_in_language_has_a_mistake():
    assert [fault for each in built_in_languages() for fault in faults_of(each) if fault.cause] == []


def test_a_whole_folder_from_outside_is_complete(capsys):
    languages(marked_language().id)
    assert ": complete." in capsys.readouterr().out
    assert playable_language(marked_language().id) is marked_language()


def test_every_gap_and_wrong_slot_is_listed_at_once(tmp_path, capsys):
    folder = write_marked(tmp_path / "qab")
    (folder / "toml.ftl").unlink()
    for name in ("orders", "spoken", "spoken_plain"):
        (folder / f"requests/examples/{name}.toml").unlink()
    for name, words in {
        "list.ftl": "and = { $most } { $lost }\nor = { $most_gender ->\n *[male] { $most } { $last }\n}\n"
        "x = y\n!",
        "page.ftl": "score = { CAPITAL($score) } { $of }\nrole_pool = Only some of these roles are dealt.",
        "stories/common.toml": '[script]\ndied = "{nam}."\nleft = "Adieu."\nnight = "{count.gen}"',
        "stories/gentle/days.toml": 'stories.tie = "{name}."\nstories.wrong = "{name: male=Il}."',
        "requests/examples/players.toml": 'foul = "faute {role}"\nfloor = "(allez <x>"\nbegin = "go"',
    }.items():
        (folder / name).write_text(words, "utf-8")
    said = report(folder, capsys)
    for expected in (
        "toml.ftl: the whole file",
        "list.ftl: and: $lost has no value here. The English message has: $last $most",
        "list.ftl: and: it leaves out $last",
        "list.ftl: or: the default for $most_gender is said of players who haven't chosen",
        "list.ftl: x: English has no such message",
        "list.ftl: line 6: ",
        "list.ftl: between, empty",
        "page.ftl: score: a page can't use CAPITAL()",
        " role_pool,",
        "stories/common.toml: script.died: {nam} has no value here",
        "stories/common.toml: script.left: it must say {name}",
        "stories/common.toml: script.night: {count.gen} has no value here",
        " roles.doctor.blurb,",
        "stories/gentle/days.toml: stories.tie: {name} has no value here",
        "stories/gentle/days.toml: stories.wrong: a choice needs an `other=` branch",
        'requests/examples/players.toml: foul: "faute {role}" uses {role}',
        "requests/examples/players.toml: foul: no example uses {player}",
        'requests/examples/players.toml: floor: "(allez <x>" has a bracket with no partner',
        "requests/examples/players.toml: begin: English has no such key",
        " less_time,",
        "requests/examples/players.toml: lists.x: requests need this key",
    ):
        assert expected in said
    with pytest.raises(WordedError, match=re.escape("common.toml: script.died: {nam} has no value")):
        playable_language(str(folder))


def test_one_file_is_enough_to_play(tmp_path, capsys):
    (tmp_path / "fr").mkdir()
    (tmp_path / "fr" / "list.ftl").write_text("empty = personne", "utf-8")
    assert playable_language(str(tmp_path / "fr")).text("list.empty") == "personne"
    said = report(tmp_path / "fr", capsys)
    assert "0 wrong" in said
    assert "stories: the whole file" in said

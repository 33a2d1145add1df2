"""`--rules`, `--set` and `narrator rules`."""

import re
from pathlib import Path

import pytest

from narrator.cli.reading.house_rules import read_setup
from narrator.cli.rules import rules
from narrator.game.setup import Setup
from narrator.game.setup.presets import PRESETS
from narrator.words.language import WordedError

SAMPLE = Path(__file__).parents[1] / "samples/house-rules-1.toml"
TEXT = SAMPLE.read_text()
EXPECTED = Setup(
    "town-square",
    {"first_night_kill": False, "reveal_roles": False, "gang_choice": "unanimous", "discussion_seconds": 120},
    {"gang_members": 2, "old_lady": 1, "doctor": 0},
)


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "house.toml").write_bytes(text.encode(encoding))
        return read_setup(str(tmp_path / "house.toml"), ())

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(read, encoding, newline):
    assert read(TEXT.replace("\n", newline), encoding) == EXPECTED


def test_utf_16_needs_its_byte_order_mark_and_is_otherwise_refused_with_the_cure(read):
    assert read("\ufeff" + TEXT, "utf-16-be") == EXPECTED
    with pytest.raises(WordedError, match=r"line 1: .*UTF-8"):
        read(TEXT, "utf-16-le")


@pytest.mark.parametrize(
    "retype",
    [
        str.upper,
        str.title,
        lambda text: text.replace("town", "\uff54\uff4f\uff57\uff4e"),
        lambda text: text.replace(" = ", "\u00a0=\u00a0"),
        lambda text: text.replace("_", "-"),
        lambda text: text.replace("_", " ").replace("-", " "),
        lambda text: text.replace("false", '"no"').replace("120", '"120"'),
        lambda text: text.replace("false", "No # it's off"),
        lambda text: re.sub(r"\[\w+\]|format = 1", "", text),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed(read, retype):
    assert read(retype(TEXT)) == EXPECTED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("lives = 2\nday = \u201cballot\u201d", "line 2: curly quotes"),
        ("day = ballot", 'line 1: a word needs quotes around it, as in "ballot"'),
        ('day = "ballot\n', "line 1: a closing quote is missing"),
        ("\nlives: 2", "line 2: expected key = value"),
        ("lives = 2\nlives = 3\n", "line 2: this key is given twice"),
        ("lives = 2\n[options]\nLives = 3", "lives is given twice"),
        ("", "holds no rules"),
        ("livs = 2", 'nearest is "lives"'),
        ('day = "balot"', 'day takes .* nearest is "ballot"'),
        ('extends = "clasic"', 'extends: .* nearest is "classic"'),
        ("[rols]\nwitch = 1", 'nearest is "roles"'),
        ('roles = ["witch"]', "roles is a heading"),
        ("lives = 9", "lives takes 1 to 5"),
        ("mafia = 1\ngang_members = 2", "only one"),
        ("format = 2\nnovelty = 1", "upgrade"),
        ("cupid = 2", "fit no number of players"),
        ('day = "\\u001b[2J"', r"\\x1b"),
        pytest.param("a = " + "[" * 5000, "too deeply nested", id="nested"),
        pytest.param("#" * 1_000_001, "1 MB", id="large"),
    ],
)
def test_a_mistake_gets_its_place_and_cause(read, text, message):
    with pytest.raises(WordedError, match=message):
        read(text)


def test_another_encoding_gets_its_line(read):
    with pytest.raises(WordedError, match=r"line 2: .* UTF-8"):
        read("lives = 2\n# caf\u00e9 rules", "cp1252")


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("/dev/zero", [], "1 MB"),
        ("missing.toml", [], "missing.toml: can't be read"),
        ("./", [], "can't be read"),
        ("wherewolf", [], 'nearest is "werewolf"'),
        (None, ["lives"], "KEY=VALUE"),
        (None, ["wich=1"], 'nearest is "witch"'),
    ],
)
def test_a_bad_argument(name, settings, message):
    with pytest.raises(WordedError, match=message):
        read_setup(name, settings)


def test_settings_apply_to_the_named_rules_or_else_to_the_base():
    assert read_setup("Judge 1", ["Lives = 2"], EXPECTED) == Setup("judge-1", {"lives": 2})
    assert read_setup(None, ["doctor=1"], EXPECTED) == EXPECTED.changed("doctor", 1)


@pytest.mark.parametrize("name", [*PRESETS, pytest.param(str(SAMPLE), id="file")])
def test_printed_rules_read_back_the_same(name, read, capsys):
    rules(name)
    assert read(capsys.readouterr().out) == read_setup(name, ())


def test_the_presets_are_listed(capsys):
    rules()
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()[: len(PRESETS)]] == list(PRESETS)


@pytest.mark.parametrize(("name", "role"), [("доктор", "doctor"), ("Bruja", "witch"), ("Шериф", "detective")])
def test_a_role_may_be_named_in_any_of_the_narrators_languages(tmp_path, name, role):
    (tmp_path / "ours.toml").write_text(f'[roles]\n"{name}" = 1', encoding="utf-8")
    assert (
        read_setup(str(tmp_path / "ours.toml"), ()).counts
        == read_setup(None, [f"{name}=1"]).counts
        == {role: 1}
    )

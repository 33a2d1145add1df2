"""TOML as people type it."""

from pathlib import Path

import pytest
import tomli

from narrator.cli.reading.toml_file import read_document
from narrator.words.language import WordedError

ROOT = Path(__file__).parents[2]
NESTED = '''\
seats = {
  Ana = "mafia",  # [not a heading]
  Zoë Ann = "doctor",
}
note = """
day = "x" \\""" ""
"""

[[role.sniper.power]]
verb = "aim"

[[role.sniper.power]]
does = [
  "check",
  ["pierce", { "a.b" = 1.5 }],
]
[role.sniper.power.more]
repeat = No
'''


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "file.toml").write_text(text, encoding="utf-8")
        return read_document(tmp_path / "file.toml")

    return read


def test_an_inline_table_may_run_over_lines(read):
    assert read(NESTED).data["seats"] == {"Ana": "mafia", "Zoë Ann": "doctor"}


@pytest.mark.parametrize(
    ("path", "line"),
    [
        (("seats", "Zoë Ann"), 3),
        (("role", "sniper"), 9),
        (("role", "sniper", "power", 0, "verb"), 10),
        (("role", "sniper", "power", 1, "missing"), 12),
        (("role", "sniper", "power", 1, "does", 0), 14),
        (("role", "sniper", "power", 1, "does", 1, 1, "a.b"), 15),
        (("role", "sniper", "power", 1, "more", "repeat"), 18),
    ],
)
def test_every_key_has_its_line(read, path, line):
    assert read(NESTED).line(*path) == line


def test_clean_toml_reads_as_the_parser_reads_it(read):
    odd = "a = [\n[true],\n[1979-05-27 07:32:00, -inf]\n]\nb = '''c''''\n1.2 = 3e1\n\"\" = \"\u00a0\"\n"
    for text in (odd, *(file.read_text("utf-8") for file in (ROOT / "tests/samples").glob("*.toml"))):
        assert read(text).data == tomli.loads(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        pytest.param("a." * 20_000 + "a = 1", "line 1: .* 32 levels", id="dotted key"),
        pytest.param("\n[" + "a." * 20_000 + "a]", "line 2: .* 32 levels", id="dotted heading"),
        pytest.param("a = " + "[" * 200_000, "32 levels", id="lists"),
        pytest.param("a = " + "{a=" * 200_000, "32 levels", id="tables"),
        pytest.param("a = " + "9" * 9_000, "100 digits", id="decimal"),
        pytest.param("a = [0x" + "f" * 9_000 + "]", "100 digits", id="hexadecimal"),
        ("[a]\n[a]", "line 2: this key is given twice"),
        ('a = [\n  "b,\n]', "line 2: a closing quote is missing"),
        ("a = [1,\n\n", "line 1: "),
    ],
)
def test_a_refusal_gives_the_line_and_the_limit_or_cause(read, text, message):
    with pytest.raises(WordedError, match=message):
        read(text)

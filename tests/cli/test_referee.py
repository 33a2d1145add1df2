"""`narrator referee`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from narrator.cli.referee import referee, settle
from narrator.words.language import WordedError

SAMPLE = Path(__file__).parents[1] / "samples/referee-1.toml"
TEXT = SAMPLE.read_text()
EXPECTED = {
    "alive": ["Lou", "Max"],
    "roles": {
        "Ida": "roleblocker",
        "Jo": "detective",
        "Kit": "hunter",
        "Lou": "mayor",
        "Max": "cupid",
        "Ned": "villager",
    },
    "lives": {"Ida": 0, "Jo": 0, "Kit": 0, "Lou": 1, "Max": 1, "Ned": 0},
    "checks": {"Jo": [["Ida", True]]},
    "result": "town",
    "winners": ["Jo", "Kit", "Lou", "Max", "Ned"],
    "learned": {},
    "growls": [],
}


@pytest.fixture
def play(tmp_path):
    def play(text):
        (tmp_path / "game.toml").write_text(text)
        return settle(str(tmp_path / "game.toml"))

    return play


def test_one_line_a_file_and_a_bad_file_stops_no_other():
    command = [sys.executable, "-m", "narrator", "referee", "missing.toml", str(SAMPLE), "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    bad, good = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr, set(bad)) == (1, "", {"file", "error"})
    assert good == {"file": str(SAMPLE), **EXPECTED}


def test_the_outcome_in_words(capsys):
    referee([str(SAMPLE)])
    assert "out, wins, found Ida guilty" in capsys.readouterr().out


def test_names_may_have_spaces_and_any_case(play):
    assert play(TEXT.replace("Jo", "Jo Ann").replace("kill Ned", "KILL ned"))["checks"] == {
        "Jo Ann": [("Ida", True)]
    }


def test_it_plays_a_ballot_on_phones_whatever_the_rules_say(play):
    text = TEXT.replace('"classic"', '"judge-3"').replace("set = {", 'set = { voting = "hands",')
    assert play(text)["alive"] == EXPECTED["alive"]


def test_a_draw_takes_the_earliest_seat_and_the_drag_queen_always_wakes(play):
    settled = play("""set = { swap_nights = "some" }
        seats = { A = "mafia", B = "mafia", C = "old_lady", D = "drag_queen", E = "miller" }
        step = [{ night = { B = "kill C", D = "swap B E" } }]""")
    assert (settled["lives"]["A"], settled["roles"]["E"], settled["result"]) == (0, "mafia", None)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("check Ida", "check Ned", "step 3, Jo: the target is not a living player"),
        ("check Kit", "protect Kit", "step 1, Jo: the detective can't protect"),
        ("check Kit", "chek Kit", 'step 1, Jo: .* nearest is "check"'),
        ("check Kit", "check Kat", 'step 1, Jo: .* nearest is "Kit"'),
        ("block Jo", "kill Jo", "step 1, Ida: a player may kill only once"),
        ('"check Kit"', "3", "step 1, Jo: expected words"),
        ('Ida = "Max"', 'Ned = "Max"', "step 2, Ned: a player who is out"),
        ('["Lou"]', '["Max"]', "step 2, Max: the cupid can't reveal"),
        ("kill Jo", "kill Max", "step 3, Kit: a hunter fires only"),
        ("vote =", "night =", "step 2: steps alternate"),
        ('Kit = "Ida" }', 'Kit = "Ida" }\n[[step]]\nvote = {}', "step 4: the game is over"),
        ('"classic"', '"one-night"', "doesn't play one-night"),
        ('"villager"', '"cupid"', "seats: a game has at most 1 cupid"),
        ('"villager"', '"mafia:2"', "seats, Ned: a second gang takes"),
        ('"villager"', '"villager:1"', "in no gang"),
        ("set = {", "set = { witch = 1,", "`seats` gives the deal"),
        ("seats =", "seets =", 'nearest is "seats"'),
    ],
)
def test_an_error_names_its_step_player_and_reason(play, old, new, message):
    with pytest.raises(WordedError, match=message):
        play(TEXT.replace(old, new))


LONG_HAND = """Rules = "classic"
[Set]
Lives = 1
count = "majority"
[seats]
Ida = "mafia"
Jo = "detective"
Kit = "hunter"
Lou = "mayor"
Max = "gunner"
[[step]]
[step.Night]
ida = "kill Kit"
Jo = "check Ida"
[step.hunter]
Kit = "pass"
[[step]]
gun.Max = "Jo"
[[step]]
reveal = ["Lou"]
vote.Lou = "Ida"
vote.Max = "skip"
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("classic", "clasic"),
        ("Lives = 1", "Lives = 9"),
        ("count", "cont"),
        ('"mayor"', '"mayer"'),
        ("[seats]", '[seats]\nNed = "mason"'),
        ("step.Night", "step.nite"),
        ("kill Kit", "kill Ida"),
        ("check Ida", "chek Ida"),
        ('Jo = "check', 'Joe = "check'),
        ('Kit = "pass"', 'Jo = "Ida"'),
        ("gun.Max", "gun.Lou"),
        ('["Lou"]', '["Max"]'),
        ('["Lou"]', '["Lu"]'),
        ("vote.Max", "vote.Jo"),
        ('"skip"', "3"),
    ],
)
def test_an_error_names_its_line(play, old, new):
    line = LONG_HAND[: LONG_HAND.index(old)].count("\n") + 1
    with pytest.raises(WordedError, match=f"toml: line {line}: "):
        play(LONG_HAND.replace(old, new))


def test_an_illegal_move_names_its_line_in_json_too(tmp_path, capsys):
    (file := tmp_path / "game.toml").write_text(LONG_HAND.replace("kill Kit", "kill Zed"), "utf-8")
    with pytest.raises(typer.Exit):
        referee([str(file)], as_json=True)
    assert json.loads(capsys.readouterr().out)["error"].startswith("line ")

import json
import signal
import subprocess
import sys
from typing import get_args

import pytest

from narrator.arena.survey import Survey
from narrator.bots.player import LEVELS
from narrator.cli.app import build
from narrator.cli.simulate import BotLevel
from narrator.game.setup import Setup
from narrator.words.language import WordedError
from tests.support.daemon import PATIENCE, ROOT


def run(capsys, line):
    build(["simulate", "odds"])(line.split(), standalone_mode=False)
    return capsys.readouterr().out


def test_a_seed_gives_the_same_count_and_the_levels_matter(capsys):
    line = "simulate --json --rules town-square --set night=called --players 7 --games 30 --seed 5"
    first = json.loads(run(capsys, f"{line} --town sharp --mafia easy"))
    assert first["games"] == sum(first["results"].values()) == 30
    assert json.loads(run(capsys, f"{line} --town sharp --mafia easy")) == first
    assert (
        json.loads(run(capsys, f"{line} --town random --mafia sharp"))["results"]["town"]
        < first["results"]["town"]
    )
    assert get_args(BotLevel) == LEVELS


def test_the_table_is_the_smallest_that_fits_when_eight_will_not(capsys):
    assert run(capsys, "simulate --rules judge-3 --games 2").startswith("judge-3, 11 seats")


def test_odds_has_a_row_for_each_size_and_says_why_one_cannot_be_dealt(capsys):
    rows = run(capsys, "odds --rules family --set gang_members=2 --games 4").splitlines()[1:]
    assert [int(row.split()[0]) for row in rows] == list(range(4, 13))
    assert "fewer than half" in rows[0]
    assert all(sum(int(cell.strip("%")) for cell in row.split()[2:]) == 100 for row in rows[1:])


def test_a_row_stops_at_five_points_either_way_in_whatever_order_the_games_are_played():
    surveys = [Survey(Setup("judge-1"), [4, 7], None, seed=1) for _ in range(2)]
    for survey, evenly in zip(surveys, (True, False), strict=True):
        assert list(survey.play(evenly))[-1] == survey.wanted
    survey = surveys[0]
    assert survey.tallies == surveys[1].tallies
    assert survey.margin(4) == survey.margin(7) == 5
    # The town wins a third of its games with four, and an eighth with seven, which is sure sooner.
    assert 100 < survey.tallies[7].total() < 220 < survey.tallies[4].total() <= 320


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("--players 3", "4 to 24 players"), ("--rules clasic", "classic"), ("--set lives=9", "lives takes")],
)
def test_bad_arguments_name_the_cause(capsys, arguments, cause):
    with pytest.raises(WordedError, match=cause):
        run(capsys, f"simulate {arguments}")


def test_a_long_run_shows_progress_and_ctrl_c_prints_what_it_has():
    command = [sys.executable, "-m", "narrator", "simulate", "--games", "9999999", "--json"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        cwd=ROOT,
        # A shell ignores Ctrl-C in its background jobs, and children inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        progress = process.stderr.readline()
        process.send_signal(signal.SIGINT)
        out, rest = process.communicate(timeout=PATIENCE)
    counted = json.loads(out)
    assert "of 9999999 games" in progress
    assert 0 < counted["games"] == sum(counted["results"].values())
    assert (process.returncode, "Traceback" in rest) == (130, False)

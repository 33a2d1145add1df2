import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from typing import get_args

import pytest

from narrator.cli.options import read_pack
from narrator.cli.stories import Theme, stories
from narrator.story.packs.pack import THEMES
from narrator.words.language import WordedError
from tests.support.sound_card import sound_card, wait_for

SAMPLE = Path(__file__).parents[1] / "samples" / "pack-1.toml"
run_stories = partial(stories.__wrapped__, make_sound=None)  # in this process, with no sound options


def narrator(*arguments, **environment):
    command = [sys.executable, "-m", "narrator", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def test_it_checks_a_pack_and_prints_a_game_and_each_of_its_stories():
    run = narrator("stories", SAMPLE, PYTHONIOENCODING="ascii")
    assert (run.returncode, run.stderr) == (0, "")
    for expected in ("Your stories: 8.", "Ben has been let go.", "Dee was an Auditor.", "[intern: survival]"):
        assert expected in run.stdout


def test_it_speaks_the_samples():
    command = [sys.executable, "-m", "narrator", "stories", "--speak", "--voice", "system"]
    with sound_card() as card, card.record() as tape, subprocess.Popen(command, env=card.env) as speaking:
        try:
            wait_for(lambda: tape.loud_seconds() > 0.5 or speaking.poll() is not None, "speech")
            assert speaking.poll() is None
        finally:
            speaking.terminate()


def test_a_bad_pack_gets_one_line(tmp_path):
    (file := tmp_path / "loop.toml").write_text('[phrases]\nsong = "la {song}"')
    run = narrator("stories", file)
    assert (run.returncode, run.stdout) == (2, "")
    assert run.stderr == f"narrator: {file}: phrases.song: the phrase uses itself, in a cycle: song -> song\n"


@pytest.mark.parametrize("theme", THEMES)
def test_it_prints_every_story_of_a_built_in_pack(theme, capsys):
    run_stories(theme=theme, everything=True)
    printed = capsys.readouterr().out
    assert f"Stories: {printed.count(chr(10) + '[')}." in printed
    assert "{" not in printed


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_pack_reads_the_same_however_it_was_saved(tmp_path, encoding):
    typed = SAMPLE.read_text("utf-8").replace("keep_towns = false", "Keep Towns = No")
    (file := tmp_path / "pack.toml").write_text(
        typed.replace("[stories]", "[STORIES]"), encoding, newline="\r\n"
    )
    assert read_pack(file) == read_pack(SAMPLE)


def test_every_theme_can_be_asked_for():
    assert get_args(Theme) == THEMES


def test_a_missing_file_or_two_packs_is_a_usage_error(tmp_path):
    with pytest.raises(WordedError, match="can't be read"):
        run_stories(tmp_path / "absent.toml")
    with pytest.raises(WordedError, match="not both"):
        run_stories(SAMPLE, "gentle")

import os
import shutil
import time
from pathlib import Path
from random import Random

import pytest

from narrator.game.options import OPTIONS
from narrator.game.roles import ROLES
from narrator.game.setup import Setup
from narrator.game.spelling import SetupError
from narrator.saves.files import EVENING_SECONDS
from narrator.saves.journal import Journal, recover
from narrator.saves.records import Preferences
from narrator.saves.storage import DataFolder
from narrator.words.language import WordedError, english
from tests.support.table import Table

SAMPLES = Path(__file__).parents[1] / "samples"


def random_changes(chance, seats):
    """Roles and options that can be dealt to this many."""
    while True:
        changes = {role: ROLES[role].fewest for role in chance.sample(sorted(set(ROLES) - {"villager"}), 5)}
        for key in chance.sample(sorted(key for key in OPTIONS if not OPTIONS[key].points), 12):
            option = OPTIONS[key]
            changes[key] = chance.choice(option.words or (option.numbers or [[True, False]])[0][:2])
        setup = Setup()
        for key, value in changes.items():
            setup = setup.changed(key, value)
        try:
            setup.rules(seats)
        except SetupError:
            continue
        return changes


@pytest.mark.parametrize("seed", range(8))
def test_resuming_at_any_line_gives_the_same_state(seed):
    table, states = Table(8, seed=seed, **random_changes(Random(seed), 8)).start(), {}
    table.show.on_change = lambda: states.update(
        {len(table.store.files[-1]): table.show.evening.match.game.state}
    )
    table.play_out()
    journal = table.store.files[-1]
    for end, state in Random(seed).sample(list(states.items()), 30):
        # Reading from the last snapshot alone keeps this quick, and shows that it stands alone.
        snapshot = journal.rfind(b"\n", 0, journal.rfind(b'"whole":', 0, end)) + 1
        assert recover(journal[snapshot:end]).saved.game.state == state
    assert recover(journal).saved.game.state == table.show.evening.match.game.state


@pytest.mark.parametrize("seed", range(8, 12))
def test_a_game_that_keeps_restarting_ends_with_the_same_town_and_facts(seed):
    table, chance = Table(7, seed=seed, **random_changes(Random(seed), 7)).start(), Random(seed)

    def sometimes_restart():
        if chance.random() < 0.03 and not table.show.evening.match.game.state.result:
            trades = [player["trade"] for player in table.public["players"]]
            facts = table.public["log"]
            table.restart()
            assert table.public["paused"]
            assert [player["trade"] for player in table.public["players"]] == trades
            table.command("resume")
            table.until(lambda: table.public["log"][: len(facts)] == facts)

    table.play_out(sometimes_restart).restart()
    assert (table.public["phase"], table.public["paused"]) == ("over", False)
    assert {row["games"] for row in table.public["scoreboard"]} == {1}


def test_the_discussion_clock_survives_a_restart():
    table = Table(6).start().reach("discussion")
    table.wait(101)
    table.restart()
    assert table.public["clock"]["left"] == 80


def test_a_full_disk_is_announced_and_the_journal_catches_up():
    table = Table(6).start()
    table.store.full = True
    table.reach("discussion")
    assert sum("write to the disk" in line for line in table.said) == 1
    assert "No space left" in table.public["notices"][0]
    table.store.full = False
    table.pick("Ana", "ready")
    assert table.public["notices"] == []
    assert recover(table.store.files[-1]).saved.game.state == table.show.evening.match.game.state


@pytest.fixture(scope="module")
def played():
    return Table(6).start().reach("discussion")


def load(path, journal=None):
    if journal is not None:
        (path / "journal-000001.jsonl").write_bytes(journal)
    folder = DataFolder(path)
    try:
        found = folder.load(resume=True)
        if found.saved:
            Journal(folder, found.saved if found.appendable else None).commit(found.saved, found.preferences)
        return found
    finally:
        folder.close()


@pytest.mark.parametrize(
    "edit",
    [lambda data: data + b'{"actions":[["Adv', bytes.rstrip, lambda data: data.replace(b"\n", b"\r")],
    ids=["torn", "no last newline", "CR line ends"],
)
def test_a_journal_with_an_odd_end_resumes_and_is_left_as_it_is(tmp_path, played, edit):
    found = load(tmp_path, edited := edit(played.store.files[-1]))
    assert (tmp_path / "journal-000001.jsonl").read_bytes() == edited
    assert (found.reports, found.saved.game.state) == ([], played.show.evening.match.game.state)
    assert load(tmp_path).reports == []


@pytest.mark.parametrize("line", [0, 3])
def test_worse_damage_is_reported_and_the_file_is_kept(tmp_path, played, line):
    lines = played.store.files[-1].split(b"\n")
    lines[line] = b"\x00garbage"
    found = load(tmp_path, b"\n".join(lines))
    assert f"damaged at line {line + 1}" in english().written(found.reports[0])
    assert found.saved.game.state == played.show.evening.match.game.state
    assert (tmp_path / "journal-000001.jsonl").read_bytes() == b"\n".join(lines)


def test_unreadable_files_are_reported_and_kept(tmp_path):
    (tmp_path / "settings.json").write_text("[1")
    found = load(tmp_path, b"nonsense\n[]\n")
    assert (found.saved, found.preferences, len(found.reports)) == (None, Preferences(), 2)
    assert {path.read_bytes() for path in tmp_path.glob("*.json*")} == {b"[1", b"nonsense\n[]\n"}


def test_a_game_whose_first_line_never_landed_leaves_the_last_one_standing(tmp_path, played):
    (tmp_path / "journal-000002.jsonl").touch()
    assert load(tmp_path, played.store.files[-1]).saved.game.state == played.show.evening.match.game.state


def test_a_later_format_is_refused(tmp_path):
    with pytest.raises(WordedError, match="format 99"):
        load(tmp_path, b'{"format":99}\n')


@pytest.mark.parametrize(("file", "resumed"), [(0, False), (-1, True)], ids=["a lobby", "a game"])
def test_next_week_only_an_unfinished_game_comes_back(tmp_path, played, file, resumed):
    path = tmp_path / "journal-000001.jsonl"
    path.write_bytes(played.store.files[file])
    os.utime(path, (time.time() - EVENING_SECONDS - 1,) * 2)
    assert bool(load(tmp_path).saved) is resumed


def test_format_1_opens_whole_and_plays_to_its_end(tmp_path):
    shutil.copy(SAMPLES / "settings-1.json", tmp_path / "settings.json")
    found = load(tmp_path, (SAMPLES / "journal-1.jsonl").read_bytes())
    assert found.reports == []
    assert found.preferences.setup == Setup("werewolf", {"day": "ballot"}, {"mayor": 1})
    assert (found.preferences.settings.story, found.preferences.wifi) == ("brief", ("home", "secret"))
    table = Table(0)
    table.store.files.append((tmp_path / "journal-000001.jsonl").read_bytes())
    table.restart()
    assert [player["name"] for player in table.public["players"]][:2] == ["Ana", "Ben"]
    assert (table.public["phase"], table.public["round"], table.public["progress"]["count"]) == ("vote", 1, 1)
    table.show.command("resume")
    assert table.play_out().public["result"]


def test_damage_that_is_still_valid_json_is_caught(played):
    assert recover(played.store.files[-1].replace(b"villager", b"villagex", 1)).damaged_lines == [1]


def test_an_ending_that_a_restart_cut_off_is_told_once():
    table = Table(5, "quick").start()
    table.everyone("card")
    table.until(lambda: table.answer_at_random() or table.show.evening.match.game.state.result)
    for times_told in (1, 0):
        told = len(table.said)
        table.restart()
        if table.public["paused"]:
            table.command("resume")
        table.wait(600)
        assert sum("play again" in line for line in table.said[told:]) == times_told

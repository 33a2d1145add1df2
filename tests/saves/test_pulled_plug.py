"""What is on the disk when the plug is pulled: a kept game, and a journal that stops in mid-write."""

import shutil
from pathlib import Path

import pytest

from narrator.saves.disk import make_folder, sync_folder
from narrator.saves.kept_games import KeptGames
from narrator.saves.recovery import recover
from tests.saves.test_storage import opened
from tests.support.power_cut import PowerCut
from tests.support.table import Table
from voice_models.downloads import move_into_place


@pytest.fixture(scope="module")
def journal():
    table = Table().start().reach("discussion")
    table.pick("Ben", "nominate", "Cy")
    return table.store.files[-1]


def test_a_kept_game_is_on_the_disk_at_once_and_only_once(tmp_path, monkeypatch, journal):
    folder, power, saved = tmp_path / "data", PowerCut(tmp_path, monkeypatch), recover(journal).saved
    make_folder(folder)
    kept = KeptGames(folder)
    for _ in range(2):
        kept.keep(saved)
        assert list(KeptGames(power.survivor(folder)).games) == [saved]
    kept.forget(saved)
    assert not KeptGames(power.survivor(folder)).games


def test_a_kept_game_is_a_journal_and_a_damaged_one_is_left_alone(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "samples/journal-2.jsonl", tmp_path / "kept-000001.jsonl")
    (tmp_path / "kept-000002.jsonl").write_bytes(bytes(100))
    assert len(KeptGames(tmp_path).games) == 1 and len(list(tmp_path.iterdir())) == 2


def test_a_downloaded_model_is_whole_if_it_is_there_at_all(tmp_path, monkeypatch):
    power = PowerCut(tmp_path, monkeypatch)
    (tmp_path / "partial").mkdir()
    (tmp_path / "partial" / "weights").write_bytes(b"1234")
    model = move_into_place(tmp_path / "partial", tmp_path / "model")
    for folder in (tmp_path, model):  # The system may write names at any time.
        sync_folder(folder)
    assert (power.survivor(model) / "weights").read_bytes() == b"1234"


@pytest.mark.parametrize("filling", [b"", bytes(4096)], ids=["cut short", "ending in zeros"])
def test_a_torn_last_write_costs_only_itself(tmp_path, journal, filling):
    """A memory card may record a file's new length before its bytes."""
    whole = journal[: journal.rindex(b"\n", 0, -1) + 1]
    before = recover(whole).saved
    for length in range(len(whole), len(journal) - 2, 37):
        (tmp_path / "journal-000001.jsonl").write_bytes(journal[:length] + filling)
        assert opened(tmp_path).saved == before
    (tmp_path / "journal-000002.jsonl").write_bytes(journal[:50] + filling)
    (tmp_path / "settings.new").write_bytes(b'{"form' + filling)
    assert opened(tmp_path).saved == before

import errno
import os
from dataclasses import replace

import pytest

from narrator.saves.club.entries import load_details
from narrator.saves.club.history import History
from narrator.saves.club.past import HistoryEntry
from narrator.saves.files import NewerFormatError
from narrator.saves.journal import Journal, recover
from narrator.saves.records import Preferences
from tests.support import first_release
from tests.support.past_games import game, journals_of_the_release, keep, put_journals
from tests.support.power_cut import PowerCut
from tests.support.table import MemoryStore


def caught_up(folder):
    history = History(folder)
    history.catch_up()
    return history


def a_game():
    return game("town", Ana="villager", Ben="mafia")


@pytest.mark.parametrize("name", first_release.names())
def test_a_game_of_the_release_is_taken_in_once_as_its_screens_showed_it(tmp_path, name):
    put_journals(tmp_path, journals_of_the_release(name))
    held = first_release.read(name)["saves"]["over"]["held"]
    history = caught_up(tmp_path)
    (past,) = history.games
    assert (past.number, past.ended[:16], past.rounds) == (1, "2026-01-09T22:15", held["place"][0])
    assert {seat.name: seat.role for seat in past.seats if not seat.computer} == held["cards"]
    assert [seat.name for seat in past.seats if seat.alive] == held["alive"]
    assert past.counts == (name != "bots")
    assert load_details(history.details(past)).ending.result == past.result
    again = History(tmp_path)
    assert (again.games, again.unread_journals()) == ([past], [])


@pytest.fixture(scope="module")
def stages():
    """One game's journal at each stage."""
    recorded, store, found = first_release.read("quick"), MemoryStore(), {}
    playing, saved = (
        recover(recorded["journals"][save["file"]].encode()[: save["length"]]).saved
        for save in (recorded["saves"]["ballot"], recorded["saves"]["over"])
    )
    journal, told = Journal(store), replace(saved.game, curtain=None)
    decided = replace(told, curtain=playing.game.state)
    for stage, saved.game in {
        "playing": playing.game,
        "decided": decided,
        "told": told,
        "put away": None,
    }.items():
        journal.commit(saved, Preferences())
        found[stage] = store.files[-1]
    return found


@pytest.mark.parametrize(("stage", "games"), [("playing", 0), ("decided", 0), ("told", 1), ("put away", 1)])
def test_a_game_is_kept_once_its_winner_has_been_named(tmp_path, stages, stage, games):
    put_journals(tmp_path, [stages[stage]], when=None)
    assert len(caught_up(tmp_path).games) == games
    (tmp_path / "journal-000001.jsonl").write_bytes(stages["put away"])
    assert len(caught_up(tmp_path).games) == 1


def test_an_ending_that_will_never_be_told_is_kept(tmp_path, stages):
    put_journals(tmp_path, [stages["decided"]], when="2020-01-01T00:00")
    assert len(caught_up(tmp_path).games) == 1


def test_a_game_that_goes_on_in_another_file_is_judged_by_that_one(tmp_path, stages):
    put_journals(tmp_path, [stages["decided"], stages["playing"]], when=None)
    assert caught_up(tmp_path).games == []
    put_journals(tmp_path, [stages["told"], stages["put away"]], when=None)
    assert len(caught_up(tmp_path).games) == 1


def test_games_outlast_their_journals_and_a_damaged_one_comes_back_from_its_own(tmp_path, stages):
    put_journals(tmp_path, [stages["told"], *journals_of_the_release("speed")])
    first, second = (past.id for past in caught_up(tmp_path).games)
    path = tmp_path / "history.jsonl"
    path.write_bytes(path.read_bytes().replace(b'"Ana"', b'"Ava"', 1))
    history = caught_up(tmp_path)
    assert (history.damaged_lines, [past.id for past in history.games]) == ([1], [second, first])
    for journal in tmp_path.glob("journal-*"):
        journal.unlink()
    assert caught_up(tmp_path).games == history.games


@pytest.mark.parametrize(
    "edit",
    [
        lambda data: data + b'{"format":1,"game":{"i',
        lambda data: data.rstrip(),
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n\r\n"),
        lambda data: data.replace(b"\n", b"\r"),
        lambda data: data + b"\0" * 50,
    ],
    ids=["torn", "no last newline", "saved on Windows", "CR line ends", "zeros after a power cut"],
)
def test_a_file_goes_on_after(tmp_path, edit):
    keep(tmp_path, a_game(), details=b'{"n":1}')
    path = tmp_path / "history.jsonl"
    path.write_bytes(edited := edit(path.read_bytes()))
    assert (len(caught_up(tmp_path).games), path.read_bytes()) == (1, edited)
    keep(tmp_path, a_game(), details=b'{"n":2}')
    assert path.read_bytes().startswith(edited)
    history = History(tmp_path)
    assert (history.damaged_lines, list(map(history.details, history.games))) == (
        [],
        [b'{"n":1}', b'{"n":2}'],
    )


@pytest.mark.parametrize(
    "edit",
    [lambda data: data.decode().encode("utf-16"), lambda data: data.replace(b"Ana", b"Ava").rstrip()],
    ids=["another encoding", "an edited last line"],
)
def test_what_cannot_be_read_is_reported_and_kept(tmp_path, edit):
    keep(tmp_path, a_game())
    path = tmp_path / "history.jsonl"
    path.write_bytes(edited := edit(path.read_bytes()))
    assert History(tmp_path).damaged_lines == [1]
    keep(tmp_path, second := a_game())
    history = History(tmp_path)
    assert (history.damaged_lines, [past.id for past in history.games]) == ([1], [second.id])
    assert path.read_bytes().startswith(edited)


def test_two_writers_neither_repeat_a_game_nor_share_a_number(tmp_path):
    one, other, first, second = History(tmp_path), History(tmp_path), a_game(), a_game()
    one.add([HistoryEntry(first, b"{}")])
    other.add([HistoryEntry(first, b"{}"), HistoryEntry(second, b"{}")])
    assert [(past.number, past.id) for past in History(tmp_path).games] == [(1, first.id), (2, second.id)]
    assert (tmp_path / "history.jsonl").read_bytes().count(b"\n") == 2


def test_on_a_full_disk_the_games_are_still_listed_and_are_kept_later(tmp_path, stages):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    put_journals(tmp_path, [stages["told"]])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "write", full)
        history = caught_up(tmp_path)
    assert (len(history.games), history.unsaved.errno, History(tmp_path).games) == (1, errno.ENOSPC, [])
    assert caught_up(tmp_path).games == history.games


def test_a_kept_game_survives_a_power_cut(tmp_path, monkeypatch):
    power = PowerCut(tmp_path, monkeypatch)
    keep(tmp_path, a_game())
    assert len(History(power.survivor(tmp_path)).games) == 1


def test_a_later_format_is_refused(tmp_path):
    (tmp_path / "history.jsonl").write_text('{"format":2}\n')
    with pytest.raises(NewerFormatError):
        History(tmp_path)

"""The data folder on a disk that fails, fills up, is wiped or loses power."""

import errno
import os
import shutil
import sys
from dataclasses import replace

import pytest

from narrator.daemon.web.show_room import ShowRoom
from narrator.modes.party import Party
from narrator.saves import disk
from narrator.saves.journal import Journal, Saved
from narrator.saves.records import Preferences
from narrator.saves.storage import DataFolder
from narrator.screens.gate import Gate
from narrator.show.show import Show
from narrator.table.members import Room
from narrator.words.language import WordedError, english
from tests.support.power_cut import PowerCut
from tests.support.table import Table


class Evening:
    def __init__(self, path):
        self.folder = DataFolder(path)
        self.journal, self.saved, self.preferences = Journal(self.folder), Saved(Room("ABCD")), Preferences()

    async def commit(self):
        """Whether it could be acknowledged as saved."""
        self.journal.commit(self.saved, self.preferences)
        try:
            await self.folder.synced()
        except OSError:
            assert self.journal.failing
            return False
        assert not self.journal.failing
        return True

    async def change(self, settings=False):
        self.saved.room.serial += 1
        if settings:
            self.preferences = replace(self.preferences, games=self.preferences.games + 1)
        return await self.commit()

    def is_in(self, path):
        found = opened(path)
        return (found.saved, found.preferences) == (self.saved, self.preferences)


def opened(path):
    folder = DataFolder(path)
    try:
        return folder.load(resume=True)
    finally:
        folder.close()


@pytest.fixture
def power(tmp_path, monkeypatch):
    return PowerCut(tmp_path, monkeypatch)


@pytest.fixture
async def evening(tmp_path, power):
    evening = Evening(tmp_path / "share" / "data")
    assert await evening.commit()
    yield evening
    evening.folder.close()


def failing(number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    return fail


async def test_all_that_was_acknowledged_survives_a_power_cut(evening, power):
    for new_game, settings in [(0, False), (0, False), (0, True), (1, False), (0, False), (1, True)]:
        evening.saved.room.game += new_game
        assert await evening.change(settings)
        assert evening.is_in(power.survivor(evening.folder.path))


async def test_a_phone_is_answered_after_the_sync_and_told_if_it_failed(tmp_path, power):
    folder, table = DataFolder(tmp_path / "data"), Table(0)
    show = Show(table.clock, table.config, Party(), Saved(Room("ABCD")), Preferences(), Journal(folder))
    room = ShowRoom(show, Gate(show.moment, show.language.for_reader), folder)
    show.open()
    token = await room.join("Ana", None, "")
    assert [member.name for member in opened(power.survivor(folder.path)).saved.room.members] == ["Ana"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", failing(errno.EIO))
        assert not await room.submit(token, {"type": "profile", "key": "trade", "value": "baker", "seq": 1})
        assert not await room.submit(token, {"type": "profile", "key": "trade", "value": "baker", "seq": 1})
        with pytest.raises(OSError):
            await folder.synced()
    assert await room.submit(token, {"type": "profile", "key": "trade", "value": "cook", "seq": 2})
    assert opened(power.survivor(folder.path)).saved.room.members[0].trade == "cook"
    folder.close()


@pytest.mark.parametrize(
    ("call", "number"), [("write", errno.ENOSPC), ("fsync", errno.EIO), ("replace", errno.EACCES)]
)
async def test_nothing_is_called_saved_until_a_failed_write_is_made_good(evening, power, call, number):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, call, failing(number))
        assert [await evening.change(settings=True), await evening.commit()] == [False, False]
        assert evening.journal.failing.errno == number
    assert await evening.commit()
    assert evening.is_in(power.survivor(evening.folder.path))


async def test_what_a_failed_sync_may_have_dropped_is_written_again(evening, power):
    (journal,) = evening.folder.path.glob("journal-*")
    await evening.change()
    sound = journal.read_bytes()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", failing(errno.EIO))
        evening.saved.room.host = "lost"
        assert not await evening.commit()
    journal.write_bytes(sound.ljust(journal.stat().st_size, b"\0"))
    assert await evening.commit()
    assert evening.is_in(power.survivor(evening.folder.path))


async def test_half_a_line_is_taken_back(evening, power):
    write = os.write
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            os, "write", lambda file, data: (write if data[0] == 123 else failing(28))(file, data[:9])
        )
        assert not await evening.change()
    assert await evening.commit()
    assert opened(power.survivor(evening.folder.path)).reports == []


@pytest.mark.parametrize(
    "wipe",
    [
        shutil.rmtree,
        lambda path: path.rename(path.with_name("bin")),
        lambda path: next(path.glob("j*")).unlink(),
    ],
    ids=["deleted", "moved to the bin", "the journal alone"],
)
async def test_a_folder_that_goes_is_noticed_made_again_and_locked(evening, power, wipe):
    noticed = []
    evening.folder.on_gone = lambda: noticed.append(True)
    await evening.change(settings=True)
    wipe(evening.folder.path)
    assert [await evening.commit(), await evening.change(), noticed] == [True, True, [True]]
    assert evening.is_in(power.survivor(evening.folder.path))
    with pytest.raises(WordedError, match="another narrator"):
        DataFolder(evening.folder.path)


async def test_a_deleted_folder_that_another_narrator_took_is_left_to_it(evening):
    path = evening.folder.path
    shutil.rmtree(path)
    other = DataFolder(path)
    assert [await evening.change(settings=True), await evening.commit()] == [False, False]
    assert [each.name for each in path.iterdir()] == ["lock"]
    other.close()
    assert await evening.commit()


@pytest.mark.parametrize(("supported", "calls"), [(True, ["full"]), (False, ["full", "plain"])])
def test_macos_empties_the_drives_cache(monkeypatch, supported, calls):
    made, fcntl = [], pytest.importorskip("fcntl")

    def control(_file, command):
        made.append({51: "full"}[command])
        if not supported:
            failing(errno.ENOTSUP)()

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        patch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
        patch.setattr(fcntl, "fcntl", control)
        patch.setattr(os, "fsync", lambda _file: made.append("plain"))
        disk.sync(0)
    assert made == calls


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b'{"games":%s}' % (b"9" * 9000), "more than 20 digits"),
        (b"[" * 200_000, "nested too deeply"),
        (b'{"heard":["%s"]}' % (b"x" * 8_000_000), "larger than 8 MB"),
        (b'{"games":1,}', "stops being JSON at line 1"),
        (b'{"wifi":["caf\xe9",""]}', "not UTF-8"),
        (b"[]", "doesn't hold what it should"),
        (b'{"format":"1"}', '"format"'),
        (b'{"settings":{"speed":1e999}}', '"settings.speed"'),
        (b'{"settings":{"volume":NaN}}', '"settings.volume"'),
        (b'{"settings":{"story":"epic"}}', '"settings.story"'),
        (b'{"setup":{"options":{"lives":900}}}', '"setup"'),
        (b'{"named":{"Friday":{"preset":"none"}}}', '"named.Friday"'),
        (b'{"roles":{"x":{"id":"x","becomes":"y"}}}', '"roles"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_settings_are_kept_aside_with_the_cause(tmp_path, text, cause):
    (tmp_path / "settings.json").write_bytes(text)
    found = opened(tmp_path)
    assert (found.preferences, cause in english().written(found.reports[0])) == (Preferences(), True)
    assert [path.read_bytes() for path in tmp_path.glob("settings*")] == [text]


def test_later_settings_are_refused_and_left_alone(tmp_path):
    (tmp_path / "settings.json").write_text('{"format":3}')
    with pytest.raises(WordedError, match="format 3, and this release reads up to 2"):
        opened(tmp_path)
    assert (tmp_path / "settings.json").exists()

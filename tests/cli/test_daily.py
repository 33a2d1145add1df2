import shutil
from datetime import date, timedelta
from random import Random

import pytest

from narrator.cli.app import build
from narrator.daemon.launch import open_folder
from narrator.game.events import Verdict
from narrator.modes.daily import BOTS, Daily
from narrator.saves import daily_record
from narrator.saves.daily_record import DailyResult
from narrator.saves.journal import Journal, Saved
from narrator.show.ports import Config
from narrator.show.show import Show
from narrator.show.time.timers import ManualClock
from narrator.table.members import Room
from narrator.words.language import WordedError, english
from tests.support.daemon import ROOT, Daemon, Phone, open_session

SAMPLES = ROOT / "tests" / "samples"
DAY = date(2026, 3, 2)


def play(folder, day, to_the_end=True):
    """The person never answers, and no screen is ever drawn: as if killed before the result was shown."""
    game, clock = Daily(folder, day), ManualClock()
    with open_folder(game.folder, resume=True) as (store, found):
        game.catch_up()
        game.prepare(found)
        show = Show(
            clock, Config(seed=game.seed), game, Saved(Room("ABCD")), found.preferences, Journal(store)
        )
        show.open(BOTS)
        show.join("Ana")
        show.command("start")
        while to_the_end and not show.evening.match.game.state.result:
            clock.time += show.wait()
            show.tick()
    return show.evening.match.game.state


def launch(capsys, folder, *arguments):
    build(["daily"])(["daily", "--data-dir", str(folder), *arguments], standalone_mode=False)
    return capsys.readouterr().out


def test_a_date_gives_one_game_whatever_the_machine_and_its_settings(tmp_path):
    """The pinned values hold on every platform. They change only when the deal or the bots do."""
    shutil.copy(SAMPLES / "settings-1.json", tmp_path / "settings.json")
    state = play(tmp_path, DAY)
    assert state.log == play(tmp_path / "elsewhere", DAY).log
    assert (
        " ".join(player.dealt.role for player in state.players)
        == "villager mafia detective mafia doctor villager villager villager"
    )
    assert [event.totals for event in state.log if isinstance(event, Verdict)] == [
        ((7, 6), (3, 1)),
        ((4, 3), (5, 2)),
    ]
    assert play(tmp_path, DAY + timedelta(days=1), to_the_end=False).players != state.players
    assert sorted(each.name for each in tmp_path.iterdir()) == ["daily", "elsewhere", "settings.json"]
    assert (tmp_path / "settings.json").read_bytes() == (SAMPLES / "settings-1.json").read_bytes()


def test_a_result_that_never_reached_the_record_counts_and_cannot_be_replayed(tmp_path, capsys):
    play(tmp_path, date.today() - timedelta(days=1))
    play(tmp_path, date.today())
    assert "Streak: 2 days" in launch(capsys, tmp_path)
    (tmp_path / "daily" / "record.json").write_text("[")
    assert {"damaged,", "2"} <= set(launch(capsys, tmp_path).split())


def test_yesterday_is_only_for_a_game_that_was_begun(tmp_path, capsys):
    with pytest.raises(WordedError, match="no game was begun yesterday"):
        launch(capsys, tmp_path, "--yesterday")
    play(tmp_path, date.today() - timedelta(days=1), to_the_end=False)
    assert "--yesterday" in english().written(Daily(tmp_path, date.today()).catch_up()[0])


def test_a_record_from_a_later_release_is_left_alone(tmp_path, capsys):
    (tmp_path / "daily").mkdir()
    (tmp_path / "daily" / "record.json").write_text('{"format": 2}')
    with pytest.raises(WordedError, match="format 2"):
        launch(capsys, tmp_path)


def test_the_sample_record_opens_and_a_missed_day_ends_a_streak():
    data = (SAMPLES / "daily-1.json").read_bytes()
    outcomes = daily_record.load(data)
    assert daily_record.dump(outcomes) == data
    assert english().written(daily_record.share(outcomes, date(2026, 3, 1))) == (
        "Mafia daily 2026-03-01\n★★★★☆ Won in round 3: 80 points\nStreak: 2 days, 1 won"
    )


def test_a_quick_win_scores_most_and_any_win_beats_a_loss():
    assert [DailyResult(True, rounds).points for rounds in (2, 3, 4, 9)] == [100, 80, 60, 20]
    assert DailyResult(False, 2).points == 0


async def test_one_try_survives_a_crash_and_ends_with_a_result_to_share(tmp_path, capsys):
    with Daemon(tmp_path, command="daily") as daemon:
        async with open_session() as session:
            phone = await Phone.join(session, daemon, "Ana")
            await phone.command("start")
            role = (await phone.until(lambda view: view["phase"] == "deal"))["you"]["role"]
            daemon.kill()
            daemon.start("--time-scale", "3000")
            await phone.connect()
            assert (phone.view["you"]["role"], len(phone.view["players"])) == (role, 8)
            await phone.command("resume")
            share = (await phone.play(Random(1)))["ending"]["share"]
            assert (await phone.command("start"))["type"] == "error"
            daemon.wait_for_output("Streak: 1 day")
            daemon.kill()
    assert share in launch(capsys, daemon.data)
    assert role not in share.removeprefix("Mafia daily").lower()

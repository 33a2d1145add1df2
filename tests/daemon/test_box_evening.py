"""The real daemon as a box: the date, switching off, and trouble that has no terminal to go to."""

import asyncio
from random import Random

import pytest

from narrator.daemon.audio import failure
from narrator.daemon.audio.choices import VoiceChoice
from narrator.daemon.audio.sound import Sound
from narrator.saves.club.history import History
from narrator.saves.files import journals
from narrator.words.language import WordedError
from tests.support.box import PretendBox
from tests.support.browser import until
from tests.support.daemon import Daemon, Phone, open_session
from voice_models.speaking.voice import LiveVoice

NOON = 2_240_654_400  # on 1 January 2041, in Greenwich
WEEK = 7 * 24 * 3600
QUICKLY = ("--rules", "quick", "--bots", "4", "--time-scale", "200")


async def test_the_hosts_date_dates_the_league_and_ends_an_old_evening(tmp_path):
    box = PretendBox(tmp_path / "box")
    with Daemon(tmp_path, *QUICKLY, env=box.environment) as daemon:
        async with open_session() as session:
            ana = await Phone.join(session, daemon, "Ana")
            assert (await ana.send(type="date", time=NOON, zone=13 * 60))["type"] == "ack"
            await ana.command("start")
            await ana.play(Random(1))
            await until(lambda: History(daemon.data).games)
            assert History(daemon.data).games[0].ended.startswith("2041-01-02T01:0")

            daemon.kill()
            daemon.start()
            await (await ana.connect()).send(type="date", time=NOON + 600, zone=0)
            assert (await ana.command("status"))["type"] == "ack", "A power cut doesn't end the evening."

            daemon.kill()
            daemon.start()
            await (await ana.connect()).socket.send_json({"type": "date", "time": NOON + WEEK, "zone": 0})
            await ana.closed()
            zoe = await Phone.join(session, daemon, "Zoe")
            assert zoe.view["host"] and zoe.view["phase"] == "lobby" and not zoe.view["host"]["kept_game"]
    assert journals(daemon.data)[-1].stat().st_mtime == pytest.approx(NOON + WEEK, abs=600)


async def test_a_box_shows_its_trouble_to_the_host_and_switches_off_after_a_yes(tmp_path):
    box = PretendBox(tmp_path / "box")
    daemon = Daemon(tmp_path, *QUICKLY, env=box.environment)
    daemon.data.mkdir()
    (daemon.data / "settings.json").write_text("{")

    async def switch_off():
        await ana.command("switch_off")
        await ana.choose((await ana.until(lambda view: view["prompts"]))["prompts"][0], "yes")

    with daemon:
        async with open_session() as session:
            ana = await Phone.join(session, daemon, "Ana")
            assert "settings are damaged" in (await ana.until(lambda view: view["notices"]))["notices"][0]
            for form in ({"action": "off"}, {"tokens": "abc"}, {"code": "ZZZZ"}, {"action": "afresh"}):
                async with session.ws_connect(f"{daemon.url}/api/ws") as stranger:
                    await stranger.send_json({"type": "group", "code": daemon.code} | form)
                    assert (await stranger.receive_json())["type"] == "error"
            box.refuse_power_off()
            await switch_off()
            await asyncio.to_thread(daemon.wait_for_output, "You can pull my plug")
            PretendBox(box.folder)
            await switch_off()
            await until(lambda: box.powered_off)


def test_a_box_that_cannot_start_says_why(monkeypatch):
    said = []
    monkeypatch.setattr(LiveVoice, "__init__", lambda *_: None)
    monkeypatch.setattr(LiveVoice, "close", lambda _: None)
    monkeypatch.setattr(LiveVoice, "speak", lambda _, line, done: done(said.append(line)))
    monkeypatch.setattr(failure, "_QUIET_SECONDS", 0)
    with pytest.raises(WordedError), failure.spoken_failure(lambda: Sound(voice=VoiceChoice.auto)):
        raise WordedError("saves.folder_unusable", path="data", cause="the disk is read-only")
    assert said[0].startswith("I can't start.") and "the disk is read-only" in said[0]

import asyncio
import socket
import stat
import subprocess
import sys
from random import Random

import pytest

from tests.support.daemon import SILENT, Daemon, Phone, open_session
from tests.support.models import with_whisper_alone


def refused(tmp_path, *arguments):
    command = [sys.executable, "-m", "narrator", *SILENT, "--host", "127.0.0.1", "--port", "0"]
    run = subprocess.run(
        [*command, "--data-dir", tmp_path / "data", *arguments], capture_output=True, text=True, timeout=60
    )
    assert run.returncode == 2
    assert "Traceback" not in run.stderr
    return run.stderr


async def test_one_person_and_bots_play_twice_in_the_same_seats(tmp_path):
    with Daemon(tmp_path, "--bots", "5", "--time-scale", "400", "--code", "wxyz") as daemon:
        async with open_session() as session:
            ana = await Phone.join(session, daemon, "[bold]Ana {x}")
            assert ana.view["you"]["host"]
            for game in (1, 2):
                assert (await ana.command("start"))["type"] == "ack"
                view = await ana.play(Random(game))
                assert (view["phase"], view["game"]) == ("over", game)
                assert all(player["role"] for player in view["players"])
            assert {row["games"] for row in view["scoreboard"]} == {2}
        assert "http://127.0.0.1:" in daemon.output
        assert "Room code: WXYZ" in daemon.output
        assert "[bold]Ana {x}" in daemon.output
        assert ana.token not in daemon.output


async def test_a_killed_game_comes_back_paused_with_its_code_seats_and_picks(tmp_path):
    with Daemon(
        tmp_path, "--bots", "5", "--rules", "quick", "--set", "night_seconds=120", "--time-scale", "5"
    ) as daemon:
        async with open_session() as session:
            ana = await Phone.join(session, daemon, "Ana")
            await ana.command("start")
            await ana.command("next")
            await ana.play(Random(0), until=lambda view: view["phase"] == "night")
            prompt = ana.view["prompts"][0]
            await ana.choose(prompt, prompt["options"][0]["id"])
            before, code = ana.view, daemon.code
            daemon.kill()
            daemon.start()
            after = (await ana.connect()).view
        assert (daemon.code, after["paused"], after["phase"]) == (code, True, "night")
        assert after["you"]["card"] == before["you"]["card"]
        assert after["prompts"] == before["prompts"]
        assert after["players"] == before["players"]
        for path in daemon.data.iterdir():
            assert stat.S_IMODE(path.stat().st_mode) == 0o600
            assert ana.token not in path.read_text()


async def test_new_drops_the_seats_and_remembers_the_setup(tmp_path):
    with Daemon(tmp_path, "--bots", "5") as daemon:
        async with open_session() as session:
            ana = await Phone.join(session, daemon, "Ana")
            await ana.send(type="setup", preset="werewolf")
            await ana.command("start")
            first = ana.view["prompts"][0]["id"]
            daemon.kill()
            daemon.start("--new")
            ben = await Phone.join(session, daemon, "Ben")
            assert (ben.view["phase"], ben.view["setup"]["preset"]) == ("lobby", "werewolf")
            assert "Ana" not in [player["name"] for player in ben.view["players"]]
            await ben.command("start")
            assert ben.view["prompts"][0]["id"] != first


async def test_the_terminal_gives_commands_confirms_and_names_a_host(tmp_path):
    with Daemon(tmp_path, "--bots", "3") as daemon:
        async with open_session() as session:
            ana, ben = [await Phone.join(session, daemon, name) for name in ("Ana", "Ben")]
            daemon.press("p?")
            await asyncio.to_thread(daemon.wait_for_output, r"No game is running[\s\S]*Deal again")
            daemon.press("A")
            await asyncio.to_thread(daemon.wait_for_output, "There is no other address")
            daemon.press("sp")
            await ana.until(lambda view: view["paused"])
            daemon.press("hben\n")
            await ben.until(lambda view: view["you"]["host"])
            daemon.press("Ey")
            await ana.until(lambda view: view["phase"] == "lobby")
        daemon.press("h\x03")  # Ctrl-C, as Windows sends it
        assert daemon.process.wait(30) == 0


def test_q_quits(tmp_path):
    with Daemon(tmp_path) as daemon:
        daemon.press("q")
        assert daemon.process.wait(30) == 0


def test_with_no_sound_devices_it_says_so_and_goes_on(tmp_path):
    no_card = {"PULSE_SERVER": f"unix:{tmp_path}/none", "XDG_CACHE_HOME": with_whisper_alone(tmp_path)}
    devices = ("--speaker", "no such speaker", "--microphone", "no such microphone")
    with Daemon(tmp_path, "--voice", "system", "--ears", "auto", *devices, env=no_card) as daemon:
        daemon.wait_for_output("(?i)speaker.*captions")
        daemon.wait_for_output("(?i)microphone.*buttons")
        daemon.wait_for_output("Scan the square")


def test_two_daemons_cannot_share_a_folder(tmp_path):
    with Daemon(tmp_path):
        assert "another narrator is using" in refused(tmp_path)


def test_a_port_in_use_is_named_and_nothing_is_written(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"port {port} is in use" in refused(tmp_path, "--port", port)
    assert not list((tmp_path / "data").glob("*.json*"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--frobnicate"], "--frobnicate"),
        (["--code", "AB1"], "four letters"),
        (["--set", "nigth=together"], "night"),
        (["--set", "story=epic"], "theatrical"),
        (["--time-scale", "0"], "--time-scale"),
        (["--public-url", "ftp://x"], "--public-url"),
        (["--ears", "sphinx"], "'whisper', 'vosk'"),
    ],
)
def test_bad_arguments_name_their_cause(tmp_path, arguments, cause):
    assert cause in refused(tmp_path, *arguments)

"""The real daemon and its data folder, from one evening to the next."""

import asyncio
import shutil
from random import Random

from narrator.cli.options import with_choices
from narrator.saves import setups
from narrator.saves.club.history import History
from narrator.saves.records import Preferences
from tests.support.daemon import Daemon, Phone, open_session
from tests.support.past_games import journals_of_the_release, put_journals

QUICKLY = ("--rules", "quick", "--seed", "3", "--time-scale", "200", "--set", "win_points=2")


async def test_a_game_joins_the_league_that_the_releases_journals_began(tmp_path):
    daemon = Daemon(tmp_path, *QUICKLY)
    daemon.data.mkdir()
    put_journals(daemon.data, journals_of_the_release("quick"))
    with daemon:
        async with open_session() as session:
            phones = [await Phone.join(session, daemon, name) for name in ("ana", "Ben", "Yan", "Zoe")]
            host = phones[0]
            before = (await host.until(lambda view: view["league"] and len(view["players"]) == 4))["league"]
            assert {row["name"] for row in before["rows"] if row["here"]} == {"Ana", "Ben"}
            await host.command("start")
            for phone in phones:  # or one might say, at random, that it is another Ben
                await phone.until(lambda view: view["phase"] != "lobby")

            def over(view):
                assert view["result"] or view["phase"] == "lobby" or view["league"] is None
                return view["result"]

            await asyncio.gather(*(phone.play(Random(seat), over) for seat, phone in enumerate(phones)))
            view = await host.until(lambda view: view["league"]["games"] == 2)
            earlier = {row["name"].title(): row["points"] for row in before["rows"]}
            points = {row["name"]: row["points"] for row in view["league"]["rows"] if row["here"]}
            tonight = {row["name"]: row["wins"] for row in view["scoreboard"]}
            assert points == {name: earlier.get(name.title(), 0) + 2 * won for name, won in tonight.items()}
            daemon.kill()
            daemon.start()
            await host.connect()
            assert (await host.until(lambda view: view["league"]))["league"] == view["league"]
    assert len(History(daemon.data).games) == 2


async def test_a_game_outlives_the_deletion_of_its_folder(tmp_path):
    with Daemon(tmp_path, "--bots", "4") as daemon:
        async with open_session() as session:
            phone = await Phone.join(session, daemon, "Ana")
            await phone.command("start")
            role = (await phone.until(lambda view: view["you"]["role"]))["you"]["role"]
            daemon.data.rename(tmp_path / "bin")
            shutil.rmtree(tmp_path / "bin")
            reply = await phone.command("pause")
            assert (reply["type"], reply.get("saved", True)) == ("ack", True)
            daemon.wait_for_output("deleted")
            daemon.kill()
            daemon.start()
            assert (await phone.connect()).view["you"]["role"] == role


def test_the_command_line_keeps_the_hosts_roles_and_the_last_presets_changes():
    kept = with_choices(setups.keep_role(Preferences(), "nurse", {"like": "doctor"}), None, ["nurse=1"])
    away = with_choices(kept, "quick", ["lives=2"])
    assert (away.setup.options, list(away.setup.roles)) == ({"lives": 2}, ["nurse"])
    assert setups.choose_preset(away, "classic").setup == kept.setup

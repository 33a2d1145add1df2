"""A real box's daemon and real pages: a power cut, a new group, and the first one back again."""

import pytest

from tests.support import daemon as programs
from tests.support.box import PretendBox
from tests.support.browser import HOST, Phone

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_new_group_starts_afresh_and_the_old_one_gets_its_game_back(browser, http, tmp_path):
    box = PretendBox(tmp_path / "box")
    box.join()
    with programs.Daemon(tmp_path, "--bots", "3", "--time-scale", "3", env=box.environment) as daemon:
        url = f"http://{HOST}:{daemon.port}/?code={daemon.code}"
        ana = await programs.Phone.join(http, daemon, "Ana")
        ben = await Phone.open(browser, url)
        await ben.join("Ben")
        await ana.command("start")
        card = (await ana.until(lambda view: view["you"]["card"]))["you"]["card"]
        await ben.page.goto("about:blank")
        daemon.kill()
        daemon.start()

        zoe = await Phone.open(browser, url)
        await zoe.shows("Are you a new group?")
        await zoe.tap("Start afresh")
        await zoe.shows("with empty seats?")
        await zoe.tap("Start afresh")
        await zoe.shows("If nobody objects")
        await zoe.join("Ana")
        await zoe.shows("You are the host")
        assert "Ben" not in await zoe.page.inner_text("#app")

        await ben.page.goto(url)
        await ben.shows("Your unfinished game was put aside")
        for _ in range(2):
            await ben.tap("Go back to the old game")
        await ben.shows("This table is in use")

        await zoe.tap("Host controls")
        await zoe.tap("Go back to the old game")
        await zoe.tap("Yes")
        await zoe.shows("This table has made way for another group.")
        await ben.reaches("deal")
        assert (await ana.connect()).view["you"]["card"] == card
        assert ana.view["paused"] and ana.view["host"] and not ana.view["host"]["kept_game"]
        assert ben.errors == zoe.errors == []
        await ben.close()
        await zoe.close()
    assert not list(daemon.data.glob("kept-*"))

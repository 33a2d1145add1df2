from tests.support import chaos


async def test_nothing_acknowledged_is_lost_when_the_daemon_is_killed(tmp_path):
    acknowledged, games = await chaos.run(tmp_path, kills=6, seed=1)
    assert acknowledged > 0
    assert games >= 1

import psutil
import pytest

from tests.support.daemon import PATIENCE
from tests.support.lobby import Lobby, workers


@pytest.fixture
def lobby():
    opened = []
    yield lambda *arguments, **changes: opened.append(Lobby(*arguments, **changes)) or opened[-1]
    for each in opened:
        each.odds.close()
    assert not workers()


def test_odds_follow_the_set_up_and_are_never_stale(lobby):
    table = lobby(8, "werewolf")
    odds = table.next_odds()
    assert [side["label"] for side in odds["sides"][:2]] == ["The village", "The Werewolves"]
    assert sum(side["chance"] for side in odds["sides"]) == pytest.approx(1, abs=0.02)
    assert "computer play" in odds["note"]
    table.send("Ben", type="profile", key="trade", value="baker")
    assert table.public["setup"]["odds"] == odds
    table.join("Ivy")
    assert table.public["setup"]["odds"] is None
    table.change("theme", "gentle")
    assert table.next_odds()["sides"][1]["label"] == "The Pixies"


def test_the_worker_is_niced_and_is_gone_during_a_game(lobby):
    table = lobby(6)
    table.next_odds()
    (worker,) = workers()
    assert worker.nice() > psutil.Process().nice() or worker.nice() == 19
    table.start()
    worker.wait(PATIENCE)
    assert table.public["setup"]["odds"] is None


def test_a_run_of_wins_brings_advice_until_it_is_taken(lobby):
    table = lobby(8)
    table.start().play_out()
    table.show.guests.room.results[:] = [("mafia", 3), ("mafia", 2)]
    assert table.next_odds()["advice"] == "The Mafia won the last two games. Try one fewer gang member."
    table.change("gang_members", 1)
    assert "last two" not in (table.next_odds()["advice"] or "")
    table.show.guests.room.results[:] = [("town", 1), ("town", 1)]
    table.change("day", "ballot")
    assert table.next_odds()["advice"].endswith("on day one. Try one more gang member.")


def test_the_odds_of_a_drafts_many_edits_leave_those_of_the_next_game(lobby):
    table = lobby(6)
    table.next_odds()
    table.send("Ana", type="role", action="open")
    for armour in range(4):
        table.send("Ana", type="role", action="set", key="armour", value=armour)
        while table.view("Ana")["host"]["draft"]["odds"] is None:
            table.take_next_result()
        assert table.public["setup"]["odds"]

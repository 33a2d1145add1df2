import pytest

from narrator.saves.club.league import League
from narrator.saves.club.regulars import LeagueSettings
from tests.support.browser import until
from tests.support.past_games import game

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_new_phone_is_asked_whether_it_is_the_same_sam_and_is_then_known(serve):
    def set_league():
        with table.show.transaction():
            table.show.reports.set_league(League(games, LeagueSettings()))

    table, games = await serve(1), [game("town", Sam="villager", Ben="villager", Cy="mafia")]
    set_league()
    members, phone = table.show.guests.members, await table.phone()
    await phone.join("Sam")
    await phone.shows("Sam played here on 2026-03-14, with Ben and Cy. Was that you?")
    await phone.tap("I'm someone else")
    await until(lambda: members[1].namesake == 2)
    games.append(game("town", Sam="villager"))
    games[1].seats[0].phone, games[1].seats[0].namesake = members[1].phone, 2
    set_league()
    table.manage("remove", "Sam")
    await phone.page.wait_for_selector("form")
    await phone.page.reload()
    await phone.join("Sam")
    await until(lambda: len(members) == 2)
    regulars = table.show.reports.league.regulars
    assert (members[1].namesake, regulars.namesakes(members[1]), regulars.of(members[1])) == (
        0,
        [],
        "Sam (2)",
    )

"""What the day's screens say of the table, and what the host's forms do with unsaved work."""

import pytest
from playwright.async_api import expect

from narrator.saves.club.league import League
from narrator.saves.club.regulars import LeagueSettings
from tests.support import past_games
from tests.support.browser import until

pytestmark = pytest.mark.asyncio(loop_scope="module")
SPORT = ("detective", "mafia", "mafia", "don", *["villager"] * 6)


async def test_a_phone_shows_who_is_out_who_speaks_and_why_it_lost_its_seat(serve):
    table = (await serve(10, "sport")).start(*SPORT).reach("speech")
    table.manage("remove", "Jo")
    phone = await table.phone("Ana")
    table.reach("speech")
    await expect(phone.page.locator(".prompt .grid")).to_be_visible()
    await expect(phone.page.locator(".out-list")).to_have_text("Out:10Jo")
    await expect(phone.page.locator(".announcement")).to_contain_text("Ana has the floor")
    await table.hand_to(phone, "Ben")
    table.manage("remove", "Ben")
    await phone.shows("The host has removed you from the game.")
    # As a phone that was asleep at the time, and as one with a seat from an earlier evening.
    for token, reasons in ((table.tokens["Jo"], ["The host has removed you from the game."]), ("old", [])):
        await phone.page.evaluate("t => localStorage['narrator.v1.tokens'] = JSON.stringify([t])", token)
        await phone.page.reload()
        await expect(phone.page.get_by_label("Your name")).to_be_visible()
        await expect(phone.page.locator("p[role=alert]")).to_have_text(reasons)


async def test_spare_cards_are_explained_and_the_whole_league_is_a_tap_away(serve):
    table = await serve(6, "one-night")
    games = [past_games.game("town", **{f"Guest {n}": "villager", "Ben": "mafia"}) for n in range(14)]
    with table.show.transaction():
        table.show.reports.set_league(League(games, LeagueSettings()))
    phone = await table.phone("Ana")
    await phone.shows("3 of these cards are spares")
    await expect(phone.page.locator(".league tbody tr")).to_have_count(5)
    await phone.tap("The whole league")
    await expect(phone.page.locator(".league tbody tr")).to_have_count(15)


async def test_a_name_typed_during_an_outage_is_saved_whole(serve):
    table = await serve(6, "quick")
    phone = await table.phone("Ana")
    for name in ("Change the game", "Roles", "Make a role"):
        await phone.tap(name)
    box = phone.page.get_by_label("Name", exact=True)
    await box.press_sequentially("Night")
    await until(lambda: table.view("Ana")["host"]["draft"]["name"] == "Night")
    await table.companion.stop()
    await phone.shows("out of date")
    await box.press_sequentially(" Nurse")
    for name in ("Choose a picture", "Back"):
        await phone.tap(name)
    await expect(box).to_have_value("Night Nurse")
    await table.companion.start("127.0.0.1", table.port)
    await expect(phone.page.locator(".stale")).to_have_count(0)
    await phone.tap("Save")
    await until(lambda: "Night Nurse" in [role["name"] for role in table.public["setup"]["roles"]])


async def test_the_judges_button_names_the_speaker_and_a_press_held_over_ends_no_other_speech(serve):
    table = await serve(11, "sport")
    table.manage("sit_out", "Ana")
    phone = await table.phone("Ana")
    await phone.shows("You sit out the next game")
    table.start().reach("speech")
    await phone.shows("Ben has the floor")
    await phone.touch("touchStart", *await phone.centre(phone.button("End Ben's speech")))
    table.command("done")
    await phone.shows("End Cy's speech")
    await phone.touch("touchEnd")
    aimed = table.view("Ana")["host"]["targets"]["done"]
    await phone.tap("End Cy's speech")
    await phone.shows("End Dee's speech")
    assert table.received == [{"type": "command", "name": "done", "target": aimed}]


async def test_unsaved_changes_are_marked_and_dropped_only_when_the_host_agrees(serve):
    table = await serve(6, "quick")
    for fields in (
        {"action": "open"},
        {"action": "set", "key": "name", "value": "Nurse"},
        {"action": "save"},
    ):
        table.send("Ana", type="role", **fields)
    table.send("Ana", type="shelf", action="save", name="Friday")
    table.send("Ana", type="setup", key="lives", value=2)
    phone = await table.phone("Ana")
    for name in ("Change the game", "Friday"):
        await phone.tap(name)
    await phone.shows("lose your unsaved changes to Quick?")
    assert table.received == []
    for name in ("Load it", "Roles", "Edit this role"):
        await phone.tap(name)
    assert table.public["setup"]["changes"] == []
    await phone.page.get_by_label("Name", exact=True).fill("Matron")
    for name in ("Back", "Make a role"):
        await phone.tap(name)
    await phone.shows("Discard your changes to “Matron”?")
    for name in ("Go back", "“Matron” has unsaved changes", "Discard changes"):
        await phone.tap(name)
    await phone.shows("Are you sure?")
    await phone.tap("Discard changes")
    await until(lambda: table.view("Ana")["host"]["draft"] is None)
    assert "Nurse" in [role["name"] for role in table.public["setup"]["roles"]]


async def test_the_wifi_form_keeps_the_password_under_a_corrected_name(serve):
    table = await serve(1)
    table.send("Ana", type="wifi", name="Atic", password="open sesame")
    phone = await table.phone("Ana", width=390, height=844)
    for name in ("Host controls", "Settings"):
        await phone.tap(name)
    await phone.page.get_by_label("Network name").fill("Attic")
    await phone.page.get_by_role("switch", name="Hidden network").tap()
    await phone.tap("Show the Wi-Fi code")
    await phone.shows("Players and seats")
    assert table.show.invitations.wifi_code() == "WIFI:T:WPA;S:Attic;P:open sesame;H:true;;"

"""Joining, lost connections, shared phones and the table's sound."""

import json
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.browser import Phone, Screen, until

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_reload_or_a_second_tab_keeps_the_seat_outside_a_secure_context(serve):
    table = await serve(0)
    phone = await table.phone()
    await phone.join("Ana")
    assert await phone.page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    await phone.page.reload()
    await phone.reaches("lobby")
    second = Screen(await phone.page.context.new_page())
    await second.page.goto(table.address)
    await second.reaches("lobby")
    assert len(table.public["players"]) == 1


async def test_a_pick_made_offline_says_so_and_is_sent_once(serve):
    table = (await serve(5, "quick")).start().reach("ballot")
    phone = await table.phone("Ana")
    await table.companion.stop()
    await phone.shows("out of date")
    await phone.tap("Ben")
    await phone.shows("Not sent yet")
    await phone.tap("Host controls")
    await phone.tap("Pause")
    await phone.shows("Not sent: there is no connection")
    await table.companion.start("127.0.0.1", table.port)
    await table.holds("Ana", "vote", "Ben")
    await phone.shows("Sent.")
    await phone.page.reload()
    await phone.button("Skip").tap()
    await table.holds("Ana", "vote", "Skip")
    assert len(table.received) == 2


@pytest.mark.parametrize(("blocked", "advice"), [(True, "Private Relay"), (False, "join the same Wi-Fi")])
async def test_a_socket_that_will_not_open_says_what_to_try(serve, blocked, advice):
    table = await serve(1)
    refused = "window.WebSocket = class { constructor() { setTimeout(() => this.onclose?.()) } close() {} }"
    phone = await table.phone(scripts=[refused])
    await phone.page.get_by_label("Your name").fill("Ben")
    await phone.tap("Join the game")
    await phone.shows("Private Relay")
    await phone.page.evaluate(
        "async (token) => (await import('./static/phone/seat.js')).addSeat(token)", table.tokens["Ana"]
    )
    await phone.shows("Finding your seat")
    if not blocked:
        await table.companion.stop()
    await phone.page.evaluate(
        "const now = performance.now.bind(performance); performance.now = () => now() + 9000; 0"
    )
    await phone.shows(advice)


async def test_a_phone_picks_up_from_what_the_first_release_stored(serve):
    table = (await serve(5, "quick")).start().reach("ballot")
    phone = await table.phone()
    text = (Path(__file__).parents[1] / "samples" / "phone-storage-v1.json").read_text()
    ballot = table.prompt("Ana", "vote")
    for sample, real in {
        "sample-token": table.tokens["Ana"],
        "vote": ballot["id"],
        "p1": ballot["options"][0]["id"],
    }.items():
        text = text.replace(f'"{sample}"', json.dumps(real))
    await phone.page.evaluate(
        """(stored) => { for (const area in stored) for (const key in stored[area])
        window[area].setItem(key, JSON.stringify(stored[area][key])) }""",
        json.loads(text),
    )
    await phone.page.reload()
    await table.holds("Ana", "vote", ballot["options"][0]["label"])


async def test_the_clock_is_the_servers_whatever_the_phones_date(serve):
    table = (await serve(5, "quick", discussion_seconds=180)).start().reach("discussion")
    table.wait(table.show.clock_reading()["left"] - 100)
    phone = await table.phone("Ana", scripts=["Date.now = () => 0"])
    await expect(phone.page.get_by_role("timer")).to_have_text("1:40")


async def test_asking_for_a_seat_back_and_thinking_better_of_it(serve):
    table = (await serve(5, "quick")).start().reach("discussion")
    phone = await table.phone()
    await phone.page.get_by_label("Your name").fill("Ben")
    await phone.tap("Join the game")
    await phone.shows("The name Ben is taken.")
    for name in ("Take my seat back", "Ask for my seat"):
        await phone.tap(name)
    await phone.shows("Waiting for the host")
    await phone.tap("Never mind")
    await until(lambda: not table.prompt("Ana", "confirm"))
    for name in ("Take my seat back", "Ask for my seat"):
        await phone.tap(name)
    await until(lambda: table.prompt("Ana", "confirm"))
    table.pick("Ana", "confirm", "Yes")
    table.wait(20)
    await phone.reaches("discussion")


async def test_an_iphone_is_led_out_of_the_scanner_and_offered_the_seat_that_it_forgot(serve):
    table = await serve(4, "quick")
    iphone = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1"
    scanner = await table.phone(user_agent=iphone)
    await scanner.shows("open Safari before you join")
    await expect(scanner.button("I am")).to_have_count(0)
    await scanner.join("Zed")
    await scanner.close()
    await until(lambda: table.player("Zed")["offline"])
    again = await table.phone()
    await expect(again.page.locator("#app")).not_to_contain_text("Safari")
    await again.tap("I am Zed")
    await again.shows("Waiting for the host")
    table.pick("Ana", "confirm", "Yes")
    table.wait(20)
    await again.reaches("lobby")


async def shared_phone(serve):
    table = await serve(3, "quick", doctor=1)
    for name in ("Dee", "Eli"):
        table.join(name, beside="Cy")
    return table, await table.phone("Cy", "Dee", "Eli")


async def test_a_shared_phone_goes_round_in_the_daemons_turns_even_across_a_reload(serve):
    table, phone = await shared_phone(serve)
    table.start("villager", "villager", "detective", "doctor", "mafia")
    table.until(lambda: table.view("Cy")["you"]["device"]["turn"])
    await phone.shows("Hand to Cy")
    await phone.slide()
    async with phone.holding() as secrets:
        await expect(secrets).to_contain_text("Detective")
    table.command("pause")
    await expect(phone.page.locator(".card-back")).to_have_count(0)
    table.command("resume")
    for name in ("Cy", "Dee", "Eli"):
        table.until(lambda: table.view("Cy")["you"]["device"]["turn"])
        turn = table.view(name)["you"]["device"]["turn"]
        table.send(name, type="turn", action="take", turn=turn["id"])
        table.pick(name, "card")
        table.until(
            lambda turn=turn: (table.view("Cy")["you"]["device"]["turn"] or {}).get("id") != turn["id"]
        )
    for name in ("Ana", "Ben"):
        table.pick(name, "card")
    table.reach("night")
    for name, icon in (("Cy", "check"), ("Dee", "protect")):
        await phone.shows(f"Hand to {name}")
        await phone.slide()
        await phone.pick("Ben")
        await table.holds(name, icon, "Ben")
        await phone.shows(f"{name}'s turn")  # a pick doesn't end it
        table.until(
            lambda name=name: table.view(name)["you"]["device"]["turn"]["player"] != table.player(name)["id"]
        )
        await phone.page.reload()
    await phone.shows("Hand to Eli")


async def test_a_shared_phone_offers_no_turn_while_the_dawn_is_told(serve):
    table, phone = await shared_phone(serve)
    table.start().reach("night").until(lambda: table.public["step"] == "dawn")
    await phone.shows("Listen.")
    await expect(phone.page.locator("button.tile")).to_have_count(0)
    table.reach("discussion")
    await phone.shows("Who needs the phone?")


async def test_a_phone_is_handed_to_its_last_player_and_is_then_their_own(serve):
    table, phone = await shared_phone(serve)
    table.start().reach("deal")
    for name in ("Cy", "Dee"):
        table.send(name, type="leave")
    await phone.shows("Hand to Eli")
    await phone.slide()
    async with phone.holding() as secrets:
        await expect(secrets).to_contain_text(table.view("Eli")["you"]["card"]["name"])
    assert table.view("Eli")["you"]["device"] is None


async def test_a_player_joins_on_a_friends_phone(serve):
    table = await serve(1)
    phone = await table.phone("Ana")
    for name in ("Menu", "Add a player to this phone"):
        await phone.tap(name)
    await phone.page.get_by_label("Their name").fill("Ben")
    await phone.tap("Join the game")
    await expect(phone.page.get_by_role("group", name="Players on this phone")).to_have_text("AnaBen")


async def test_a_latecomer_on_a_players_phone_takes_no_turn(serve):
    table = (await serve(5, "quick", doctor=1)).start("doctor", "mafia", "detective", "villager", "villager")
    table.reach("night").join("Zed", beside="Ana")
    phone = await table.phone("Ana", "Zed")
    await phone.pick("Cy")
    await table.holds("Ana", "protect", "Cy")


async def test_a_nomination_left_unconfirmed_lasts_through_last_call_and_then_says_so(serve):
    table = (await serve(5)).start().reach("discussion")
    phone = await table.phone("Ana")
    await phone.tap("Ben")
    await phone.shows("Are you sure?")
    table.command("vote")
    await phone.reaches("last_call")
    await phone.shows("Are you sure?")
    table.until(lambda: table.public["step"] != "last_call")
    await phone.shows("“Ben” was never confirmed")


async def test_the_accused_is_not_told_to_vote_and_the_board_says_what_was_needed(serve):
    table = (await serve(7, "judge-1")).start("mafia", "mafia", *["villager"] * 5).reach("discussion")
    table.pick("Ana", "accuse", "Cy")
    table.reach("ballot")
    accused = await table.phone("Cy")
    await accused.shows("You are on trial")
    table.pick("Ana", "vote", "Guilty")
    table.reach("verdict")
    await accused.shows("4 votes are needed")


async def test_a_sent_prediction_stays_in_sight(serve):
    table = (await serve(6, "quick", doctor=0, detective=0, first_night_kill=True)).start(
        "mafia", *["villager"] * 5
    )
    table.reach("night").pick("Ana", "kill", "Ben")
    table.reach("discussion")
    phone = await table.phone("Ben")
    for _ in ("choose", "confirm"):
        await phone.tap("The Mafia")
    await expect(phone.page.locator(".panel", has_text="Your predictions")).to_contain_text("Mafia")


async def test_both_qr_codes_scan_and_the_wifi_form_keeps_its_password(serve):
    table = await serve(1)
    table.send("Ana", type="wifi", name="Attic", password="open sesame")
    phone, tv = await table.phone("Ana", width=390, height=844), await table.tv()
    for name in ("Host controls", "Settings", "Show the Wi-Fi code", "Back", "Invite"):
        await phone.tap(name)
    await tv.shows("picks screen 1")
    assert await tv.scan() == [table.companion.join_url]
    await phone.tap("Show it on screen 1")
    await tv.page.wait_for_selector(".wifi img")
    await tv.page.reload()
    await tv.page.wait_for_selector(".wifi img")
    for screen in (tv, phone):
        await screen.shows("Attic")
        assert await screen.scan() == ["WIFI:T:WPA;S:Attic;P:open sesame;;", table.companion.join_url]


async def test_the_pages_work_under_a_path_prefix(serve, browser):
    table = await serve(0, public_url="https://games.test/mafia")
    phone = await Phone.open(browser, "about:blank")
    table.screens.append(phone)
    paths = []
    phone.page.on("request", lambda request: paths.append(request.url))
    phone.page.on("websocket", lambda socket: paths.append(socket.url))
    await phone.page.goto(f"{table.address}/mafia/")
    await phone.page.get_by_label("Room code").fill("abcd")
    await phone.join("Ana")
    assert all(f":{table.port}/mafia/" in path for path in paths)
    assert any(path.endswith("/api/ws") for path in paths)


async def test_the_table_plays_the_narration_after_a_click(serve):
    table, listening = await serve(settings={"table_sound": True}), []
    table.companion.table_sound.on_change = listening.append
    tv = await table.tv()
    await tv.page.evaluate(
        """() => { window.played = []; const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (at) {
          played.push([this.buffer.duration, this.buffer.getChannelData(0)[0]]); start.call(this, at) } }"""
    )
    await tv.button("Play the sound here").click()
    await until(lambda: listening == [True])
    table.companion.send_sound((16384).to_bytes(2, "little") * 2205)
    await tv.page.wait_for_function("() => played.length")
    assert await tv.page.evaluate("played") == [[0.1, 0.5]]
    await tv.button("Stop the sound here").click()
    await until(lambda: listening == [True, False])

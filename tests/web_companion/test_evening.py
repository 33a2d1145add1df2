"""Lost connections, shared phones, the host's controls and the table's sound."""

import json
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.browser import HOST, Phone, Screen
from tests.web_companion.canned import CODE, card, serving, until, view

pytestmark = pytest.mark.asyncio(loop_scope="module")
VOTE = {"type": "choose", "prompt": "vote", "options": ["p1"]}


async def test_a_reload_or_a_second_tab_keeps_the_seat_outside_a_secure_context(phone, room):
    assert await phone.page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    await phone.page.wait_for_function(
        "() => { const v = document.querySelector('video'); return v.muted && !v.paused }"
    )
    await phone.page.reload()
    await phone.reaches("lobby")
    second = Screen(await phone.page.context.new_page())
    await second.page.goto(f"http://{HOST}:{room.port}/")
    await second.reaches("lobby")
    assert len(room.joined) == 1


async def test_a_pick_made_offline_says_so_and_is_sent_once(phone, room):
    room.show(view("ballot"))
    await phone.reaches("ballot")
    await room.companion.stop()
    await phone.shows("out of date")
    await phone.tap("Ben")
    await phone.shows("Not sent yet")
    await phone.tap("Host controls")
    await phone.tap("Pause")
    await phone.shows("Not sent: there is no connection")
    await room.companion.start("127.0.0.1", room.port)
    await room.hears(VOTE)
    await expect(phone.page.locator("#app")).not_to_contain_text("Not sent yet")
    await phone.page.reload()
    await phone.tap("Skip")
    await until(lambda: len(room.messages) >= 2)
    assert room.messages == [VOTE, {**VOTE, "options": ["skip"]}]


async def test_a_phone_picks_up_from_what_it_stored(visitor, room):
    room.views["sample-token"] = view("ballot")
    stored = json.loads((Path(__file__).parents[1] / "samples" / "phone-storage-v1.json").read_text())
    await visitor.page.evaluate(
        """(stored) => { for (const area in stored) for (const key in stored[area])
        window[area].setItem(key, JSON.stringify(stored[area][key])) }""",
        stored,
    )
    await visitor.page.reload()
    await until(lambda: room.received)
    assert room.received == [("sample-token", {**VOTE, "seq": 1700000000000})]


async def test_the_clock_is_the_servers_whatever_the_phones_date(phone, room):
    await phone.page.evaluate("Date.now = () => 0")
    room.exact_clock = {"id": "day", "left": 100}
    clock = {"id": "day", "seconds": 180, "left": 180, "running": True, "rate": 0.001}
    room.show(view("discussion", clock=clock))
    await expect(phone.page.get_by_role("timer")).to_have_text("1:40")


async def test_joining_refusals_reclaiming_and_losing_a_seat(visitor, room):
    room.refusal = "That name is taken."
    await visitor.page.get_by_label("Your name").fill("Ana")
    await visitor.tap("Join the game")
    await visitor.shows("That name is taken.")
    room.refusal = None
    await visitor.tap("Take my seat back")
    await visitor.tap("Ask for my seat")
    await visitor.shows("Waiting for the host")
    room.show(view("ballot"))
    await visitor.reaches("ballot")
    room.views.clear()
    room.companion.refresh()
    await visitor.shows("Join the game")


async def test_a_shared_phone_goes_round_in_equal_turns(phone, room):
    room.first_view = view("lobby", 1)
    await phone.tap("Menu")
    await phone.tap("Add a player to this phone")
    await phone.page.get_by_label("Their name").fill("Ben")
    await phone.tap("Join the game")
    await until(lambda: len(room.presences) == 2)
    ana, ben = room.views
    assert room.joined[1] == ("Ben", ana)
    await phone.page.clock.install()
    device = {"players": ["p0", "p1"], "turn_seconds": 600}
    roles = ("doctor", "mafia")
    room.show(*(view("night", seat, you={"device": device, "card": card(roles[seat])}) for seat in (0, 1)))
    for token, name, role in ((ana, "Ana", "Doctor"), (ben, "Ben", "Mafia")):
        await phone.shows(f"Hand to {name}")
        await phone.slide()
        async with phone.holding() as secrets:
            await expect(secrets).to_contain_text(role)
        await phone.pick("Cy")
        await until(lambda token=token: room.received and room.received[-1][0] == token)
        await phone.page.clock.fast_forward(500_000)
        await phone.shows(f"{name}'s turn")  # a pick doesn't end it
        await phone.page.clock.fast_forward(100_000)
    await phone.shows("Put the phone down")
    await until(lambda: len(room.received) == 4)
    turns = [(token, message["prompt"]) for token, message in room.received]
    assert turns == [(ana, "protect"), (ana, "done"), (ben, "protect"), (ben, "done")]


async def test_a_seat_can_move_onto_a_friends_phone(phone, room):
    room.first_view = view("discussion", 1)
    room.show(view("discussion"))
    await phone.reaches("discussion")
    for name in ("Menu", "Add a player to this phone", "Take their seat back"):
        await phone.tap(name)
    await phone.page.get_by_label("The name on that seat").fill("Ben")
    await phone.tap("Ask for their seat")
    await until(lambda: len(room.presences) == 2)
    assert room.joined[1] == ("Ben", next(iter(room.views)))
    await phone.shows("Nominate someone?")
    room.show(view("discussion"), view("discussion", 1))
    await phone.shows("Who needs the phone?")


async def test_a_latecomer_on_a_players_phone_takes_no_turn(phone, room):
    room.first_view = view("night", 1, you={"watching": True, "card": None})
    room.show(view("discussion"))
    await phone.reaches("discussion")
    for name in ("Menu", "Add a player to this phone"):
        await phone.tap(name)
    await phone.page.get_by_label("Their name").fill("Ben")
    await phone.tap("Join the game")
    await until(lambda: len(room.presences) == 2)
    room.show(view("night", eyes_shut=True))
    await phone.pick("Cy")
    await room.hears({"type": "choose", "prompt": "protect", "options": ["p2"]})


async def test_the_host_sets_up_the_game_and_manages_players(phone, room):
    for name in ("Change the game", "Quick", "Roles", "More: Doctor", "Rules"):
        await phone.tap(name)
    await phone.page.get_by_label("Day").select_option(label="ballot")
    await phone.page.get_by_role("switch").tap()
    await phone.page.go_back()
    for name in ("Host controls", "Players and seats", "Ben"):
        await phone.tap(name)
    await phone.page.get_by_label("Name").fill("Benny")
    for name in ("Rename", "Make host", "Make host"):
        await phone.tap(name)
    await until(lambda: len(room.messages) == 6)
    assert room.messages == [
        {"type": "setup", "preset": "quick"},
        {"type": "setup", "key": "doctor", "value": 2},
        {"type": "setup", "key": "day", "value": "ballot"},
        {"type": "setup", "key": "ghosts", "value": True},
        {"type": "manage", "action": "rename", "player": "p1", "value": "Benny"},
        {"type": "manage", "action": "make_host", "player": "p1"},
    ]


async def test_both_qr_codes_scan_from_the_table_and_from_a_phone(phone, table, room):
    room.wifi_text = "WIFI:T:WPA;S:Attic;P:open sesame;;"
    room.table = view("lobby", None, wifi="Attic")
    room.show(view("lobby", 1, wifi="Attic"))
    await phone.page.set_viewport_size({"width": 390, "height": 844})
    await phone.tap("Invite")
    for screen in (table, phone):
        await screen.shows("Attic")
        assert await screen.scan() == [room.wifi_text, room.companion.join_url]


async def test_the_pages_work_under_a_path_prefix(browser):
    async with serving(public_url="https://games.test/mafia") as room:
        phone = await Phone.open(browser, f"http://{HOST}:{room.port}/mafia/")
        paths = []
        phone.page.on("request", lambda request: paths.append(request.url))
        phone.page.on("websocket", lambda socket: paths.append(socket.url))
        await phone.page.reload()
        await phone.page.get_by_label("Room code").fill(CODE.lower())
        await phone.join("Ana")
        await phone.close()
    assert all(f":{room.port}/mafia/" in path for path in paths)
    assert any(path.endswith("/api/ws") for path in paths)


async def test_the_table_plays_the_narration_after_a_click(table, room):
    listening = []
    room.companion.on_sound_listeners = listening.append
    room.table = view("lobby", None, table_sound=True)
    room.companion.refresh()
    await table.page.evaluate(
        """() => { window.played = []; const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function (at) {
          played.push([this.buffer.duration, this.buffer.getChannelData(0)[0]]); start.call(this, at) } }"""
    )
    await table.button("Play the sound here").click()
    await until(lambda: listening == [True])
    room.companion.send_sound((16384).to_bytes(2, "little") * 2205)
    await table.page.wait_for_function("() => played.length")
    assert await table.page.evaluate("played") == [[0.1, 0.5]]
    await table.button("Stop the sound here").click()
    await until(lambda: listening == [True, False])

import asyncio
import json
import socket as sockets
from pathlib import Path

import pytest
import pytest_asyncio
from aiohttp import WSMsgType, WSServerHandshakeError

from narrator.words.catalogue import PageWords, installed
from tests.support.browser import until
from tests.web_companion.stub_room import CODE, StubRoom, serving, view
from web_companion.limits import Limits, Rate
from web_companion.server import Companion

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(loop_scope="module")
async def room():
    async with serving() as served:
        yield served


def url(room, path):
    return f"http://127.0.0.1:{room.port}{path}"


async def join(http, room, code=CODE, path="/api/join", headers=None, **fields):
    response = await http.post(url(room, path), json={"code": code, "name": "Ana", **fields}, headers=headers)
    return response.status, await response.json()


async def connect(http, room, **hello):
    socket = await http.ws_connect(url(room, "/api/ws"))
    await socket.send_json(hello)
    return socket, await socket.receive_json()


async def sit(http, room):
    token = await room.join("Ana", None)
    return token, (await connect(http, room, token=token))[0]


async def ask(socket, message):
    await socket.send_json(message)
    return await socket.receive_json()


async def hears_nothing(socket):
    return (await ask(socket, {"type": "ping"}))["type"] == "pong"


async def test_a_phone_joins_and_is_sent_its_view(http, room):
    _, answer = await join(http, room, code=" wxyz ")
    assert (await connect(http, room, **answer))[1] == view("lobby")


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ('{"code": "NOPE", "name": "Ana"}', 403, "room code"),
        ('{"code": "ÄÖ", "name": "Ana"}', 403, "room code"),
        ('{"code": "WXYZ", "name": 7}', 400, "name"),
        ('{"code": "WXYZ", "name": "Ana", "beside": "made-up"}', 400, "no seat"),
        ('{"code": "WXYZ", "name": "\\ud800"}', 400, "JSON"),
        ('{"code": NaN}', 400, "JSON"),
        ("[]", 400, "object"),
        pytest.param("[" * 9000, 400, "JSON", id="deep"),
        pytest.param("x" * 20000, 413, "too long", id="long"),
    ],
)
async def test_a_bad_join_names_its_cause(http, room, body, status, cause):
    response = await http.post(url(room, "/api/join"), data=body)
    assert (response.status, room.joined) == (status, [])
    assert cause in (await response.json())["error"]


async def test_only_a_changed_view_is_sent_and_only_to_its_seat(http, room):
    (_, ana), (_, ben) = await sit(http, room), await sit(http, room)
    room.show(view("night"), view("lobby"))
    assert await ana.receive_json() == view("night")
    assert await hears_nothing(ben)


async def test_an_ack_or_a_refusal_goes_to_the_sender_alone(http, room):
    token, tab = await sit(http, room)
    other_tab, _ = await connect(http, room, token=token)
    assert await ask(tab, {"type": "leave", "seq": 4}) == {"type": "ack", "seq": 4}
    room.refusal = "Not now."
    assert await ask(tab, {"type": "leave", "seq": 5}) == {"type": "error", "error": "Not now.", "seq": 5}
    await tab.send_str("{oops")
    assert "JSON" in (await tab.receive_json())["error"]
    assert await hears_nothing(tab)
    assert await hears_nothing(other_tab)
    assert room.received == [(token, {"type": "leave", "seq": 4})]


@pytest.mark.parametrize(
    "value", ["NaN", "-Infinity", "1e999", '"\\ud800"', "9" * 5000], ids=lambda value: value[:9]
)
async def test_a_message_that_is_not_standard_json_is_refused_with_its_seq(http, room, value):
    _, socket = await sit(http, room)
    await socket.send_str(f'{{"type": "setting", "value": {value}, "seq": 7}}')
    reply = await socket.receive_json()
    assert (reply["type"], reply["seq"], room.received) == ("error", 7, [])
    assert "JSON" in reply["error"]


async def test_a_rush_of_changes_ends_on_the_last_and_an_ack_follows_its_view(http, room):
    token, socket = await sit(http, room)

    async def submit(_, message):
        room.show({"seq": message["seq"]})
        return True

    room.submit = submit
    for seq in range(1, 20):
        assert await ask(socket, {"seq": seq}) == {"seq": seq}
        assert await socket.receive_json() == {"type": "ack", "seq": seq}
    for number in range(200):
        room.show({"number": [number]})
        await asyncio.sleep(0)
    while await socket.receive_json() != room.views[token]:
        pass
    assert await hears_nothing(socket)


async def test_a_seat_is_online_until_its_last_tab_closes(http, room):
    token, first = await sit(http, room)
    second, _ = await connect(http, room, token=token)
    await first.close()
    assert await hears_nothing(second)
    assert room.presences == [(token, True)]
    await second.close()
    await until(lambda: room.presences == [(token, True), (token, False)])


async def test_a_revoked_token_is_told_so_and_closed(http, room):
    token, socket = await sit(http, room)
    del room.views[token]
    room.companion.refresh()
    assert (await socket.receive_json())["gone"]
    assert (await socket.receive()).type is WSMsgType.CLOSE
    assert (await connect(http, room, token=token))[1]["gone"]


async def test_the_table_needs_the_code_and_can_only_watch(http, room):
    for path in ("/table", "/table?code=NOPE", "/api/qr?code=NOPE"):
        assert (await http.get(url(room, path))).status == 403
    assert (await connect(http, room, code="NOPE"))[1]["type"] == "error"
    table, first = await connect(http, room, code=CODE)
    assert first == room.table
    assert (await ask(table, {"type": "command", "name": "start"}))["type"] == "error"
    assert (await ask(table, {"type": "leave", "seq": 3}))["seq"] == 3
    assert room.received == []


async def test_sound_goes_only_to_tables_that_may_ask_and_did(http, room):
    listening = []
    room.companion.table_sound.on_change = listening.append
    _, phone = await sit(http, room)
    table, _ = await connect(http, room, code=CODE)
    assert (await ask(table, {"type": "sound", "on": True}))["type"] == "error"
    room.table = view("lobby", None, table_sound=True)
    await table.send_json({"type": "sound", "on": True})
    await until(lambda: listening == [True])
    room.companion.send_sound(b"\1\2")
    room.companion.send_level(0.5)
    assert await table.receive_bytes() == b"\1\2"
    assert await table.receive_json() == {"type": "level", "value": 0.5}
    assert await hears_nothing(phone)
    await table.close()
    await until(lambda: listening == [True, False])


async def test_a_table_that_stops_renewing_its_lease_gives_the_sound_back(http):
    async with serving(limits=Limits(sound_lease_seconds=0.05)) as room:
        listening = []
        room.companion.table_sound.on_change = listening.append
        room.table = view("lobby", None, table_sound=True)
        table, _ = await connect(http, room, code=CODE)
        await table.send_json({"type": "sound", "on": True, "lease": True})
        await until(lambda: listening == [True, False])
        await table.send_json({"type": "sound", "on": True, "lease": True})
        await until(lambda: listening == [True, False, True, False])


async def test_other_sites_pages_are_refused(http, room):
    for origin in ("http://elsewhere.test", "null", "http://127.0.0.1:1"):
        assert (await join(http, room, headers={"Origin": origin}))[0] == 403
        with pytest.raises(WSServerHandshakeError):
            await http.ws_connect(url(room, "/api/ws"), origin=origin)
    assert (await join(http, room, headers={"Origin": url(room, "")}))[0] == 200


async def test_the_pages_are_fenced_and_only_listed_files_are_served(http, room):
    policy = (await http.get(url(room, "/"))).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert (await http.get(url(room, "/static/..%2Fserver.py"))).status == 404


async def test_a_public_url_works_whether_or_not_the_proxy_keeps_its_path(http):
    async with serving(public_url="https://games.test/mafia/") as room:
        for path in ("/mafia/api/join", "/api/join"):
            assert (await join(http, room, path=path, headers={"Origin": "https://games.test"}))[0] == 200
        assert (await http.get(url(room, "/mafia?code=WXYZ"))).url.path_qs == "/mafia/?code=WXYZ"


async def test_guessing_codes_is_slowed_but_seats_go_on(http):
    async with serving(limits=Limits(wrong_codes=Rate(3, 0.001))) as room:
        assert [(await join(http, room, code="NOPE"))[0] for _ in range(4)] == [403, 403, 403, 429]
        assert (await join(http, room, headers={"X-Forwarded-For": "192.0.2.9"}))[0] == 429
        assert "gone" not in (await connect(http, room, code=CODE))[1]
        assert await hears_nothing((await sit(http, room))[1])


async def test_a_whole_party_fits_behind_one_address(http, room):
    tokens = [(await join(http, room))[1] for _ in range(24)]
    tabs = await asyncio.gather(*(connect(http, room, **token) for token in tokens * 4))
    assert all(first["type"] == "view" for _, first in tabs)
    await asyncio.gather(*(socket.close() for socket, _ in tabs))


async def test_a_flood_is_slowed_and_others_are_still_answered(http):
    async with serving(limits=Limits(messages=Rate(5, 0.5))) as room:
        (_, flooder), (_, ben) = await sit(http, room), await sit(http, room)
        for _ in range(500):
            await flooder.send_json({"type": "hear_name"})
        assert "Too many" in (await flooder.receive_json())["error"]
        assert await ask(ben, {"type": "leave", "seq": 1}) == {"type": "ack", "seq": 1}
        assert len(room.received) < 50


async def test_a_phone_that_never_reads_holds_up_nobody_and_then_gets_the_newest_view(http, room):
    (_, stalled), (_, ben) = await sit(http, room), await sit(http, room)
    rounds, padding = 100, "x" * 500_000
    for number in range(rounds):
        room.show({"number": number, "padding": padding}, {"number": number})
        assert await ben.receive_json() == {"number": number}
    seen = [await stalled.receive_json()]
    while seen[-1]["number"] < rounds - 1:
        seen.append(await stalled.receive_json())
    assert len(seen) < rounds


async def test_oversized_silent_and_surplus_sockets_are_closed(http):
    async with serving(limits=Limits(sockets_per_seat=1)) as room:
        token, oldest = await sit(http, room)
        newest, _ = await connect(http, room, token=token)
        assert (await oldest.receive()).type is WSMsgType.CLOSE
        await newest.send_str(json.dumps({"type": "x" * 20000}))
        assert (await newest.receive()).type in (WSMsgType.CLOSE, WSMsgType.CLOSED, WSMsgType.ERROR)
        assert room.received == []
    async with serving(limits=Limits(hello_seconds=0.01)) as room:
        assert "token" in (await (await http.ws_connect(url(room, "/api/ws"))).receive_json())["error"]


async def test_connections_are_counted_even_if_they_say_nothing():
    async with serving(limits=Limits(connections_per_address=2)) as room:
        pipes = [await asyncio.open_connection("127.0.0.1", room.port) for _ in range(3)]
        assert await pipes[2][0].read() == b""
        pipes[0][1].write(b"GET / HTTP/1.0\r\n\r\n")
        assert b"200 OK" in await pipes[0][0].read()
        for _, writer in pipes:
            writer.close()


async def test_a_phone_that_tries_https_leaves_no_traceback(room, caplog):
    reader, writer = await asyncio.open_connection("127.0.0.1", room.port)
    writer.write(b"\x16\x03\x01\x02\x00\x01\r\n\r\n")
    assert b"400" in await reader.read()
    writer.close()
    assert not caplog.records


async def test_a_port_in_use_is_an_os_error():
    with sockets.create_server(("127.0.0.1", 0)) as taken, pytest.raises(OSError):
        await Companion(StubRoom(), PageWords(installed())).start("127.0.0.1", taken.getsockname()[1])


async def test_the_manual_states_every_limit():
    manual = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text().partition("## Limits")[2]
    for value in vars(Limits()).values():
        figures = (value.burst, value.per_second) if isinstance(value, Rate) else (value,)
        assert all(f" {figure:,g} " in manual for figure in figures), value

"""The narration on players' pages, for a video call. tests/platforms plays it in a browser, through nginx."""

import pytest
from aiohttp import WSMsgType

from tests.support.browser import until
from tests.web_companion.stub_room import serving

pytestmark = pytest.mark.asyncio(loop_scope="module")

SPEECH, SILENCE = b"\x01\x02" * 2205, bytes(4410)


async def connect(http, room, **hello):
    socket = await http.ws_connect(f"http://127.0.0.1:{room.port}/api/ws")
    await socket.send_json(hello)
    return socket, await socket.receive_json()


async def sound_before_pong(socket):
    """Replies overtake sound, so it takes a second pong to know that all has come."""
    blocks = []
    for _ in range(2):
        await socket.send_json({"type": "ping"})
        while (frame := await socket.receive()).type is WSMsgType.BINARY:
            blocks.append(frame.data)
    return blocks


async def test_a_player_hears_it_on_a_second_socket_and_the_speaker_is_left_alone(http):
    async with serving() as room:
        tables, players, token = [], [], await room.join("Ana", None)
        room.companion.table_sound.on_change = tables.append
        room.companion.player_sound.on_change = players.append
        seat, _ = await connect(http, room, token=token)
        sound, view = await connect(http, room, type="listen", token=token)
        assert view == room.table and room.presences == [(token, True)]
        await sound.send_json({"type": "sound", "on": True})
        await until(lambda: players)
        for block in (SPEECH, *[SILENCE] * 15, SPEECH):
            room.companion.send_sound(block)
        assert await sound_before_pong(sound) == [SPEECH, *[SILENCE] * 10, SPEECH]
        assert await sound_before_pong(seat) == []

        await sound.send_json({"type": "command", "name": "pause"})
        assert (await sound.receive_json())["type"] == "error" and room.received == []

        room.show(None)
        assert (await sound.receive_json())["gone"]
        await until(lambda: players == [True, False])
        assert tables == []


async def test_it_takes_a_seat_and_a_seat_gets_two(http):
    async with serving() as room:
        assert (await connect(http, room, type="listen", token="none"))[1]["gone"]
        assert (await connect(http, room, type="listen"))[1]["type"] == "error"
        token = await room.join("Ana", None)
        first, second, _ = [(await connect(http, room, type="listen", token=token))[0] for _ in range(3)]
        assert (await first.receive()).type is WSMsgType.CLOSE
        assert await sound_before_pong(second) == []

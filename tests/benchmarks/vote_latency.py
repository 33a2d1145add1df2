"""From a vote to the last of 24 phones, beside a bare server: `python -m tests.benchmarks.vote_latency`.

The daemon speaks and listens on the virtual sound card, with talk playing in the room.
The two servers take turns.
"""

import asyncio
import json
import multiprocessing
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from random import Random

from aiohttp import web

from tests.support.daemon import Daemon, Phone, open_session
from tests.support.sound_card import sound_card

PHONES, VOTES = 24, 400
TALK = "I think it was the quiet one by the window, and I said so yesterday. " * 40


def bare_server(folder, size, ports):
    """Syncs one line for each message, then sends every socket `size` bytes."""
    sockets, payload, journal = (
        [],
        "x" * size,
        os.open(folder / "bare", os.O_WRONLY | os.O_CREAT | os.O_APPEND),
    )

    async def serve(request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        sockets.append(socket)
        async for message in socket:
            os.write(journal, message.data.encode() + b"\n")
            os.fsync(journal)
            for each in sockets:
                await each.send_str(payload)
        return socket

    async def main():
        app = web.Application()
        app.router.add_get("/", serve)
        runner = web.AppRunner(app)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        ports.put(runner.addresses[0][1])
        await asyncio.Event().wait()

    asyncio.run(main())


async def _time(sockets, message, *marks):
    """Until every socket has a frame with the first mark in it, and the voter's has had the others too."""

    async def receive(socket, wanted):
        while wanted:
            frame = await socket.receive_str()
            wanted = [mark for mark in wanted if mark not in frame]

    start = time.perf_counter()
    await sockets[-1].send_json(message)
    await asyncio.gather(*(receive(each, marks if each is sockets[-1] else marks[:1]) for each in sockets))
    return (time.perf_counter() - start) * 1000


async def _reach_ballot(session, daemon):
    phones = [await Phone.join(session, daemon, f"Guest {n}") for n in range(PHONES)]
    await phones[0].command("start")
    playing = asyncio.gather(
        *(each.play(Random(0), lambda view: view["phase"] == "vote", ["Nobody"]) for each in phones)
    )
    while not playing.done():
        await phones[0].command("next")
        await asyncio.sleep(1)
    for phone in phones:
        await phone.socket.close()
    return phones


async def measure(daemon, card, folder):
    async with open_session() as session:
        phones = await _reach_ballot(session, daemon)
        prompt, size = phones[-1].view["prompts"][0]["id"], len(json.dumps(phones[-1].view, separators=",:"))
        ports = (spawn := multiprocessing.get_context("spawn")).Queue()
        server = spawn.Process(target=bare_server, args=(folder, size, ports), daemon=True)
        server.start()
        port = await asyncio.to_thread(ports.get)
        bare = [await session.ws_connect(f"http://127.0.0.1:{port}/") for _ in phones]
        real = [await session.ws_connect(f"{daemon.url}/api/ws") for _ in phones]
        for socket, phone in zip(real, phones, strict=True):
            await socket.send_json({"token": phone.token})
        subprocess.run(["flite", "-voice", "rms", "-t", TALK, "-o", folder / "talk.wav"], check=True)
        talk = subprocess.Popen(["paplay", "-d", "room", folder / "talk.wav"], env=card.env)
        ours, theirs = [], []
        for number in range(VOTES):
            if number % 100 == 0:
                daemon.press("mme")  # more time for the ballot, and the rules read aloud
            voting = number % 2 == 0
            vote = {"type": "choose", "prompt": prompt, "options": ["skip"] * voting, "seq": 1000 + number}
            ours.append(await _time(real, vote, f'"Voted","count":{int(voting)},', '"ack"'))
            await asyncio.sleep(0.05)
            theirs.append(await _time(bare, vote, "x"))
            await asyncio.sleep(0.05)
        talk.terminate()
        server.terminate()
    print(f"{VOTES} votes, {PHONES} phones, {size} bytes a view, load {os.getloadavg()[0]:.1f}")
    for label, times in (("narrator", ours), ("bare server", theirs)):
        p95 = statistics.quantiles(times, n=20)[-1]
        print(f"{label}: median {statistics.median(times):.2f} ms, 95th percentile {p95:.2f} ms")
    print(f"ratio of medians: {statistics.median(ours) / statistics.median(theirs):.2f}")


if __name__ == "__main__":
    game = ("--rules", "speed", "--set", "vote_seconds=120", "--voice", "auto", "--ears", "auto")
    with (
        sound_card() as card,
        tempfile.TemporaryDirectory() as folder,
        Daemon(folder, *game, env=card.variables) as daemon,
    ):
        asyncio.run(measure(daemon, card, Path(folder)))

"""How soon a phone is back in its seat: `python -m tests.benchmarks.reconnect`.

Chromium reaches the real daemon through a relay on loopback, which stands in for the Wi-Fi.
Each time runs from the phone being reachable to its showing a change that it had missed.
"""

import asyncio
import itertools
import os
import tempfile
import time
from contextlib import suppress

from tests.support import daemon as protocol
from tests.support.browser import HOST, Phone, chromium

OUTAGE_SECONDS = (0.5, 3, 10, 30)


class Relay:
    """While down it either refuses connections or swallows their bytes. Old ones never recover."""

    def __init__(self, port):
        self._port = port
        self._era = 0
        self._writers = []
        self._tasks = []
        self._refusing = self._down = False

    def go_down(self, refusing):
        self._era += 1
        self._down, self._refusing = True, refusing
        for writer in self._writers if refusing else ():
            writer.close()

    def come_up(self):
        self._era += 1
        self._down = self._refusing = False

    async def serve(self, reader, writer):
        self._writers.append(writer)
        self._tasks.append(asyncio.current_task())
        if self._refusing:
            writer.close()
        elif not self._down:
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
            with suppress(asyncio.CancelledError):
                await asyncio.gather(self._pump(reader, far_writer), self._pump(far_reader, writer))

    async def _pump(self, reader, writer):
        era = self._era
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                if era == self._era:
                    writer.write(data)
        if era == self._era:
            writer.close()


async def measure(daemon, browser, session):
    host = await protocol.Phone.join(session, daemon, "Host")
    relay = Relay(daemon.port)
    server = await asyncio.start_server(relay.serve, "127.0.0.1", 0)
    phone = await Phone.open(
        browser, f"http://{HOST}:{server.sockets[0].getsockname()[1]}/?code={daemon.code}"
    )
    await phone.join("Ana")
    names = (f"Host {number}" for number in itertools.count(100))

    async def timed(label, restore):
        name = next(names)
        await host.send(type="manage", action="rename", player=host.view["you"]["id"], value=name)
        began = time.monotonic()
        await restore()
        await phone.page.wait_for_function("(name) => document.body.textContent.includes(name)", arg=name)
        print(f"{label}: {time.monotonic() - began:.2f} s")

    await timed("reload", phone.page.reload)
    for refusing, seconds in itertools.product((True, False), OUTAGE_SECONDS):
        relay.go_down(refusing)
        await asyncio.sleep(seconds)
        await timed(
            f"{'refused' if refusing else 'silent'} for {seconds} s", lambda: asyncio.to_thread(relay.come_up)
        )
    print(f"load {os.getloadavg()[0]:.1f}")


async def main():
    with tempfile.TemporaryDirectory() as folder, protocol.Daemon(folder) as daemon:
        async with chromium() as browser, protocol.open_session() as session:
            await measure(daemon, browser, session)


if __name__ == "__main__":
    asyncio.run(main())

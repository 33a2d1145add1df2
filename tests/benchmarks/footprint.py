"""Launch time and memory: `python -m tests.benchmarks.footprint [launch|memory|kokoro|games]`."""

import asyncio
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil

from tests.support.daemon import Daemon, Phone, open_session
from tests.support.kokoro import real_kokoro
from tests.support.sound_card import sound_card

AUTO = ("--voice", "auto", "--ears", "auto")


def resident_megabytes(daemon):
    """Summed over every process, so that shared libraries count once for each."""
    root = psutil.Process(daemon.process.pid)
    total = root.memory_info().rss
    for child in root.children(recursive=True):
        with suppress(psutil.NoSuchProcess, AttributeError):
            # Between vfork and exec a child has no memory of its own, and reports its parent's.
            if child.cmdline() != child.parent().cmdline():
                total += child.memory_info().rss
    return total / 1e6


def launch(card, folder):
    seconds = {"QR code": [], "first page": []}
    for run in range(10):
        start = time.perf_counter()
        (folder / str(run)).mkdir()
        with Daemon(folder / str(run), *AUTO, env=card.variables) as daemon:
            seconds["QR code"].append(daemon.invited_at - start)
            seconds["first page"].append(time.perf_counter() - start)
    for what, times in seconds.items():
        print(f"launch to {what}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s of 10")


def memory(card, folder):
    _peak(card, folder, "pyttsx3 and no recogniser", XDG_CACHE_HOME=str(folder / "no-models"))
    _peak(card, folder, "Piper and Whisper", "--voice", "piper")


def kokoro(card, folder):
    _peak(card, folder, "Kokoro and Whisper", "--voice", "kokoro", "--kokoro-model", str(real_kokoro()))


def _peak(card, folder, label, *options, **env):
    command = folder / "command.wav"
    subprocess.run(["flite", "-voice", "slt", "-t", "Narrator, who is alive?", "-o", command], check=True)
    (folder / label).mkdir()
    with Daemon(folder / label, *AUTO, *options, "--bots", "7", env=card.variables | env) as daemon:
        peak = asyncio.run(_peak_while_playing(daemon, card, command))
    print(f"peak resident memory with {label}, lobby and 60 s of play: {peak:.0f} MB")


async def _peak_while_playing(daemon, card, command):
    async def host():
        async with open_session() as session:
            phone = await Phone.join(session, daemon, "Ana")
            await asyncio.sleep(20)
            await asyncio.to_thread(card.play, command)
            await phone.command("start")
            with suppress(TimeoutError):
                await asyncio.wait_for(phone.play(Random(1)), 60)

    playing, peak = asyncio.create_task(host()), 0
    while not playing.done():
        peak = max(peak, resident_megabytes(daemon))
        await asyncio.sleep(0.05)
    playing.result()
    return peak


def games(card, folder):
    async def play(daemon):
        async with open_session() as session:
            phone = await Phone.join(session, daemon, "Ana")
            for game in range(1, 101):
                await phone.command("start")
                await phone.play(Random(game))
                if game in (1, 10, 25, 50, 75, 100):
                    size = psutil.Process(daemon.process.pid).memory_info().rss / 1e6
                    print(f"after game {game}: {size:.1f} MB in the daemon's own process", flush=True)

    with Daemon(folder, "--bots", "9", "--time-scale", "3000") as daemon:
        asyncio.run(play(daemon))


if __name__ == "__main__":
    for name in sys.argv[1:] or ("launch", "memory", "kokoro", "games"):
        with sound_card() as card, tempfile.TemporaryDirectory() as folder:
            {"launch": launch, "memory": memory, "kokoro": kokoro, "games": games}[name](card, Path(folder))

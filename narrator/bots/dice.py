"""Chance that is the same on every machine and Python version, and costs a microsecond."""

from hashlib import blake2b

from narrator.game.views import MOST_SEATS

# A roll's first bytes are one for each seat. Each of these names one of the bytes after them.
ATTENTION, BLUFF, COIN, MOOD = range(MOST_SEATS, MOST_SEATS + 4)


def roll(seed: int, purpose: str, turn: int) -> bytes:
    return blake2b(f"{seed}/{purpose}/{turn}".encode(), digest_size=32).digest()


def promptness(seed: int, step_serial: int) -> float:
    """From 0 to 1: how long a computer seat takes over a step. No card has a say in it."""
    return int.from_bytes(roll(seed, "pace", step_serial)[:4]) / 2**32

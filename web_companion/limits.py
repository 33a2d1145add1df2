"""How much one guest may ask of the server. docs/protocol.md states each figure."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Rate:
    burst: int
    per_second: float


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 16 * 1024
    messages: Rate = Rate(burst=300, per_second=60)  # for each seat
    wrong_codes: Rate = Rate(burst=30, per_second=0.5)  # for each address
    joins: Rate = Rate(burst=200, per_second=10)  # for each address
    sockets_per_seat: int = 8
    sound_sockets_per_seat: int = 2
    tables: int = 32
    connections_per_address: int = 400
    connections: int = 800
    unread_replies: int = 1000
    hello_seconds: float = 10
    heartbeat_seconds: float = 20
    sound_lease_seconds: float = 2
    beat_seconds: float = 0.25


class Bucket:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._tokens = float(rate.burst)
        self._filled_at = time.monotonic()

    def _fill(self) -> float:
        now = time.monotonic()
        self._tokens = min(self._rate.burst, self._tokens + (now - self._filled_at) * self._rate.per_second)
        self._filled_at = now
        return self._tokens

    @property
    def empty(self) -> bool:
        return self._fill() < 1

    @property
    def full(self) -> bool:
        return self._fill() >= self._rate.burst

    def spend(self) -> float:
        """Take a token, on credit if need be, and return the seconds until it is paid for."""
        self._tokens = self._fill() - 1
        return max(0.0, -self._tokens / self._rate.per_second)


class Buckets:
    """A bucket for each key. Full ones are forgotten, so the table stays small."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[str, Bucket] = {}

    def __getitem__(self, key: str) -> Bucket:
        if key not in self._buckets:
            self._buckets = {other: bucket for other, bucket in self._buckets.items() if not bucket.full}
            self._buckets[key] = Bucket(self._rate)
        return self._buckets[key]


class ConnectionLimiter(asyncio.Protocol):
    """Counts TCP connections before HTTP sees them, so that silent ones count too. One serves them all."""

    def __init__(self, limits: Limits, serve: Callable[[], asyncio.Protocol]) -> None:
        self._limits, self._serve = limits, serve
        self._open: dict[asyncio.BaseTransport, str] = {}

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._open = {other: address for other, address in self._open.items() if not other.is_closing()}
        address = (transport.get_extra_info("peername") or ("",))[0]
        from_there = sum(other == address for other in self._open.values())
        if len(self._open) >= self._limits.connections or from_there >= self._limits.connections_per_address:
            transport.close()
            return
        self._open[transport] = address
        protocol = self._serve()
        transport.set_protocol(protocol)
        protocol.connection_made(transport)

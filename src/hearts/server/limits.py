"""Keeping each player and each address within its share. Every server counts on its own."""

import ipaddress
import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hearts.server.refusals import refused
from hearts.server.settings import Limits

_MOST_REMEMBERED = 50_000


class Rate:
    """A token bucket for each key: `most` at once, refilled over `seconds`."""

    def __init__(self, most: int, seconds: float, clock: Callable[[], float]) -> None:
        self._most, self._per_second, self._clock = most, most / seconds, clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, key: str | None, reason: str) -> None:
        if not self._most or key is None:
            return
        now = self._clock()
        tokens, then = self._buckets.pop(key, (self._most, now))
        tokens = min(self._most, tokens + (now - then) * self._per_second)
        self._buckets[key] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > _MOST_REMEMBERED:
            self._buckets.popitem(last=False)
        if tokens < 1:
            wait = math.ceil((1 - tokens) / self._per_second)
            refusal = refused(429, reason, count=wait)
            refusal.retry_after = wait
            raise refusal


class Limiter:
    def __init__(self, limits: Limits, *, clock: Callable[[], float] = time.monotonic) -> None:
        self._limits = limits
        self._requests = (
            Rate(limits.requests_per_player, 60, clock),
            Rate(limits.requests_per_address, 60, clock),
        )
        self._tables = (
            Rate(limits.tables_per_player, 3600, clock),
            Rate(limits.tables_per_address, 3600, clock),
        )
        self._sockets: Counter[tuple[str, str | None]] = Counter()

    @property
    def open_sockets(self) -> int:
        return self._sockets["all", ""]

    def count_request(self, player: str | None, address: str) -> None:
        # The player first, so that one who floods does not use up the share of a whole home.
        for rate, key in zip(self._requests, (player, address), strict=True):
            rate.spend(key, "too-many-requests")

    def count_table(self, player: str, address: str) -> None:
        """For a new log of any kind."""
        for rate, key in zip(self._tables, (player, address), strict=True):
            rate.spend(key, "too-many-tables")

    @contextmanager
    def socket(self, player: str | None, address: str, log: str, *, member: bool) -> Iterator[None]:
        """Count a socket while it is open. Onlookers cannot crowd out a table's own people."""
        shares = {
            ("all", ""): self._limits.sockets,
            ("player", player): self._limits.sockets_per_player if player else 0,
            ("address", address): self._limits.sockets_per_address,
            ("log", log): 0 if member else self._limits.sockets_per_table,
        }
        if any(most and self._sockets[key] >= most for key, most in shares.items()):
            raise refused(429, "too-many-sockets")
        self._sockets.update(shares.keys())
        try:
            yield
        finally:
            for key in shares:
                self._sockets[key] -= 1
                if not self._sockets[key]:
                    del self._sockets[key]


def address_key(host: str) -> str:
    """One home has a whole /64 of IPv6 addresses."""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))

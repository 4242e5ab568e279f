"""Keeping each player and each address within its share. Every server counts on its own."""

import ipaddress
import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from hearts.app.refusals import Refused, refused
from hearts.locales import Message
from hearts.server.settings import NO_LIMITS, Limits

_MOST_REMEMBERED = 50_000


class Rate:
    """A token bucket for each key: `most` at once, refilled over `seconds`."""

    def __init__(self, most: int, seconds: float, clock: Callable[[], float]) -> None:
        self._most, self._per_second, self._clock = most, most / seconds, clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, key: str | None, reason: str) -> None:
        if wait := self.wait(key):
            raise Refused(429, reason, Message(f"refusal.{reason}", count=wait), wait)
        self.take(key, 1)

    def wait(self, key: str | None) -> int:
        """Returns the seconds until the key has a token."""
        tokens = self.take(key, 0)
        return math.ceil((1 - tokens) / self._per_second) if tokens < 1 else 0

    def take(self, key: str | None, count: float) -> float:
        """Returns the tokens that are left, which may be a debt."""
        if not self._most or key is None:
            return math.inf
        now = self._clock()
        tokens, then = self._buckets.pop(key, (self._most, now))
        tokens = min(self._most, tokens + (now - then) * self._per_second) - count
        self._buckets[key] = (tokens, now)
        if len(self._buckets) > _MOST_REMEMBERED:
            self._buckets.popitem(last=False)
        return tokens


@dataclass(frozen=True, slots=True)
class StorageShare:
    """What one caller may add to the database. The write that uses it up may overdraw it."""

    rates: tuple[tuple[Rate, str], ...]

    def spend(self, size: int, *, may_refuse: bool) -> None:
        """Counts these bytes, or refuses because the share is used up."""
        if may_refuse and (wait := max(rate.wait(key) for rate, key in self.rates)):
            words = Message("serve.too-much-stored", count=math.ceil(wait / 60))
            raise Refused(429, "too-much-stored", words, wait)
        for rate, key in self.rates:
            rate.take(key, size / 1000)


class Limiter:
    def __init__(self, limits: Limits, *, clock: Callable[[], float] = time.monotonic) -> None:
        def rates(seconds: float, for_a_player: int, for_an_address: int) -> tuple[Rate, Rate]:
            return Rate(for_a_player, seconds, clock), Rate(for_an_address, seconds, clock)

        self._limits = limits
        self._requests = rates(60, limits.requests_per_player, limits.requests_per_address)
        self._tables = rates(3600, limits.tables_per_player, limits.tables_per_address)
        self._stored = rates(24 * 3600, limits.stored_kb_per_player, limits.stored_kb_per_address)
        self._sockets: Counter[tuple[str, str]] = Counter()

    @property
    def open_sockets(self) -> int:
        return self._sockets["all", ""]

    def count_request(self, player: str | None, address: str) -> None:
        # The player first, so that one who floods does not use up the share of a whole home.
        for rate, key in zip(self._requests, (player, address), strict=True):
            rate.spend(key, "too-many-requests")

    def count_table(self, player: str, address: str, *, has_cookie: bool) -> None:
        """Counts a new table, pad, challenge or imported record."""
        if not has_cookie:
            self._tables[0].spend(strangers_at(address), "too-many-tables")
        for rate, key in zip(self._tables, (player, address), strict=True):
            rate.spend(key, "too-many-tables")

    def share_of(self, player: str | None, address: str) -> StorageShare | None:
        """Returns None while no limit applies."""
        if self._limits == NO_LIMITS:
            return None
        rates = zip(self._stored, (player or strangers_at(address), address), strict=True)
        return StorageShare(tuple(rates))

    @contextmanager
    def socket(self, player: str | None, address: str, log: str, *, member: bool) -> Iterator[None]:
        """Counts a socket while it is open. Onlookers cannot crowd out a table's own people."""
        shares = {
            ("all", ""): self._limits.sockets,
            ("player", player or strangers_at(address)): self._limits.sockets_per_player,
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


def strangers_at(address: str) -> str:
    """All requests without a cookie from one address count as this one player."""
    return f"no cookie at {address}"


def address_key(host: str) -> str:
    """One home has a whole /64 of IPv6 addresses."""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))

"""Who is calling. A cookie's hash is a player, so a first visit writes nothing.

A browser that claims a personal link gets a new cookie, which stands for the link's players and
its own. What a cookie stands for never changes, so every server may remember it.
"""

import hashlib
import re
import secrets
from collections import OrderedDict
from dataclasses import dataclass
from typing import TYPE_CHECKING

from starlette.requests import HTTPConnection

from hearts.server.limits import address_key
from hearts.server.refusals import refused

if TYPE_CHECKING:  # the guard needs this module before the first page, and SQLAlchemy is slow
    from hearts.server.storage.players import Players

COOKIE = "hearts"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
COOKIE_TO_SET = "hearts.cookie"  # in the ASGI scope; the guard sends it, with a refusal too

_SECRET = re.compile(r"[A-Za-z0-9_-]{43}")
_MOST_REMEMBERED = 20_000


@dataclass(frozen=True, slots=True)
class Caller:
    ids: tuple[str, ...]
    """Every player that the browser stands for; none if it has no cookie and was given none."""
    address: str

    @property
    def id(self) -> str:
        """The player that owns whatever is made now."""
        return self.ids[0]


class Identities:
    def __init__(self, players: "Players") -> None:
        self._players = players
        self._known: OrderedDict[str, tuple[str, ...]] = OrderedDict()

    async def known_caller(self, connection: HTTPConnection) -> Caller:
        """A browser with no cookie stands for nobody."""
        device = device_of(connection)
        return Caller(await self._players_of(device) if device else (), address_of(connection))

    async def caller(self, connection: HTTPConnection) -> Caller:
        """An HTTP request with no cookie is given one."""
        known = await self.known_caller(connection)
        if known.ids or connection.scope["type"] != "http":
            return known
        return Caller((hashed(_give_cookie(connection)),), known.address)

    async def new_link(self, caller: Caller) -> str:
        token = secrets.token_urlsafe(32)
        await self._players.add_link(hashed(token), caller.ids)
        return token

    async def claim(self, connection: HTTPConnection, caller: Caller, token: str) -> None:
        secret = secrets.token_urlsafe(32)
        claimed = _SECRET.fullmatch(token) and await self._players.claim_link(
            hashed(token), device=hashed(secret), own=caller.ids
        )
        if not claimed:
            raise refused(404, "link-spent")
        connection.scope[COOKIE_TO_SET] = secret

    async def _players_of(self, device: str) -> tuple[str, ...]:
        if device in self._known:
            self._known.move_to_end(device)
            return self._known[device]
        players = self._known[device] = await self._players.of_device(device) or (device,)
        if len(self._known) > _MOST_REMEMBERED:
            self._known.popitem(last=False)
        return players


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="surrogatepass")).hexdigest()[:32]


def device_of(connection: HTTPConnection) -> str | None:
    secret = _cookie_of(connection)
    return secret and hashed(secret)


def address_of(connection: HTTPConnection) -> str:
    return address_key(connection.client.host if connection.client else "")


def renew_cookie(connection: HTTPConnection) -> None:
    if secret := _cookie_of(connection):
        connection.scope[COOKIE_TO_SET] = secret


def _cookie_of(connection: HTTPConnection) -> str | None:
    secret = connection.cookies.get(COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None


def _give_cookie(connection: HTTPConnection) -> str:
    secret: str = connection.scope.setdefault(COOKIE_TO_SET, secrets.token_urlsafe(32))
    return secret

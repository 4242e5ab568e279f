"""Who is calling. A cookie's hash is a browser and its first player, so a visit writes nothing."""

import re
import secrets
import time
from collections import OrderedDict

from starlette.requests import HTTPConnection

from hearts.app.ids import hashed
from hearts.server.limits import address_key
from hearts.server.storage.players import Players
from hearts.table.identity import Identity, Span

COOKIE = "hearts"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow
COOKIE_TO_SET = "hearts.cookie"  # in the ASGI scope; the guard sends it, with a refusal too
STALE_SECONDS = 1.0
"""A link that was made or ended on another server takes effect here within this time."""

_COOKIE = re.compile(r"(?P<secret>[A-Za-z0-9_-]{43})(\.[0-9a-f]{8})?")
_MOST_REMEMBERED = 20_000


class Identities:
    def __init__(self, players: Players) -> None:
        self.players = players
        self._known: OrderedDict[str, Identity] = OrderedDict()
        self._changes, self._checked_at = 0, -STALE_SECONDS

    async def known(self, connection: HTTPConnection) -> Identity:
        """A browser with no cookie stands for nobody."""
        cookie = _cookie_of(connection)
        return await self._identity_of(cookie) if cookie else Identity("", ())

    async def given(self, connection: HTTPConnection) -> Identity:
        """An HTTP request with no cookie is given one."""
        known = await self.known(connection)
        if known.ids or connection.scope["type"] != "http":
            return known
        browser = hashed(connection.scope.setdefault(COOKIE_TO_SET, secrets.token_urlsafe(32)))
        return Identity(browser, (Span(browser),))

    def relinked(self, connection: HTTPConnection) -> None:
        """The caller's links have changed. A new suffix on its cookie tells the other servers."""
        self._known = OrderedDict()
        if cookie := _cookie_of(connection):
            connection.scope[COOKIE_TO_SET] = f"{cookie['secret']}.{secrets.token_hex(4)}"

    async def _identity_of(self, cookie: re.Match[str]) -> Identity:
        if time.monotonic() - self._checked_at >= STALE_SECONDS:
            self._checked_at = time.monotonic()
            changes = await self.players.changes()
            if changes != self._changes:
                self._changes, self._known = changes, OrderedDict()
        # An answer that a change overtakes goes into the old dictionary, and is forgotten with it.
        known, key = self._known, cookie[0]
        if key not in known:
            known[key] = await self.players.identity_of(hashed(cookie["secret"]))
            if len(known) > _MOST_REMEMBERED:
                known.popitem(last=False)
        known.move_to_end(key)
        return known[key]


def device_of(connection: HTTPConnection) -> str | None:
    cookie = _cookie_of(connection)
    return hashed(cookie["secret"]) if cookie else None


def address_of(connection: HTTPConnection) -> str:
    return address_key(connection.client.host if connection.client else "")


def renew_cookie(connection: HTTPConnection) -> None:
    if cookie := _cookie_of(connection):
        connection.scope[COOKIE_TO_SET] = cookie[0]


def _cookie_of(connection: HTTPConnection) -> re.Match[str] | None:
    return _COOKIE.fullmatch(connection.cookies.get(COOKIE, ""))

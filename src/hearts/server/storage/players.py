"""Personal links, and the browsers that they have linked.

Every player belongs to one browser, which keeps it for good. Linked browsers stand for each
other's players until they are unlinked.
"""

import math
import secrets
import time
from typing import NamedTuple

import sqlalchemy as sa
from typing_extensions import TypedDict

from hearts.app.refusals import refused
from hearts.server.storage import metering
from hearts.server.storage.database import Database
from hearts.server.storage.schema import browsers, identities, links
from hearts.table.identity import Identity, Span

LINK_SECONDS = 24 * 3600
MAX_IDENTITIES = 100

_CURRENT = identities.c.until.is_(None)
# Links that are older than the table of identities have small numbers in place of dates.
_EARLIEST_DATE = 1e6


class Browser(TypedDict):
    id: str
    name: str
    agent: str
    """Its User-Agent header."""
    when: float | None
    """When it was linked, or made the link in question."""


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def identity_of(self, browser: str) -> Identity:
        rows = await self._database.read(lambda connection: _rows_of(connection, browser))
        own = next(row.player for row in rows if row.owner == browser)
        return Identity(own, tuple(Span(r.player, r.since, r.until or math.inf) for r in rows))

    async def changes(self) -> int:
        """A number that grows whenever browsers are linked or unlinked."""
        query = sa.select(sa.func.count() + sa.func.count(identities.c.until))
        return await self._database.read(lambda connection: connection.scalar(query) or 0)

    async def add_link(self, secret: str, maker: Browser) -> None:
        def add(connection: sa.Connection) -> None:
            now = time.time()
            connection.execute(links.delete().where(links.c.expires < now))
            row = {"secret": secret, "maker": maker["id"], "expires": now + LINK_SECONDS}
            connection.execute(links.insert(), row)
            _describe(connection, maker)

        with metering.charged([(secret, maker)]):
            await self._database.write(add)

    async def maker_of(self, secret: str) -> Browser:
        def read(connection: sa.Connection) -> Browser:
            link = connection.execute(links.select().where(_unspent(secret))).first()
            if link is None:
                raise refused(404, "link-spent")
            return _described(connection, link.maker, link.expires - LINK_SECONDS)

        return await self._database.read(read)

    async def claim_link(self, secret: str, claimer: Browser) -> None:
        """The claimer gains the maker's players, and a new one that the linked browsers share.

        What the claimer had before stays its own.
        """

        def claim(connection: sa.Connection) -> None:
            maker = connection.scalar(
                links.delete().where(_unspent(secret)).returning(links.c.maker)
            )
            if maker is None:
                raise refused(404, "link-spent")
            if maker == claimer["id"]:
                return
            had = _owners(connection, claimer["id"])
            given = _owners(connection, maker)
            if len(had | given) >= MAX_IDENTITIES:
                raise refused(409, "too-many-links", most=MAX_IDENTITIES)
            sharers = {maker, claimer["id"], *_linked(connection, maker)}
            sharers.update(_linked(connection, claimer["id"]))
            fresh, now = secrets.token_hex(16), time.time()
            rows = [(claimer["id"], player, given[player]) for player in given.keys() - had.keys()]
            rows += [(browser, fresh, claimer["id"]) for browser in sharers]
            connection.execute(
                identities.insert(),
                [{"browser": b, "player": p, "owner": o, "since": now} for b, p, o in rows],
            )
            _describe(connection, claimer)

        # A claim is charged as the largest that there can be.
        with metering.charged([claimer["id"] * 3] * MAX_IDENTITIES):
            await self._database.write(claim)

    async def linked_with(self, browser: str) -> list[Browser]:
        def read(connection: sa.Connection) -> list[Browser]:
            return [
                _described(connection, other, since if since > _EARLIEST_DATE else None)
                for other, since in _linked(connection, browser).items()
            ]

        return await self._database.read(read)

    async def unlink(self, browser: str, other: str) -> None:
        """Part `other` from this browser and from all the rest that are linked with it."""

        def unlink(connection: sa.Connection) -> None:
            rest = {browser, *_linked(connection, browser)} - {other}
            theirs = (identities.c.browser == other) & identities.c.owner.in_(rest)
            ours = (identities.c.owner == other) & identities.c.browser.in_(rest)
            ending = identities.update().where(_CURRENT, theirs | ours)
            connection.execute(ending.values(until=time.time()))

        await self._database.write(unlink)


class _Row(NamedTuple):
    player: str
    owner: str
    since: float = 0
    until: float | None = None


def _rows_of(connection: sa.Connection, browser: str) -> list[_Row]:
    """Latest first. A browser's first player is its own id, which needs no row."""
    query = sa.select(*identities.c[_Row._fields]).where(identities.c.browser == browser)
    rows = [_Row(*row) for row in connection.execute(query)]
    if all(row.player != browser for row in rows):
        rows.append(_Row(browser, browser))
    return sorted(rows, key=lambda row: (-row.since, row.player))


def _owners(connection: sa.Connection, browser: str) -> dict[str, str]:
    """The owner of each player that a browser stands for."""
    return {row.player: row.owner for row in _rows_of(connection, browser) if row.until is None}


def _linked(connection: sa.Connection, browser: str) -> dict[str, float]:
    """The browsers that share a player with this one, and since when, earliest first."""
    either = (identities.c.browser == browser) | (identities.c.owner == browser)
    query = identities.select().where(_CURRENT, either).order_by(identities.c.since)
    found: dict[str, float] = {}
    for row in connection.execute(query):
        if row.browser != row.owner:
            found.setdefault(row.owner if row.browser == browser else row.browser, row.since)
    return found


def _unspent(secret: str) -> sa.ColumnElement[bool]:
    return (links.c.secret == secret) & (links.c.expires >= time.time())


def _describe(connection: sa.Connection, browser: Browser) -> None:
    known = {"name": browser["name"], "agent": browser["agent"]}
    if not connection.execute(
        browsers.update().where(browsers.c.id == browser["id"]), known
    ).rowcount:
        connection.execute(browsers.insert(), {"id": browser["id"], **known})


def _described(connection: sa.Connection, id: str, when: float | None) -> Browser:
    row = connection.execute(browsers.select().where(browsers.c.id == id)).first()
    return Browser(id=id, name=row.name if row else "", agent=row.agent if row else "", when=when)

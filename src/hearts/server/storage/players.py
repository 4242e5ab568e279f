"""Personal links, and the browsers that have claimed one."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from hearts.server.refusals import refused
from hearts.server.storage.database import Database
from hearts.server.storage.schema import devices, links

LINK_SECONDS = 24 * 3600
MAX_IDENTITIES = 100


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_device(self, secret: str) -> tuple[str, ...]:
        """Empty for a browser that has claimed nothing."""
        query = sa.select(devices.c.players).where(devices.c.secret == secret)
        found = await self._database.read(lambda connection: connection.scalar(query))
        return tuple((found or "").split())

    async def add_link(self, secret: str, players: Sequence[str]) -> None:
        def add(connection: sa.Connection) -> None:
            now = time.time()
            connection.execute(links.delete().where(links.c.expires < now))
            row = {"secret": secret, "players": " ".join(players), "expires": now + LINK_SECONDS}
            connection.execute(links.insert(), row)

        await self._database.write(add)

    async def claim_link(self, secret: str, *, device: str, own: Sequence[str]) -> bool:
        """Spend a link on a new device, which is the link's players and then its own."""

        def claim(connection: sa.Connection) -> bool:
            unspent = (links.c.secret == secret) & (links.c.expires >= time.time())
            given = connection.scalar(links.delete().where(unspent).returning(links.c.players))
            if given is None:
                return False
            players = dict.fromkeys([*given.split(), *own])
            if len(players) > MAX_IDENTITIES:
                raise refused(409, "too-many-links", most=MAX_IDENTITIES)
            connection.execute(devices.insert(), {"secret": device, "players": " ".join(players)})
            return True

        return await self._database.write(claim)

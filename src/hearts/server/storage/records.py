"""Game records that people have imported, kept as their finished deals."""

import json
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from hearts.server.storage.database import Database
from hearts.server.storage.logs import Listed, new_id
from hearts.server.storage.schema import records, reviews

VERSION = 1


class StoredRecord(NamedTuple):
    summary: dict[str, Any]
    deals: list[dict[str, Any]]


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(
        self, player: str, summary: Mapping[str, object], deals: Sequence[Mapping[str, object]]
    ) -> str:
        id, data = new_id(), json.dumps({"version": VERSION, "deals": deals})
        row = {"id": id, "player": player, "summary": json.dumps(summary), "data": data}
        await self._database.write(
            lambda connection: connection.execute(records.insert(), row | {"created": time.time()})
        )
        return id

    async def find(self, id: str) -> StoredRecord | None:
        query = sa.select(records.c.summary, records.c.data).where(records.c.id == id)

        def find(connection: sa.Connection) -> StoredRecord | None:
            row = connection.execute(query).first()
            return row and StoredRecord(json.loads(row.summary), json.loads(row.data)["deals"])

        return await self._database.read(find)

    async def listed(self, players: Sequence[str], *, most: int) -> list[Listed]:
        """These players' records, latest first."""
        query = (
            sa.select(records.c.id, records.c.summary, records.c.created)
            .where(records.c.player.in_(players))
            .order_by(records.c.created.desc())
            .limit(most)
        )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [Listed(row.id, json.loads(row.summary), row.created) for row in rows]

    async def remove(self, id: str, players: Sequence[str]) -> bool:
        """A record and its reviews, if it is one of these players'."""

        def remove(connection: sa.Connection) -> bool:
            own = (records.c.id == id) & records.c.player.in_(players)
            if not connection.execute(records.delete().where(own)).rowcount:
                return False
            connection.execute(reviews.delete().where(reviews.c.game == id))
            return True

        return await self._database.write(remove)

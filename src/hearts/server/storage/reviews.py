"""Finished reviews. Each holds its own deal, so it can be read without the game's log."""

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import sqlalchemy as sa

from hearts.coach.verdicts import VERSION, Review
from hearts.server.storage.database import Conflict, Database
from hearts.server.storage.schema import reviews


class Subject(NamedTuple):
    """What is reviewed."""

    game: str
    """The id of a table or of an imported record."""
    deal: int
    seat: int


class StoredReview(NamedTuple):
    subject: Subject
    review: Review
    created: float


_CURRENT = reviews.c.version == VERSION
_SUBJECT = (reviews.c.game, reviews.c.deal, reviews.c.seat)


class Reviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, subject: Subject) -> Review | None:
        query = sa.select(reviews.c.data).where(_about(subject), _CURRENT)

        def find(connection: sa.Connection) -> Review | None:
            data = connection.scalar(query)
            return None if data is None else Review.from_json(json.loads(data))

        return await self._database.read(find)

    async def store(self, subject: Subject, review: Review, *, player: str | None) -> None:
        """It replaces any earlier one, which was of a deal since undone and played again."""
        data = json.dumps(review.to_json(), separators=(",", ":"))
        row = {"player": player, "version": VERSION, "data": data, "cost": review.cost}

        def store(connection: sa.Connection) -> None:
            connection.execute(reviews.delete().where(_about(subject)))
            connection.execute(reviews.insert(), subject._asdict() | row | {"created": time.time()})

        with suppress(Conflict):  # another server has just stored the same
            await self._database.write(store)

    async def of_players(self, players: Sequence[str], *, most: int) -> list[StoredReview]:
        """The reviews of these players' own moves, latest first."""
        query = (
            sa.select(*_SUBJECT, reviews.c.data, reviews.c.created)
            .where(reviews.c.player.in_(players), _CURRENT)
            .order_by(reviews.c.created.desc())
            .limit(most)
        )
        return await self._database.read(
            lambda connection: [
                StoredReview(Subject(*row[:3]), Review.from_json(json.loads(row.data)), row.created)
                for row in connection.execute(query).all()
            ]
        )

    async def costs_of(self, games: Sequence[str]) -> dict[Subject, float]:
        """The cost of every reviewed deal of these games, without replaying any."""
        query = sa.select(*_SUBJECT, reviews.c.cost).where(reviews.c.game.in_(games))
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return {Subject(*row[:3]): row.cost for row in rows}


def _about(subject: Subject) -> sa.ColumnElement[bool]:
    return sa.and_(*(column == value for column, value in zip(_SUBJECT, subject, strict=True)))

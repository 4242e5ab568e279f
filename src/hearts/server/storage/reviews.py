"""Finished reviews. Each holds its own deal, so it can be read without the game's log."""

import json
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import sqlalchemy as sa

from hearts.coach.verdicts import VERSION, Review
from hearts.server.storage.database import Conflict, Database
from hearts.server.storage.salvage import Salvaged, salvage
from hearts.server.storage.schema import reviews
from hearts.table.account import GameAccount, fingerprint


class Subject(NamedTuple):
    """What is reviewed."""

    game: str
    """The id of a table or of an imported record."""
    deal: int
    seat: int


class StoredReview(NamedTuple):
    subject: Subject
    review: Review
    play: str
    """The fingerprint of the play that was reviewed, which undo may since have replaced."""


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
        """It replaces one of play that was undone. `player` asked for it, and made its moves."""
        kept = review.to_json()
        data = json.dumps(kept, separators=(",", ":"))
        row = {"player": player, "version": VERSION, "data": data, "cost": review.cost}

        def store(connection: sa.Connection) -> None:
            earlier = connection.scalar(sa.select(reviews.c.data).where(_about(subject), _CURRENT))
            if player is None and earlier and json.loads(earlier)["deal"] == kept["deal"]:
                return  # Another server was quicker, and its review may be the player's own.
            connection.execute(reviews.delete().where(_about(subject)))
            connection.execute(reviews.insert(), subject._asdict() | row | {"created": time.time()})

        with suppress(Conflict):  # another server has just stored the same
            await self._database.write(store)

    async def claim(self, subject: Subject, player: str) -> None:
        """Makes a review that someone else asked for first the player's own."""
        unclaimed = (_about(subject), reviews.c.player.is_(None))
        query = sa.select(reviews.c.game).where(*unclaimed)
        if await self._database.read(lambda connection: connection.scalar(query)):
            claim = reviews.update().where(*unclaimed).values(player=player, created=time.time())
            await self._database.write(lambda connection: connection.execute(claim))

    async def of_players(self, players: Sequence[str], *, most: int) -> list[StoredReview]:
        """The reviews of these players' own moves, latest first."""
        query = (
            sa.select(*_SUBJECT, reviews.c.data)
            .where(reviews.c.player.in_(players), _CURRENT)
            .order_by(reviews.c.created.desc())
            .limit(most)
        )

        def read(connection: sa.Connection) -> list[StoredReview]:
            rows = connection.execute(query).all()
            found = ((Subject(*row[:3]), json.loads(row.data)) for row in rows)
            return [StoredReview(at, Review.from_json(kept), _play_of(kept)) for at, kept in found]

        return await self._database.read(read)

    async def costs_of(
        self, games: Mapping[str, GameAccount], players: Sequence[str]
    ) -> Salvaged[dict[tuple[str, int, int], float]]:
        """The costs in these players' own reviews of play that stands, by game, deal and seat."""

        def read(
            connection: sa.Connection, ids: Sequence[str]
        ) -> list[tuple[tuple[str, int, int], float]]:
            # Only undo can change a finished deal, so no other game's reviews need be opened.
            undone = [id for id in ids if games[id].had_undo]
            data = sa.case((reviews.c.game.in_(undone), reviews.c.data)).label("data")
            # Asked by player, SQLite would pass through every game's rows, damaged ones too.
            query = sa.select(*_SUBJECT, reviews.c.player, reviews.c.cost, data)
            rows = connection.execute(query.where(reviews.c.game.in_(ids), _CURRENT)).all()
            return [
                ((game, deal, seat), cost)
                for game, deal, seat, player, cost, kept in rows
                if player in players
                and (not kept or games[game].stands(deal, _play_of(json.loads(kept))))
            ]

        costs, lost = await salvage(self._database, list(games), read)
        return Salvaged(dict(costs), lost)


def _play_of(kept: Mapping[str, Any]) -> str:
    return fingerprint([*filter(None, kept["deal"]["passes"]), kept["deal"]["plays"]])


def _about(subject: Subject) -> sa.ColumnElement[bool]:
    return sa.and_(*(column == value for column, value in zip(_SUBJECT, subject, strict=True)))

"""How each player stands with the puzzles that they have answered."""

from collections.abc import Sequence
from contextlib import suppress

import sqlalchemy as sa

from hearts.coach.puzzles import Practice
from hearts.server.storage.database import Conflict, Database
from hearts.server.storage.schema import practice


async def read_practice(database: Database, players: Sequence[str]) -> dict[str, Practice]:
    """By puzzle. Where two of the players have met one, the later date stands."""
    query = sa.select(practice).where(practice.c.player.in_(players)).order_by(practice.c.due)
    rows = await database.read(lambda connection: connection.execute(query).all())
    return {row.puzzle: Practice(row.streak, row.due) for row in rows}


async def store_practice(
    database: Database, players: Sequence[str], puzzle: str, standing: Practice
) -> None:
    def store(connection: sa.Connection) -> None:
        own = (practice.c.player.in_(players), practice.c.puzzle == puzzle)
        connection.execute(practice.delete().where(*own))
        row = {"player": players[0], "puzzle": puzzle, **standing._asdict()}
        connection.execute(practice.insert(), row)

    with suppress(Conflict):  # the same answer, sent twice
        await database.write(store)

"""How each player stands with the puzzles that they have answered."""

from collections.abc import Sequence
from contextlib import suppress

import sqlalchemy as sa

from hearts.coach.puzzles import Practice
from hearts.server.storage.database import Conflict, Database
from hearts.server.storage.schema import practice


async def read_practice(database: Database, players: Sequence[str]) -> dict[str, Practice]:
    """By puzzle. Where several of the players have answered one, the latest answer stands."""
    query = sa.select(practice).where(practice.c.player.in_(players))
    rows = await database.read(lambda connection: connection.execute(query).all())
    found = [(row.puzzle, Practice(row.streak, row.due)) for row in rows]
    return dict(sorted(found, key=lambda each: each[1].answered))


async def store_practice(database: Database, player: str, puzzle: str, standing: Practice) -> None:
    def store(connection: sa.Connection) -> None:
        own = (practice.c.player == player, practice.c.puzzle == puzzle)
        connection.execute(practice.delete().where(*own))
        row = {"player": player, "puzzle": puzzle, **standing._asdict()}
        connection.execute(practice.insert(), row)

    with suppress(Conflict):  # the same answer, sent twice
        await database.write(store)

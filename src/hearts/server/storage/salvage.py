"""Reading what can still be read of a database that has a damaged page."""

import json
import logging
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

import sqlalchemy as sa

from hearts.server.storage.database import Damaged, Database

log = logging.getLogger(__name__)

_Found = TypeVar("_Found")

_MOST_IN_A_QUERY = 500


class Salvaged(NamedTuple, Generic[_Found]):
    found: _Found
    lost: set[str]
    """The ids of the logs of which something could not be read."""


async def salvage(
    database: Database,
    ids: Sequence[str],
    read: Callable[[sa.Connection, Sequence[str]], list[_Found]],
    *,
    at_once: int = _MOST_IN_A_QUERY,
) -> Salvaged[list[_Found]]:
    """Reads the rows of many logs at once, and halves any batch that meets damage."""
    salvaged: Salvaged[list[_Found]] = Salvaged([], set())

    async def take(batch: Sequence[str]) -> None:
        try:
            salvaged.found.extend(await database.read(lambda each: read(each, batch)))
        except (Damaged, json.JSONDecodeError):
            if len(batch) == 1:
                salvaged.lost.update(batch)
            else:
                await take(batch[: len(batch) // 2])
                await take(batch[len(batch) // 2 :])

    for start in range(0, len(ids), at_once):
        await take(ids[start : start + at_once])
    if salvaged.lost:
        log.error("the database is damaged: rows of %d logs cannot be read", len(salvaged.lost))
    return salvaged

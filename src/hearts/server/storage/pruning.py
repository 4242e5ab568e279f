"""Deleting abandoned games, while servers go on playing the others.

A server may still hold a deleted game in memory. So one last event, `pruned`, takes the number
that the game's next move would have, and whichever of the two is written second fails.
"""

import json
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from hearts.app.store import PRUNED
from hearts.server.storage.schema import events, logs, metadata, reviews

DAY = 24 * 3600

_LOGS_AT_A_TIME = 500
_WORK_SECONDS, _PAUSE_SECONDS = 0.1, 0.1


class Abandoned(NamedTuple):
    id: str
    seq: int
    updated: float


class Plan(NamedTuple):
    games: list[Abandoned]
    """To delete, oldest first."""
    with_deals: int
    """How many others stay for their finished deals, which statistics count."""
    referred_to: int
    """How many others stay because something that stays refers to them."""


def plan(connection: sa.Connection, *, days: int, with_deals: bool) -> Plan:
    cutoff = time.time() - days * DAY
    has_deal = sa.exists().where(events.c.log == logs.c.id, events.c.type == "deal-over")
    old = (
        sa.select(logs.c.id, logs.c.seq, logs.c.updated, logs.c.summary, has_deal)
        .where(logs.c.kind == "table", logs.c.updated < cutoff)
        .order_by(logs.c.updated)
    )
    games, played = {}, 0
    for id, seq, updated, summary, is_played in connection.execute(old):
        if json.loads(summary)["phase"] == "game-over":
            continue
        if is_played and not with_deals:
            played += 1
        else:
            games[id] = Abandoned(id, seq, updated)

    targets = defaultdict(list)
    for source, target in _references(connection):
        targets[source].append(target)
    found, staying = len(games), [source for source in targets if source not in games]
    while staying:
        staying += [id for id in targets[staying.pop()] if games.pop(id, None)]
    return Plan(list(games.values()), played, found - len(games))


def prune(engine: sa.Engine, games: Sequence[Abandoned]) -> Iterator[Abandoned]:
    """Delete each game that has not changed since the plan was made, and yield it."""
    with engine.begin() as connection:
        # No server holds a game in memory for a day after it has gone.
        stale = sa.select(logs.c.id).where(
            logs.c.kind == PRUNED, logs.c.updated < time.time() - DAY
        )
        marks = list(connection.scalars(stale))
    for start in range(0, len(marks), _LOGS_AT_A_TIME):
        with engine.begin() as connection:
            delete_logs(connection, marks[start : start + _LOGS_AT_A_TIME])
        time.sleep(_PAUSE_SECONDS)

    rested = time.monotonic()
    for game in games:
        if _delete(engine, game):
            yield game
        # SQLite has no queue for its one lock, so a server could wait in vain without these pauses.
        if time.monotonic() - rested > _WORK_SECONDS:
            time.sleep(_PAUSE_SECONDS)
            rested = time.monotonic()


def delete_logs(connection: sa.Connection, ids: Sequence[str]) -> None:
    """With their rows in every table that has a `log` column."""
    present = sa.inspect(connection).get_table_names()
    owned = [t.c.log for t in metadata.tables.values() if "log" in t.c and t.name in present]
    for start in range(0, len(ids), _LOGS_AT_A_TIME):
        for column in (*owned, logs.c.id):
            some = column.in_(ids[start : start + _LOGS_AT_A_TIME])
            connection.execute(column.table.delete().where(some))


def _delete(engine: sa.Engine, game: Abandoned) -> bool:
    now, seq = time.time(), game.seq + 1
    mark = events.insert().values(log=game.id, seq=seq, type=PRUNED, version=1, data="{}", at=now)
    head = {"kind": PRUNED, "seq": seq, "summary": "{}", "updated": now}
    try:
        with engine.begin() as connection:
            connection.execute(mark)
            for table in metadata.tables.values():
                if "log" in table.c:
                    own = table.delete().where(table.c.log == game.id)
                    connection.execute(own.where(events.c.seq < seq) if table is events else own)
            connection.execute(logs.update().where(logs.c.id == game.id).values(head))
    except sa.exc.IntegrityError:  # someone has just moved
        return False
    return True


def _references(connection: sa.Connection) -> Iterator[tuple[str, str]]:
    """Pairs of ids: what refers to a game, and the game. A review has no id."""
    for game in connection.scalars(sa.select(reviews.c.game).distinct()):
        yield "", game
    tables = sa.select(logs.c.id, logs.c.summary).where(logs.c.kind == "table")
    for id, summary in connection.execute(tables):
        if parent := json.loads(summary)["parent"]:
            yield id, parent.rpartition("/")[2]
    for kind, type in (("table", "rematch"), ("challenge", "entered")):
        of_kind = events.c.log.in_(sa.select(logs.c.id).where(logs.c.kind == kind))
        naming = sa.select(events.c.log, events.c.data).where(of_kind, events.c.type == type)
        for id, data in connection.execute(naming):
            yield id, json.loads(data)["table"]

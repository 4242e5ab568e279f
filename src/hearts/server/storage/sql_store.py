"""The application's store, in SQLite or PostgreSQL."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import nlargest
from typing import Any, TypeAlias

import sqlalchemy as sa

from hearts.app.services import in_background
from hearts.app.store import KEYS, Append, Conflict, Row, RowSet
from hearts.server.storage import metering, notices
from hearts.server.storage.database import Database
from hearts.server.storage.schema import events, logs, members, metadata, receipts

_MOST_IN_A_QUERY = 500

_ADD_EVENTS, _ADD_RECEIPTS = events.insert(), receipts.insert()
_MOVE_HEADS = logs.update().where(logs.c.id == sa.bindparam("log"))

_Waiting: TypeAlias = tuple[Sequence[Append], asyncio.Future[None]]
_Shape: TypeAlias = tuple[tuple[str, type], ...]
"""Each field of a `where`, with the type of its value. Queries of one shape share their SQL."""


class SqlStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, *appends: Append) -> None:
        """Whatever arrives while one commit is on its way to the disk shares the next."""
        rows = [row for append in appends for row in _paid_for(append)]
        # A bot's move is counted but never refused, or one person could stall a table of friends.
        with metering.charged(rows, may_refuse=not in_background.get()):
            stored = asyncio.get_running_loop().create_future()
            self._waiting.append((appends, stored))
            if self._writer is None or self._writer.done():
                self._writer = asyncio.create_task(self._write_all())
            await asyncio.shield(stored)

    async def flushed(self) -> None:
        if self._writer:
            await self._writer

    async def rows(
        self, name: RowSet, *fields: str, latest: tuple[str, int] | None = None, **where: object
    ) -> list[Row]:
        query, batches = _select(name, fields, _shape_of(where), latest), list(_bound(where))

        def read(connection: sa.Connection) -> list[Row]:
            found: list[Row] = []
            for values in batches:
                result = connection.execute(query, values)
                names = tuple(result.keys())
                found += [dict(zip(names, row, strict=True)) for row in result.all()]
            return nlargest(latest[1], found, key=lambda row: row[latest[0]]) if latest else found

        return await self._database.read(read) if batches else []

    async def put(self, name: RowSet, *rows: Row) -> None:
        table, keys = metadata.tables[name], KEYS[name]
        ordered = sorted(rows, key=lambda row: [row[field] for field in keys])
        old = table.delete().where(*(table.c[field] == sa.bindparam(field) for field in keys))

        def put(connection: sa.Connection) -> None:
            connection.execute(old, [{field: row[field] for field in keys} for row in ordered])
            connection.execute(table.insert(), ordered)

        # Reading may keep an account, which only restates a log that has been paid for.
        with metering.charged(() if name == "accounts" else rows):
            await self._database.write(put)

    async def update(self, name: RowSet, values: Row, **where: object) -> None:
        table = metadata.tables[name]
        await self._change(table.update().values(values), table, where)

    async def delete(self, name: RowSet, **where: object) -> None:
        await self._change(metadata.tables[name].delete(), metadata.tables[name], where)

    async def _change(self, change: sa.Update | sa.Delete, table: sa.Table, where: Row) -> None:
        query = change.where(*_conditions(table, _shape_of(where)))
        await self._database.write(lambda each: [each.execute(query, v) for v in _bound(where)])

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._write(batch)

    async def _write(self, batch: list[_Waiting]) -> None:
        appends = [append for group, _ in batch for append in group]
        try:
            await self._database.write(lambda connection: _store(connection, appends))
        except Exception as error:
            if isinstance(error, Conflict) and len(batch) > 1:
                await self._write(batch[: len(batch) // 2])
                await self._write(batch[len(batch) // 2 :])
                return
            for _, stored in batch:
                stored.set_exception(error)
        else:
            for _, stored in batch:
                stored.set_result(None)


def _shape_of(where: Row) -> _Shape:
    return tuple((field, type(value)) for field, value in where.items())


@lru_cache(maxsize=256)
def _select(
    name: RowSet, fields: tuple[str, ...], shape: _Shape, latest: tuple[str, int] | None
) -> sa.Select[Any]:
    table = metadata.tables[name]
    query = sa.select(*(table.c[fields] if fields else table.c)).where(*_conditions(table, shape))
    return query.order_by(table.c[latest[0]].desc()).limit(latest[1]) if latest else query


def _conditions(table: sa.Table, shape: _Shape) -> Iterator[sa.ColumnElement[bool]]:
    for field, kind in shape:
        column, name = table.c[field], f"where_{field}"
        if kind is range:
            yield (column >= sa.bindparam(name)) & (column < sa.bindparam(f"{name}_stop"))
        elif kind in (list, tuple):
            yield column.in_(sa.bindparam(name, expanding=True))
        else:
            yield column.is_(None) if kind is type(None) else column == sa.bindparam(name)


def _bound(where: Row) -> Iterator[dict[str, object]]:
    """Yields the parameters of each query. A long list of values takes several."""
    for field, value in where.items():
        if isinstance(value, list | tuple) and not 0 < len(value) <= _MOST_IN_A_QUERY:
            for start in range(0, len(value), _MOST_IN_A_QUERY):
                yield from _bound({**where, field: value[start : start + _MOST_IN_A_QUERY]})
            return
    values: dict[str, object] = {}
    for field, value in where.items():
        if isinstance(value, range):
            values |= {f"where_{field}": value.start, f"where_{field}_stop": value.stop}
        elif value is not None:
            values[f"where_{field}"] = value
    yield values


def _store(connection: sa.Connection, appends: list[Append]) -> None:
    # Every server takes its locks in the same order, so none can deadlock.
    paired = sorted(((append, append.rows()) for append in appends), key=lambda pair: pair[0].log)
    batches = [batch for _, batch in paired]
    for name, insert in (("events", _ADD_EVENTS), ("receipts", _ADD_RECEIPTS)):
        if rows := [row for batch in batches for row in batch[name]]:  # type: ignore[index]
            connection.execute(insert, rows)
    heads = [head for batch in batches for head in batch["logs"]]
    if new := [head for head in heads if "created" in head]:
        connection.execute(logs.insert(), new)
    if moved := [dict(head) for head in heads if "created" not in head]:
        connection.execute(_MOVE_HEADS, [{"log": head.pop("id"), **head} for head in moved])
    for append, batch in paired:
        if changed := [*append.joined, *append.left]:
            theirs = (members.c.log == append.log) & members.c.player.in_(changed)
            connection.execute(members.delete().where(theirs))
        if batch["members"]:
            connection.execute(members.insert(), batch["members"])
    notices.announce_heads(connection, {head["id"]: head["seq"] for head in heads})


def _paid_for(append: Append) -> list[object]:
    is_new = append.events and append.events[0]["seq"] == 1
    return [
        *append.events,
        *append.joined,
        *filter(None, [append.receipt, is_new and append.summary]),
    ]

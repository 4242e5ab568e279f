"""Logs of numbered events, of any kind: a table's, a score pad's."""

import asyncio
import json
import re
import secrets
import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import sqlalchemy as sa

from hearts.server.storage import notices
from hearts.server.storage.database import Conflict, Damaged, Database, StorageFailure
from hearts.server.storage.schema import events, logs, members, receipts

Event: TypeAlias = dict[str, Any]

# Lower case and free of look-alikes and punctuation, which chat apps trim from a link's end.
_ID_LETTERS = "0123456789abcdefghjkmnpqrstvwxyz"
_ID_LENGTH = 20  # 100 bits
_ID = re.compile(f"[{_ID_LETTERS}]{{{_ID_LENGTH}}}")
_MOST_IN_A_QUERY = 500
_ALL = 2**31 - 1

_ADD_EVENTS = events.insert()
_ADD_RECEIPTS = receipts.insert()
_MOVE_HEADS = logs.update().where(logs.c.id == sa.bindparam("log"))
_EVENTS = sa.select(events.c.seq, events.c.type, events.c.version, events.c.data)
_EVENTS_AFTER = (
    _EVENTS.where(events.c.log == sa.bindparam("log"), events.c.seq > sa.bindparam("after"))
    .order_by(events.c.seq)
    .limit(sa.bindparam("most"))
)


class Receipt(NamedTuple):
    key: str
    """Names a request within its log."""
    request: str
    """What it asked, to tell a retry from an id used twice."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Append:
    """What one request adds to one log. A log begins with its event 1."""

    log: str
    kind: str
    version: int
    events: Sequence[Event]
    summary: Mapping[str, object]
    receipt: Receipt | None = None
    joined: Collection[str] = ()
    left: Collection[str] = ()


class Listed(NamedTuple):
    id: str
    summary: dict[str, Any]
    updated: float


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


class Logs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[Sequence[Append], asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, *appends: Append) -> None:
        """Store all of these or none. `Conflict` means that a `seq` or a receipt was taken.

        Whatever arrives while one commit is on its way to the disk shares the next.
        """
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((appends, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_all())
        await asyncio.shield(stored)

    async def flushed(self) -> None:
        if self._writer:
            await self._writer

    async def after(self, log: str, seq: int, *, version: int, most: int = _ALL) -> list[Event]:
        """`version` is the newest that the caller can read."""
        asked = {"log": log, "after": seq, "most": most}
        return await self._database.read(
            lambda connection: _read(connection.execute(_EVENTS_AFTER, asked), version)
        )

    async def of_types(
        self, log: str, types: Collection[str], *, version: int, up_to: int
    ) -> list[Event]:
        query = _EVENTS.where(events.c.log == log, events.c.type.in_(types), events.c.seq <= up_to)
        return await self._database.read(
            lambda connection: _read(connection.execute(query), version)
        )

    async def load(
        self, log: str, kind: str, *, version: int, checkpoint: str | None, lasting: Collection[str]
    ) -> list[Event]:
        """The events from the last `checkpoint` on, after the `lasting` ones before it."""
        own = events.c.log == log

        def load(connection: sa.Connection) -> list[Event]:
            if connection.scalar(sa.select(logs.c.kind).where(logs.c.id == log)) != kind:
                return []
            last = sa.select(sa.func.max(events.c.seq)).where(own, events.c.type == checkpoint)
            start = connection.scalar(last) or 0
            before = _EVENTS.where(own, events.c.type.in_(lasting), events.c.seq < start)
            since = _EVENTS.where(own, events.c.seq >= start)
            return _read(connection.execute(before.union_all(since)), version)

        return await self._database.read(load)

    async def heads(self, ids: Sequence[str]) -> dict[str, int]:
        """The last `seq` of each of these logs."""

        def heads(connection: sa.Connection) -> dict[str, int]:
            found: dict[str, int] = {}
            for start in range(0, len(ids), _MOST_IN_A_QUERY):
                some = logs.c.id.in_(ids[start : start + _MOST_IN_A_QUERY])
                found.update(
                    (row.id, row.seq)
                    for row in connection.execute(sa.select(logs.c.id, logs.c.seq).where(some))
                )
            return found

        return await self._database.read(heads)

    async def request_of(self, log: str, key: str) -> str | None:
        """What the request with this receipt asked, if there was one."""
        query = sa.select(receipts.c.request).where(receipts.c.log == log, receipts.c.key == key)
        found: str | None = await self._database.read(lambda connection: connection.scalar(query))
        return found

    async def listed(
        self, kind: str, players: Sequence[str], *, most: int, unlisted_too: bool = False
    ) -> list[Listed]:
        """These players' logs, latest first."""
        own = sa.select(members.c.log).where(members.c.player.in_(players))
        query = (
            sa.select(logs.c.id, logs.c.summary, logs.c.updated)
            .where(logs.c.kind == kind)
            .where(logs.c.id.in_(own if unlisted_too else own.where(members.c.listed)))
            .order_by(logs.c.updated.desc(), logs.c.created.desc())
            .limit(most)
        )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [Listed(row.id, json.loads(row.summary), row.updated) for row in rows]

    async def unlist(self, log: str, players: Sequence[str]) -> None:
        own = members.update().where(members.c.log == log, members.c.player.in_(players))
        await self._database.write(lambda connection: connection.execute(own.values(listed=False)))

    async def _write_all(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._write(batch)

    async def _write(self, batch: list[tuple[Sequence[Append], asyncio.Future[None]]]) -> None:
        appends = [append for group, _ in batch for append in group]
        try:
            await self._database.write(lambda connection: _store(connection, appends))
        except Exception as error:
            if isinstance(error, Conflict | Damaged) and len(batch) > 1:
                await self._write(batch[: len(batch) // 2])
                await self._write(batch[len(batch) // 2 :])
                return
            for _, stored in batch:
                stored.set_exception(error)
        else:
            for _, stored in batch:
                stored.set_result(None)


def _read(rows: Iterable[Sequence[Any]], version: int) -> list[Event]:
    found = []
    for seq, kind, written_as, data in list(rows):
        if written_as > version:
            raise StorageFailure("newer-log")
        found.append({"seq": seq, "type": kind, **json.loads(data)})
    return sorted(found, key=lambda event: event["seq"])


def _store(connection: sa.Connection, appends: list[Append]) -> None:
    # Every server takes its locks in the same order, so none can deadlock.
    appends, now = sorted(appends, key=lambda append: append.log), time.time()
    written = [append for append in appends if append.events]
    if written:
        rows = [_row(append, event, now) for append in written for event in append.events]
        connection.execute(_ADD_EVENTS, rows)
    if proofs := [{"log": each.log, **each.receipt._asdict()} for each in appends if each.receipt]:
        connection.execute(_ADD_RECEIPTS, proofs)

    heads = []
    for append in written:
        head = {"seq": append.events[-1]["seq"], "summary": _json(append.summary), "updated": now}
        if append.events[0]["seq"] == 1:
            named = {"id": append.log, "kind": append.kind, "created": now}
            connection.execute(logs.insert(), head | named)
        else:
            heads.append(head | {"log": append.log})
        _store_members(connection, append)
    if heads:
        connection.execute(_MOVE_HEADS, heads)
    notices.announce_heads(connection, {each.log: each.events[-1]["seq"] for each in written})


def _store_members(connection: sa.Connection, append: Append) -> None:
    if changed := [*append.joined, *append.left]:
        theirs = (members.c.log == append.log) & members.c.player.in_(changed)
        connection.execute(members.delete().where(theirs))
    for player in append.joined:
        connection.execute(members.insert(), {"player": player, "log": append.log, "listed": True})


def _row(append: Append, event: Event, now: float) -> dict[str, object]:
    data = {name: value for name, value in event.items() if name not in ("seq", "type")}
    place = {"log": append.log, "seq": event["seq"], "type": event["type"]}
    return {**place, "version": append.version, "data": _json(data), "at": now}


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))

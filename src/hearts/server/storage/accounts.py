"""The accounts of tables. Each is worked out from its log once, and kept until the log grows."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeAlias

import sqlalchemy as sa

from hearts.server.storage.database import Conflict, Damaged, Database, StorageFailure
from hearts.server.storage.salvage import Salvaged, salvage
from hearts.server.storage.schema import accounts, events, logs, members
from hearts.table import account
from hearts.table import events as table_events
from hearts.table.account import GameAccount

MOST_GAMES = 500

_NEEDLESS = ("received", "trick-taken")

ByTable: TypeAlias = dict[str, GameAccount]


class _Head(NamedTuple):
    updated: float
    id: str
    seq: int


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_players(self, players: Sequence[str]) -> Salvaged[ByTable]:
        """The accounts of these players' latest tables, whether they are listed or not."""
        return await self.of_tables(await self._logs_of(players))

    async def of_tables(self, ids: Sequence[str]) -> Salvaged[ByTable]:
        """The latest `MOST_GAMES` of these, latest first. An id that is no table's is left out."""
        heads, lost = await salvage(self._database, ids, _read_heads)
        seqs = {head.id: head.seq for head in sorted(heads, reverse=True)[:MOST_GAMES]}
        # Damage to a kept account loses nothing, since its log gives it again.
        kept = dict((await salvage(self._database, list(seqs), partial(_read_kept, seqs))).found)
        stale = [id for id in seqs if id not in kept]
        fresh = await salvage(self._database, stale, partial(_work_out, seqs), at_once=1)
        if fresh.found:
            with suppress(Conflict, StorageFailure):  # They are worked out again next time.
                await self._database.write(partial(_keep, seqs, dict(fresh.found)))
        kept.update(fresh.found)
        return Salvaged({id: kept[id] for id in seqs if id in kept}, lost | fresh.lost)

    async def _logs_of(self, players: Sequence[str]) -> list[str]:
        async def read(query: sa.Select[tuple[str]]) -> list[str]:
            return await self._database.read(lambda each: list(each.scalars(query)))

        try:
            return await read(
                sa.select(members.c.log).where(members.c.player.in_(players)).distinct()
            )
        except Damaged:
            # A table's summary names its people too, though only a scan can find them there.
            theirs = sa.or_(sa.false(), *(logs.c.summary.contains(player) for player in players))
            return await read(sa.select(logs.c.id).where(theirs))


def _read_heads(connection: sa.Connection, ids: Sequence[str]) -> list[_Head]:
    query = sa.select(logs.c.updated, logs.c.id, logs.c.seq)
    rows = connection.execute(query.where(logs.c.id.in_(ids), logs.c.kind == "table"))
    return list(map(_Head._make, rows.all()))


def _read_kept(
    seqs: Mapping[str, int], connection: sa.Connection, ids: Sequence[str]
) -> list[tuple[str, GameAccount]]:
    query = sa.select(accounts.c.log, accounts.c.seq, accounts.c.data).where(
        accounts.c.log.in_(ids), accounts.c.version == account.VERSION
    )
    return [
        (id, GameAccount.from_json(json.loads(data)))
        for id, seq, data in connection.execute(query).all()
        if seq == seqs[id]
    ]


def _work_out(
    seqs: Mapping[str, int], connection: sa.Connection, ids: Sequence[str]
) -> list[tuple[str, GameAccount]]:
    (id,) = ids
    query = (
        sa.select(events.c.version, events.c.seq, events.c.type, events.c.at, events.c.data)
        .where(events.c.log == id, events.c.seq <= seqs[id], events.c.type.not_in(_NEEDLESS))
        .order_by(events.c.seq)
    )
    rows = connection.execute(query).all()
    if not rows or max(row[0] for row in rows) > table_events.VERSION:
        raise Damaged  # To this release, a later one's log is as good as lost.
    log = json.loads(f"[{','.join(row[-1] for row in rows)}]")  # One call is much the quickest.
    for event, (_, seq, kind, at, _) in zip(log, rows, strict=True):
        event.update(seq=seq, type=kind, at=at)
    return [(id, account.account_of(log))]


def _keep(seqs: Mapping[str, int], fresh: ByTable, connection: sa.Connection) -> None:
    rows = [
        {"log": id, "seq": seqs[id], "data": json.dumps(each.to_json(), separators=(",", ":"))}
        for id, each in sorted(fresh.items())
    ]
    connection.execute(accounts.delete().where(accounts.c.log.in_(fresh)))
    connection.execute(accounts.insert().values(version=account.VERSION), rows)

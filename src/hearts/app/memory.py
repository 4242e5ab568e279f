"""A store that lasts as long as its process, for the terminal and for tests."""

from collections import defaultdict
from heapq import nlargest
from typing import Any

from hearts.app.store import KEYS, Append, Conflict, Row, RowSet


class MemoryStore:
    def __init__(self) -> None:
        # Rows are grouped by the first field of their key, so that one log is read on its own.
        self._sets: dict[RowSet, dict[object, dict[object, dict[str, Any]]]] = {
            name: defaultdict(dict) for name in KEYS
        }

    async def append(self, *appends: Append) -> None:
        batches = [append.rows() for append in appends]
        for batch in batches:
            for name in ("events", "receipts"):
                if any(_key(name, row) in self._sets[name][row["log"]] for row in batch[name]):
                    raise Conflict
        for append, batch in zip(appends, batches, strict=True):
            await self.delete("members", player=tuple(append.left), log=append.log)
            for head in batch.pop("logs"):
                self._sets["logs"][append.log].setdefault(_key("logs", head), {}).update(head)
            for name, rows in batch.items():
                await self.put(name, *rows)

    async def rows(
        self, name: RowSet, *fields: str, latest: tuple[str, int] | None = None, **where: object
    ) -> list[Row]:
        found = self._find(name, where)
        if latest:
            found = nlargest(latest[1], found, key=lambda row: row[latest[0]])
        return [{field: row[field] for field in fields or row} for row in found]

    async def put(self, name: RowSet, *rows: Row) -> None:
        for row in rows:
            self._sets[name][row[KEYS[name][0]]][_key(name, row)] = dict(row)

    async def update(self, name: RowSet, values: Row, **where: object) -> None:
        for row in self._find(name, where):
            row.update(values)

    async def delete(self, name: RowSet, **where: object) -> None:
        for row in self._find(name, where):
            del self._sets[name][row[KEYS[name][0]]][_key(name, row)]

    def _find(self, name: RowSet, where: Row) -> list[dict[str, Any]]:
        allowed = {
            field: value if isinstance(value, list | tuple | range) else (value,)
            for field, value in where.items()
        }
        groups = self._sets[name]
        return [
            row
            for first in dict.fromkeys(allowed.pop(KEYS[name][0], groups))
            for row in groups.get(first, {}).values()
            if all(row[field] in values for field, values in allowed.items())
        ]


def _key(name: RowSet, row: Row) -> tuple[object, ...]:
    return tuple(row[field] for field in KEYS[name])

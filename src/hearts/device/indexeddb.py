"""The `Store` in IndexedDB. Each call is one transaction of `web/src/device/database.ts`."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from hearts.app.store import Append, Conflict, Row, RowSet, StorageFailure, to_json


class IndexedDbStore:
    def __init__(self, transact: Callable[[str], Awaitable[str]]) -> None:
        self._transact = transact

    async def append(self, *appends: Append) -> None:
        steps: list[Row] = []
        for append in appends:
            if append.left:
                gone = {"player": tuple(append.left), "log": append.log}
                steps.append({"do": "delete", "set": "members", "where": _conditions(gone)})
            for name, rows in append.rows().items():
                verb = {"events": "add", "receipts": "add", "logs": "merge"}.get(name, "put")
                steps += [{"do": verb, "set": name, "rows": rows}] if rows else []
        await self._run(*steps)

    async def rows(
        self, name: RowSet, *fields: str, latest: tuple[str, int] | None = None, **where: object
    ) -> list[Row]:
        step = {"do": "read", "set": name, "where": _conditions(where)}
        return await self._run(step | {"fields": fields, "latest": latest})

    async def put(self, name: RowSet, *rows: Row) -> None:
        await self._run({"do": "put", "set": name, "rows": rows})

    async def update(self, name: RowSet, values: Row, **where: object) -> None:
        step = {"do": "update", "set": name, "where": _conditions(where)}
        await self._run(step | {"values": values})

    async def delete(self, name: RowSet, **where: object) -> None:
        await self._run({"do": "delete", "set": name, "where": _conditions(where)})

    async def _run(self, *steps: Row) -> list[Row]:
        outcome = json.loads(await self._transact(to_json(steps)))
        if outcome["failure"] == "conflict":
            raise Conflict
        if outcome["failure"]:
            raise StorageFailure(outcome["failure"])
        rows: list[Row] = outcome["rows"]
        return rows


def _conditions(where: Row) -> dict[str, Any]:
    """Each field gets a list of the values that it may have, or the ends of a range."""

    def condition(value: object) -> object:
        if isinstance(value, range):
            return {"from": value.start, "below": value.stop}
        return value if isinstance(value, list | tuple) else [value]

    return {field: condition(value) for field, value in where.items()}

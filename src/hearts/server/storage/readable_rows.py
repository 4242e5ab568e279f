"""Reading a SQLite table around its damaged pages.

A scan stops at the first bad page, but a search for a later key takes another path down the tree.
So the reader jumps ahead, reads backward as far as the damage, and then goes on forward.
"""

import json
import operator
import sqlite3
import string
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import product
from typing import Any, TypeAlias

import sqlalchemy as sa

from hearts.server.storage.database import is_damage

Row: TypeAlias = dict[str, Any]
_Key: TypeAlias = tuple[Any, ...]

_ROWS_AT_A_TIME = 500
_JSON_COLUMNS = ("data", "summary")
_LAST_ROWID = 2**63 - 1
_ORDERS = {">": operator.gt, "<": operator.lt, "<=": operator.le}


class _Unreadable(Exception):
    pass


class ReadableRows:
    """The rows of a table that can be read. Afterwards, `is_whole` says whether that was all."""

    def __init__(self, connection: sa.Connection, table: sa.Table) -> None:
        self.is_whole = True
        self._driver: Any = connection.connection.driver_connection
        self._table = table
        made_by = sa.text("SELECT sql FROM sqlite_master WHERE name = :name")
        self._has_rowid = "WITHOUT ROWID" not in connection.scalar(made_by, {"name": table.name})
        self._key = ["rowid"] if self._has_rowid else [c.name for c in table.primary_key]
        self._types = {column.name: _types_of(column) for column in table.c}
        self._query = cache(self._write_query)  # One bad page can take thousands of tries to pass.

    def __iter__(self) -> Iterator[Row]:
        position: _Key = ()
        jump = 1
        while True:
            with suppress(_Unreadable):
                for key, row in self._scan(position, forward=True):
                    position, jump = key, 1
                    yield row
                return
            self.is_whole = False
            if (landing := self._ahead_of(position, jump)) is None:
                return
            with suppress(_Unreadable):
                for key, row in self._scan(landing, forward=False):
                    if position and key[: len(position)] <= position:
                        break
                    yield row
            position, jump = landing, jump * 2 if self._has_rowid else 1

    def _ahead_of(self, position: _Key, jump: int) -> _Key | None:
        if self._has_rowid:
            rowid = (position[0] if position else 0) + jump
            return (rowid,) if rowid <= _LAST_ROWID else None
        place = bisect_right(_id_prefixes(), position[0] if position else "")
        return tuple(_id_prefixes()[place : place + 1]) or None

    def _scan(self, start: _Key, *, forward: bool) -> Iterator[tuple[_Key, Row]]:
        """Forward from just after `start`, or backward from `start` itself."""
        sign, most = ">" if forward else "<=", 1
        while True:
            try:
                found = self._fetch(sign, start, most)
            except _Unreadable:
                if most == 1:
                    raise
                most = 1  # the rows just before the damage were lost with their batch
                continue
            if not found:
                return
            for key, row in found:
                if not (self._is_sound(row) and _follows(key, sign, start)):
                    raise _Unreadable
                yield key, row
                start, sign = key, ">" if forward else "<"
            most = min(2 * most, _ROWS_AT_A_TIME)

    def _fetch(self, sign: str, start: _Key, most: int) -> list[tuple[_Key, Row]]:
        key, names = self._key, self._types
        try:
            rows = self._driver.execute(self._query(sign, len(start)), (*start, most)).fetchall()
        except sqlite3.Error as error:
            if is_damage(error):
                raise _Unreadable from None
            raise
        return [(r[: len(key)], dict(zip(names, r[len(key) :], strict=True))) for r in rows]

    def _write_query(self, sign: str, known: int) -> str:
        """The query takes the first `known` fields of a key, and then the number of rows."""
        columns = ", ".join([*self._key, *(f'"{name}"' for name in self._types)])
        bound = f"({', '.join(self._key[:known])}) {sign} ({', '.join('?' * known)})"
        order = ", ".join(name if sign == ">" else f"{name} DESC" for name in self._key)
        source = f'"{self._table.name}" WHERE {bound if known else 1}'
        return f"SELECT {columns} FROM {source} ORDER BY {order} LIMIT ?"

    def _is_sound(self, row: Row) -> bool:
        """SQLite checks the structure of a page, but not the values on it."""
        for name, value in row.items():
            if not isinstance(value, self._types[name]) or (
                isinstance(value, str) and "\0" in value
            ):
                return False
            if name in _JSON_COLUMNS and not _is_json(row[name]):
                return False
        return True


def _follows(key: _Key, sign: str, start: _Key) -> bool:
    return not start or _ORDERS[sign](key[: len(start)], start)


def _types_of(column: sa.Column[Any]) -> tuple[type, ...]:
    kind = column.type.python_type
    return (int if kind is bool else kind, *([type(None)] if column.nullable else []))


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return False
    return True


@cache
def _id_prefixes() -> list[str]:
    """Places to jump to in a table whose key begins with an id. The last is beyond every id."""
    return [*map("".join, product(string.digits + string.ascii_lowercase, repeat=3)), "~"]

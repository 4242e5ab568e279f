"""Copying a database as it stands at one instant, while servers go on writing to it."""

import os
import secrets
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from hearts.app.store import PRUNED
from hearts.core.errors import printable, refusal
from hearts.server.storage.database import cause
from hearts.server.storage.engines import described, existing_engine, make_engine
from hearts.server.storage.migrate import migrate, revision_of
from hearts.server.storage.pruning import delete_logs
from hearts.server.storage.readable_rows import ReadableRows, Row
from hearts.server.storage.schema import events, logs

_ROWS_AT_A_TIME = 5000
_SIDE_FILES = ("-wal", "-shm", "-journal")


class Loss(NamedTuple):
    """What damage to the source kept out of a copy."""

    tables: list[str]
    """The SQL tables that could not be read in full."""
    logs: dict[str, str | None]
    """The logs that were left out, each with its kind if that could be read."""


def back_up(source: sa.URL, target: sa.URL) -> Loss:
    """Either may be SQLite or PostgreSQL. The source is only read, and nothing is overwritten."""
    try:
        with _snapshot(source) as reading:
            revision = revision_of(reading)
            if revision is None:
                raise refusal("serve.no-database", database=described(source))
            with _new_database(target) as engine:
                migrate(engine, to=revision)
                with engine.begin() as writing:
                    return _copy(reading, writing)
    except (sa.exc.DBAPIError, sqlite3.Error, OSError) as error:
        places = {"source": described(source), "database": described(target)}
        raise refusal("serve.backup-failed", cause=cause(error), **places) from None


@contextmanager
def _snapshot(url: sa.URL) -> Iterator[sa.Connection]:
    with existing_engine(url) as engine, engine.connect() as connection:
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        else:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            _allow_pauses(connection)
        yield connection


@contextmanager
def _new_database(url: sa.URL) -> Iterator[sa.Engine]:
    if url.drivername != "sqlite":
        with existing_engine(url) as engine:
            if _holds_anything(engine):
                raise refusal("serve.backup-exists", database=described(url))
            yield engine
        return
    with _new_file(Path(str(url.database))) as draft:
        engine = make_engine(url.set(database=str(draft)))
        try:
            yield engine
        finally:
            engine.dispose()


@contextmanager
def _new_file(path: Path) -> Iterator[Path]:
    """A draft, which takes the name only once it is whole."""
    # SQLite would apply another database's journal to the copy, and then delete the journal.
    for taken in (f"{path}{ending}" for ending in ("", *_SIDE_FILES)):
        if os.path.lexists(taken):
            raise refusal("serve.backup-exists", database=printable(taken))
    # It is not hidden, so that one left by a power cut is seen.
    draft = path.with_name(f"hearts-unfinished-{secrets.token_hex(8)}")
    try:
        yield draft
        path.touch(mode=0o600, exist_ok=False)  # fails if the name has been taken meanwhile
        draft.replace(path)
    finally:
        for ending in ("", *_SIDE_FILES):
            Path(f"{draft}{ending}").unlink(missing_ok=True)


def _holds_anything(engine: sa.Engine) -> bool:
    with engine.connect() as connection:
        return any(
            connection.execute(table.select().limit(1)).first() for table in _tables(connection)
        )


def _copy(reading: sa.Connection, writing: sa.Connection) -> Loss:
    if writing.dialect.name == "postgresql":
        _allow_pauses(writing)
    damaged = []
    for table in _tables(writing):
        if reading.dialect.name == "sqlite":
            _insert(writing, table, readable := ReadableRows(reading, table))
            damaged += [] if readable.is_whole else [table.name]
        else:
            rows = reading.execute(table.select().execution_options(yield_per=_ROWS_AT_A_TIME))
            _insert(writing, table, map(dict, rows.mappings()))
    broken = _broken_logs(writing)
    delete_logs(writing, list(broken))
    return Loss(damaged, broken)


def _insert(writing: sa.Connection, table: sa.Table, rows: Iterable[Row]) -> None:
    remaining = iter(rows)
    while some := list(islice(remaining, _ROWS_AT_A_TIME)):
        writing.execute(table.insert(), some)


def _broken_logs(connection: sa.Connection) -> dict[str, str | None]:
    """Those that lack an event or their own row. With a gap, a log would replay as another game."""
    count = sa.select(sa.func.count()).where(events.c.log == logs.c.id).scalar_subquery()
    gapped = sa.select(logs.c.id, logs.c.kind).where(logs.c.kind != PRUNED, logs.c.seq != count)
    has_row = sa.exists().where(logs.c.id == events.c.log)
    headless = sa.select(events.c.log, sa.null()).where(~has_row).distinct()
    return {row.id: row.kind for row in connection.execute(gapped.union_all(headless))}


def _tables(connection: sa.Connection) -> list[sa.Table]:
    """As the database has them, which may be as an earlier release had them."""
    found = sa.MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


def _allow_pauses(connection: sa.Connection) -> None:
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")

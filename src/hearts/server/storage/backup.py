"""Copying a database as it stands at one instant, while servers go on writing to it."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from hearts.server.storage.database import cause
from hearts.server.storage.engines import cannot_open, described, make_engine
from hearts.server.storage.migrate import migrate, revision_of

_ROWS_AT_A_TIME = 5000


def back_up(source: sa.URL, target: sa.URL) -> None:
    """Either may be SQLite or PostgreSQL. The source is only read, and nothing is overwritten."""
    try:
        with _snapshot(source) as reading:
            revision = revision_of(reading)
            if revision is None:
                raise cannot_open("no-database", database=described(source))
            with _new_database(target) as engine:
                migrate(engine, to=revision)
                with engine.begin() as writing:
                    _copy(reading, writing)
    except (sa.exc.DBAPIError, OSError) as error:
        places = {"source": described(source), "database": described(target)}
        raise cannot_open("backup-failed", cause=cause(error), **places) from None


@contextmanager
def _snapshot(url: sa.URL) -> Iterator[sa.Connection]:
    is_file = url.drivername == "sqlite"
    if is_file and not os.path.isfile(str(url.database)):
        raise cannot_open("no-database", database=described(url))
    engine = make_engine(url)
    try:
        with engine.connect() as connection:
            if is_file:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
                _allow_pauses(connection)
            yield connection
    finally:
        engine.dispose()


@contextmanager
def _new_database(url: sa.URL) -> Iterator[sa.Engine]:
    """A file takes its name only once it is whole."""
    path = Path(str(url.database)) if url.drivername == "sqlite" else None
    if path and os.path.lexists(path):
        raise cannot_open("backup-exists", database=described(url))
    draft = path and path.with_name(f".hearts-{secrets.token_hex(8)}")
    engine = make_engine(url.set(database=str(draft)) if draft else url)
    try:
        if _holds_anything(engine):
            raise cannot_open("backup-exists", database=described(url))
        yield engine
        engine.dispose()
        if path and draft:
            draft.rename(path)
    finally:
        engine.dispose()
        for ending in ("", "-wal", "-shm") if draft else ():
            Path(f"{draft}{ending}").unlink(missing_ok=True)


def _holds_anything(engine: sa.Engine) -> bool:
    with engine.connect() as connection:
        return any(
            connection.execute(table.select().limit(1)).first() for table in _tables(connection)
        )


def _copy(reading: sa.Connection, writing: sa.Connection) -> None:
    if writing.dialect.name == "postgresql":
        _allow_pauses(writing)
    for table in _tables(writing):
        rows = reading.execute(table.select().execution_options(yield_per=_ROWS_AT_A_TIME))
        for some in rows.mappings().partitions():
            writing.execute(table.insert(), [dict(row) for row in some])


def _tables(connection: sa.Connection) -> list[sa.Table]:
    """As the database has them, which may be as an earlier release had them."""
    found = sa.MetaData()
    found.reflect(connection)
    return [table for table in found.sorted_tables if table.name != "alembic_version"]


def _allow_pauses(connection: sa.Connection) -> None:
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")

"""Connecting to SQLite or PostgreSQL, set up so that a commit is on the disk."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
import sqlalchemy as sa

from hearts.core.errors import printable, refusal

LOCK_SECONDS = 2
"""How long a write waits for someone else's lock before it is refused."""
CONNECTIONS = 6

# A server that vanishes without closing its connections is noticed within about ten seconds.
POSTGRES_OPTIONS = {
    "connect_timeout": "3",
    "keepalives_idle": "4",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
    "application_name": "hearts",
    "client_encoding": "utf8",
}


def database_url(location: str | Path | None) -> sa.URL:
    if location is None:
        location = platformdirs.user_data_path("hearts", appauthor=False) / "hearts.db"
    scheme, is_url, _ = str(location).partition("://")
    if not is_url:
        return sa.URL.create("sqlite", database=os.path.abspath(os.path.expanduser(location)))
    try:
        url = sa.make_url(str(location))
    except (sa.exc.ArgumentError, ValueError):
        raise refusal("serve.bad-database-url") from None
    if scheme in ("postgresql", "postgres", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg", query={**POSTGRES_OPTIONS, **url.query})
    if scheme == "sqlite" and url.database:
        return database_url(url.database)
    raise refusal("serve.bad-database-url")


def described(url: sa.URL) -> str:
    """For people and logs: never with a password."""
    if url.drivername == "sqlite":
        return printable(str(url.database))
    return printable(f"postgresql://{url.host or ''}/{url.database or ''}")


def make_engine(url: sa.URL) -> sa.Engine:
    # Parameters hold hands, which must not reach a log by way of an error.
    options = {"pool_size": CONNECTIONS, "hide_parameters": True}
    if url.drivername == "sqlite":
        _create_privately(Path(str(url.database)))
        engine = sa.create_engine(url, connect_args={"timeout": LOCK_SECONDS}, **options)
        sa.event.listen(engine, "connect", _prepare_sqlite)
        return engine
    try:
        engine = sa.create_engine(url, **options)
    except ImportError:
        raise refusal("serve.no-postgres-driver") from None
    sa.event.listen(engine, "connect", _prepare_postgres)
    return engine


@contextmanager
def existing_engine(url: sa.URL) -> Iterator[sa.Engine]:
    """For a command that must not create the file that it is given."""
    if url.drivername == "sqlite" and not os.path.isfile(str(url.database)):
        raise refusal("serve.no-database", database=described(url))
    engine = make_engine(url)
    try:
        yield engine
    finally:
        engine.dispose()


def _create_privately(path: Path) -> None:
    """The file holds every hand, so other users of the computer may not read it."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS, a plain fsync stops at the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")


def _prepare_postgres(connection: sa.engine.interfaces.DBAPIConnection, _: object) -> None:
    cursor = connection.cursor()
    cursor.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
    # A server that hangs in mid-commit must not hold a table against the others.
    cursor.execute("SET idle_in_transaction_session_timeout = '10s'")
    connection.commit()

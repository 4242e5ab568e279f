"""The database, as the event loop uses it: work runs in threads, and a failure is a 503."""

import asyncio
import errno
import logging
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeAlias, TypeVar

import sqlalchemy as sa

from hearts.app.store import Conflict, Damaged, StorageFailure
from hearts.core.errors import printable, refusal
from hearts.server.storage import engines
from hearts.server.storage.migrate import migrate
from hearts.server.storage.schema import metadata

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")
Work: TypeAlias = Callable[[sa.Connection], _Result]

# By SQLite's name for an error, or PostgreSQL's SQLSTATE.
_FULL = ("SQLITE_FULL", "53100")
_LOCKED = ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "40P01")
_READ_ONLY = ("SQLITE_READONLY", "25006", "42501")
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002")
_QUIET_SECONDS = 10


class Database:
    def __init__(self, location: str | Path | None) -> None:
        """Open it, making or migrating it if need be. An `InputError` says why it cannot be."""
        self.url = engines.database_url(location)
        where = engines.described(self.url)
        try:
            self.engine = engines.make_engine(self.url)
            # SQLite would leave read-only files beside it, which mending the file would not mend.
            if self.engine.name == "sqlite" and not os.access(str(self.url.database), os.W_OK):
                denied = os.strerror(errno.EACCES)
                raise refusal("serve.read-only-database", database=where, cause=denied)
            migrate(self.engine)
            with self.engine.connect() as connection:
                _try_writing(connection)
        except (sa.exc.DBAPIError, OSError) as error:
            reason = "read-only-database" if _has_code(error, _READ_ONLY) else "bad-database"
            raise refusal(f"serve.{reason}", database=where, cause=cause(error)) from None
        self.is_postgres = self.engine.name == "postgresql"
        self._readers = ThreadPoolExecutor(engines.CONNECTIONS - 2, "reader")
        self._writers = ThreadPoolExecutor(2 if self.is_postgres else 1, "writer")
        self._complained_at = -float(_QUIET_SECONDS)

    async def read(self, work: Work[_Result]) -> _Result:
        return await asyncio.wrap_future(self._readers.submit(self._transact, work))

    async def write(self, work: Work[_Result]) -> _Result:
        """One transaction, on the disk when this returns."""
        return await asyncio.wrap_future(self._writers.submit(self._transact, work))

    async def check(self) -> None:
        """Raise a `StorageFailure` unless the database can be reached and accepts writes."""
        await self.read(_try_writing)

    def close(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._writers.shutdown()
        self.engine.dispose()

    def _transact(self, work: Work[_Result], *, retry: bool = True) -> _Result:
        committing = False
        try:
            with self.engine.begin() as connection:
                result = work(connection)
                committing = True
            return result
        except sa.exc.IntegrityError:
            raise Conflict from None
        except sa.exc.DBAPIError as error:
            # After the database restarts, the pool's connections are dead until first tried.
            if retry and error.connection_invalidated and not committing:
                return self._transact(work, retry=False)
            raise self._failure(error) from None

    def _failure(self, error: sa.exc.DBAPIError) -> StorageFailure:
        if time.monotonic() - self._complained_at >= _QUIET_SECONDS:
            self._complained_at = time.monotonic()
            if is_damage(error):
                log.error("the database is damaged; `hearts backup` copies what can be read")
            else:
                log.error("storage failed: %s", cause(error))
        if is_damage(error):
            return Damaged()
        if _has_code(error, _FULL):
            return StorageFailure("storage-full")
        return StorageFailure("storage-locked" if _has_code(error, _LOCKED) else "storage-failed")


def cause(error: Exception) -> str:
    """The first line of what the driver or the system said."""
    return printable(str(getattr(error, "orig", error)).strip().partition("\n")[0])


def is_damage(error: Exception) -> bool:
    # Python reports garbled text itself, so that error has no code.
    return _has_code(error, _DAMAGE) or cause(error).startswith("Could not decode to UTF-8")


def _has_code(error: Exception, codes: tuple[str, ...]) -> bool:
    original = getattr(error, "orig", error)
    code = getattr(original, "sqlite_errorname", None) or getattr(original, "sqlstate", None)
    return (code or "").startswith(codes)


def _try_writing(connection: sa.Connection) -> None:
    """Make every kind of write to every table, with no rows. A lock is no sign of a fault."""
    try:
        for name, table in metadata.tables.items():
            column = table.c[0].name
            connection.exec_driver_sql(f"INSERT INTO {name} SELECT * FROM {name} WHERE false")
            connection.exec_driver_sql(f"UPDATE {name} SET {column} = {column} WHERE false")
            connection.exec_driver_sql(f"DELETE FROM {name} WHERE false")
    except sa.exc.DBAPIError as error:
        if not _has_code(error, _LOCKED):
            raise

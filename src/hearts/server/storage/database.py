"""The database, as the event loop uses it: work runs in threads, and a failure is a 503."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeAlias, TypeVar

import sqlalchemy as sa

from hearts.core.errors import printable
from hearts.locales import Message
from hearts.server.refusals import Refused
from hearts.server.storage import engines
from hearts.server.storage.migrate import migrate

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")
Work: TypeAlias = Callable[[sa.Connection], _Result]

# By SQLite's name for an error, or PostgreSQL's SQLSTATE.
_CAUSES = {
    "storage-full": ("SQLITE_FULL", "53100"),
    "storage-locked": ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "40P01"),
}
_QUIET_SECONDS = 10


class StorageFailure(Refused):
    """The work may or may not have been done; asking again with the same id is safe."""

    def __init__(self, reason: str) -> None:
        super().__init__(503, reason, Message(f"refusal.{reason}"))
        self.retry_after = 1


class Conflict(Exception):
    """A key was taken: someone else wrote first."""


class Database:
    def __init__(self, location: str | Path | None) -> None:
        """Open it, making or migrating it if need be. An `InputError` says why it cannot be."""
        self.url = engines.database_url(location)
        try:
            self.engine = engines.make_engine(self.url)
            migrate(self.engine)
        except (sa.exc.DBAPIError, OSError) as error:
            where = engines.described(self.url)
            raise engines.cannot_open("bad-database", database=where, cause=cause(error)) from None
        self.is_postgres = self.engine.name == "postgresql"
        self._readers = ThreadPoolExecutor(engines.CONNECTIONS - 2, "reader")
        self._writers = ThreadPoolExecutor(2 if self.is_postgres else 1, "writer")
        self._complained_at = -float(_QUIET_SECONDS)

    async def read(self, work: Work[_Result]) -> _Result:
        return await asyncio.wrap_future(self._readers.submit(self._transact, work))

    async def write(self, work: Work[_Result]) -> _Result:
        """One transaction, on the disk when this returns."""
        return await asyncio.wrap_future(self._writers.submit(self._transact, work))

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
            log.error("storage failed: %s", cause(error))
        code = getattr(error.orig, "sqlite_errorname", None) or getattr(error.orig, "sqlstate", "")
        for reason, codes in _CAUSES.items():
            if (code or "").startswith(codes):
                return StorageFailure(reason)
        return StorageFailure("storage-failed")


def cause(error: Exception) -> str:
    """The first line of what the driver or the system said."""
    return printable(str(getattr(error, "orig", error)).strip().partition("\n")[0])

"""What servers on one PostgreSQL tell each other by NOTIFY. A notice is only ever a hint."""

import asyncio
import json
import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

import sqlalchemy as sa

log = logging.getLogger(__name__)

Notice: TypeAlias = dict[str, Any]

CHANNEL = "hearts"
_HEADS_IN_A_NOTICE = 100  # a payload must be under 8,000 bytes
_NOTIFY = sa.text(f"SELECT pg_notify('{CHANNEL}', :payload)")


def announce(connection: sa.Connection, notices: Sequence[Notice]) -> None:
    """Sent when the transaction commits."""
    if notices and connection.dialect.name == "postgresql":
        connection.execute(_NOTIFY, [{"payload": json.dumps(notice)} for notice in notices])


def announce_heads(connection: sa.Connection, heads: Mapping[str, int]) -> None:
    pairs, most = list(heads.items()), _HEADS_IN_A_NOTICE
    parts = (pairs[start : start + most] for start in range(0, len(pairs), most))
    announce(connection, [{"heads": dict(part)} for part in parts])


class Listener:
    """Hands each notice to the event loop, and says when it has connected, or connected again.

    A thread, because psycopg's async connections do not run on Windows's default event loop.
    """

    def __init__(
        self, url: sa.URL, on_notice: Callable[[Notice], None], on_connect: Callable[[], None]
    ) -> None:
        self._engine = sa.create_engine(url, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT")
        self._on_notice, self._on_connect = on_notice, on_connect
        self._loop = asyncio.get_running_loop()
        self._stopped = threading.Event()
        threading.Thread(target=self._run, name="listener", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _run(self) -> None:
        while not self._stopped.is_set():
            try:
                self._listen()
            except Exception as error:
                log.debug("not listening: %s", error)
                self._stopped.wait(0.5)

    def _listen(self) -> None:
        with self._engine.connect() as connection:
            connection.exec_driver_sql(f"LISTEN {CHANNEL}")
            self._loop.call_soon_threadsafe(self._on_connect)
            driver: Any = connection.connection.driver_connection
            try:
                while not self._stopped.is_set():
                    for heard in driver.notifies(timeout=0.5):
                        with suppress(ValueError):
                            notice = json.loads(heard.payload)
                            self._loop.call_soon_threadsafe(self._on_notice, notice)
            finally:
                connection.invalidate()

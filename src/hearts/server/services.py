"""The parts of one running server."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from hearts.server.coaching import Coaching
from hearts.server.identity import Identities
from hearts.server.limits import Limiter
from hearts.server.live.hub import Hub
from hearts.server.settings import Settings
from hearts.server.storage.database import Database
from hearts.server.storage.engines import described
from hearts.server.storage.logs import Logs
from hearts.server.storage.metered_logs import MeteredLogs
from hearts.server.storage.players import Players
from hearts.server.storage.reviews import Reviews
from hearts.server.thinking import Thinking

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Services:
    settings: Settings
    limiter: Limiter
    database: Database
    identities: Identities
    logs: Logs
    hub: Hub
    thinking: Thinking
    coaching: Coaching


@asynccontextmanager
async def running(
    settings: Settings, limiter: Limiter, database: Database
) -> AsyncIterator[Services]:
    logs, thinking = MeteredLogs(database), Thinking()
    hub = Hub(database, logs, thinking, idle_seconds=settings.idle_seconds)
    coaching = Coaching(hub, Reviews(database))
    hub.start()
    log.info("serving from %s", described(database.url))
    try:
        yield Services(
            settings,
            limiter,
            database,
            Identities(Players(database)),
            logs,
            hub,
            thinking,
            coaching,
        )
    finally:
        await hub.stop()
        thinking.stop()
        await logs.flushed()
        database.close()

"""The parts of one running server."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from hearts.app.call import App
from hearts.app.runner import Runner
from hearts.app.services import Peers, Services
from hearts.server.identity import Identities
from hearts.server.limits import Limiter
from hearts.server.peers import PostgresPeers
from hearts.server.settings import Settings
from hearts.server.storage.database import Database
from hearts.server.storage.engines import described
from hearts.server.storage.players import Players
from hearts.server.storage.sql_store import SqlStore

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Parts:
    app: App
    limiter: Limiter
    database: Database
    identities: Identities


@asynccontextmanager
async def running(
    settings: Settings, limiter: Limiter, database: Database, runner: Runner
) -> AsyncIterator[Parts]:
    store, peers = SqlStore(database), PostgresPeers(database) if database.is_postgres else Peers()
    services = Services(store, runner, peers)
    app = App(services, public_url=settings.reachable_at)
    services.spawn(app.hub.sweep_forever(settings.idle_seconds))
    if isinstance(peers, PostgresPeers):
        services.spawn(peers.talk_forever(app.hub))
    log.info("serving from %s", described(database.url))
    try:
        yield Parts(app, limiter, database, Identities(Players(database)))
    finally:
        await services.stop()
        await store.flushed()
        database.close()

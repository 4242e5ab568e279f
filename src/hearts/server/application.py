"""The server as FastAPI sees it: routes behind the guard, and the page for every other address."""

import logging
from collections.abc import AsyncIterator
from contextlib import AbstractContextManager, asynccontextmanager, closing

from fastapi import FastAPI, Response
from fastapi.exceptions import RequestValidationError, WebSocketRequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection

from hearts.app.call import App
from hearts.app.routes import ROUTES
from hearts.app.runner import Runner
from hearts.app.services import Peers, Services
from hearts.core.errors import InputError
from hearts.server.calls import Parts
from hearts.server.guard import Guard
from hearts.server.identity import Identities
from hearts.server.limits import Limiter
from hearts.server.openapi import api_schema
from hearts.server.own_routes import SERVER_ROUTES
from hearts.server.page_files import PageFiles
from hearts.server.peers import PostgresPeers
from hearts.server.pool import Pool
from hearts.server.refusals import refusal_response, reworded
from hearts.server.routing import api_router
from hearts.server.settings import Settings
from hearts.server.storage.database import Database
from hearts.server.storage.engines import described
from hearts.server.storage.players import Players
from hearts.server.storage.sql_store import SqlStore

log = logging.getLogger(__name__)

_REFUSED = (InputError, HTTPException, RequestValidationError, WebSocketRequestValidationError)


def create_app(
    settings: Settings | None = None,
    *,
    database: Database | None = None,
    runner: AbstractContextManager[Runner] | None = None,
) -> FastAPI:
    """By default, the database of the settings and a pool of workers are opened as it starts."""
    chosen = settings or Settings()
    limiter = Limiter(chosen.limits_in_force)

    @asynccontextmanager
    async def lifespan(api: FastAPI) -> AsyncIterator[None]:
        opened = database or Database(chosen.database)
        store, peers = SqlStore(opened), PostgresPeers(opened) if opened.is_postgres else Peers()
        try:
            # The workers end first, so that stopping waits for no job.
            with runner or closing(Pool()) as workers:
                services = Services(store, workers, peers)
                app = App(services, public_url=chosen.reachable_at)
                services.spawn(app.hub.sweep_forever(chosen.idle_seconds))
                if isinstance(peers, PostgresPeers):
                    services.spawn(peers.talk_forever(app.hub))
                api.state.parts = Parts(app, limiter, opened, Identities(Players(opened)))
                log.info("serving from %s", described(opened.url))
                yield
        finally:
            await services.stop()
            await store.flushed()
            opened.close()

    # FastAPI's own pages of documentation load scripts from other sites.
    app = FastAPI(
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        exception_handlers=dict.fromkeys(_REFUSED, _refuse),
    )
    app.openapi = api_schema  # type: ignore[method-assign]
    # `include_router` would build every route a second time.
    app.router.routes.extend(api_router((*ROUTES, *SERVER_ROUTES)).routes)
    # Only files are compressed. The size of an answer that mixes secrets with other people's
    # text would give the secrets away.
    files = PageFiles(chosen.public_url)
    app.router.default = GZipMiddleware(files, compresslevel=6, thread_minimum_size=0)
    app.add_middleware(Guard, settings=chosen, limiter=limiter)
    return app


async def _refuse(connection: HTTPConnection, error: Exception) -> Response:
    if isinstance(error, RequestValidationError | WebSocketRequestValidationError):
        error = reworded(error.errors()[0])
    return refusal_response(connection, error)

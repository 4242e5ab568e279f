"""The server as FastAPI sees it: routes behind the guard, and pages for every other address."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Response
from fastapi.exceptions import RequestValidationError, WebSocketRequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from hearts.app.routes import ROUTES
from hearts.core.errors import InputError
from hearts.server.guard import Guard
from hearts.server.limits import Limiter
from hearts.server.openapi import describe
from hearts.server.own_routes import SERVER_ROUTES
from hearts.server.pages import Pages
from hearts.server.parts import running
from hearts.server.refusals import refusal_response, reworded
from hearts.server.routing import api_router
from hearts.server.settings import Settings
from hearts.server.storage.database import Database
from hearts.server.thinking import ThreadRunner

_REFUSED = (InputError, HTTPException, RequestValidationError, WebSocketRequestValidationError)


def create_app(settings: Settings | None = None, *, database: Database | None = None) -> FastAPI:
    """Unless `database` is open already, that of the settings is opened when the app starts."""
    chosen = settings or Settings()
    limiter = Limiter(chosen.limits_in_force)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        opened = database or Database(chosen.database)
        async with running(chosen, limiter, opened, ThreadRunner()) as parts:
            app.state.parts = parts
            yield

    # FastAPI's own pages of documentation load scripts from other sites.
    app = FastAPI(
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        exception_handlers=dict.fromkeys(_REFUSED, _refuse),
    )
    app.openapi = lambda: describe(app)  # type: ignore[method-assign]
    app.include_router(api_router((*ROUTES, *SERVER_ROUTES)))
    app.router.default = Pages()
    app.add_middleware(Guard, settings=chosen, limiter=limiter)
    return app


async def _refuse(connection: HTTPConnection, error: Exception) -> Response:
    if isinstance(error, RequestValidationError | WebSocketRequestValidationError):
        error = reworded(error.errors()[0])
    return refusal_response(connection, error)

"""The page is served at once, while the rest of the application is still being imported."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.types import Receive, Scope, Send

from hearts.server.guard import Guard
from hearts.server.limits import Limiter
from hearts.server.pages import Pages
from hearts.server.settings import Settings


class Starting:
    """Requests to the API wait for it. Meanwhile the browser has fetched and drawn the page."""

    app: Starlette

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._pages = Guard(Pages(), settings=settings, limiter=Limiter(settings.limits_in_force))
        self._ready = asyncio.Event()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """An `InputError` says why the database cannot be opened."""
        self.app = await asyncio.to_thread(self._load)
        async with self.app.router.lifespan_context(self.app):
            self._ready.set()
            yield

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._ready.is_set() and not scope["path"].startswith("/api/"):
            await self._pages(scope, receive, send)
            return
        await self._ready.wait()
        await self.app(scope, receive, send)

    def _load(self) -> Starlette:
        from hearts.server.application import create_app
        from hearts.server.storage.database import Database

        database = Database(self._settings.database)
        return create_app(self._settings, database=database)

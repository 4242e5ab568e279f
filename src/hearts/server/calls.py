"""An HTTP request or a socket, as a call of the application."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection, Request

from hearts.app.call import App, Call
from hearts.app.refusals import refused
from hearts.app.runner import Result, Urgency
from hearts.server.identity import Identities, address_of, device_of, renew_cookie
from hearts.server.limits import Limiter
from hearts.server.refusals import language_of
from hearts.server.storage.database import Database
from hearts.server.turns import Turns


@dataclass(frozen=True, slots=True)
class Parts:
    """The parts of one running server."""

    app: App
    limiter: Limiter
    database: Database
    identities: Identities
    long_reads: Turns = field(default_factory=lambda: Turns(for_an_address=2))


@dataclass(frozen=True, kw_only=True)
class HttpCall(Call):
    connection: HTTPConnection
    parts: Parts

    @property
    def browser(self) -> str:
        """A browser that has just been given its cookie has one player, which is its own id."""
        return device_of(self.connection) or self.who.id

    def count_new(self) -> None:
        has_cookie = device_of(self.connection) is not None
        self.parts.limiter.count_table(self.browser, self.address, has_cookie=has_cookie)

    async def run(self, job: Callable[[], Result], urgency: Urgency) -> Result:
        return await self._unless_gone(super().run(job, urgency))

    async def in_turn(self, read: Callable[[], Awaitable[Result]]) -> Result:
        """One person's many long reads at once would fill the database's threads."""

        async def after_the_others() -> Result:
            async with self.parts.long_reads.of(self.asker):
                return await read()

        return await self._unless_gone(after_the_others())

    async def _unless_gone(self, wanted: Awaitable[Result]) -> Result:
        """Drops the work if the caller hangs up first."""
        work, gone = asyncio.ensure_future(wanted), asyncio.ensure_future(self._hung_up())
        try:
            await asyncio.wait((work, gone), return_when=asyncio.FIRST_COMPLETED)
            if not work.done():
                raise refused(408, "body-unfinished")
            return work.result()
        finally:
            work.cancel()
            gone.cancel()

    async def _hung_up(self) -> None:
        assert isinstance(self.connection, Request)
        while (await self.connection.receive())["type"] != "http.disconnect":
            pass


async def http_call(connection: HTTPConnection, *, anonymous: bool) -> HttpCall:
    parts: Parts = connection.app.state.parts
    if anonymous:
        renew_cookie(connection)
    who = await (parts.identities.known if anonymous else parts.identities.given)(connection)
    language, address = language_of(connection), address_of(connection)
    return HttpCall(parts.app, who, language, address, connection=connection, parts=parts)

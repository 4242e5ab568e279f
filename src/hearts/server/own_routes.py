"""The routes that only a server has: personal links between browsers, and its health."""

import secrets

from typing_extensions import TypedDict

from hearts.app.call import Done
from hearts.app.ids import hashed
from hearts.app.routes import Route
from hearts.app.table_room import TableRoom
from hearts.core import checks
from hearts.server.calls import HttpCall
from hearts.server.storage.players import Browser

MAX_AGENT = 300
_TABLES_FOR_A_NAME = 20


class PersonalLink(TypedDict):
    token: str


class Browsers(TypedDict):
    browsers: list[Browser]


class Health(TypedDict):
    status: str
    tables: int
    """This many logs are in the server's memory."""
    sockets: int


async def make_personal_link(call: HttpCall, *, name: str | None = None) -> PersonalLink:
    """The token lets one other browser be the caller too, once, within a day."""
    token = secrets.token_urlsafe(32)
    await call.parts.identities.players.add_link(hashed(token), await _browser(call, name))
    return {"token": token}


async def read_link_maker(call: HttpCall, *, token: str) -> Browser:
    """Says whose link it is, and spends nothing."""
    return _shown(await call.parts.identities.players.maker_of(hashed(token)))


async def claim_personal_link(call: HttpCall, *, token: str, name: str | None = None) -> Done:
    """The caller gains the link's seats and history, and keeps their own."""
    await call.parts.identities.players.claim_link(hashed(token), await _browser(call, name))
    call.parts.identities.relinked(call.connection)
    return {}


async def list_linked_browsers(call: HttpCall) -> Browsers:
    linked = await call.parts.identities.players.linked_with(call.browser)
    return {"browsers": [_shown(browser) for browser in linked]}


async def unlink_browser(call: HttpCall, id: str) -> Done:
    """Each browser keeps what it began itself. Unlinking one that is not linked does nothing."""
    identities = call.parts.identities
    for other in await identities.players.linked_with(call.browser):
        if _shown(other)["id"] == id:
            await identities.players.unlink(call.browser, other["id"])
            identities.relinked(call.connection)
            for room in call.app.hub.rooms.values():
                room.wake_followers()
    return {}


async def check_health(call: HttpCall) -> Health:
    """Answers 503 while the database cannot be reached or written."""
    await call.parts.database.check()
    sockets = call.parts.limiter.open_sockets
    return {"status": "ok", "tables": len(call.app.hub.rooms), "sockets": sockets}


SERVER_ROUTES = (
    Route("POST", "/me/links", make_personal_link, 201),
    Route("POST", "/me/links/maker", read_link_maker, anonymous=True),
    Route("POST", "/me/claim", claim_personal_link),
    Route("GET", "/me/browsers", list_linked_browsers, anonymous=True),
    Route("DELETE", "/me/browsers/{id}", unlink_browser),
    Route("GET", "/health", check_health, anonymous=True),
)


async def _browser(call: HttpCall, name: str | None) -> Browser:
    """With no name given, the caller goes by the one last used at a table."""
    names = (
        seat["name"]
        for table in await call.listed(TableRoom, most=_TABLES_FOR_A_NAME)
        for person, seat in zip(table["people"], table["seats"], strict=True)
        if person in call.who.ids
    )
    name = checks.player_name(name or "") or next(filter(None, list(names)), "")
    agent = call.connection.headers.get("user-agent", "")[:MAX_AGENT]
    return {"id": call.browser, "name": name, "agent": agent, "when": None}


def _shown(browser: Browser) -> Browser:
    """A browser's id is a player's, which is never sent."""
    return {**browser, "id": hashed(browser["id"])}

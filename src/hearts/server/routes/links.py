"""Personal links, which let several browsers be one person, and unlinking."""

import secrets

from fastapi import Request

from hearts.core import checks
from hearts.server.identity import Caller, hashed
from hearts.server.routing import CallerOf, KnownCallerOf, api_router, services_of
from hearts.server.schema import common, requests
from hearts.server.storage.players import Browser
from hearts.server.table_room import TableRoom

MAX_AGENT = 300
_TABLES_FOR_A_NAME = 20

router = api_router("/me")


@router.post("/links", status_code=201)
async def make_personal_link(
    request: Request, caller: CallerOf, body: requests.Joining | None = None
) -> common.PersonalLink:
    """A token that lets one other browser be the caller too, once, within a day."""
    token, maker = (
        secrets.token_urlsafe(32),
        await _browser(request, caller, body.name if body else None),
    )
    await services_of(request).identities.players.add_link(hashed(token), maker)
    return common.PersonalLink(token=token)


@router.post("/links/maker")
async def read_link_maker(request: Request, body: requests.Token) -> common.Browser:
    """Whose link it is. Nothing is spent."""
    return _shown(await services_of(request).identities.players.maker_of(hashed(body.token)))


@router.post("/claim")
async def claim_personal_link(
    request: Request, caller: CallerOf, body: requests.Claim
) -> common.Done:
    """The caller gains the link's seats and history, and keeps their own."""
    identities, claimer = (
        services_of(request).identities,
        await _browser(request, caller, body.name),
    )
    await identities.players.claim_link(hashed(body.token), claimer)
    identities.relinked(request)
    return common.Done()


@router.get("/browsers")
async def list_linked_browsers(request: Request, caller: KnownCallerOf) -> common.Browsers:
    linked = await services_of(request).identities.players.linked_with(caller.browser)
    return common.Browsers(browsers=[_shown(browser) for browser in linked])


@router.delete("/browsers/{id}")
async def unlink_browser(request: Request, caller: CallerOf, id: str) -> common.Done:
    """Each browser keeps what it began itself. Unlinking one that is not linked does nothing."""
    services = services_of(request)
    for browser in await services.identities.players.linked_with(caller.browser):
        if _shown(browser).id == id:
            await services.identities.players.unlink(caller.browser, browser.id)
            services.identities.relinked(request)
            for room in services.hub.rooms.values():
                room.wake_followers()
    return common.Done()


async def _browser(request: Request, caller: Caller, name: str | None) -> Browser:
    """With no name given, the caller goes by the one last used at a table."""
    tables = await services_of(request).logs.listed(
        TableRoom.kind, caller.ids, most=_TABLES_FOR_A_NAME
    )
    names = (
        seat["name"]
        for table in tables
        for person, seat in zip(table.summary["people"], table.summary["seats"], strict=True)
        if person in caller.ids
    )
    name = checks.player_name(name or "") or next(filter(None, names), "")
    return Browser(caller.browser, name, request.headers.get("user-agent", "")[:MAX_AGENT])


def _shown(browser: Browser) -> common.Browser:
    """A browser's id is a player's, which is never sent."""
    return common.Browser(**browser._replace(id=hashed(browser.id))._asdict())

"""The server itself, and who the caller is to it."""

import io
from typing import Annotated

from fastapi import Query, Request, Response

from hearts import bots
from hearts.bots import DEFAULT_LEVEL
from hearts.server.refusals import refused
from hearts.server.routing import CallerOf, api_router, services_of
from hearts.server.schema.common import Done, Health, PersonalLink, ServerInfo
from hearts.server.schema.requests import Claim

MAX_QR_BYTES = 500

router = api_router()


@router.get("/server")
async def describe_server(request: Request) -> ServerInfo:
    public_url = services_of(request).settings.reachable_at
    return ServerInfo(levels=list(bots.LEVELS), default_level=DEFAULT_LEVEL, public_url=public_url)


@router.get("/health")
async def check_health(request: Request) -> Health:
    """503 while the database cannot be read."""
    services = services_of(request)
    await services.logs.heads([""])
    return Health(
        status="ok", tables=len(services.hub.rooms), sockets=services.limiter.open_sockets
    )


@router.get("/qr", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}})
async def draw_qr(request: Request, text: Annotated[str, Query(min_length=1)]) -> Response:
    if len(text.encode()) > MAX_QR_BYTES:
        raise refused(400, "qr-too-long", most=MAX_QR_BYTES)
    picture = await services_of(request).thinking.quick(lambda: _qr_svg(text))
    return Response(picture, media_type="image/svg+xml")


@router.post("/me/links", status_code=201)
async def make_personal_link(request: Request, caller: CallerOf) -> PersonalLink:
    """A token that lets one other browser be the caller too, once, within a day."""
    return PersonalLink(token=await services_of(request).identities.new_link(caller))


@router.post("/me/claim")
async def claim_personal_link(request: Request, caller: CallerOf, body: Claim) -> Done:
    """The caller gains the link's seats and history, and keeps their own."""
    await services_of(request).identities.claim(request, caller, body.token)
    return Done()


def _qr_svg(text: str) -> bytes:
    import segno  # here, so that the first page does not wait for it

    picture = io.BytesIO()
    code = segno.make_qr(text, error="m", encoding="utf-8")
    code.save(
        picture, kind="svg", scale=8, light="#fff", svgclass=None, lineclass=None, omitsize=True
    )
    return picture.getvalue()

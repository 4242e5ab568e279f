"""The server itself."""

import io
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from hearts import bots
from hearts.bots import DEFAULT_LEVEL
from hearts.server.refusals import refused
from hearts.server.routes import links
from hearts.server.routing import api_router, services_of
from hearts.server.schema.common import Health, ServerInfo

MAX_QR_BYTES = 500

_own = api_router()


@_own.get("/server")
async def describe_server(request: Request) -> ServerInfo:
    public_url = services_of(request).settings.reachable_at
    return ServerInfo(levels=list(bots.LEVELS), default_level=DEFAULT_LEVEL, public_url=public_url)


@_own.get("/health")
async def check_health(request: Request) -> Health:
    """503 while the database cannot be reached or written."""
    services = services_of(request)
    await services.database.check()
    return Health(
        status="ok", tables=len(services.hub.rooms), sockets=services.limiter.open_sockets
    )


@_own.get("/qr", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}})
async def draw_qr(request: Request, text: Annotated[str, Query(min_length=1)]) -> Response:
    if len(text.encode()) > MAX_QR_BYTES:
        raise refused(400, "qr-too-long", most=MAX_QR_BYTES)
    picture = await services_of(request).thinking.quick(lambda: _qr_svg(text))
    return Response(picture, media_type="image/svg+xml")


def _qr_svg(text: str) -> bytes:
    import segno  # here, so that the first page does not wait for it

    picture = io.BytesIO()
    code = segno.make_qr(text, error="m", encoding="utf-8")
    code.save(
        picture, kind="svg", scale=8, light="#fff", svgclass=None, lineclass=None, omitsize=True
    )
    return picture.getvalue()


router = APIRouter()
router.include_router(_own)
router.include_router(links.router)

"""What every route is built from: its router, its caller, its body and its answer."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.routing import APIRoute
from pydantic_core import to_json
from starlette.requests import ClientDisconnect, HTTPConnection

from hearts.core.errors import InputError
from hearts.core.text import decode, read_json
from hearts.server.identity import Caller
from hearts.server.refusals import refused
from hearts.server.schema.common import Refusal
from hearts.server.services import Services

MAX_BODY_BYTES = 64 * 1024
BODY_SECONDS = 30
MOST_LISTED = 200


def api_router(prefix: str = "") -> APIRouter:
    """Routes under /api, whose JSON bodies are bounded and whose refusals are in the schema."""
    refusals: dict[int | str, dict[str, Any]] = {
        "4XX": {"model": Refusal, "description": "Refused; nothing changed."},
        503: {"model": Refusal, "description": "Storage failed; try again."},
    }
    return APIRouter(prefix=f"/api{prefix}", route_class=_JsonRoute, responses=refusals)


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def caller_of(connection: HTTPConnection) -> Caller:
    return await services_of(connection).identities.caller(connection)


async def known_caller_of(connection: HTTPConnection) -> Caller:
    return await services_of(connection).identities.known_caller(connection)


CallerOf = Annotated[Caller, Depends(caller_of)]
# For lists. Pages do not wait for them, so a cookie that came with one could replace the cookie of
# a table opened meanwhile.
KnownCallerOf = Annotated[Caller, Depends(known_caller_of)]


def answer(value: object, *, status: int = 200) -> Response:
    """JSON that is known to fit the route's `response_model`, sent without a second check."""
    return Response(to_json(value), status, media_type="application/json")


async def read_body(request: Request, most: int = MAX_BODY_BYTES) -> bytes:
    """A route that takes a file calls this itself, with its own limit."""
    too_large = refused(413, "body-too-large", kilobytes=most // 1024)
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large
    except (TimeoutError, ClientDisconnect):
        raise refused(408, "body-unfinished") from None
    return bytes(body)


class _JsonRequest(Request):
    """A body is JSON whatever it is labelled, so that `curl -d` works; no body is `{}`."""

    def __init__(self, request: Request, body: bytes) -> None:
        headers = [header for header in request.scope["headers"] if header[0] != b"content-type"]
        request.scope["headers"] = [*headers, (b"content-type", b"application/json")]
        super().__init__(request.scope, request.receive)
        self._body = body if body.strip() else b"{}"
        try:
            text = decode(self._body)
        except InputError:
            raise refused(400, "body-not-text") from None
        self._json = read_json(text)


class _JsonRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_with_body(request: Request) -> Response:
            return await handle(_JsonRequest(request, await read_body(request)))

        return handle_with_body if self.body_field else handle

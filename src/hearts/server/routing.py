"""Hands the application's routes to FastAPI, which validates their input."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import cache, partial
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, get_args, get_type_hints

from fastapi import APIRouter, Body, Path, Query, Request, Response, WebSocket
from fastapi.routing import APIRoute
from pydantic import ConfigDict, Field, create_model
from pydantic_core import to_json
from starlette.requests import ClientDisconnect, HTTPConnection

from hearts.app.call import File
from hearts.app.refusals import refused
from hearts.app.routes import MAX_BODY_BYTES, Route, too_large
from hearts.club.edits import ClubEdit
from hearts.core.text import read_json
from hearts.pad.edits import Edit
from hearts.pad.entries import EntryJson
from hearts.server.calls import http_call
from hearts.server.sockets import follow

BODY_SECONDS = 30

_STRICT = ConfigDict(extra="forbid", strict=True)

for _shape in (*get_args(Edit), *get_args(EntryJson), *get_args(ClubEdit)):
    _shape.__pydantic_config__ = _STRICT


@cache
def api_router(routes: tuple[Route, ...]) -> APIRouter:
    """Answers are left undescribed, since that would be a quarter of the server's start."""
    router = APIRouter(prefix="/api", route_class=_JsonRoute)
    for route in routes:
        if route.method == "FOLLOW":
            router.add_api_websocket_route(route.path, endpoint_of(route))
        else:
            router.add_api_route(route.path, endpoint_of(route), methods=[route.method])
    return router


@cache
def endpoint_of(route: Route) -> Callable[..., Coroutine[Any, Any, Response | None]]:
    _, *declared = signature(route.function).parameters.values()
    names = {each.name for each in declared}

    async def endpoint(connection: HTTPConnection, **given: Any) -> Response | None:
        call = await http_call(connection, anonymous=route.anonymous)
        given |= dict(given.pop("fields", ()))
        if "query" in names:
            given["query"] = given["query"].model_dump(exclude_none=True)
        if "file" in names:
            assert isinstance(connection, Request)
            given["file"] = await _read_body(connection, route.max_bytes)
        work = partial(route.function, call, **given)
        answer = await (call.in_turn(work) if route.long else work())
        if isinstance(connection, WebSocket):
            await follow(connection, call, answer)
            return None
        if not isinstance(answer, File):
            # mypy has checked the answer against its shape, so it is sent without a second check.
            return Response(to_json(answer), route.status, media_type="application/json")
        saved = {"Content-Disposition": f'attachment; filename="{answer.name}"'}
        return Response(answer.content, 200, saved if answer.name else None, answer.media_type)

    door = WebSocket if route.method == "FOLLOW" else Request
    parameters = [Parameter("connection", Parameter.KEYWORD_ONLY, annotation=door)]
    parameters += _sources(route, declared)
    endpoint.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    return endpoint


def _sources(route: Route, declared: list[Parameter]) -> list[Parameter]:
    """Tells FastAPI where in a request each parameter is, by the rule of `app.routes`."""
    title = route.function.__name__.title().replace("_", "")
    fields: dict[str, Any] = {}
    found = []
    for each in declared:
        name, kind = each.name, each.annotation
        if each.kind is Parameter.KEYWORD_ONLY:
            default = ... if each.default is Parameter.empty else each.default
            fields[name] = (kind, Field(default, alias=name.removesuffix("_")))
            continue
        if name == "query":
            options: dict[str, Any] = {
                field: (hint | None, Field(None, alias=field.replace("_", "-")))
                for field, hint in get_type_hints(kind).items()
            }
            kind = create_model(kind.__name__, **options)
        in_path = f"{{{name}}}" in route.path
        source = Body(discriminator="type") if name == "body" else Path() if in_path else Query()
        if name != "file":
            found.append(
                each.replace(kind=Parameter.KEYWORD_ONLY, annotation=Annotated[kind, source])
            )
    if fields:
        body = create_model(f"{title}Body", __config__=_STRICT, **fields)
        # A request with no body reads as `{}`.
        optional = all(not field.is_required() for field in body.model_fields.values())
        default = None if optional else Parameter.empty
        found.append(Parameter("fields", Parameter.KEYWORD_ONLY, annotation=body, default=default))
    return found


async def _read_body(request: Request, most: int) -> bytes:
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large(most)
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most:
                    raise too_large(most)
    except (TimeoutError, ClientDisconnect):
        raise refused(408, "body-unfinished") from None
    return bytes(body)


class _JsonRequest(Request):
    """A body is JSON whatever it is labelled, so that `curl -d` works. No body reads as `{}`."""

    def __init__(self, request: Request, body: bytes) -> None:
        headers = [header for header in request.scope["headers"] if header[0] != b"content-type"]
        request.scope["headers"] = [*headers, (b"content-type", b"application/json")]
        super().__init__(request.scope, request.receive)
        self._body = body if body.strip() else b"{}"
        try:
            self._json = read_json(self._body.decode("utf-8-sig"))
        except UnicodeDecodeError:
            raise refused(400, "body-not-text") from None


class _JsonRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_with_body(request: Request) -> Response:
            return await handle(_JsonRequest(request, await _read_body(request, MAX_BODY_BYTES)))

        return handle_with_body if self.body_field else handle

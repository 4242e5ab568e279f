"""The OpenAPI schema, socket messages included."""

from functools import cache
from inspect import getdoc, signature
from typing import Annotated, Any, get_args, get_origin

from fastapi import APIRouter, Response
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from hearts.app.club_room import ClubMessage
from hearts.app.pad_room import PadMessage
from hearts.app.refusals import Refusal
from hearts.app.routes import ROUTES, Route
from hearts.app.table_room import SocketMessage
from hearts.server.own_routes import SERVER_ROUTES
from hearts.server.routing import endpoint_of

API_VERSION = "1"

# OpenAPI cannot describe a socket, so what each one sends is added as a component.
SOCKET_MESSAGES: dict[str, Any] = {
    "SocketMessage": SocketMessage,
    "PadMessage": PadMessage,
    "ClubMessage": ClubMessage,
}

_BYTES = {"schema": {"type": "string", "format": "binary"}}
_TAKES_A_FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": _BYTES}}}
_REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused; nothing changed."},
    503: {"model": Refusal, "description": "Storage failed; try again."},
}


@cache
def api_schema() -> dict[str, Any]:
    router = APIRouter(prefix="/api", responses=_REFUSALS)
    for route in (*ROUTES, *SERVER_ROUTES):
        if route.method != "FOLLOW":
            _add_described(router, route)
    schema = get_openapi(title="Hearts", version=API_VERSION, routes=router.routes)
    components = schema["components"]["schemas"]
    for name, messages in SOCKET_MESSAGES.items():
        union = TypeAdapter(messages).json_schema(
            mode="serialization", ref_template="#/components/schemas/{model}"
        )
        for part, shape in union.pop("$defs").items():
            components.setdefault(part, shape)
        components[name] = union
    schema["components"]["schemas"] = dict(sorted(components.items()))
    return schema


def _add_described(router: APIRouter, route: Route) -> None:
    declared = signature(route.function)
    router.add_api_route(
        route.path,
        endpoint_of(route),
        methods=[route.method],
        status_code=route.status,
        name=route.function.__name__,
        description=getdoc(route.function),
        openapi_extra=_TAKES_A_FILE if "file" in declared.parameters else None,
        **_answer_of(declared.return_annotation),
    )


def _answer_of(returned: Any) -> dict[str, Any]:
    """A `File` is annotated with its media types, or with the shape of its JSON."""
    if get_origin(returned) is not Annotated:
        return {"response_model": returned}
    _, *kinds = get_args(returned)
    if not isinstance(kinds[0], str):
        return {"response_model": kinds[0]}
    return {
        "response_class": Response,
        "responses": {200: {"content": dict.fromkeys(kinds, _BYTES)}},
    }

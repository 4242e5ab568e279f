"""The OpenAPI schema, socket messages included."""

from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from hearts.app.pad_room import PadMessage
from hearts.app.table_room import SocketMessage

API_VERSION = "1"

# OpenAPI cannot describe a socket, so what each one sends is added as a component.
SOCKET_MESSAGES: dict[str, Any] = {"SocketMessage": SocketMessage, "PadMessage": PadMessage}


def describe(app: FastAPI) -> dict[str, Any]:
    if app.openapi_schema is None:
        schema = get_openapi(title="Hearts", version=API_VERSION, routes=app.routes)
        components = schema["components"]["schemas"]
        for name, messages in SOCKET_MESSAGES.items():
            union = TypeAdapter(messages).json_schema(
                mode="serialization", ref_template="#/components/schemas/{model}"
            )
            for part, shape in union.pop("$defs").items():
                components.setdefault(part, shape)
            components[name] = union
        schema["components"]["schemas"] = dict(sorted(components.items()))
        app.openapi_schema = schema
    return app.openapi_schema

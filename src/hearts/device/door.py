"""Calls the application's routes for one person, who asks as they would ask a server.

The page is the only caller, so nothing checks a request against its types.
"""

import json
import logging
import re
import time
from collections.abc import Awaitable
from contextlib import suppress
from functools import cache
from inspect import Parameter, signature
from typing import Any, NamedTuple, get_args, get_type_hints
from urllib.parse import parse_qsl, unquote

from hearts.app.call import App, Call, File
from hearts.app.follower import Follower, Send
from hearts.app.refusals import Refused, refusal_of, refused, status_of
from hearts.app.routes import ROUTES, Route, too_large
from hearts.app.store import to_json
from hearts.core.errors import InputError
from hearts.locales import Language, Message, catalogue
from hearts.table.identity import Identity, Span

log = logging.getLogger(__name__)

PLAYER = "device-owner"
"""A device has one player. The id is stored in every log, so it must never change."""
_OWNER = Identity(PLAYER, (Span(PLAYER),))


class Answer(NamedTuple):
    status: int
    content: bytes
    media_type: str = "application/json"


class Door:
    """A `target` is a route's path with any query, such as `/tables/ID/events?since=3`."""

    def __init__(self, app: App) -> None:
        self.app = app

    async def answer(
        self,
        method: str,
        target: str,
        body: bytes = b"",
        language: Language = "en",
        now: float | None = None,
    ) -> Answer:
        """`now` is the page's time, so that the page and the application agree on the date."""
        call = Call(self.app, _OWNER, language, now=now or time.time())
        try:
            status, result = await self._call(call, method, target, body)
        except InputError as error:
            status, result = status_of(error), refusal_of(_reworded(error), language)
        except Exception:
            log.exception("%s %s failed", method, target)
            status, result = 500, refusal_of(refused(500, "device.fault"), language)
        if isinstance(result, File):
            return Answer(status, result.content, result.media_type)
        return Answer(status, to_json(result).encode())

    async def follow(self, target: str, send: Send) -> None:
        """Sends a log's messages until it is cancelled, or until the log cannot be followed."""
        with suppress(InputError):
            follower: Follower = (await self._call(Call(self.app, _OWNER), "FOLLOW", target))[1]
            with follower.present():
                await follower.write_forever(send)

    async def _call(
        self, call: Call, method: str, target: str, body: bytes = b""
    ) -> tuple[int, Any]:
        path, _, query = target.partition("?")
        for route in ROUTES:
            if route.method == method and (named := _match(route.path, path)) is not None:
                return route.status, await _begin(route, call, dict(parse_qsl(query)), named, body)
        raise refused(404, "no-such-route")


def _match(pattern: str, path: str) -> dict[str, str] | None:
    """Returns the values that a path gives to a pattern's names, if it fits."""
    wanted, given = pattern.split("/"), path.split("/")
    if len(wanted) != len(given):
        return None
    parts = list(zip(wanted, given, strict=True))
    if any(part != value for part, value in parts if not part.startswith("{")):
        return None
    return {part[1:-1]: unquote(value) for part, value in parts if part.startswith("{")}


def _begin(
    route: Route, call: Call, query: dict[str, str], named: dict[str, str], body: bytes
) -> Awaitable[Any]:
    """Finds each argument by the rule of `app.routes`."""
    if len(body) > route.max_bytes:
        raise too_large(route.max_bytes)
    parameters, texts = _parameters(route), query | named
    fields = {} if "file" in parameters else json.loads(body or "{}")
    wholes = {"file": body, "body": fields}
    arguments = {}
    for name, parameter in parameters.items():
        if parameter.kind is Parameter.KEYWORD_ONLY:
            if (field := name.removesuffix("_")) in fields:
                arguments[name] = fields[field]
        elif name == "query":
            arguments[name] = _settings(query, parameter.annotation)
        elif name in wholes:
            arguments[name] = wholes[name]
        elif name in texts:
            arguments[name] = _from_text(texts[name], parameter.annotation)
    return route.function(call, **arguments)


@cache
def _parameters(route: Route) -> dict[str, Parameter]:
    return dict(list(signature(route.function).parameters.items())[1:])


def _settings(query: dict[str, str], shape: type) -> dict[str, object]:
    texts = {name.replace("-", "_"): text for name, text in query.items()}
    kinds = get_type_hints(shape)
    return {name: _from_text(texts[name], kinds[name]) for name in kinds if name in texts}


def _from_text(text: str, kind: Any) -> object:
    while get_args(kind):  # The type comes first in `Annotated[int, ...]` and in `int | None`.
        kind = get_args(kind)[0]
    if kind is not int:
        return text == "true" if kind is bool else text
    if not re.fullmatch("[0-9]{1,9}", text):  # It may come from an address that someone typed.
        raise refused(404, "no-such-route")
    return int(text)


def _reworded(error: InputError) -> InputError:
    """`device.json` has its own words for the refusals that speak of a server or a link."""
    if error.reason not in catalogue("en", "device"):
        return error
    return Refused(status_of(error), error.reason, Message(f"device.{error.reason}"))

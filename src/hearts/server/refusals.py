"""Refusals as HTTP answers, in the caller's language."""

import re
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse

from hearts.app.refusals import Refused, refusal_of, refused, status_of
from hearts.core.errors import InputError, malformed, shown
from hearts.locales import LANGUAGES, Language, Message

_WANTED = re.compile(r"\s*([a-z]+)[a-z0-9-]*\s*(?:;\s*q=(\d(?:\.\d*)?))?\s*")
_BY_STATUS = {404: "no-such-route", 405: "wrong-method"}
_KINDS = {"int": "number", "string": "text", "bool": "boolean", "list": "list"}


def language_of(connection: HTTPConnection) -> Language:
    best: tuple[float, Language] = (0, "en")
    for part in connection.headers.get("accept-language", "")[:400].lower().split(","):
        wanted = _WANTED.fullmatch(part)
        for language in LANGUAGES:
            if wanted and wanted[1] == language and float(wanted[2] or 1) > best[0]:
                best = (float(wanted[2] or 1), language)
    return best[1]


def refusal_response(connection: HTTPConnection, error: Exception) -> JSONResponse:
    refusal = _as_refusal(error)
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if isinstance(refusal, Refused) and refusal.retry_after:
        headers["Retry-After"] = str(refusal.retry_after)
    return JSONResponse(refusal_of(refusal, language_of(connection)), status_of(refusal), headers)


def _as_refusal(error: Exception) -> InputError:
    if isinstance(error, InputError):
        return error
    if isinstance(error, HTTPException):
        return refused(error.status_code, _BY_STATUS.get(error.status_code, "bad-request"))
    return refused(500, "server-fault")


def reworded(fault: dict[str, Any]) -> InputError:
    """Puts one of Pydantic's complaints into the catalogue's words."""
    kind, bounds = fault["type"], fault.get("ctx", {})
    name = shown(".".join(map(str, fault["loc"][1:])) or "body")
    about = {"name": name, "value": shown(fault.get("input"))}
    if kind == "missing":
        return malformed("missing-field", name=name)
    if kind == "extra_forbidden":
        return refused(400, "unknown-field", name=name)
    if "max_length" in bounds:
        return refused(400, "too-long", name=name, most=bounds["max_length"])
    if "ge" in bounds:
        return refused(400, "too-small", bound=bounds["ge"], **about)
    if "le" in bounds:
        return refused(400, "too-large", bound=bounds["le"], **about)
    if kind in ("dict_type", "model_type", "model_attributes_type"):
        return malformed("not-a-table", **about)
    expected = _KINDS.get(kind.partition("_")[0])
    if expected and kind.endswith(("_type", "_parsing")):
        return refused(400, "wrong-type", kind=Message(f"refusal.kind-{expected}"), **about)
    return refused(400, "bad-value", **about)

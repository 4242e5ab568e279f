"""Checks the Host, Origin and rate of every request and socket, and adds each answer's headers."""

import ipaddress
import re
import time
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hearts.app.refusals import refused
from hearts.core.errors import InputError, shown
from hearts.server.identity import COOKIE, COOKIE_SECONDS, COOKIE_TO_SET, address_of, device_of
from hearts.server.journal import Journal
from hearts.server.limits import Limiter, strangers_at
from hearts.server.refusals import refusal_response
from hearts.server.settings import Settings
from hearts.server.storage import metering

_HOST = re.compile(r"(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9_.-]+))(?::\d{1,5})?")
# No outsider can register a name under these, and so none can point one at this server.
_LOCAL_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".test")
_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    # An invitation is in the address. `no-referrer` would also blank our own Origin header.
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class Guard:
    def __init__(self, app: ASGIApp, *, settings: Settings, limiter: Limiter) -> None:
        self._app, self._settings, self._limiter = app, settings, limiter
        self._journal = Journal()
        self._public = urlsplit(settings.public_url or "")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection, started, began = HTTPConnection(scope), False, time.monotonic()

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            started = True
            if message["type"].endswith("http.response.start"):
                self._journal.answered(connection, message["status"], time.monotonic() - began)
                message["headers"] = [*message.get("headers", ()), *self._headers(connection)]
            await send(message)

        try:
            player, address = device_of(connection), address_of(connection)
            self._check(connection, player, address)
            metering.share.set(self._limiter.share_of(player, address))
            await self._app(scope, receive, send_with_headers)
        except Exception as error:
            if not isinstance(error, InputError | HTTPException):
                self._journal.failed(connection, error)
            if not started:
                await refusal_response(connection, error)(scope, receive, send_with_headers)

    def _check(self, connection: HTTPConnection, player: str | None, address: str) -> None:
        host = connection.headers.get("host", "").lower()
        if not self._is_ours(host):
            raise refused(403, "unknown-host", value=shown(host))
        origin = connection.headers.get("origin")
        if origin is not None and origin.lower() not in self._origins(host):
            raise refused(403, "other-origin")
        # A whole class loads the page's files before any of them has a cookie.
        stranger = strangers_at(address) if connection.scope["path"].startswith("/api/") else None
        self._limiter.count_request(player or stranger, address)

    def _is_ours(self, host: str) -> bool:
        """Refusing other names stops a site that points its own name at this address."""
        parts = _HOST.fullmatch(host)
        if not parts:
            return False
        name = (parts["v6"] or parts["name"]).removesuffix(".")
        if name in ("127.0.0.1", "localhost", self._public.hostname) or name.endswith(".localhost"):
            return True
        on_network = self._settings.lan_url is not None
        try:
            return ipaddress.ip_address(name).is_loopback or on_network
        except ValueError:
            return on_network and ("." not in name or name.endswith(_LOCAL_ENDINGS))

    def _origins(self, host: str) -> tuple[str | None, ...]:
        if self._is_public_https(host):
            return (self._settings.public_url,)
        return (self._settings.public_url, f"http://{host}")

    def _is_public_https(self, host: str) -> bool:
        named = host in (self._public.netloc, self._public.hostname)
        return named and self._public.scheme == "https"

    def _headers(self, connection: HTTPConnection) -> list[tuple[bytes, bytes]]:
        scope = connection.scope
        headers = [*_HEADERS, (b"content-security-policy", _POLICY.encode())]
        if scope["path"].startswith("/api/"):
            headers.append((b"cache-control", b"no-store"))
        if secret := scope.get(COOKIE_TO_SET):
            cookie = f"{COOKIE}={secret}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
            host = connection.headers.get("host", "").lower()
            if scope["scheme"] == "https" or self._is_public_https(host):
                cookie += "; Secure"
            headers.append((b"set-cookie", cookie.encode()))
        return headers

"""The browser's side: its built files, and its one page for every other address."""

import asyncio
import gzip
import hashlib
import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import Receive, Scope, Send

from hearts.locales import say
from hearts.server.refusals import language_of

# Not `mimetypes`, which on Windows believes a registry that often calls scripts text/plain.
_TEXT_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".txt": "text/plain",
    ".json": "application/json",
    ".map": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
}
_OTHER_TYPES = {
    ".png": "image/png",
    ".webp": "image/webp",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
    ".mp3": "audio/mpeg",
    ".wasm": "application/wasm",
}


@dataclass(frozen=True, slots=True)
class _File:
    content: bytes
    compressed: bytes | None
    media_type: str
    tag: str


class Pages:
    """Answers whatever no route does."""

    def __init__(self) -> None:
        folder = os.environ.get("HEARTS_STATIC") or Path(__file__).with_name("static")
        self._folder = Path(folder).resolve()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"]
        if scope["type"] != "http" or path == "/api" or path.startswith("/api/"):
            raise HTTPException(404)
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"Allow": "GET, HEAD"})
        response = await asyncio.to_thread(self._response, Request(scope), path.lstrip("/"))
        await response(scope, receive, send)

    def _response(self, request: Request, name: str) -> Response:
        found = self._file(name)
        is_asset = name.startswith("assets/")
        if found is None and is_asset:
            # A page from before an upgrade must not be handed HTML as its script.
            raise HTTPException(404)
        found = found or self._file("index.html")
        if found is None:
            return PlainTextResponse(say(language_of(request), "refusal.page-not-built"), 404)

        caching = "public, max-age=31536000, immutable" if is_asset else "no-cache"
        headers = {"Cache-Control": caching, "ETag": found.tag, "Vary": "Accept-Encoding"}
        if found.tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if found.compressed and "gzip" in request.headers.get("accept-encoding", ""):
            headers["Content-Encoding"] = "gzip"
            return Response(found.compressed, headers=headers, media_type=found.media_type)
        return Response(found.content, headers=headers, media_type=found.media_type)

    def _file(self, name: str) -> _File | None:
        # Judged before the disk is touched: on Windows, even looking at \\host\share connects.
        if any(mark in name for mark in ("\\", ":", "\0", "..")):
            return None
        path = self._folder / name
        try:
            return _read(path, path.stat().st_mtime_ns) if path.is_file() else None
        except (OSError, ValueError):
            return None


@lru_cache(maxsize=256)
def _read(path: Path, modified: int) -> _File:
    content, text_type = path.read_bytes(), _TEXT_TYPES.get(path.suffix)
    return _File(
        content,
        gzip.compress(content, mtime=0) if text_type else None,
        text_type or _OTHER_TYPES.get(path.suffix, "application/octet-stream"),
        f'W/"{hashlib.sha256(content).hexdigest()[:16]}"',
    )

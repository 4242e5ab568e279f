"""The built files of the page, and an HTML document for every other address."""

import mimetypes
import os
import zlib
from functools import lru_cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Receive, Scope, Send

from hearts.locales import say
from hearts.pages import search
from hearts.pages.built import PRERENDERED, Built
from hearts.pages.document import document
from hearts.server.refusals import language_of

# On Windows `mimetypes` believes the registry, which often has these wrong.
for _suffix, _type in (("js", "text/javascript"), ("css", "text/css"), ("svg", "image/svg+xml")):
    mimetypes.add_type(_type, f".{_suffix}")


class PageFiles(StaticFiles):
    def __init__(self, public_url: str | None) -> None:
        self._folder = Path(os.environ.get("HEARTS_STATIC") or Path(__file__).with_name("static"))
        self._url = public_url and f"{public_url}/"
        super().__init__(directory=self._folder, check_dir=False)
        self.config_checked = True  # The API works even if the page has not been built.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or f"{scope['path']}/".startswith("/api/"):
            raise HTTPException(404)
        await super().__call__(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        is_asset = scope["path"].startswith("/assets/")
        try:
            # The file of that name is only the template of every document.
            response = await super().get_response("." if path == "index.html" else path, scope)
        except HTTPException as error:
            # A page from before an upgrade must not be handed HTML as its script.
            if error.status_code != 404 or is_asset:
                raise
            response = self._written(Request(scope))
        lasting = "public, max-age=31536000, immutable"
        response.headers["Cache-Control"] = lasting if is_asset else "no-cache"
        return response

    def _written(self, request: Request) -> Response:
        address, language = request.scope["path"][1:], language_of(request)
        try:
            built = _built(self._folder, (self._folder / PRERENDERED).stat().st_mtime)
        except FileNotFoundError:
            return PlainTextResponse(say(language, "refusal.page-not-built"), 404)
        if address == "robots.txt":
            return PlainTextResponse(search.robots(self._url))
        if address == "sitemap.xml":
            if not self._url:
                raise HTTPException(404)
            return Response(search.sitemap(built.bodies, self._url), media_type="application/xml")

        html = document(built, address.removesuffix("index.html"), url=self._url, likely=language)
        headers = {"ETag": f'"{zlib.crc32(html.encode()):x}"', "Vary": "Accept-Language"}
        page = HTMLResponse(html, headers=headers)
        unchanged = self.is_not_modified(page.headers, request.headers)
        return NotModifiedResponse(page.headers) if unchanged else page


@lru_cache(maxsize=1)
def _built(folder: Path, when: float) -> Built:
    """The page may be built again while the server runs."""
    return Built(folder)

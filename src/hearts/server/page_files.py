"""The built files of the page, and `index.html` for every other address."""

import mimetypes
import os
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from hearts.locales import say
from hearts.server.refusals import language_of

# On Windows `mimetypes` believes the registry, which often has these wrong.
for _suffix, _type in (("js", "text/javascript"), ("css", "text/css"), ("svg", "image/svg+xml")):
    mimetypes.add_type(_type, f".{_suffix}")


class PageFiles(StaticFiles):
    def __init__(self) -> None:
        folder = Path(os.environ.get("HEARTS_STATIC") or Path(__file__).with_name("static"))
        super().__init__(directory=folder, check_dir=False)
        self.config_checked = True  # The API works even if the page has not been built.

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or f"{scope['path']}/".startswith("/api/"):
            raise HTTPException(404)
        await super().__call__(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        is_asset = scope["path"].startswith("/assets/")
        try:
            response = await super().get_response(path, scope)
        except HTTPException as error:
            # A page from before an upgrade must not be handed HTML as its script.
            if error.status_code != 404 or is_asset:
                raise
            if path != "index.html":
                return await self.get_response("index.html", scope)
            return PlainTextResponse(
                say(language_of(Request(scope)), "refusal.page-not-built"), 404
            )
        lasting = "public, max-age=31536000, immutable"
        response.headers["Cache-Control"] = lasting if is_asset else "no-cache"
        return response

"""What a page needs to know of the place that serves it, and to lead others there."""

import io
from functools import partial
from typing import Annotated

from annotated_types import MinLen
from typing_extensions import TypedDict

from hearts.app.call import Call, File
from hearts.app.refusals import refused
from hearts.bots import DEFAULT_LEVEL, LEVELS

MAX_QR_BYTES = 500


class ServerInfo(TypedDict):
    levels: list[str]
    """The bots, weakest first."""
    default_level: str
    public_url: str | None


async def describe_server(call: Call) -> ServerInfo:
    return {"levels": [*LEVELS], "default_level": DEFAULT_LEVEL, "public_url": call.app.public_url}


async def draw_qr(call: Call, text: Annotated[str, MinLen(1)]) -> Annotated[File, "image/svg+xml"]:
    if len(text.encode()) > MAX_QR_BYTES:
        raise refused(400, "qr-too-long", most=MAX_QR_BYTES)
    return File(await call.run(partial(_qr_svg, text), "spare"), "image/svg+xml")


def _qr_svg(text: str) -> bytes:
    import segno  # Most visits draw no code.

    picture = io.BytesIO()
    code = segno.make_qr(text, error="m", encoding="utf-8")
    code.save(
        picture, kind="svg", scale=8, light="#fff", svgclass=None, lineclass=None, omitsize=True
    )
    return picture.getvalue()

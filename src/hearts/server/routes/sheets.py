"""Score sheets as files: into a pad, and out of one."""

from typing import Annotated, Any, Literal

from fastapi import Query, Request, Response
from pydantic import BaseModel, Field

from hearts.core.errors import malformed
from hearts.locales import Language
from hearts.pad.deals import Line
from hearts.pad.sheets.cells import MAX_SHEET_BYTES, MAX_SHEET_MB
from hearts.pad.sheets.choosing import Ambiguous, Doubt
from hearts.pad.sheets.reader import Sheet, read_sheet
from hearts.pad.sheets.writer import write_sheet
from hearts.pad.view import flags_view, scores_view
from hearts.server.pad_room import opened
from hearts.server.refusals import Refused, language_of
from hearts.server.routes.pads import open_pad, pad_room
from hearts.server.routing import CallerOf, answer, api_router, read_body, services_of
from hearts.server.rules_info import rules_json
from hearts.server.schema.pads import Pad, SheetPreview

_MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_FILE = {"schema": {"type": "string", "format": "binary"}}
_TAKES_A_FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": _FILE}}}

router = api_router()


class _HowToRead(BaseModel):
    code: str | None = None
    """The rules. Without it, those that an exported sheet names, or else the default."""
    cells: Literal["points", "totals"] | None = None
    penalties: Literal["plus", "minus"] | None = None
    first_column: Literal["player", "labels"] | None = Field(None, alias="first-column")
    last_row: Literal["deal", "totals"] | None = Field(None, alias="last-row")
    worksheet: str | None = None


HowToRead = Annotated[_HowToRead, Query()]


@router.post("/sheets/preview", response_model=SheetPreview, openapi_extra=_TAKES_A_FILE)
async def preview_sheet(request: Request, how: HowToRead) -> Response:
    """Total a sheet, or say what must be settled first. Nothing is stored."""
    try:
        sheet = await _read(request, how)
    except Ambiguous as error:
        return answer({"sheet": None, "doubt": _doubt_view(error.doubt)})
    scores = sheet.scores
    lines = [Line(str(number), row.entry) for number, row in enumerate(scores.rows)]
    view = {
        "rules": rules_json(sheet.preset, scores.rules),
        **scores_view(scores, lines),
        "reading": sheet.reading_in_words.to_json(),
        "settings": sheet.settings,
        "flags": flags_view(sheet.flags),
    }
    return answer({"sheet": view, "doubt": sheet.doubt and _doubt_view(sheet.doubt)})


@router.post("/sheets", status_code=201, response_model=Pad, openapi_extra=_TAKES_A_FILE)
async def import_sheet(request: Request, caller: CallerOf, how: HowToRead) -> Response:
    """A new pad that carries on from a sheet."""
    sheet = await _read(request, how)
    scores = sheet.scores
    entries = [row.entry for row in scores.rows]
    events = opened(
        caller.id,
        sheet.preset,
        scores.rules,
        scores.names,
        entries=entries,
        ended=scores.ended_early,
    )
    return await open_pad(request, caller, events)


@router.get(
    "/pads/{id}/sheet",
    response_class=Response,
    responses={200: {"content": dict.fromkeys(_MEDIA_TYPES.values(), _FILE)}},
)
async def export_sheet(
    request: Request, id: str, format: Literal["csv", "xlsx"] = "csv", lang: Language | None = None
) -> Response:
    kept = (await pad_room(request, id)).state
    scores, language = kept.pad.scores(), lang or language_of(request)
    data = await services_of(request).thinking.background(
        lambda: write_sheet(kept.preset, scores, format, language)
    )
    headers = {"Content-Disposition": f'attachment; filename="hearts-{id[:6]}.{format}"'}
    return Response(data, headers=headers, media_type=_MEDIA_TYPES[format])


async def _read(request: Request, how: _HowToRead) -> Sheet:
    try:
        data = await read_body(request, MAX_SHEET_BYTES)
    except Refused as error:
        if error.status != 413:
            raise
        too_large = malformed("file-too-large", megabytes=MAX_SHEET_MB)
        raise Refused(413, too_large.reason, too_large.message) from None
    settings = how.model_dump(by_alias=True, exclude={"code"}, exclude_none=True)
    return await services_of(request).thinking.background(
        lambda: read_sheet(data, code=how.code, settings=settings)
    )


def _doubt_view(doubt: Doubt) -> dict[str, Any]:
    return {"setting": doubt.setting, "values": doubt.values, "question": doubt.question.to_json()}

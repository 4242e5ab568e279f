"""Score sheets as files: into a pad, and out of one."""

from functools import partial
from typing import Annotated, Literal

from typing_extensions import TypedDict

from hearts.app.call import Call, File
from hearts.app.pad_room import PadLogEvent, PadRoom, PadView, opened
from hearts.core.errors import InputError
from hearts.locales import Language
from hearts.locales.phrase import Phrase
from hearts.pad.deals import Line
from hearts.pad.sheets.choosing import Ambiguous, Doubt
from hearts.pad.sheets.reader import Sheet, read_sheet
from hearts.pad.sheets.writer import write_sheet
from hearts.pad.view import PadFlag, ScoresView, flags_view, scores_view

MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class HowToRead(TypedDict, total=False):
    """Without `code`, the rules are those that an exported sheet names, or else the default."""

    code: str
    cells: Literal["points", "totals"]
    penalties: Literal["plus", "minus"]
    first_column: Literal["player", "labels"]
    last_row: Literal["deal", "totals"]
    worksheet: str
    encoding: str


class SheetDoubt(TypedDict):
    setting: str
    values: list[str]
    question: Phrase


class SheetScores(ScoresView):
    reading: Phrase
    settings: dict[str, str]
    flags: list[PadFlag]


class SheetPreview(TypedDict):
    sheet: SheetScores | None
    """It is None while the doubt must be settled first."""
    doubt: SheetDoubt | None


async def preview_sheet(call: Call, file: bytes, query: HowToRead) -> SheetPreview:
    """Totals a sheet, or says what must be settled first. Nothing is stored."""
    return await call.run(partial(_preview, file, query, call.language), "spare")


async def import_sheet(call: Call, file: bytes, query: HowToRead) -> PadView:
    """Opens a pad that carries on from a sheet."""
    events = await call.run(partial(_opening, call.who.id, file, query, call.language), "spare")
    return (await call.open(PadRoom, events)).view(call.who)


async def export_sheet(
    call: Call, id: str, format: Literal["csv", "xlsx"] = "csv", lang: Language | None = None
) -> Annotated[File, MEDIA_TYPES["csv"], MEDIA_TYPES["xlsx"]]:
    kept = (await call.current(PadRoom, id)).state
    job = partial(write_sheet, kept.preset, kept.pad.scores(), format, lang or call.language)
    return File(await call.run(job, "spare"), MEDIA_TYPES[format], f"hearts-{id[:6]}.{format}")


def _read(file: bytes, how: HowToRead, language: Language) -> Sheet:
    settings = {name.replace("_", "-"): str(value) for name, value in how.items()}
    return read_sheet(file, code=settings.pop("code", None), settings=settings, language=language)


def _preview(file: bytes, how: HowToRead, language: Language) -> SheetPreview:
    try:
        sheet = _read(file, how, language)
    except Ambiguous as error:
        return {"sheet": None, "doubt": _doubt_view(error.doubt)}
    lines = [Line(str(number), row.entry) for number, row in enumerate(sheet.scores.rows)]
    scores: SheetScores = {
        **scores_view(sheet.preset, sheet.scores, lines),
        "reading": sheet.reading_in_words.to_json(),
        "settings": dict(sheet.settings),
        "flags": flags_view(sheet.flags),
    }
    return {"sheet": scores, "doubt": _doubt_view(sheet.doubt) if sheet.doubt else None}


def _opening(owner: str, file: bytes, how: HowToRead, language: Language) -> list[PadLogEvent]:
    try:
        sheet = _read(file, how, language)
    except Ambiguous as error:
        raise InputError(error.reason, error.message) from None  # Only this kind can be pickled.
    scores = sheet.scores
    entries = [row.entry for row in scores.rows]
    return opened(
        owner, sheet.preset, scores.rules, scores.names, entries=entries, ended=scores.ended_early
    )


def _doubt_view(doubt: Doubt) -> SheetDoubt:
    question = doubt.question.to_json()
    return {"setting": doubt.setting, "values": list(doubt.values), "question": question}

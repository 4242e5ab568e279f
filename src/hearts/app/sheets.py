"""Score sheets as files: into a pad, and out of one."""

from functools import partial
from typing import Annotated, Literal

from typing_extensions import TypedDict

from hearts.app.call import Call, File
from hearts.app.club_pads import with_clubs
from hearts.app.pad_room import PadLogEvent, PadRoom, PadView, opened
from hearts.core import checks
from hearts.core.errors import InputError, shown
from hearts.core.presets import DEFAULT_PRESET
from hearts.locales import Language
from hearts.locales.phrase import Phrase
from hearts.pad.deals import Line
from hearts.pad.sheets.cells import letters, refusal
from hearts.pad.sheets.reader import read_sheet
from hearts.pad.sheets.roles import Role
from hearts.pad.sheets.settings import Ambiguous, Doubt
from hearts.pad.sheets.sheet import Sheet, SheetGame
from hearts.pad.sheets.writer import write_sheet
from hearts.pad.view import PadFlag, ScoresView, flags_view, scores_view

MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_ROWS_SHOWN = 30


class HowToRead(TypedDict, total=False):
    """Without `code`, the rules are those that an exported sheet names, or `default_code`."""

    code: str
    default_code: str
    cells: Literal["points", "totals", "countdown", "finals"]
    penalties: Literal["plus", "minus"]
    first_column: Literal["player", "labels"]
    last_row: Literal["deal", "totals"]
    columns: str
    skip: str
    confirm: Literal["yes", "no"]
    worksheet: str
    encoding: str


class WhichGame(HowToRead, total=False):
    game: int
    """One of several games, counted from 1."""


class WhatToShow(WhichGame, total=False):
    table: int
    """A table to show, counted from 1, or 0 for the one that most needs a look."""


class SheetDoubt(TypedDict):
    setting: str
    values: list[str]
    question: Phrase


class SheetScores(ScoresView):
    reading: Phrase
    settings: dict[str, str]
    flags: list[PadFlag]


class SheetGameView(TypedDict):
    names: list[str]
    """One for each side, as are `totals`, which have the sign that the rules show."""
    totals: list[int]
    minus: bool
    """The rules show penalties as minus numbers."""
    winners: list[int]
    final: bool
    date: str | None
    warnings: int


class SheetColumn(TypedDict):
    letter: str
    heading: str
    role: Role
    cells: list[str]


class SheetTableView(TypedDict):
    """The top of a table as it stands in the file."""

    number: int
    count: int
    """How many tables the sheet has."""
    worksheet: str
    skipped: bool
    rows: list[int]
    """The numbers of the row of headings and of those shown below it."""
    more_rows: int
    columns: list[SheetColumn]


class SheetPreview(TypedDict):
    sheet: SheetScores | None
    """The game asked for, or the last. It is None while the doubt must be settled first."""
    games: list[SheetGameView]
    doubt: SheetDoubt | None
    table: SheetTableView | None
    refusal: Phrase | None
    """Where a table was asked for, a fault in the sheet comes here, and not as an error."""


async def preview_sheet(call: Call, file: bytes, query: WhatToShow) -> SheetPreview:
    """Totals a sheet, or says what must be settled first. Nothing is stored."""
    return await call.run(partial(_preview, file, query, call.language), "spare")


async def import_sheet(call: Call, file: bytes, query: WhichGame) -> PadView:
    """Opens a pad that carries on from a sheet's only game, or from the one asked for."""
    events = await call.run(partial(_opening, call.who.id, file, query, call.language), "spare")
    return (await call.open(PadRoom, events)).view(call.who)


async def export_sheet(
    call: Call, id: str, format: Literal["csv", "xlsx"] = "csv", lang: Language | None = None
) -> Annotated[File, MEDIA_TYPES["csv"], MEDIA_TYPES["xlsx"]]:
    room = await with_clubs(call, await call.current(PadRoom, id))
    scores = room.state.pad.scores(room.shown_names)
    job = partial(write_sheet, room.state.preset, scores, format, lang or call.language)
    return File(await call.run(job, "spare"), MEDIA_TYPES[format], f"hearts-{id[:6]}.{format}")


def read_upload(file: bytes, how: HowToRead, language: Language) -> Sheet:
    """Reads a sheet within a runner's job, where a question can only be a refusal."""
    try:
        return _read(file, how, language, strict=True)
    except Ambiguous as error:
        raise InputError(error.reason, error.message) from None  # Only this kind can be pickled.


def _read(file: bytes, how: HowToRead, language: Language, *, strict: bool) -> Sheet:
    settings = {name.replace("_", "-"): str(value) for name, value in how.items()}
    code, default = settings.pop("code", None), settings.pop("default-code", DEFAULT_PRESET)
    return read_sheet(
        file, code=code, default_code=default, settings=settings, language=language, strict=strict
    )


def _preview(file: bytes, how: WhatToShow, language: Language) -> SheetPreview:
    view: SheetPreview = {"sheet": None, "games": [], "doubt": None, "table": None, "refusal": None}
    try:
        sheet = _read(file, how, language, strict=False)
    except Ambiguous as error:
        return {**view, "doubt": _doubt_view(error.doubt)}
    problem = sheet.problem
    if "table" in how:
        view["table"] = _table_view(sheet, how["table"])
    if isinstance(problem, Ambiguous):
        return {**view, "doubt": _doubt_view(problem.doubt)}
    if problem and "table" in how:
        return {**view, "refusal": problem.message.to_json()}
    if problem:
        raise problem
    game = _chosen(sheet, how)
    lines = [Line(str(number), row.entry) for number, row in enumerate(game.scores.rows)]
    scores: SheetScores = {
        **scores_view(game.preset, game.scores, lines),
        "reading": game.reading_in_words.to_json(),
        "settings": dict(sheet.settings),
        "flags": flags_view([*game.flags, *sheet.flags]),
    }
    view["sheet"] = {**scores, "rows": []} if game.final else scores
    view["games"] = list(map(_game_view, sheet.games))
    return {**view, "doubt": _doubt_view(sheet.doubt) if sheet.doubt else None}


def _chosen(sheet: Sheet, how: WhichGame) -> SheetGame:
    games = sheet.games
    return games[checks.whole_number("game", how.get("game", len(games)), 1, len(games)) - 1]


def _opening(owner: str, file: bytes, how: WhichGame, language: Language) -> list[PadLogEvent]:
    sheet = read_upload(file, how, language)
    if len(sheet.games) > 1 and "game" not in how:
        raise refusal("several-games")
    game = _chosen(sheet, how)
    scores = game.scores
    entries = [row.entry for row in scores.rows]
    return opened(
        owner,
        game.preset,
        scores.rules,
        scores.names,
        entries=entries,
        ended=scores.ended_early or game.final,
        final=game.final,
    )


def _game_view(game: SheetGame) -> SheetGameView:
    scores, sides = game.scores, len(game.scores.side_names)
    return {
        "names": list(scores.side_names),
        "totals": list(map(scores.rules.shown_points, scores.standing.totals[:sides])),
        "minus": scores.rules.show_minus,
        "winners": [seat for seat in scores.standing.winners if seat < sides],
        "final": game.final,
        "date": game.date.isoformat() if game.date else None,
        "warnings": len(game.flags) + sum(len(scores.flags(row)) for row in game.deals),
    }


def _table_view(sheet: Sheet, number: int) -> SheetTableView:
    tables = sheet.tables
    if not checks.whole_number("table", number, 0, len(tables)):
        number = 1 + min(
            range(len(tables)), key=lambda n: (tables[n].is_skipped, not tables[n].problem)
        )
    read = tables[number - 1]
    header, lines = read.layout.table.header, read.layout.table.lines[:_ROWS_SHOWN]
    return {
        "number": number,
        "count": len(tables),
        "worksheet": shown(read.layout.table.worksheet),
        "skipped": read.is_skipped,
        "rows": [line.number for line in (header, *lines)],
        "more_rows": len(read.layout.table.lines) - len(lines),
        "columns": [
            {
                "letter": letters(column),
                "heading": shown(header.cell(column)),
                "role": role,
                "cells": [shown(line.cell(column)) for line in lines],
            }
            for column, role in sorted(read.layout.roles.items())
        ],
    }


def _doubt_view(doubt: Doubt) -> SheetDoubt:
    question = doubt.question.to_json()
    return {"setting": doubt.setting, "values": list(doubt.values), "question": question}

"""From the bytes of a score sheet to its games (docs/sheets.md).

One step finds the layout: `tables` cuts a worksheet up, `columns` and `roles` guess what each
column is, and `layout` puts the scores in the order of play. The other reads the numbers: `ways`
lists what they could mean, `games` scores them so, and `choosing` takes the reading that `costs`
least, or asks.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache

from hearts.core import checks
from hearts.core.errors import InputError, shown
from hearts.core.presets import DEFAULT_PRESET
from hearts.core.standing import Standing
from hearts.locales import Language, Message
from hearts.pad.scores import Flag, Scores
from hearts.pad.sheets.cells import MAX_GAMES, MAX_ROWS, Line, read_date, refusal
from hearts.pad.sheets.choosing import Chooser
from hearts.pad.sheets.columns import flags_among
from hearts.pad.sheets.figures import Layout
from hearts.pad.sheets.files import read_lines
from hearts.pad.sheets.games import Game, Reading
from hearts.pad.sheets.headings import heading_kind
from hearts.pad.sheets.layout import lay_out
from hearts.pad.sheets.limits import check_length
from hearts.pad.sheets.roles import Roles
from hearts.pad.sheets.seating import Seating
from hearts.pad.sheets.settings import (
    SETTINGS,
    Ambiguous,
    Doubt,
    check_settings,
    role_doubt,
    settled_roles,
    skipped_tables,
)
from hearts.pad.sheets.sheet import Sheet, SheetGame, SheetTable
from hearts.pad.sheets.summaries import set_aside_summaries
from hearts.pad.sheets.tables import Table, find_tables
from hearts.pad.sheets.ways import Way


def read_sheet(
    data: bytes,
    *,
    code: str | None = None,
    default_code: str = DEFAULT_PRESET,
    options: Mapping[str, object] | None = None,
    settings: Mapping[str, str] | None = None,
    answers: Mapping[int, Sequence[bool]] | None = None,
    language: Language = "en",
    strict: bool = True,
) -> Sheet:
    """`code` names the rules; without it they are an exported game's own, or `default_code`.

    The names set the number of players. `settings` settle how to read it: see `SETTINGS`, and
    `columns`, `skip`, `worksheet` and `encoding`. The reader's `language` decides which encodings
    are likely. `answers` holds, for some deals counted through the whole sheet, the answers to
    their questions in the order that they are asked.

    Where the sheet leaves its reading open, `Ambiguous` says what to ask. Unless `strict`, that or
    a fault in a table is left in the sheet's `problem`, so that the table can be shown.
    """
    settled = dict(settings or {})
    check_settings(settled)

    @cache
    def seating_under(rules: str | None) -> Seating:
        return Seating(code or rules or default_code, options or {}, exported_as=rules)

    def seating_of(table: Table) -> Seating:
        return seating_under(table.stamp and table.stamp.rules)

    fewest = seating_under(None).fewest
    tables = _tables_of(read_lines(data, settled, language, fewest), fewest)
    given, skipped = settled_roles(tables, settled), skipped_tables(len(tables), settled)
    for n, table in enumerate(tables):
        check_length(table, seating_of(table), given[n], Chooser(settled))
    # The longest tables are the surest, and show how the short ones are meant.
    order = sorted(range(len(tables)), key=lambda n: -len(tables[n].lines))
    chooser = Chooser(settled, dict.fromkeys(flags_among(tables), False))
    chosen = {n: _choose(tables[n], seating_of(tables[n]), given[n], chooser) for n in order}
    read = [chosen[n] for n in range(len(tables))]
    deals = games = 0
    for n, each in enumerate(read):
        _score(each, seating_of(tables[n]), settled, answers or {}, deals)
        each.is_skipped = n in skipped
        deals += each.count
        if (games := games + len(each.games)) > MAX_GAMES:
            raise refusal("too-many-games", most=MAX_GAMES)
    set_aside_summaries([each for each in read if not each.is_skipped], fewest)
    if all(each.is_skipped for each in read):
        raise refusal("all-skipped")
    _say_where(read, settled)
    sheet = Sheet(read)
    if strict and (problem := sheet.problem):
        raise problem
    return sheet


def _tables_of(worksheets: Mapping[str, Sequence[Line]], fewest: int) -> list[Table]:
    if sum(map(len, worksheets.values())) > MAX_ROWS:
        raise refusal("too-many-rows", most=MAX_ROWS)
    tables: list[Table] = []
    for name, lines in worksheets.items():
        try:
            tables += find_tables(lines, fewest, name)
        except InputError as error:
            if len(worksheets) == 1:
                raise
            if error.reason != "no-names":  # A worksheet of other figures holds no scores.
                raise InputError(error.reason, _at(shown(name), error.message)) from None
    if len(tables) > MAX_GAMES:
        raise refusal("too-many-games", most=MAX_GAMES)
    if not tables:
        raise refusal("no-names")
    scored = [each for each in tables if each.stamp or any(line.numeric for line in each.lines)]
    return scored or tables[:1]


def _choose(table: Table, seating: Seating, given: Roles, chooser: Chooser) -> SheetTable:
    if not (stamp := table.stamp):
        return chooser.choose(table, seating, given)
    settled = {**Way(stamp.cells, stamp.minus).settings, **chooser.settled}
    sides = seating.exported.laws.sides
    if given or heading_kind(table.header.cell(sides + 1)) != "remark":
        return Chooser(settled).choose(table, seating, given)
    roles: Roles = {0: "deal", **dict.fromkeys(range(1, sides + 1), "player"), sides + 1: "other"}
    layout = lay_out(table, roles, (), {}, seating)
    way = Way(settled["cells"], settled["penalties"] == "minus", last_row=settled.get("last-row"))
    return SheetTable(layout, way, layout.fault)


def _score(
    read: SheetTable,
    seating: Seating,
    settled: Mapping[str, str],
    answers: Mapping[int, Sequence[bool]],
    first: int,
) -> None:
    """Fills in a table's games. `first` is the number of deals in the tables before this one."""
    layout, way, table = read.layout, read.way, read.layout.table
    if way is None:
        return
    try:
        reading = Reading(
            layout.rows, way, seating, answers=answers, first=first, exported=bool(table.stamp)
        )
        games = reading.games or [_unplayed(layout, seating)]
        read.games = [_game_of(game, layout, way, seating) for game in games]
    except InputError as error:
        read.problem = read.problem or error
        return
    if way.cells == "finals":
        layout.roles = {n: "game" if role == "deal" else role for n, role in layout.roles.items()}
    read.settings = {
        **way.settings,
        "first-column": "player" if layout.roles.get(0) == "player" else "labels",
        "last-row": "totals" if reading.ends_in_totals else "deal",
    }
    if reading.doubtful_end:
        row, is_pressing = reading.doubtful_end
        doubt = Doubt("last-row", SETTINGS["last-row"], Message("sheet.which-last-row", row=row))
        read.problem = read.problem or (Ambiguous(doubt) if is_pressing else None)
        read.doubt = doubt
    if layout.turns is not None and way.cells == "points":
        read.problem = read.problem or _short_games(layout, layout.turns, read.games)
    if settled.get("confirm") != "yes" and not table.stamp:
        read.problem = read.problem or _to_confirm(layout, reading, read.games[-1], settled)
    read.count = reading.count


def _short_games(layout: Layout, column: int, games: Sequence[SheetGame]) -> Ambiguous | None:
    """Asks whether a count that goes round numbers short games, unless a long one ends rightly."""
    if any(game.scores.standing.over and not game.scores.went_past_end for game in games):
        return None
    return Ambiguous(role_doubt(layout.table, column, "deal", "other"))


def _to_confirm(
    layout: Layout, reading: Reading, game: SheetGame, settled: Mapping[str, str]
) -> Ambiguous | None:
    """Returns the question without which this reading is not to be given, if there is one."""
    names = [shown(name) for name in game.scores.side_names]
    question = layout.missing if not game.final else None
    if reading.most_fail and not (game.final and "cells" in settled):
        key = "sheet.few-ended" if game.final else "sheet.few-add-up"
        counts = {"failing": reading.failing, "all": reading.count}
        question = Message(key, reading=game.reading_in_words, names=names, **counts)
    return Ambiguous(Doubt("confirm", ("yes",), question)) if question else None


def _unplayed(layout: Layout, seating: Seating) -> Game:
    header = layout.table.header
    headings = tuple(layout.name_at(header, column) for column in layout.columns("player"))
    return Game(headings, Standing.start(seating.rules_for(headings)), "", 0)


def _game_of(game: Game, layout: Layout, way: Way, seating: Seating) -> SheetGame:
    stamp, headings = layout.table.stamp, game.headings
    seated = enumerate(seating.names(headings))
    names = [_name(name, layout.places[headings[seat % len(headings)]]) for seat, name in seated]
    ended = way.cells == "finals" or bool(stamp and stamp.ended)
    entries = [row.entry for row in game.rows]
    scores = Scores(game.standing.rules, names, entries, ended=ended, known=game.rows)
    failing = sum(not row.adds_up for row in game.rows)
    if failing >= 3 and 2 * failing > len(game.rows):
        game.flags.append(Flag("other-rules", Message("sheet.other-rules")))
    extra = stamp.extra if stamp else {}
    date = read_date(extra.get("date", "") if stamp else game.day)
    return SheetGame(
        seating.preset, scores, game.sheet_rows, way, game.flags, game.first, date, extra=extra
    )


def _name(text: str, place: Message) -> str:
    try:
        return checks.player_name(re.sub(r"[\r\n\t]+", " ", text))
    except InputError as error:
        raise InputError(error.reason, _at(place, error.message)) from None


def _say_where(tables: Sequence[SheetTable], settled: Mapping[str, str]) -> None:
    """Makes each question and warning name its worksheet, and each answer its table."""
    is_book = len({each.layout.table.worksheet for each in tables}) > 1
    for number, each in enumerate(tables, 1):
        worksheet = shown(each.layout.table.worksheet) * is_book
        each.games = [replace(game, worksheet=worksheet) for game in each.games]
        each.layout.flags = [
            Flag(flag.reason, _at(worksheet, flag.message)) for flag in each.layout.flags
        ]
        if each.doubt:
            each.doubt = replace(each.doubt, question=_at(worksheet, each.doubt.question))
        if isinstance(each.problem, Ambiguous):
            doubt = each.problem.doubt
            question, values = doubt.question, doubt.values
            if doubt.setting == "columns":
                # An answer takes the setting's place, so it repeats what is settled already.
                start = "".join(f"{text}," for text in [settled.get("columns")] if text)
                values = tuple(start + f"{number}:" * (len(tables) > 1) + each for each in values)
            if len(tables) > 1:
                row = each.layout.table.header.number
                question = Message("sheet.in-table", number=number, row=row, said=question)
            each.problem = Ambiguous(Doubt(doubt.setting, values, _at(worksheet, question)))
        elif each.problem:
            each.problem = InputError(each.problem.reason, _at(worksheet, each.problem.message))


def _at(place: Message | str, said: Message) -> Message:
    return Message("sheet.in-cell", place=place, cause=said) if place else said

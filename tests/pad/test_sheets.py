import csv
import io
import random
import re
import zipfile
from itertools import accumulate

import openpyxl
import pytest

from hearts import Rules
from hearts.core.errors import InputError
from hearts.core.standing import Standing
from hearts.pad.entries import Numbers, Taken
from hearts.pad.form import form_for
from hearts.pad.scores import Scores, score_row
from hearts.pad.sheets.cells import MAX_SHEET_BYTES, read_number
from hearts.pad.sheets.reader import read_sheet
from hearts.pad.sheets.settings import Ambiguous
from hearts.pad.sheets.writer import write_sheet
from tests.support.games import SETTINGS
from tests.support.workbooks import as_workbook

NAMES = ("花子", "Bob", "太郎", "Dee")
DEALS = [(1, 19, 1, 5), (0, 2, 24, 0), (-26, 0, 0, 0), (13, 5, 0, 8)]
RUNNING = [(1, 19, 1, 5), (1, 21, 25, 5), (-25, 21, 25, 5), (-12, 26, 25, 13)]
TOTALS = RUNNING[-1]
WIDE = {ord(c): ord(c) + 0xFEE0 for c in "0123456789-"}


def as_text(rows, delimiter=","):
    return "".join(delimiter.join(map(str, row)) + "\r\n" for row in rows)


def read(text, *, preset=None, options=None, **settings):
    data = text.encode() if isinstance(text, str) else text
    settings = {name.replace("_", "-"): value for name, value in settings.items()}
    return read_sheet(data, code=preset, options=options, settings=settings, language="ja")


def points(sheet):
    return [row.points for row in sheet.scores.rows]


def warnings(sheet):
    rows = [flag for row in sheet.scores.rows for flag in sheet.scores.flags(row)]
    return [flag.reason for flag in (*rows, *sheet.games[-1].flags, *sheet.flags)] + [
        "ambiguous"
    ] * bool(sheet.doubt)


def refusal(text, **how):
    with pytest.raises(InputError) as refused:
        read(text, **how)
    assert refused.value.message.text("ja")
    return refused.value


def cells(change):
    return lambda rows, totals: [NAMES, *([change(n) for n in row] for row in rows)]


def labelled(heading, label):
    def shape(rows, totals):
        return [[*heading, *NAMES], *([label.format(n), *row] for n, row in enumerate(rows, 1))]

    return shape


def with_notes(rows, totals):
    body = ([n, "2026/1/2", *row, sum(row), "wow" * (n == 2)] for n, row in enumerate(rows, 1))
    return [["No.", "日付", *NAMES, "計", "Notes"], *body]


SHAPES = {
    "clean": cells(str),
    "title": lambda rows, totals: [["Hearts; Friday, 2 Jan"], ["Target", 100], [], NAMES, *rows],
    "wide title": lambda rows, totals: [["Date", "Fri", "Place", "Home"], NAMES, *rows],
    "empty rows": lambda rows, totals: [[], NAMES, [""] * 4, *rows[:2], [], *rows[2:], [" "]],
    "ruled lines": lambda rows, totals: [NAMES, ["---"] * 4, *rows, ["-"] * 4],
    "empty columns": lambda rows, totals: [["", "", *row, ""] for row in (NAMES, *rows)],
    "stray spaces": lambda rows, totals: [[f" {c}\u3000" for c in row] for row in (NAMES, *rows)],
    "full width": cells(lambda n: str(n).translate(WIDE)),
    "triangles": cells(lambda n: str(n).replace("-", "▲")),
    "empty for 0": cells(lambda n: n or ""),
    "dash for 0": cells(lambda n: n or "-"),
    "numbered": labelled(["Deal"], "{}"),
    "numbered, no heading": labelled([""], "{}"),
    "numbered, no cell for a heading": labelled([], "{}"),
    "numbered in Finnish": labelled(["Jako"], "{}"),
    "labelled": labelled(["回"], "{}回戦"),
    "labelled, no cell for a heading": labelled([], "Round {}"),
    "unplayed rows": lambda *sheet: [*labelled(["#"], "{}")(*sheet), [5], [6, "", "", "", ""]],
    "newest first": lambda *s: [(rows := labelled(["#"], "{}")(*s))[0], *reversed(rows[1:])],
    "totals": lambda rows, totals: [*labelled(["#"], "{}")(rows, totals), ["合計", *totals]],
    "totals in German": lambda rows, t: [*labelled(["#"], "{}")(rows, t), ["Gesamt", *t]],
    "totals, no label": lambda rows, totals: [NAMES, *rows, totals],
    "totals, the only label": lambda rows, totals: [NAMES, *rows, ["Total:", *totals]],
    "footer": lambda rows, t: [NAMES, *rows, ["Total", *t], ["Rank", 1, 4, 3, 2], ["Ann won!"]],
    "notes": with_notes,
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("running", [False, True])
def test_a_sheet_reads_the_same_in_any_shape(shape, sign, running):
    signed = [[sign * n for n in row] for row in (*(RUNNING if running else DEALS), TOTALS)]
    rows = SHAPES[shape](signed[:-1], signed[-1])
    for delimiter, encoding in zip(",;\t", ("cp932", "utf-8", "utf-16"), strict=True):
        sheet = read(as_text(rows, delimiter).encode(encoding))
        assert (sheet.scores.names, points(sheet), warnings(sheet)) == (NAMES, DEALS, [])
        assert sheet.games[-1].reading == ("totals" if running else "points") + "-minus" * (
            sign < 0
        )


@pytest.mark.parametrize("shape", ["clean", "title", "empty for 0", "totals", "notes"])
def test_a_workbook_reads_the_same(shape):
    sheet = read(as_workbook(Rules=[["Black Lady"]], Scores=SHAPES[shape](DEALS, TOTALS)))
    assert (sheet.scores.names, points(sheet), warnings(sheet)) == (NAMES, DEALS, [])


@pytest.mark.parametrize("delimiter", [",", ";", "\t", "，", "|", " "])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32-le", "cp932"]
)
def test_a_sheet_reads_the_same_in_any_encoding(encoding, delimiter):
    sheet = read(as_text([NAMES, *DEALS], delimiter).encode(encoding))
    assert (sheet.scores.names, points(sheet)) == (NAMES, DEALS)


@pytest.mark.parametrize("minus", [*"-−‐‑‒–—―－﹣ーｰ▲△", "▲ ", "'-"])
def test_any_kind_of_minus_sign(minus):
    assert read_number(f"{minus}13") == read_number(f"{minus}１３点") == -13


@pytest.mark.parametrize(
    ("cell", "number"),
    [
        *[("(13)", -13), ("13-", -13), ("+13", 13), ("13.0", 13), ("13,00", 13), ("1,024", 1024)],
        *[("1.3E+01", 13), ('="13"', 13), ("±0", 0), ("13 pts", 13)],
        *[
            (cell, None)
            for cell in ("1.5", "1.000", "1 3", "1²", "①", "一", "▲", "-1-", "1_0", "x")
        ],
        *[(cell, None) for cell in ("9" * 9, "1e99", "13+1", "nan", "1/2", "10%")],
    ],
)
def test_numbers_as_people_write_them(cell, number):
    assert read_number(cell) == number


def test_a_totals_row_that_disagrees_is_a_warning():
    for last in (["Total", -12, 26, 25, 14], [-12, 26, 25, 14]):
        sheet = read(as_text([NAMES, *DEALS, last]))
        assert (points(sheet), warnings(sheet)) == (DEALS, ["totals-differ"])
        assert "row 6 are -12, 26, 25, 14" in sheet.games[0].flags[0].message.text("en")


def test_subtotals_are_checked_and_not_counted():
    rows = [NAMES, *DEALS[:2], ["小計", *RUNNING[1]], *DEALS[2:], ["小計", -13, 5, 0, 8]]
    sheet = read(as_text(rows))
    assert (points(sheet), warnings(sheet)) == (DEALS, [])


def test_a_first_player_who_scores_one_two_three_is_a_player():
    deals = [(1, 13, 12, 0), (2, 0, 20, 4), (3, 3, 3, 17)]
    assert points(read(as_text([NAMES, *deals]))) == deals
    assert (
        read(as_text([NAMES, *deals]), first_column="labels", confirm="yes").scores.names
        == NAMES[1:]
    )


def test_a_player_may_have_the_name_of_a_heading():
    names = ("Ann", "Memo", "Queen", "No")
    assert read(as_text([names, *DEALS])).scores.names == names


@pytest.mark.parametrize("first", ["Ronda", "Day", "No"])
@pytest.mark.parametrize("deals", [DEALS, [(1, 19, 6), (13, 0, 13), (4, 20, 2)]])
def test_so_may_the_first_player(first, deals):
    names = (first, *NAMES[1 : len(deals[0])])
    sheet = read(as_text([names, *deals]))
    assert (sheet.scores.names, points(sheet), warnings(sheet)) == (names, deals, [])


@pytest.mark.parametrize("names", [("1P", "2P", "3P", "4P"), ("１Ｐ", "２Ｐ", "３Ｐ", "４Ｐ")])
def test_players_may_go_by_their_seats(names):
    sheet = read(as_text([["Hearts"], names, *DEALS]))
    assert (sheet.scores.names, points(sheet), warnings(sheet)) == (names, DEALS, [])


def test_a_first_column_of_marks_is_not_dropped_in_silence():
    assert warnings(read("A,B,C,D\nx,20,1,5\nx,5,19,2\n")) == ["skipped-column"]


@pytest.mark.parametrize("heading", ["", "計", "{} total"])
def test_a_running_total_beside_each_players_points(heading):
    names = [cell for name in NAMES for cell in (name, heading.format(name))]
    rows = [
        [cell for pair in zip(deal, totals, strict=True) for cell in pair]
        for deal, totals in zip(DEALS, RUNNING, strict=True)
    ]
    sheet = read(as_text([names, *rows]))
    assert (sheet.scores.names, points(sheet), warnings(sheet)) == (NAMES, DEALS, [])


def test_totals_written_under_each_deal_are_not_deals():
    added_up = [row for pair in zip(DEALS[1:], RUNNING[1:], strict=True) for row in pair]
    sheet = read(as_text([NAMES, DEALS[0], *added_up]))
    assert (points(sheet), warnings(sheet)) == (DEALS, [])


def test_running_totals_are_kept_as_written():
    sheet = read("A,B,C,D\n0,0,0,0\n13,13,0,0\n39,13,0,0\n39,23,16,0\n")
    assert points(sheet) == [(13, 13, 0, 0), (26, 0, 0, 0), (0, 10, 16, 0)]
    assert warnings(sheet) == ["moon-rule"]
    again = read(write_sheet("black-lady", sheet.scores, "csv", "en"))
    assert (points(again), warnings(again)) == (points(sheet), ["moon-rule"])


def test_running_totals_with_and_without_their_reprieve():
    options = {"reprieves": {20: 5}}
    applied = read("A,B,C,D\n13,13,0,0\n5,32,0,0\n", options=options)
    assert (points(applied)[1], warnings(applied)) == ((7, 19, 0, 0), [])
    assert applied.scores.standing.totals == (5, 32, 0, 0)
    missed = read("A,B,C,D\n13,13,0,0\n20,32,0,0\n", options=options)
    assert (missed.scores.standing.totals[0], warnings(missed)) == (20, ["missed-reprieve"])


def test_an_empty_cell_among_running_totals_may_mean_no_change():
    assert points(read("A,B,C,D\n13,13,,\n,20,19,\n"))[1] == (0, 7, 19, 0)


@pytest.mark.parametrize(
    ("text", "setting", "row"),
    [
        ("A,B,C,D\n1,19,1,5\n2,24,5,8\n", "cells", 3),
        ("A,B,C,D\n13,9,2,2\n-2,-13,-7,-4\n", "penalties", 2),
    ],
)
def test_what_cannot_be_told_is_asked(text, setting, row):
    asked = refusal(text)
    assert isinstance(asked, Ambiguous)
    assert (asked.doubt.setting, asked.doubt.question.args["row"]) == (setting, row)
    how = [{"cells": "points", "confirm": "yes", setting: value} for value in asked.doubt.values]
    one, other = (points(read(text, **each)) for each in how)
    assert one != other


def test_a_less_usual_reading_that_fits_as_well_is_mentioned():
    twice = "A,B,C,D\n13,5,8,0\n13,5,8,0\n"
    assert (len(points(read(twice))), read(twice).doubt.setting) == (2, "last-row")
    assert (len(points(settled := read(twice, last_row="totals"))), settled.doubt) == (1, None)
    lone_moon = read("A,B,C,D\n-26,0,0,0\n", preset="classic")
    assert (points(lone_moon), lone_moon.doubt.setting) == ([(-26, 0, 0, 0)], "penalties")


def test_a_sheet_of_minus_penalties_need_not_hold_a_minus_sign():
    sheet = read("A,B,C,D\n26,0,0,0\n26,0,0,26\n")
    assert (sheet.games[-1].reading, sheet.scores.standing.totals) == (
        "totals-minus",
        (-26, 0, 0, -26),
    )
    assert points(read("A,B,C,D\n0,-13,0,0\n", preset="hearts-only")) == [(0, 13, 0, 0)]


def test_points_that_no_pile_is_worth_are_flagged_though_they_add_up():
    assert warnings(read("A,B,C,D\n13,13,0,0\n20,-4,10,0\n")) == ["bad-points"]


def test_a_named_column_is_not_dropped_in_silence_on_one_rows_evidence():
    sheet = read("A,B,C,D,E\n1,13,7,0,6\n")
    assert (sheet.scores.names[0], warnings(sheet)) == ("B", ["skipped-column"])


def random_rows(rules, rng):
    """A few lopsided deals, with many moons and the odd miscount."""
    form, seats, standing = form_for(rules), range(rules.players), Standing.start(rules)
    for _ in range(rng.choice([1, 2, 3, 5])):
        luck = [rng.random() ** 6 for _ in seats]
        hearts = rng.choices(seats, luck, k=len(form.counted))
        cards = {card: rng.choices(seats, luck)[0] for card in form.named}
        row = score_row(standing, Taken(cards, tuple(map(hearts.count, seats))))
        if rng.random() < 0.08 and row.outcome.shooter is None:
            row = score_row(
                standing, Numbers((row.points[0] + 2, *row.points[1 : rules.laws.sides]))
            )
        yield row
        standing = row.after
        if standing.over:
            return


def test_short_sheets_of_any_kind_are_never_misread_in_silence():
    rng, right = random.Random(2), 0
    for _ in range(400):
        preset, players = rng.choice(SETTINGS)
        rows = list(random_rows(Rules.preset(preset, players=players), rng))
        running, sign, zero = rng.random() < 0.4, rng.choice([1, -1]), rng.choice([0, ""])
        figures = [row.after.totals if running else row.points for row in rows]
        figures += [rows[-1].after.totals] * rng.randint(0, 1)
        table = ["ABCDEFG"[:players], *([sign * n or zero for n in row] for row in figures)]
        if heading := rng.choice(["", "Deal", "Jako"]):
            labels = [heading, *range(1, len(rows) + 1), rng.choice(["", "Total"])]
            table = [[label, *row] for label, row in zip(labels, table, strict=False)]
        may_be_six = players == 7 and not all(any(row[n] for row in figures) for n in (0, 6))
        try:
            sheet = read(
                as_text(table), preset=preset, options={"players": 7} if may_be_six else {}
            )
        except Ambiguous:
            continue
        is_right = points(sheet) == [row.points for row in rows]
        assert is_right or warnings(sheet), (preset, table)
        right += is_right
    assert right > 345  # Of the rest, most have so few deals that one miscount must be confirmed.


CLUB = [(13, 13, -8, -8, -8), (1, 1, 1, 1, 22), (-54, 13, 5, 4, 4)]
PAIRS = [(20, 6), (0, 52), (13, 13), (1, 25)]


def accumulated(rows):
    return list(zip(*map(accumulate, zip(*rows, strict=True)), strict=True))


@pytest.mark.parametrize(
    "rows",
    [
        [[f"{-n:+}" for n in row] for row in CLUB],
        [[f"{-n:+}" for n in row] for row in accumulated(CLUB)],
        [[-max(n, 0) or "" for n in row] for row in CLUB],
        [[max(n, 0) for n in row] for row in CLUB],
        CLUB,
    ],
    ids=["plus for clear", "running totals", "minus as taken", "as taken", "counted upward"],
)
def test_a_clubs_sheet_is_read_with_its_carry(rows):
    sheet = read(as_text(["ABCDE", *rows]), preset="nakayoshi")
    assert (points(sheet), warnings(sheet)) == (CLUB, [])
    assert [row.after.carry for row in sheet.scores.rows] == [2, 28, 0]
    later = Scores(sheet.scores.rules, "ABCDE", [row.entry for row in sheet.scores.rows[1:]])
    assert later.rows[-1].points[0] == -52


def test_a_sheet_that_forgot_the_carry_is_kept_with_a_warning():
    sheet = read("A,B,C,D,E\n-13,-13,+8,+8,+8\n+26,-13,-5,-4,-4\n", preset="nakayoshi")
    assert (points(sheet)[1], warnings(sheet)) == ((-26, 13, 5, 4, 4), ["clear-rule"])


@pytest.mark.parametrize("shape", ["bare", "labelled", "running"])
@pytest.mark.parametrize(
    ("headings", "names"),
    [
        (("Ann & Cy", "Bob & Dee"), ("Ann", "Bob", "Cy", "Dee")),
        (("いとう・花子", "太郎とゆい"), ("いとう", "太郎", "花子", "ゆい")),
        (("Us", "いとう"), ("Us", "いとう", "Us", "いとう")),
        (("A/C/E", "B+D+F"), tuple("ABCDEF")),
    ],
)
def test_a_column_for_each_side(shape, headings, names):
    rows = [headings, *(accumulated(PAIRS) if shape == "running" else PAIRS)]
    if shape == "labelled":
        labels = ["Jako", 1, 2, 3, 4, "Total"]
        rows = [[label, *row] for label, row in zip(labels, [*rows, (34, 96)], strict=True)]
    for data in (as_text(rows), as_workbook(S=rows)):
        sheet = read(data, preset="partners")
        assert (sheet.scores.names, warnings(sheet)) == (names, [])
        assert [row[:2] for row in points(sheet)] == PAIRS


@pytest.mark.parametrize("running", [False, True])
@pytest.mark.parametrize("rows", [[(20, 6, 20, 6), (4, 22, 4, 22)], [(13, 6, 7, 0), (1, 2, 3, 20)]])
def test_partners_may_have_a_column_each(rows, running):
    sheet = read(as_text([NAMES, *(accumulated(rows) if running else rows)]), preset="partners")
    assert (sheet.scores.standing.totals, warnings(sheet)) == ((24, 28, 24, 28), [])


@pytest.mark.parametrize("names", [("T & J", "&", "a&&b", "=1"), ("A/B", "x", "A/B", "y" * 40)])
@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_partners_names_come_back_from_an_export(names, kind):
    scores = Scores(Rules.preset("partners"), names, [Numbers(PAIRS[0])])
    assert read(write_sheet("partners", scores, kind, "en")).scores.names == names


SIX = [(1, 13, 5, 0, 3, 4), (0, 0, 20, 2, 2, 2), (6, 6, 1, 13, 0, 0)]


@pytest.mark.parametrize("deals", [1, 2, 3])
@pytest.mark.parametrize(
    ("first", "last", "value"),
    [("Jako", "", 0), ("No", "", 0), ("", "Check", 26), ("", "Moon", 0), ("", "差", 0)],
)
def test_a_seventh_column_is_not_always_a_player(deals, first, last, value):
    rows = ([n] * bool(first) + [*row] + [value] * bool(last) for n, row in enumerate(SIX, 1))
    header = [cell for cell in (first, *"ABCDEF", last) if cell]
    sheet = read(as_text([header, *rows][: deals + 1]))
    assert (points(sheet), warnings(sheet)) == (SIX[:deals], [])


def test_seven_players_must_add_up():
    seven = ([*row[:3], 0, *row[3:]] for row in SIX)
    assert len(read(as_text(["ABCDEFG", *seven])).scores.names) == 7
    for header, rows in [
        (["game_id", *"ABCDEF"], ([1, *row] for row in SIX)),
        ([*"ABCDEF", "Yht"], ([*row, 26] for row in SIX)),
    ]:
        assert points(read(as_text([header, *rows]))) == SIX


@pytest.mark.parametrize("nought", [0, "", "-"])
@pytest.mark.parametrize("place", [0, 6])
def test_a_seventh_column_of_noughts_is_a_player_only_if_seven_are_said_to_play(place, nought):
    rows = [["Deal", *"ABCDEF"], *([n, *row] for n, row in enumerate(SIX, 1))]
    for row in rows:
        row.insert(1 + place, "Bonus" if row is rows[0] else nought)
    text = as_text(rows)
    error = refusal(text)
    assert (error.reason, "“Bonus”" in str(error)) == ("ambiguous-sheet", True)
    for seven in {"options": {"players": 7}}, {"preset": "classic.n7"}:
        assert read(text, **seven).scores.names[place] == "Bonus"


def test_a_sheet_that_mostly_fails_to_add_up_must_be_confirmed():
    text = "A,B,C,D\n13,13,12,0\n0,30,8,0\n1,1,20,16\n"
    for how in ({}, {"cells": "points"}):
        asked = refusal(text, **how)
        assert (asked.doubt.setting, "A, B, C, D" in str(asked)) == ("confirm", True)
    sheet = read(text, confirm="yes")
    assert warnings(sheet) == ["bad-sum"] * 3 + ["other-rules"]


@pytest.mark.parametrize(
    ("text", "reason", "named"),
    [
        ("A,B,C,D\n13,13,0,0\n13,l3,0,0\n", "not-a-number", "Row 3, column B"),
        ("A,B,C,D\n13,13,0,x\n", "not-a-number", "Row 2, column D"),
        ("A,B,C,D\nx,13,13,0\n", "not-a-number", "Row 2, column A"),
        ("A,B,C,D\n0.5,13,13,0\n1.5,13,13,0\n", "not-a-number", "Row 2, column A"),
        ("#,A,B,C,D\n1,13,13,0,0\n2,moon,,,\n", "not-a-number", "Row 3, column B"),
        ("A,B,,D\n13,5,8,0\n", "no-name", "Row 2, column C"),
        ("A,B,C\n13,5,0,8\n20,0,3,3\n", "no-name", "Row 2, column D"),
        (",B,C,D\n13,5,0,8\n2,20,1,3\n", "no-name", "Row 2, column A"),
        ("13,13,0,0\n0,0,13,13\n", "no-names", "names"),
        ("13,13,0,0\nA,B,C,D\n0,0,13,13\n", "numbers-above-names", "Row 1"),
        ("A & C,B & D\n20,6\n", "no-names", "sides"),
        ("Deal,A,B\n1,13,13\n", "player-count", "has 2"),
        ("A,B,C,D,E,F,G,H\n13,13,0,0,0,0,0,0\n", "player-count", "has 8"),
        ('A,B,C,D,Note\n13,13,0,0,"oh\n13,0,13,0,\n', "open-quote", "Row 2"),
        ('A,B,C,D,Note\n13,13,0,0,"\n13,0,13,0,"\n1,2,3,20,\n', "open-quote", "Row 2"),
        ("A,B\x1b[31m,C,D\n13,13,0,0\n", "name-has-control", "column B"),
        ("hearts-pad/2 future\nA,B,C\n", "newer-sheet", "version 2"),
        (" \r\n,,\n", "empty-file", "empty"),
        (b"\xd0\xcf\x11\xe0 old", "old-excel", "xlsx"),
        (b"PK\x03\x04 cut short", "bad-workbook", "damaged"),
    ],
)
def test_a_fault_is_named(text, reason, named):
    error = refusal(text)
    assert error.reason == reason
    assert named in str(error)


@pytest.mark.parametrize("row", ["moon,,,", "x,x,x,y", "2,,,,"])
def test_a_row_that_is_left_out_is_mentioned(row):
    label = "1," * row.startswith("2")
    sheet = read(f"{'#,' * bool(label)}A,B,C,D\n{label}13,13,0,0\n{row}\n{label}1,2,3,20\n")
    assert (len(points(sheet)), warnings(sheet)) == (2, ["skipped-row"])


def test_a_formula_with_no_result_is_never_taken_for_zero():
    assert refusal(as_workbook(S=[NAMES, [13, 13, 0, "=1-1"]])).reason == "formula"
    sums = ["Total", *(f"=SUM({column}2:{column}2)" for column in "BCDE")]
    sheet = read(as_workbook(S=[["#", *NAMES], [1, *DEALS[0]], sums]))
    assert (points(sheet), warnings(sheet)) == (DEALS[:1], [])


def test_a_formula_counts_as_its_saved_result():
    # As Excel saves them: a number, and the empty text that hides a nought.
    results = {b"<f>6+7</f><v />": b"<f>6+7</f><v>13</v>", b'<c r="D2">': b'<c r="D2" t="str">'}
    book, file = as_workbook(S=[NAMES, [13, "=6+7", 0, '=""']]), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            xml = re.sub(rb"<v/>|<v></v>", b"<v />", old.read(name))
            for before, after in results.items():
                xml = xml.replace(before, after)
            new.writestr(name, xml)
    assert points(read(file.getvalue())) == [(13, 13, 0, 0)]


@pytest.mark.parametrize(
    "names",
    [
        ("=1+1", "<b>", "@SUM(A1)", "-2+3", "+81", "＝1+1"),
        ("Total", "Deal", "Note", "007", "1-2", "TRUE"),
        ("'=1+1", "'tis", 'a"b,c', "x;=1+1", "=", "#N/A"),
        ("-", "-", "-"),
        ("Ann", "Ann", "Ann"),
    ],
)
def test_a_name_stays_text_in_every_export(names):
    rules = Rules(players=len(names))
    scores = Scores(rules, names, [Numbers((13, 13, *[0] * (len(names) - 2)))])
    text, book = (write_sheet("black-lady", scores, kind, "en") for kind in ("csv", "xlsx"))
    assert read(text).scores.names == read(book).scores.names == names
    assert text.startswith(b"\xef\xbb\xbf")
    assert text.count(b"\r\n") == text.count(b"\n")
    header = list(csv.reader(io.StringIO(text.decode("utf-8-sig"))))[4]
    assert not any(cell[0] in "=+-@＝0123456789" for cell in header)
    sheet = openpyxl.load_workbook(io.BytesIO(book)).active
    assert {cell.data_type for cell in sheet[5]} == {"s"}
    assert [cell.value for cell in sheet[6][:3]] == [1, -13, -13]


def test_a_thousand_deals_are_the_limit():
    rows = [NAMES, *[DEALS[0]] * 1000]
    assert len(points(read(as_text([*rows, [1000, 19000, 1000, 5000]])))) == 1000
    for more in (1, 50, 150_000):
        assert refusal(as_text(rows) + as_text(DEALS[1:2]) * more).reason.startswith("too-many-")


@pytest.mark.parametrize(("kind", "deals"), [("csv", 0), ("xlsx", 0), ("xlsx", 1000)])
def test_the_shortest_and_longest_pads_read_back(kind, deals):
    scores = Scores(Rules(), NAMES, [Numbers(DEALS[0])] * deals)
    assert read(write_sheet("black-lady", scores, kind, "ja")).scores.standing == scores.standing


def test_the_limit_on_size_holds_unpacked_too():
    assert refusal(b"\n" * (MAX_SHEET_BYTES + 1)).reason == "file-too-large"
    file = io.BytesIO(as_workbook(S=[NAMES, *DEALS]))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as package:
        package.writestr("xl/padding.xml", b" " * MAX_SHEET_BYTES)
    assert len(file.getvalue()) < 20_000
    assert refusal(file.getvalue()).reason == "file-too-large"


def test_in_english_a_sheet_that_reads_two_ways_is_asked_about():
    data = "Ann,花子,Cy,Di\n13,13,0,0\n".encode("cp932")
    with pytest.raises(Ambiguous, match="“Ann,花子,Cy,Di”") as asked:
        read_sheet(data, language="en")
    assert asked.value.doubt.values == ("cp1252", "cp932")
    assert read_sheet(data, settings={"encoding": "cp932"}).scores.names[1] == "花子"

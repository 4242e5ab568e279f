"""A pad as a file that people, spreadsheets and the reader can all read."""

from collections.abc import Mapping, Sequence
from typing import Literal

from hearts.core.rule_text import rules_code
from hearts.locales import Language, Message, say
from hearts.pad.entries import Numbers
from hearts.pad.scores import Row, Scores
from hearts.pad.sheets.cells import Cells
from hearts.pad.sheets.delimited import write_csv
from hearts.pad.sheets.seating import side_heading
from hearts.pad.sheets.stamp import Stamp
from hearts.pad.sheets.xlsx import write_workbook


def write_sheet(
    preset: str, scores: Scores, kind: Literal["csv", "xlsx"], language: Language
) -> bytes:
    contents = ("finals" if scores.final else _cells(scores)) + "-minus" * scores.rules.show_minus
    stamp, *rows = game_rows(preset, scores, language, final=scores.final)
    head: list[Cells] = [
        [say(language, "sheet.title", preset=Message(f"preset.{preset}"))],
        [say(language, f"sheet.holds-{contents}")],
        stamp,
        [],
    ]
    if kind == "csv":
        return write_csv([*head, *rows])
    return write_workbook({say(language, "sheet.worksheet"): [*head, *rows]}, len(head))


def game_rows(
    preset: str,
    scores: Scores,
    language: Language,
    *,
    names: Sequence[str] = (),
    final: bool = False,
    extra: Mapping[str, str] | None = None,
) -> list[Cells]:
    """Returns a game's stamp, its row of names, its deals and their totals.

    `names` take the place of the pad's. A `final` game has one row, which is its final scores.
    """
    rules, cells, names = scores.rules, "finals" if final else _cells(scores), names or scores.names
    code, sides = rules_code(preset, rules), rules.laws.sides
    if rules.teams:
        names = [side_heading(names[side::sides]) for side in range(sides)]
    rows: list[Cells] = [
        [str(Stamp(code, cells, rules.show_minus, scores.ended_early, extra or {}))],
        [say(language, "sheet.deal"), *names, say(language, "sheet.note")],
    ]
    totals = list(map(rules.shown_points, scores.standing.totals[:sides]))
    if final:
        return [*rows, [1, *totals, ""]]
    for row in scores.rows:
        numbers = row.after.totals if cells == "totals" else row.points
        note = say(language, "common.comma").join(each.text(language) for each in _notes(row))
        rows.append([row.after.number, *map(rules.shown_points, numbers[:sides]), note])
    note = say(language, "sheet.note-ended") if scores.ended_early else ""
    return [*rows, [say(language, "sheet.total"), *totals, note]]


def _cells(scores: Scores) -> str:
    """Only running totals can say that a row was kept as written, against the rules."""
    running = any(isinstance(row.entry, Numbers) and row.entry.as_written for row in scores.rows)
    return "totals" if running else "points"


def _notes(row: Row) -> list[Message]:
    notes = {
        "sheet.note-sun" if row.outcome.sun else "sheet.note-moon": row.outcome.shooter is not None,
        "sheet.note-reprieve": bool(row.reprieved),
        "sheet.note-bad-sum": not row.adds_up,
    }
    carried = [Message("pad.carry", carry=row.after.carry)] if row.after.carry else []
    return [*(Message(key) for key, applies in notes.items() if applies), *carried]

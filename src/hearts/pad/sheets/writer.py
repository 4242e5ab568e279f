"""A pad as a file that people, spreadsheets and the reader can all read."""

from typing import Literal

from hearts.core.rule_text import rules_code
from hearts.locales import Language, Message, say
from hearts.pad.entries import Numbers
from hearts.pad.scores import Row, Scores
from hearts.pad.sheets.delimited import write_csv
from hearts.pad.sheets.seating import side_heading
from hearts.pad.sheets.stamp import Stamp
from hearts.pad.sheets.xlsx import write_xlsx


def write_sheet(
    preset: str, scores: Scores, kind: Literal["csv", "xlsx"], language: Language
) -> bytes:
    rules = scores.rules
    # Only running totals can say that a row was kept as written, against the rules.
    running = any(isinstance(row.entry, Numbers) and row.entry.as_written for row in scores.rows)
    cells = "totals" if running else "points"
    stamp = Stamp(rules_code(preset, rules), cells, rules.show_minus, scores.ended_early)
    contents = cells + "-minus" * rules.show_minus
    head: list[list[str | int]] = [
        [say(language, "sheet.title", preset=Message(f"preset.{preset}"))],
        [say(language, f"sheet.holds-{contents}")],
        [str(stamp)],
        [],
    ]
    rows = list(head)
    sides = rules.laws.sides
    headings = [side_heading(scores.names[side::sides]) for side in range(sides)]
    names = headings if rules.teams else scores.names
    rows.append([say(language, "sheet.deal"), *names, say(language, "sheet.note")])
    for row in scores.rows:
        numbers = row.after.totals if running else row.points
        note = say(language, "common.comma").join(each.text(language) for each in _notes(row))
        rows.append([row.after.number, *map(rules.shown_points, numbers[:sides]), note])
    note = say(language, "sheet.note-ended") if scores.ended_early else ""
    totals = map(rules.shown_points, scores.standing.totals[:sides])
    rows.append([say(language, "sheet.total"), *totals, note])
    if kind == "csv":
        return write_csv(rows)
    return write_xlsx(rows, title=say(language, "sheet.worksheet"), header=len(head))


def _notes(row: Row) -> list[Message]:
    notes = {
        "sheet.note-sun" if row.outcome.sun else "sheet.note-moon": row.outcome.shooter is not None,
        "sheet.note-reprieve": bool(row.reprieved),
        "sheet.note-bad-sum": not row.adds_up,
    }
    carried = [Message("pad.carry", carry=row.after.carry)] if row.after.carry else []
    return [*(Message(key) for key, applies in notes.items() if applies), *carried]

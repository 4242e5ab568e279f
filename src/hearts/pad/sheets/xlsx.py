"""Excel workbooks. Nothing else in the pad needs openpyxl, so it is imported only here."""

import io
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any

from hearts.core.errors import InputError, malformed
from hearts.pad.sheets.cells import (
    MAX_COLUMNS,
    MAX_SHEET_BYTES,
    MAX_SHEET_MB,
    Line,
    filled_lines,
    refusal,
    unguarded,
)

_EXCEL_ROWS = 1_048_576
_MOST_WORKSHEETS = 100


def is_workbook(data: bytes) -> bool:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refusal("old-excel")
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_workbook(data: bytes) -> dict[str, list[Line]]:
    """Each visible worksheet that holds anything, by name."""
    import openpyxl

    try:
        _check_package(data)
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                openpyxl.load_workbook(
                    io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False
                )
                for data_only in (True, False)
            )
            sheets = {
                sheet.title: filled_lines(_rows(sheet, twin))
                for sheet, twin in zip(values.worksheets, formulas.worksheets, strict=True)
                if sheet.sheet_state == "visible"
            }
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise refusal("bad-workbook") from None
    return {name: lines for name, lines in sheets.items() if lines}


def write_xlsx(rows: Sequence[Sequence[str | int]], *, title: str, header: int) -> bytes:
    """`header` is the index of the row of names; the last row is the totals."""
    import openpyxl
    from openpyxl.styles import Alignment, Border, Font, Side

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title = title
    rule = Side(style="thin")
    for index, row in enumerate(rows):
        for column, value in enumerate(row):
            if value == "":
                continue
            cell = sheet.cell(index + 1, column + 1, _storable(value))
            if isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"
            if index in (0, header, len(rows) - 1):
                cell.font = Font(bold=True)
            if index >= header:
                side = "right" if 0 < column < len(rows[header]) - 1 else "center"
                cell.alignment = Alignment(horizontal=side, wrap_text=index == header)
            if index in (header, len(rows) - 1):
                cell.border = Border(bottom=rule) if index == header else Border(top=rule)
    for letter in "ABCDEFGH"[: len(rows[header])]:
        sheet.column_dimensions[letter].width = 14
    sheet.freeze_panes = f"A{header + 2}"
    sheet.print_title_rows = f"{header + 1}:{header + 1}"
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _storable(value: str | int) -> str | int:
    if isinstance(value, int):
        return value
    # The reader takes a guarding apostrophe off, so a name that begins like one needs another.
    text = value if unguarded(value) == value else "'" + value
    return text.replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def _check_package(data: bytes) -> None:
    """A member never unpacks to more than its stated size, so the sizes can be trusted."""
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        members = package.infolist()
        if sum(member.file_size for member in members) > MAX_SHEET_BYTES:
            raise malformed("file-too-large", megabytes=MAX_SHEET_MB)
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise refusal("bad-workbook")
            with package.open(member) as file:
                xml = file.read(member.file_size + 1).replace(b"\0", b"")
            if b"<!ENTITY" in xml or xml.count(b"sheetId") > _MOST_WORKSHEETS:
                raise refusal("bad-workbook")


def _rows(values: Any, formulas: Any) -> Iterator[tuple[int, list[str]]]:
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs state them wrongly
    rows = zip(*(s.iter_rows(max_col=MAX_COLUMNS + 1) for s in (values, formulas)), strict=True)
    previous = None
    for number, (row, twin) in enumerate(rows, start=1):
        if number > _EXCEL_ROWS:
            raise refusal("bad-workbook")
        if row is not previous:  # every missing row is the same empty one
            yield number, [_text(*pair) for pair in zip(row, twin, strict=True)]
        previous = row


def _text(cell: Any, formula: Any) -> str:
    if cell.value is None:
        # A formula that was never calculated must not pass for an empty cell, which is 0.
        never_calculated = formula.data_type == "f" and cell.data_type != "str"
        return str(getattr(formula.value, "text", formula.value)) if never_calculated else ""
    if isinstance(cell.value, float) and abs(cell.value - round(cell.value)) < 1e-9:
        return str(round(cell.value))
    return str(cell.value)

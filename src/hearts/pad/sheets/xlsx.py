"""Excel workbooks. Only they need openpyxl, so it is not imported until there is one."""

import io
from collections.abc import Mapping, Sequence

from hearts.pad.sheets.cells import Cells, Line, refusal, unguarded


def is_workbook(data: bytes) -> bool:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refusal("old-excel")
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_workbook(data: bytes) -> dict[str, list[Line]]:
    """Each visible worksheet that holds anything, by name."""
    from hearts.pad.sheets.worksheets import read_worksheets

    return {name: lines for name, lines in read_worksheets(data).items() if lines}


def write_xlsx(rows: Sequence[Cells], *, title: str, header: int) -> bytes:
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


def write_workbook(worksheets: Mapping[str, Sequence[Cells]]) -> bytes:
    """Writes plain worksheets by title, row by row, since they may be long."""
    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)

    def text(value: str) -> object:
        cell = WriteOnlyCell(sheet, _storable(value))
        cell.data_type, cell.number_format = "s", "@"
        return cell

    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_format.defaultColWidth = 16
        for row in rows:
            sheet.append([(text(x) if x else None) if isinstance(x, str) else x for x in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _storable(value: str | float) -> str | float:
    if not isinstance(value, str):
        return value
    # The reader takes a guarding apostrophe off, so a name that begins like one needs another.
    text = value if unguarded(value) == value else "'" + value
    return text.replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")

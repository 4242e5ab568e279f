"""Writing Excel workbooks. Only they need openpyxl, so it is not imported until there is one."""

import io
from collections.abc import Mapping, Sequence

from hearts.pad.sheets.cells import Cells, unguarded


def write_workbook(worksheets: Mapping[str, Sequence[Cells]], header: int | None = None) -> bytes:
    """Writes worksheets by title, row by row, since they may be long.

    With `header`, the index of the row of names, each is set out as one game that ends in totals.
    """
    import openpyxl
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Border, Font, Side

    def cell_of(value: str | float, row: int, column: int) -> object:
        if value == "" or (header is None and not isinstance(value, str)):
            return None if value == "" else value
        cell = WriteOnlyCell(sheet, _storable(value))
        if isinstance(value, str):
            cell.data_type, cell.number_format = "s", "@"
        if header is not None and row >= header:
            side = "right" if 0 < column < len(rows[header]) - 1 else "center"
            cell.alignment = Alignment(horizontal=side, wrap_text=row == header)
        if header is not None and row in (0, header, len(rows) - 1):
            cell.font = Font(bold=True)
            if row:
                cell.border = Border(bottom=rule) if row == header else Border(top=rule)
        return cell

    book, rule = openpyxl.Workbook(write_only=True), Side(style="thin")
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_format.defaultColWidth = 16
        if header is not None:
            sheet.freeze_panes = f"A{header + 2}"
            sheet.print_title_rows = f"{header + 1}:{header + 1}"
        for n, row in enumerate(rows):
            sheet.append([cell_of(value, n, column) for column, value in enumerate(row)])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _storable(value: str | float) -> str | float:
    if not isinstance(value, str):
        return value
    # The reader takes a guarding apostrophe off, so a name that begins like one needs another.
    text = value if unguarded(value) == value else "'" + value
    return text.replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")

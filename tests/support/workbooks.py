"""Workbooks as spreadsheets save them, and as they should not."""

import io
import zipfile

import openpyxl
from openpyxl.styles import Font

LAST_ROW = 1_048_576


def as_workbook(*, empty_worksheets=0, **worksheets):
    """Each of the `empty_worksheets` has one bold empty cell, on the last row that Excel allows."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    for title, rows in worksheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for _ in range(empty_worksheets):
        book.create_sheet().cell(LAST_ROW, 1).font = Font(bold=True)
    book.save(file)
    return file.getvalue()


def rewritten(workbook, *pairs):
    """The workbook with each old piece of its XML replaced by the new."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            xml = old.read(name).decode()
            for pair in pairs:
                xml = xml.replace(*pair)
            new.writestr(name, xml, zipfile.ZIP_DEFLATED)
    return file.getvalue()

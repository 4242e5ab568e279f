"""The cells of an xlsx file, read in a time that depends on their number and not their place.

openpyxl's `load_workbook` makes up every missing row, a million of them for one formatted cell at
the foot of a worksheet. So this drives its parser, which gives only the rows in the file.
"""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from hearts.core.errors import InputError, malformed
from hearts.pad.sheets.cells import (
    MAX_COLUMNS,
    MAX_SHEET_BYTES,
    MAX_SHEET_MB,
    Line,
    filled_lines,
    refusal,
)

MAX_WORKSHEETS = 100
# A cell's markup is about ten times as long as its text.
_MAX_MARKUP_MB = 10 * MAX_SHEET_MB

# Strict Open XML holds the same cells as the usual format, under other namespaces.
_USUAL_NAMESPACES = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": (
        b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    ),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": (
        b"http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    ),
}


def read_worksheets(data: bytes) -> dict[str, list[Line]]:
    """Each visible worksheet, by name."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _Workbook(_repacked(data)).worksheets()
    except InputError:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file
        raise refusal("bad-workbook") from None


class _Workbook:
    def __init__(self, package: io.BytesIO) -> None:
        self._reader: Any = ExcelReader(package, keep_links=False)
        self._reader.read_manifest()
        self._reader.read_strings()
        self._reader.read_workbook()
        apply_stylesheet(self._reader.archive, self._reader.wb)
        self._characters = 0

    def worksheets(self) -> dict[str, list[Line]]:
        found = list(self._reader.parser.find_sheets())
        if len(found) > MAX_WORKSHEETS:
            raise refusal("too-many-worksheets", most=MAX_WORKSHEETS)
        if not found or len({part.target for _, part in found}) < len(found):
            raise refusal("bad-workbook")
        return {
            sheet.name: filled_lines(self._rows(part.target))
            for sheet, part in found
            if sheet.state == "visible" and part.Type.endswith("/worksheet")
        }

    def _rows(self, path: str) -> Iterator[tuple[int, list[str]]]:
        book = self._reader.wb
        with self._reader.archive.open(path) as xml:
            parser = _Parser(
                xml,
                self._reader.shared_strings,
                data_only=True,
                epoch=book.epoch,
                date_formats=book._date_formats,
            )
            for number, cells in parser.parse():
                texts = {
                    cell["column"]: _text(cell["value"])
                    for cell in cells
                    if cell["value"] is not None and cell["column"] <= MAX_COLUMNS + 1
                }
                # A text is stored once however many cells hold it, so a small file can hold much.
                self._characters += sum(map(len, texts.values()))
                if self._characters > MAX_SHEET_BYTES:
                    raise malformed("file-too-large", megabytes=MAX_SHEET_MB)
                if texts:
                    yield number, [texts.get(column + 1, "") for column in range(max(texts))]


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Element) -> Any:
        """A formula that was never calculated must not pass for an empty cell, which is 0."""
        cell = super().parse_cell(element)
        formula = element.find(FORMULA_TAG)
        if formula is not None and cell["value"] is None and cell["data_type"] != "str":
            cell["value"] = f"={formula.text or '…'}"
        return cell


def _repacked(data: bytes) -> io.BytesIO:
    """The package in the usual format, once it is known to be safe to parse.

    A member never unpacks to more than its stated size, so the sizes can be trusted.
    """
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as package, zipfile.ZipFile(copy, "w") as usual:
        members = package.infolist()
        markup = sum(each.file_size for each in members if "/worksheets/" in each.filename)
        if markup > _MAX_MARKUP_MB * 1024 * 1024:
            raise refusal("too-much-markup", megabytes=_MAX_MARKUP_MB)
        if sum(member.file_size for member in members) - markup > MAX_SHEET_BYTES:
            raise malformed("file-too-large", megabytes=MAX_SHEET_MB)
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise refusal("bad-workbook")
            with package.open(member) as file:
                xml = file.read(member.file_size + 1)
            if b"<!ENTITY" in xml.replace(b"\0", b""):
                raise refusal("bad-workbook")
            for strict, namespace in _USUAL_NAMESPACES.items():
                xml = xml.replace(strict, namespace)
            usual.writestr(member.filename, xml)
    return copy


def _text(value: object) -> str:
    if isinstance(value, float) and abs(value - round(value)) < 1e-9:
        return str(round(value))
    return str(value)

import pytest

from hearts.core.errors import InputError
from hearts.pad.sheets.reader import read_sheet
from tests.support.workbooks import LAST_ROW, as_workbook, rewritten

ROWS = [("花子", "Bob", "Cy", "Dee"), (1, 19, 1, 5), (13, 5, 0, 8)]
USUAL, STRICT = "http://schemas.openxmlformats.org", "http://purl.oclc.org/ooxml"


def totals(data):
    return read_sheet(data).scores.standing.totals


def reason(data):
    with pytest.raises(InputError) as caught:
        read_sheet(data)
    return caught.value.reason


def test_strict_open_xml_is_read():
    strict = rewritten(
        as_workbook(Scores=ROWS),
        (f"{USUAL}/spreadsheetml/2006/main", f"{STRICT}/spreadsheetml/main"),
        (f"{USUAL}/officeDocument/2006/relationships", f"{STRICT}/officeDocument/relationships"),
        ("<workbook ", '<workbook conformance="strict" '),
    )
    assert totals(strict) == (14, 24, 1, 13)


def test_missing_rows_are_not_counted_through():
    far = rewritten(as_workbook(Scores=ROWS, empty_worksheets=3), (str(LAST_ROW), str(10**12)))
    assert totals(far) == (14, 24, 1, 13)


def test_a_workbook_has_a_limit_on_worksheets():
    assert totals(as_workbook(Scores=ROWS, empty_worksheets=98)) == (14, 24, 1, 13)
    assert reason(as_workbook(Scores=ROWS, empty_worksheets=99)) == "too-many-worksheets"


def test_what_is_stored_once_is_not_read_without_end():
    book = as_workbook(Scores=ROWS, Notes=[["note"] * 10] * 20)
    assert reason(rewritten(book, ("/sheet3.xml", "/sheet2.xml"))) == "bad-workbook"
    repeated = rewritten(book, (">note<", ">" + "long " * 6000 + "<"))
    assert reason(repeated) == "file-too-large"

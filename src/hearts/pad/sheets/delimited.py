"""CSV and its kin."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from hearts.core.errors import malformed
from hearts.pad.sheets.cells import Cells, Line, filled_lines, guarded, read_number, refusal

# In order of preference where two split a file equally well.
_DELIMITERS = "\t;,，、|"
_LINES_SAMPLED = 200
_DECLARED = re.compile(r'"?sep=(.)"?[^\w\r\n]*(?:\r\n?|\n)', re.IGNORECASE)
_END = "\0"  # decoded text never holds it


def read_delimited(text: str, fewest: int) -> list[Line]:
    """A sheet has at least `fewest` columns of scores."""
    text = text.rstrip("\x1a")
    declared = _DECLARED.match(text)
    is_declared = declared and declared[1] in _DELIMITERS
    delimiter = declared[1] if declared and is_declared else _delimiter_of(text, fewest)
    return filled_lines(_rows(text, delimiter, fewest))


def write_csv(rows: Iterable[Cells]) -> bytes:
    """UTF-8 with a byte order mark, without which Japanese Excel assumes Shift_JIS."""
    text = io.StringIO()
    # All text is quoted, so that a program that splits on semicolons finds no formula in it.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([guarded(c) if isinstance(c, str) else c for c in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _delimiter_of(text: str, fewest: int) -> str:
    written = (found[0][:2000] for found in re.finditer(r"[^\r\n]+", text))
    sample = list(islice(filter(re.compile(r"\w").search, written), _LINES_SAMPLED))

    def fit(delimiter: str) -> tuple[int, int]:
        rows = [next(csv.reader([line], delimiter=delimiter)) for line in sample]
        numbers = sum(read_number(cell.strip()) is not None for row in rows for cell in row[:12])
        return sum(len(row) >= fewest for row in rows), numbers

    if not sample:
        raise malformed("empty-file")
    best = max(_DELIMITERS, key=fit)
    wide_rows, numbers = fit(best)
    return best if wide_rows or numbers > fit(" ")[1] else " "


def _rows(text: str, delimiter: str, fewest: int) -> Iterator[tuple[int, list[str]]]:
    if delimiter == " ":
        text = text.replace("\u3000", " ")
    lines = io.StringIO(f"{text}\n{_END}", newline=None)
    number = 0
    try:
        for number, row in enumerate(
            csv.reader(lines, delimiter=delimiter, skipinitialspace=True), start=1
        ):
            if row == [_END]:
                return
            if "\n" in "".join(row) and any(_swallows_rows(x, delimiter, fewest) for x in row):
                raise refusal("open-quote", row=number)
            if row:
                yield number, row
    except csv.Error:
        raise refusal("long-cell", row=number + 1) from None


def _swallows_rows(cell: str, delimiter: str, fewest: int) -> bool:
    """A stray quotation mark takes the rows below it into one cell."""
    below = (line.split(delimiter) for line in cell.split("\n")[1:])
    return _END in cell or any(
        len(parts) >= fewest and any(read_number(part.strip()) is not None for part in parts)
        for parts in below
    )

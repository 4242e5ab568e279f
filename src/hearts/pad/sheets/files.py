"""From the bytes of a file to the rows of each of its worksheets."""

from collections.abc import Mapping

from hearts.core import checks
from hearts.core.errors import malformed, shown
from hearts.core.text import readings
from hearts.locales import Language, Message
from hearts.pad.sheets.cells import MAX_SHEET_BYTES, MAX_SHEET_MB, Line, refusal
from hearts.pad.sheets.delimited import read_delimited
from hearts.pad.sheets.settings import Ambiguous, Doubt

_LETTERS_BEFORE = 12


def read_lines(
    data: bytes, settled: Mapping[str, str], language: Language, fewest: int
) -> dict[str, list[Line]]:
    """Returns the worksheets by name. A text file is one worksheet, with no name."""
    if len(data) > MAX_SHEET_BYTES:
        raise malformed("file-too-large", megabytes=MAX_SHEET_MB)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise refusal("old-excel")
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        # Only workbooks need openpyxl, so it is not imported until there is one.
        from hearts.pad.sheets.worksheets import read_worksheets

        found = {name: lines for name, lines in read_worksheets(data).items() if lines}
        if found and "worksheet" in settled:
            name = checks.one_of("worksheet", settled["worksheet"], tuple(found))
            found = {name: found[name]}
    else:
        found = {"": read_delimited(_text_of(data, settled.get("encoding"), language), fewest)}
    if not any(found.values()):
        raise malformed("empty-file")
    return found


def _text_of(data: bytes, encoding: str | None, language: Language) -> str:
    texts = dict(sorted(readings(data, language, encoding).items()))
    if len(texts) == 1:
        return texts.popitem()[1]
    lines = zip(*(text.split("\n") for text in texts.values()), strict=False)
    differing = next((each for each in lines if len(set(each)) > 1), tuple(texts.values()))
    # The quotation begins shortly before the first letter that differs.
    places = enumerate(zip(*differing, strict=False))
    start = max(0, next((n for n, letters in places if len(set(letters)) > 1), 0) - _LETTERS_BEFORE)
    one, other, *_ = (shown(line[start:].strip()) for line in differing)
    question = Message("sheet.which-encoding", one=one, other=other)
    raise Ambiguous(Doubt("encoding", tuple(texts), question))

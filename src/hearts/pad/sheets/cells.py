"""A sheet as rows of text, whatever file it came from, and the numbers that people write."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from hearts.core.errors import InputError
from hearts.core.laws import MAX_DEALS
from hearts.locales import Argument, Message

MAX_SHEET_MB = 2
MAX_SHEET_BYTES = MAX_SHEET_MB * 1024 * 1024
MAX_COLUMNS = 64
# Room for a title, subtotals, and rows that were numbered but never played.
_MAX_ROWS = 3 * MAX_DEALS
_LONGEST_NUMBER = 40

_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff"))
_MINUS_SIGNS = dict.fromkeys(map(ord, "−‐‑‒–—―⁃˗ー一─━➖▲△▼▽"), "-")
_WRITING = re.compile(r"[^\s\-=_+*~.:|`()\[\]‐-―−－＝─━ー]")
_NUMBER = re.compile(
    r"""(?P<sign>[-+±]?|minus|マイナス) \s*
        (?P<digits>\d{1,8} | \d{1,2}[,'\ ]\d{3}) (?:[.,]0{0,2}|[.,]0{4,})?
        \s* (?P<trailing>-?) \s* (?:点|pts?\.?|points?|p|ポイント)?""",
    re.VERBOSE,
)


class Line(NamedTuple):
    number: int
    """As a spreadsheet shows it, from 1."""
    cells: tuple[str, ...]

    def cell(self, column: int) -> str:
        return self.cells[column] if 0 <= column < len(self.cells) else ""

    def place(self, column: int) -> Message:
        letters = (chr(64 + column // 26) if column >= 26 else "") + chr(65 + column % 26)
        return Message("sheet.place", row=self.number, column=letters)


def refusal(reason: str, /, **args: Argument) -> InputError:
    return InputError(reason, Message(f"sheet.{reason}", **args))


def filled_lines(rows: Iterable[tuple[int, Sequence[str]]]) -> list[Line]:
    """The rows that hold more than ruled lines, without stray spaces."""
    lines: list[Line] = []
    for number, row in rows:
        if "".join(row[MAX_COLUMNS:]).strip():
            raise refusal("too-wide", row=number, most=MAX_COLUMNS)
        if not _WRITING.search("".join(row)):
            continue
        cells = tuple(cell.translate(_INVISIBLE).strip() for cell in row[:MAX_COLUMNS])
        if any(map(_WRITING.search, cells)):
            lines.append(Line(number, cells))
        if len(lines) > _MAX_ROWS:
            raise refusal("too-many-deals", most=MAX_DEALS)
    return lines


def plain(text: str) -> str:
    """Text with full-width letters and capitals levelled, for comparing."""
    return unicodedata.normalize("NFKC", text).casefold().strip()


def read_number(cell: str) -> int | None:
    """A whole number however it is dressed, or None. A dash alone is 0."""
    return _number_in(cell) if 0 < len(cell) <= _LONGEST_NUMBER else None


@lru_cache(maxsize=4096)
def _number_in(cell: str) -> int | None:
    # Levelling would turn ² and ② into digits, and join them to their neighbours.
    if any(character.isdigit() and not character.isdecimal() for character in cell):
        return None
    text = plain(cell).lstrip("'=").strip('"').strip()
    if text in ("一", *"▲△▼▽"):
        return None
    text = text.translate(_MINUS_SIGNS)
    if text in ("-", "--"):
        return 0
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1].strip()
    if re.fullmatch(r"[-+]?\d(\.\d+)?e\+?0*[0-7]", text):
        exact = Decimal(text)
        return int(exact) if exact == int(exact) else None
    found = _NUMBER.fullmatch(text)
    if not found or (found["sign"] and found["trailing"]):
        return None
    number = int(re.sub(r"\D", "", found["digits"]))
    return number if found["sign"] in ("", "+", "±") and not found["trailing"] else -number


def guarded(text: str) -> str:
    """Text that a spreadsheet will neither run as a formula nor turn into a number or a date."""
    return "'" + text if _needs_guard(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _needs_guard(text[1:]) else text


def _needs_guard(text: str) -> bool:
    bare = plain(text).lstrip("'")
    if bare.startswith(("=", "+", "-", "@", "−")) or bare in ("true", "false"):
        return True
    return re.fullmatch(r"[(.$¥]?\d[\d\s.,:/%)e+-]*", bare) is not None

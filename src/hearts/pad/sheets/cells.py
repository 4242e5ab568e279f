"""A sheet as rows of text, whatever file it came from, and the numbers that people write."""

import datetime
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from typing import TypeAlias

from hearts.core.errors import InputError
from hearts.core.laws import MIN_PLAYERS
from hearts.locales import Argument, Message

Cells: TypeAlias = Sequence[str | float]
"""A row that is to be written."""

MAX_SHEET_MB = 4
MAX_SHEET_BYTES = MAX_SHEET_MB * 1024 * 1024
MAX_COLUMNS = 64
MAX_GAMES = 5000
# Room for each game's title, names and totals beside its deals.
MAX_ROWS = 30 * MAX_GAMES
_LONGEST_NUMBER = 40

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u2060\ufeff]")
_MINUS_SIGNS = dict.fromkeys(map(ord, "−‐‑‒–—―⁃˗ー一─━➖▲△▼▽"), "-")
_WRITING = re.compile(r"[^\s\-=_+*~.:|`()\[\]‐-―−－＝─━ー]")
_NUMBER = re.compile(
    r"""(?P<sign>[-+±]?|minus|マイナス) \s*
        (?P<digits>\d{1,8} | \d{1,2}[,'\ ]\d{3}) (?:[.,]0{0,2}|[.,]0{4,})?
        \s* (?P<trailing>-?) \s* (?:点|pts?\.?|points?|p|ポイント)?""",
    re.VERBOSE,
)
_DATE = re.compile(r"(?<!\d)(\d{4}|\d\d?)[-/.年] ?(\d\d?)[-/.月] ?(\d{4}|\d\d?)(?!\d)")
_DAY = re.compile(r"\d\d?(/|月)\d\d?日?( ?\(.\))?")


@dataclass(slots=True)
class Line:
    number: int
    """As a spreadsheet shows it, from 1."""
    cells: tuple[str, ...]
    numeric: frozenset[int] = field(init=False)
    """The columns that hold numbers."""

    def __post_init__(self) -> None:
        self.numeric = frozenset(n for n, x in enumerate(self.cells) if read_number(x) is not None)
        # 1P, 2P, 3P are players, though 3P alone is points.
        if "1P" in self.cells or "１Ｐ" in self.cells:
            seats = sorted(plain(cell) for cell in self.cells if cell.endswith(("P", "Ｐ")))
            if len(seats) >= MIN_PLAYERS and seats == [f"{n + 1}p" for n in range(len(seats))]:
                self.numeric = frozenset()

    def cell(self, column: int) -> str:
        return self.cells[column] if 0 <= column < len(self.cells) else ""

    def place(self, column: int) -> Message:
        return Message("sheet.place", row=self.number, column=letters(column))


def letters(column: int) -> str:
    """Returns a column's name in a spreadsheet: A for 0, and AA for 26."""
    return (chr(64 + column // 26) if column >= 26 else "") + chr(65 + column % 26)


def refusal(reason: str, /, **args: Argument) -> InputError:
    return InputError(reason, Message(f"sheet.{reason}", **args))


def filled_lines(rows: Iterable[tuple[int, Sequence[str]]]) -> list[Line]:
    """The rows that hold more than ruled lines, without stray spaces."""
    lines: list[Line] = []
    for number, row in rows:
        if "".join(row[MAX_COLUMNS:]).strip():
            raise refusal("too-wide", row=number, most=MAX_COLUMNS)
        cells = row[:MAX_COLUMNS]
        if _INVISIBLE.search("".join(cells)):
            cells = [_INVISIBLE.sub("", cell) for cell in cells]
        if _WRITING.search("".join(cells)):
            lines.append(Line(number, tuple(map(str.strip, cells))))
        if len(lines) > MAX_ROWS:
            raise refusal("too-many-rows", most=MAX_ROWS)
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


def read_count(cell: str) -> int | None:
    """Returns the number in a label such as 3, Round 3 or 第3回戦, or None."""
    return _count_in(cell) if 0 < len(cell) <= _LONGEST_NUMBER else None


@lru_cache(maxsize=4096)
def _count_in(cell: str) -> int | None:
    if (number := _number_in(cell)) is not None:
        return number
    found = re.fullmatch(r"\D*(\d{1,18})\D*", plain(cell))
    return int(found[1]) if found else None


def day_in(text: str) -> str:
    """Returns the part of a text that names a day, or else nothing."""
    text = plain(text[: 4 * _LONGEST_NUMBER])
    found = _DATE.search(text) or _DAY.fullmatch(text)
    return found[0] if found else ""


def read_date(text: str) -> datetime.date | None:
    """Returns the date in a text, unless it could be either of two, as 1/2/2026 can."""
    found = _DATE.search(day_in(text))
    if not found:
        return None
    first, middle, last = map(int, found.groups())
    orders = (
        {(first, middle, last)} if first > 99 else {(last, middle, first), (last, first, middle)}
    )
    dates = []
    for year, month, day in orders:
        with suppress(ValueError):
            dates += [datetime.date(year, month, day)] * (1900 < year < 2200)
    return dates[0] if len(dates) == 1 else None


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

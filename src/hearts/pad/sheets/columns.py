"""Which row of a sheet holds the names, and which columns are players."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from hearts.core.errors import shown
from hearts.core.laws import MAX_PLAYERS, MIN_PLAYERS
from hearts.locales import Message
from hearts.pad.scores import Flag
from hearts.pad.sheets.cells import Line, plain, read_number, refusal
from hearts.pad.sheets.headings import heading_kind

_FRACTION = re.compile(r"\W?\d*[.,]\d+|\d{9,}")


@dataclass(frozen=True, slots=True)
class Columns:
    players: tuple[int, ...]
    flags: tuple[Flag, ...] = ()


def split_at_names(lines: Sequence[Line], fewest: int) -> tuple[Line, Sequence[Line]]:
    """The row of names, and the rows below it. Whatever stands above it is a title."""
    best: tuple[int, int] | None = None
    for index, line in enumerate(lines):
        filled = [cell for cell in line.cells if cell]
        numbers, words = _count_numbers(line), {c for c in filled if read_number(c) is None}
        headed = heading_kind(filled[0]) == "deal" or _names_seats(line)
        if len(filled) >= fewest and (len(words) > max(1, numbers) or headed):
            if best is None or numbers <= best[1] or headed:
                best = index, numbers
        elif best and (numbers >= fewest or (numbers and not best[1] and not words)):
            break
        if best and not best[1] and _is_deal_under(lines[best[0]], line):
            break
    if best is None:
        raise refusal("no-names")
    header, body = lines[best[0]], lines[best[0] + 1 :]
    for line in lines[: best[0]]:
        if _count_numbers(line) >= MIN_PLAYERS and not line.cell(0).startswith("hearts-pad"):
            raise refusal("numbers-above-names", row=line.number, names=header.number)
    if _is_sideways(header, body):
        raise refusal("sideways", row=header.number)
    return _aligned(header, body), body


def find_columns(header: Line, body: Sequence[Line], fewest: int) -> Columns:
    rows = _deal_lines(body)
    if not rows:
        return Columns(tuple(_named(header, kinds=(None,))))
    players: list[int] = []
    worded: list[int] = []
    running = _running_totals(rows, fewest)
    for column in _named(header):
        if column in running:
            continue
        cells = [line.cell(column) for line in rows if line.cell(column)]
        # Fractions count, so that a column of them is refused and not taken for labels.
        numbers = sum(read_number(c) is not None or bool(_FRACTION.fullmatch(c)) for c in cells)
        kind = heading_kind(header.cell(column))
        if kind == "date" or (kind and 2 * numbers <= len(cells)):
            continue
        if kind == "deal" and (not players or counts_up(cells)):
            continue
        if kind in ("total", "summary") and len(players) >= fewest:
            continue
        if kind and len(players) >= MAX_PLAYERS - 1:
            continue  # A column headed Moon is likelier than a seventh player of that name.
        (worded if not numbers and len(cells) > 1 else players).append(column)

    flags = []
    for column in worded:
        if players and players[0] < column < players[-1]:
            players = sorted([*players, column])  # its first cell will be refused
        elif players and (column != _named(header)[0] or _holds_one_mark(rows, column)):
            said = Message("sheet.skipped-column", name=shown(header.cell(column)))
            flags.append(Flag("skipped-column", said))
    _check_unnamed(header, rows, players, running)
    return Columns(tuple(players), tuple(flags))


def may_be_labels(body: Sequence[Line], column: int) -> bool:
    """Does this column count 1, 2, 3, or hold no number at all?"""
    cells = [line.cell(column) for line in _deal_lines(body)]
    if cells and not cells[-1]:
        cells.pop()  # an unlabelled row of totals
    numbers = [read_number(cell) for cell in cells]
    if len(cells) == 1 and numbers[0] is None:
        return any(character.isdigit() for character in cells[0])
    return bool(cells) and counts_up(cells) and (len(cells) > 2 or numbers[0] in (0, 1))


def may_be_points(body: Sequence[Line], column: int) -> bool:
    """Does this column hold only numbers, which neither count up nor count down?"""
    cells = [line.cell(column) for line in _deal_lines(body)]
    cells = [cell for cell in cells if cell]
    in_order = counts_up(cells) or counts_up(cells[::-1])
    return bool(cells) and not in_order and None not in map(read_number, cells)


def counts_up(cells: Sequence[str]) -> bool:
    numbers = [read_number(cell) for cell in cells]
    first = numbers[0] if numbers else None
    return first is not None and numbers == list(range(first, first + len(numbers)))


def is_summary(line: Line) -> bool:
    return any(heading_kind(cell) in ("total", "summary") for cell in line.cells if cell)


def _deal_lines(body: Sequence[Line]) -> list[Line]:
    return [line for line in body if not is_summary(line) and _count_numbers(line)]


def _count_numbers(line: Line) -> int:
    return 0 if _names_seats(line) else sum(read_number(cell) is not None for cell in line.cells)


def _names_seats(line: Line) -> bool:
    """1P, 2P, 3P are players, though 3P alone is three points."""
    cells = [plain(cell) for cell in line.cells if cell.endswith(("P", "Ｐ"))]
    return len(cells) >= MIN_PLAYERS and cells == [f"{n + 1}p" for n in range(len(cells))]


def _is_sideways(header: Line, body: Sequence[Line]) -> bool:
    """Do the deals run along the top, as in Name, Round 1, Round 2, Round 3?"""
    numbered = [plain(cell) for cell in header.cells if re.search(r"\d", cell)]
    words = {re.sub(r"[\d第]", "", cell) for cell in numbered}
    return (
        counts_up([re.sub(r"\D", "", cell) for cell in numbered])
        and len(numbered) >= MIN_PLAYERS
        and all(word in ("", "r") or heading_kind(word) == "deal" for word in words)
        and any(re.fullmatch(r"\D+", line.cell(0)) and not is_summary(line) for line in body)
    )


def _holds_one_mark(rows: Sequence[Line], column: int) -> bool:
    """The same x or ○ all the way down may be a player's noughts."""
    marks = {line.cell(column) for line in rows} - {""}
    return len(marks) == 1 and len(marks.pop()) == 1


def _running_totals(rows: Sequence[Line], fewest: int) -> list[int]:
    """The columns that keep a running total beside each player's points, if the sheet has them."""
    width = max(len(line.cells) for line in rows)
    numbers = [[read_number(line.cell(n)) or 0 for line in rows] for n in range(width)]
    adding = [n for n in range(1, width) if numbers[n] == list(accumulate(numbers[n - 1]))]
    # Two columns that are merely alike prove nothing.
    telling = [n for n in adding if numbers[n] != numbers[n - 1]]
    paired = [n for n in adding if telling and (n - telling[0]) % 2 == 0]
    return paired if len(telling) > 1 and len(paired) >= fewest else []


def _named(header: Line, kinds: Sequence[str | None] | None = None) -> list[int]:
    return [
        column
        for column, cell in enumerate(header.cells)
        if cell and (kinds is None or heading_kind(cell) in kinds)
    ]


def _is_deal_under(header: Line, line: Line) -> bool:
    under = [line.cell(column) for column in _named(header, kinds=(None,))[1:]]
    filled = [cell for cell in under if cell]
    return bool(filled) and all(read_number(cell) is not None for cell in filled)


def _aligned(header: Line, body: Sequence[Line]) -> Line:
    """People often leave out the empty cell above the deals' labels, so the names sit too early."""
    rows = [line for line in _deal_lines(body) if _count_numbers(line) > 1]
    past = _named(header)[-1] + 1
    if not rows or not header.cell(0) or heading_kind(header.cell(0)):
        return header
    overflows = any(read_number(line.cell(past)) is not None for line in rows)
    worded = all(line.cell(0) and read_number(line.cell(0)) is None for line in rows)
    if overflows and (worded or may_be_labels(rows, 0)):
        return Line(header.number, ("", *header.cells))
    return header


def _check_unnamed(
    header: Line, rows: Sequence[Line], players: Sequence[int], running: Sequence[int]
) -> None:
    """Numbers under no name are a player's, unless they label the deals or add each row up."""
    if not players:
        return
    labelled = _named(header)[0] < players[0]
    for column in range(max(len(line.cells) for line in rows)):
        filled = [line for line in rows if line.cell(column)]
        numbered = [line for line in filled if read_number(line.cell(column)) is not None]
        if header.cell(column) or not numbered or column in running:
            continue
        numbers = [read_number(line.cell(column)) or 0 for line in numbered]
        if column < players[0]:
            steps = {later - earlier for earlier, later in pairwise(numbers)}
            in_order = all(step > 0 for step in steps) or steps == {-1}
            if counts_up([line.cell(column) for line in numbered]) or (in_order and not labelled):
                continue
        sums = [sum(read_number(line.cell(seat)) or 0 for seat in players) for line in numbered]
        if column < players[-1] or numbers != sums or not any(sums):
            raise refusal("no-name", place=numbered[0].place(column))

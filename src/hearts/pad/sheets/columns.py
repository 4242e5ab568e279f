"""What each column of a table holds, and how little that looks like a player's points."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from math import log
from statistics import median

from hearts.core.laws import MAX_PLAYERS, MIN_PLAYERS
from hearts.pad.sheets.cells import day_in, plain, read_count, read_number
from hearts.pad.sheets.headings import heading_kind
from hearts.pad.sheets.tables import Table, is_summary, numbers_in

# Enough rows to show that one column follows from others.
_ROWS_COMPARED = 24
_SLIP = re.compile(r"[^一-鿿]|\D\d|\d\D")
_ALMOST_A_NUMBER = re.compile(r"=.*|\W?\d*[.,]\d+|\d{9,}")
# The cost of leaving out a column that looks just like points. A miscounted deal costs 2.
PLAIN = 6
# A player who takes the queen alone has as much as all the others, and is no column of sums.
_QUEEN = 13
USUAL_PLAYERS = 4
# Beside final scores, a column that stays below this may count each game's deals.
MOST_DEALS_PLAYED = 25
# A lone row that comes to more than any preset's pot holds final scores.
_MOST_IN_A_DEAL = 150


@dataclass
class Column:
    index: int
    heading: str
    cells: list[str]
    """One for each row that holds scores."""
    numbers: list[int | None]
    as_points: int | None = None
    """The cost of taking it for points, or None if it cannot be."""
    as_other: int = 0
    """The cost of taking it for anything else."""
    is_sum: bool = False
    """It adds up other columns, or another column's rows."""
    is_slight: bool = False
    """It counts the rows, or holds only 0 and 1."""

    @property
    def kind(self) -> str | None:
        return heading_kind(self.heading)

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_full(self) -> bool:
        """A row of totals with no label may leave a gap."""
        return len(self.filled) >= max(1, 0.75 * (len(self.cells) - 1))

    @cached_property
    def is_text(self) -> bool:
        return 2 * sum(number is not None for number in self.numbers) < len(self.filled)

    @cached_property
    def is_dates(self) -> bool:
        first = self.filled[:_ROWS_COMPARED]
        return 2 * sum(map(bool, map(day_in, first))) > len(first)

    @cached_property
    def top(self) -> list[int]:
        return [number or 0 for number in self.numbers[:_ROWS_COMPARED]]

    @cached_property
    def peak(self) -> int:
        return max(abs(number or 0) for number in self.numbers)

    @cached_property
    def is_counter(self) -> bool:
        return self.is_full and is_counter(self.cells)

    @cached_property
    def restarts(self) -> list[int]:
        """The rows on which a counter starts again."""
        counts = [
            (n, c) for n, cell in enumerate(self.cells) if (c := read_count(cell)) is not None
        ]
        steps = [(n, a, b) for (_, a), (n, b) in pairwise(counts)]
        onward = 2 * sum(a < b for _, a, b in steps) >= len(steps)
        first = min(count for _, count in counts)
        return [n for n, a, b in steps if min(a, b) == first == (b if onward else a)]

    def goes_round(self, players: int) -> bool:
        """Says whether it counts as the dealer's seat or the pass does, a few deals at a time."""
        if not self.is_counter or not self.restarts or self.kind == "deal":
            return False
        counts = [read_count(cell) or 0 for cell in self.filled]
        length = max(counts) + (min(counts) == 0)
        return length in (4, players) or (length <= MAX_PLAYERS and counts.count(max(counts)) > 2)


def find_columns(table: Table, known: Mapping[str, bool]) -> list[Column]:
    """Returns the columns that hold anything, with their costs.

    `known` says of some headings whether they were players in the file's other tables.
    """
    numeric_in = {line: numbers_in(line) for line in table.lines}
    lines = [line for line in table.lines if numeric_in[line]]
    lines = [line for line in lines if not is_summary(line)] or lines
    # Rows that were numbered but never played say nothing of the players.
    counters = {n for n in range(table.width) if is_counter([line.cell(n) for line in lines])}
    lines = [line for line in lines if numeric_in[line] - counters] or lines
    if len(lines) > 2 and counters and not any(map(lines[-1].cell, counters)):
        del lines[-1]  # Nor do the totals, nor the noughts from which running totals start.
    if len(lines) > 1 and set(map(read_number, filter(None, lines[0].cells))) == {0}:
        del lines[0]
    columns = []
    for n in sorted(table.used_columns):
        cells = [line.cell(n) for line in lines]
        columns.append(Column(n, table.header.cell(n), cells, list(map(read_number, cells))))
    writes_noughts = any(0 in column.numbers for column in columns)
    staying_clear = _cost_of_staying_clear(columns, len(lines))
    for column in columns:
        column.as_points, column.as_other = _costs(column, staying_clear, writes_noughts)
        column.is_slight = column.is_counter or (column.is_full and set(column.numbers) <= {0, 1})
    numeric = [column for column in columns if column.as_points is not None]
    if lines:
        _mark_sums(numeric)
        _weigh_by_neighbours(numeric)
    for column in numeric:
        if (is_player := known.get(plain(column.heading))) is not None:
            column.as_points, column.as_other = (0, PLAIN) if is_player else (PLAIN, 0)
    return columns


def is_counter(cells: Sequence[str]) -> bool:
    """Says whether labels count 1, 2, 3, perhaps starting again, or newest first."""
    counts = [count for cell in cells if (count := read_count(cell)) is not None]
    if (
        len(counts) < 2
        or min(counts) < 0
        or 2 * len(counts) <= sum(map(bool, cells))
        or set(counts) == {0, 1}
    ):
        return False
    forms = Counter(
        re.sub(r"\d+(st|nd|rd|th)?", "", cell) for cell in cells[:_ROWS_COMPARED] if cell
    )
    if 2 * max(forms.values(), default=1) <= forms.total():
        return False
    first = min(counts)
    for order in counts, counts[::-1]:
        onward = sum(later == earlier + 1 for earlier, later in pairwise(order))
        anew = sum(first == later < earlier for earlier, later in pairwise(order))
        again = sum(first == later == earlier for earlier, later in pairwise(order))
        explained = onward + (anew + again * (onward > 2 * again)) * (first <= 1)
        if 2 * onward >= len(order) - 1 and explained >= 0.8 * (len(order) - 1):
            return (first <= 1 or len(counts) > 2) and len(set(counts)) > 0.7 * (
                max(counts) - first
            )
    return False


def runs_of(cells: Sequence[str]) -> list[str]:
    """Returns the values in order, once for each run of rows. An empty cell goes on with a run."""
    return [value for value, _ in groupby(filter(None, cells))]


def _cost_of_staying_clear(columns: Sequence[Column], rows: int) -> int:
    """Returns how unlikely it is that a player took nothing, going by how often the others did."""
    busy = [each.top for each in columns if len(set(each.top) - {1}) > 1 and not each.is_counter]
    clear = [now in (0, was) for top in busy for was, now in pairwise([0, *top])]
    chance = max(sum(clear) / len(clear), 0.25) if clear else 0.6
    return min(max(round(-log(chance) * rows) - 3, rows - 6, 0), 2 * PLAIN)


def _costs(column: Column, staying_clear: int, writes_noughts: bool) -> tuple[int | None, int]:
    cells, rows = column.filled, len(column.cells)
    values = [number for number in column.numbers if number is not None]
    if cells and not values:
        # In a short table, a slip of the pen may be all that a player's column holds.
        slip = (rows == 1 and _SLIP.fullmatch(cells[0])) or all(
            map(_ALMOST_A_NUMBER.fullmatch, cells)
        )
        is_short = rows <= 2 or cells[0].startswith("=")
        return (0, PLAIN) if slip and is_short and column.heading and not column.kind else (None, 0)
    if not cells and not column.heading:
        return None, 0
    if column.is_text:
        costs = 2, 0
    elif not any(values):
        # Noughts add up whoever they belong to, but few players stay clear for long.
        unused = not cells and writes_noughts and rows > 1
        costs = staying_clear + unused, 3 - unused
    elif column.is_counter:
        costs = min(rows, 3), 0
    elif rows == 1 and values == [1]:
        costs = 0, 2 * bool(column.index)
    elif (is_flag := set(values) <= {0, 1}) or _is_id(column, values):
        is_constant = (len(set(values)) == 1 and column.is_full) or is_flag
        costs = min(staying_clear + 1, 2 * PLAIN if is_constant else 2), 1
    else:
        costs = 0, PLAIN
    if column.kind:
        return costs[0] + 2, 0
    return costs if column.heading else (costs[0] + 1, min(costs[1], 2))


def _is_id(column: Column, values: Sequence[int]) -> bool:
    """Says whether numbers stay as they are, go up by ones, or are few and small like seats."""
    if len(values) + len(set(values)) <= 3 or min(values) < 0:
        return False
    steps = {later - earlier for earlier, later in pairwise(values)}
    usual, count = Counter(values).most_common(1)[0]
    if column.is_full and len(values) > 3:
        is_small = min(values) >= 1 and max(values) <= MAX_PLAYERS
        if is_small or (usual and count >= 0.7 * len(values)):
            return True
    return column.numbers[0] is not None and (steps <= {0, 1} or steps <= {0, -1})


def _mark_sums(columns: Sequence[Column]) -> None:
    """Marks the columns that add up another column's rows, or each row."""
    counted = [each for each in columns if not each.is_counter]
    totalling = [each for each in counted if any(_totals(each.top, one.top) for one in counted)]
    for column in totalling if len(totalling) > 1 else ():
        column.is_sum = True
    likely = [each for each in columns if each.as_other == PLAIN and not each.is_sum]
    sums = [sum(row) for row in zip(*(each.top for each in likely), strict=True)]
    for column in likely if len(likely) > MIN_PLAYERS and len(sums) > 1 else ():
        halves = sum(
            2 * own == whole and abs(own) > _QUEEN
            for own, whole in zip(column.top, sums, strict=True)
        )
        column.is_sum = 2 * halves > len(sums)
    for column in columns:
        if column.is_sum:
            column.as_points, column.as_other = 2, 0


def _weigh_by_neighbours(columns: Sequence[Column]) -> None:
    """Compares each column with those that look like points."""
    likely = [each for each in columns if each.as_other == PLAIN]
    if not likely:
        return
    usual = median(each.peak for each in likely)
    firsts = [each.top[0] for each in likely if each.numbers[0] is not None]
    peaks = [max(map(abs, row)) for row in zip(*(each.top for each in likely), strict=True)]
    # Final scores, unlike a deal's points, are about as high in every row.
    is_level = len(peaks) > 1 and min(peaks) >= max(26, 0.6 * max(peaks))
    for column in columns:
        if column.is_sum or column.kind or not column.heading:
            continue
        if column.is_slight and len(peaks) == 1 and sum(map(abs, firsts)) > _MOST_IN_A_DEAL:
            column.as_points, column.as_other = 2, 0
        elif column.as_other != PLAIN:
            # A score counted down stays as it is while the player stays clear.
            if firsts and 0 < 0.75 * max(firsts) <= min(median(firsts), column.top[0]):
                if _QUEEN < column.top[0] <= 1.25 * max(firsts) and not column.is_counter:
                    column.as_points, column.as_other = 0, PLAIN - 1
            elif column.as_other and likely[0].index < column.index:
                # Labels come before the players, and what stands between two is likelier a third,
                # unless the table is full without it.
                is_between = column.index < likely[-1].index and len(likely) != USUAL_PLAYERS
                column.as_other += (column.as_other == 1) + is_between
        elif (
            min(column.top) > 0
            and firsts
            and median(firsts) < -_QUEEN
            and len(likely) > MIN_PLAYERS
        ):
            column.as_points, column.as_other = 2, 1  # The players' penalties are minus.
        elif min(map(abs, column.top)) > max(10 * usual, 999):
            column.as_points, column.as_other = PLAIN, 0
        elif 0 < min(column.top) <= column.peak <= MOST_DEALS_PLAYED and (
            4 * column.peak < usual > 50 or (is_level and 2.5 * column.peak < usual)
        ):
            column.as_points, column.as_other = 2, 1 + (len(peaks) == 1)


def _totals(running: Sequence[int], points: Sequence[int]) -> bool:
    """Says whether one column keeps the running total of another. A moon may be scored in it."""
    if running == points or not (running[0] == points[0] or len(points) > 3):
        return False
    steps = [step for step in zip(running, running[1:], points[1:], strict=False) if step[2]]
    added = sum(was + by == now for was, now, by in steps)
    anew = sum(by == now != was + by for was, now, by in steps)
    return added + anew >= 0.75 * len(steps) and added > anew

"""What each column of a table holds, and how much that looks like a player's scores."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from hearts.core.laws import MAX_PLAYERS, MIN_PLAYERS
from hearts.pad.sheets.cells import Line, day_in, plain, read_count, read_number
from hearts.pad.sheets.costs import HINT, MARGIN, PLAIN
from hearts.pad.sheets.headings import heading_kind, names_a_deal
from hearts.pad.sheets.tables import Table, is_summary

# Enough rows to show what kind of thing a column holds.
_ROWS_COMPARED = 24
# Anyone may stay clear for this many deals.
_FEW_DEALS = 3
_LONGEST_SCORE = 999
_SLIP = re.compile(r"[^一-鿿]|\D\d|\d\D")
_ALMOST_A_NUMBER = re.compile(r"=.*|\W?\d*[.,]\d+|\d{9,}")


@dataclass
class Column:
    index: int
    heading: str
    cells: list[str]
    """One for each row that holds scores."""
    is_numeric: bool = False
    look: float = 0
    """The cost of leaving it out or, if below nought, of taking it for scores."""

    @property
    def kind(self) -> str | None:
        return heading_kind(self.heading)

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @cached_property
    def numbers(self) -> list[int]:
        return [number for number in map(read_number, self.filled) if number is not None]

    @cached_property
    def peak(self) -> int:
        return max(map(abs, self.numbers), default=0)

    @property
    def is_full(self) -> bool:
        """A row of totals with no label may leave a gap."""
        return len(self.filled) >= max(1, 0.75 * (len(self.cells) - 1))

    @property
    def is_text(self) -> bool:
        return 2 * len(self.numbers) < len(self.filled)

    @cached_property
    def is_dates(self) -> bool:
        first = self.filled[:_ROWS_COMPARED]
        return 2 * sum(map(bool, map(day_in, first))) > len(first)

    @cached_property
    def is_counter(self) -> bool:
        return self.is_full and _is_counter(self.cells[: 10 * _ROWS_COMPARED])

    @cached_property
    def is_steady(self) -> bool:
        """It could be a flag, each deal's sum, or an id that now and then takes one fixed step."""
        numbers = self.numbers
        if set(numbers) <= {0, 1}:
            return self.is_full or len(set(numbers)) < 2
        usual, count = Counter(numbers).most_common(1)[0]
        comes_back = [number for number, _ in groupby(numbers)].count(usual) > 1
        if usual and comes_back and count > max(_FEW_DEALS, 0.6 * len(numbers)):
            return True
        moves = [later - earlier for earlier, later in pairwise(numbers) if later != earlier]
        is_id = len(numbers) > max(1, 2 * len(moves)) and len(set(moves)) <= 1
        return is_id and self.is_full and (numbers[0] > 0 or moves[:1] == [1])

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


def find_columns(table: Table, known: Mapping[str, bool], sizes: Collection[int]) -> list[Column]:
    """Returns the columns that hold anything, with their looks.

    `known` says of some headings whether they were players in the file's other tables, and `sizes`
    are the usual numbers of players.
    """
    lines = _scored_lines(table)
    columns = [
        Column(n, table.header.cell(n), [line.cell(n) for line in lines])
        for n in sorted(table.used_columns)
    ]
    for column in columns:
        column.is_numeric = _is_numeric(column)
    numeric = [each for each in columns if each.is_numeric]
    # Beside lively scores, a column that stays as it is looks less like a player with every row.
    lively = sum(not (each.is_steady or each.is_counter) for each in numeric)
    wear = 6 / min(lively + 1, MAX_PLAYERS) if lively >= MIN_PLAYERS else 0
    for column in numeric:
        column.look = _look(column, wear)
    totalling = [each for each in numeric if any(_totals(each, other) for other in numeric)]
    for column in totalling if len(totalling) > 1 else ():
        column.look = -HINT
    if len(lines) < 2 * _FEW_DEALS or not wear:
        _favour_the_clear(numeric, table, sizes)
    for column in numeric:
        if (is_player := known.get(plain(column.heading))) is not None:
            column.look = PLAIN if is_player else -PLAIN
    return columns


def flags_among(tables: Sequence[Table]) -> list[str]:
    """Returns the headings that stay at 0 or 1 for longer than one short table could show."""
    held = defaultdict[str, list[int]](list)
    for table in tables if len(tables) > 1 else ():
        for line in table.lines[:_ROWS_COMPARED]:
            for n in line.numeric:
                held[table.header.cell(n)].append(read_number(line.cells[n]) or 0)
    if sum(len(set(numbers)) > 2 for numbers in held.values()) < MIN_PLAYERS:
        return []
    long = (heading for heading, numbers in held.items() if len(numbers) >= 4 * _FEW_DEALS)
    return [plain(heading) for heading in long if heading and set(held[heading]) <= {0, 1}]


def cost_as_finals(players: Sequence[Column]) -> float:
    """Few end every game with next to nothing, least of all at a small table. Minutes do."""
    top = max((each.peak for each in players), default=0)
    rarity = 10 - min(max(len(players), 4), MAX_PLAYERS)
    slight = (each for each in players if 8 * each.peak < top)
    return sum((9 if each.peak == 1 else rarity) * len(each.numbers) ** 1.4 for each in slight)


def runs_of(cells: Sequence[str]) -> list[str]:
    """Returns the values in order, once for each run of rows. An empty cell goes on with a run."""
    return [value for value, _ in groupby(filter(None, cells))]


def _scored_lines(table: Table) -> list[Line]:
    lines = [line for line in table.lines if line.numeric]
    lines = [line for line in lines if not is_summary(line)] or lines
    # Rows that were numbered but never played say nothing of the players.
    top = lines[:_ROWS_COMPARED]
    counters = {n for n in range(table.width) if _is_counter([line.cell(n) for line in top])}
    lines = [line for line in lines if line.numeric - counters] or lines
    if len(lines) > 2 and counters and not any(map(lines[-1].cell, counters)):
        del lines[-1]  # Nor do the totals, nor the noughts from which running totals start.
    if len(lines) > 1 and set(map(read_number, filter(None, lines[0].cells))) == {0}:
        del lines[0]
    return lines


def _is_numeric(column: Column) -> bool:
    cells, rows = column.filled, len(column.cells)
    if column.numbers or not cells:
        return bool(cells or column.heading)
    # In a short table, a slip of the pen may be all that a player's column holds.
    is_slip = rows == 1 and _SLIP.fullmatch(cells[0]) and not names_a_deal(cells[0])
    is_near = (rows <= 2 or cells[0][0] == "=") and all(map(_ALMOST_A_NUMBER.fullmatch, cells))
    return bool((is_slip or is_near) and column.heading and not column.kind)


def _look(column: Column, wear: float) -> float:
    numbers = column.numbers or [0] * len(column.cells)
    if column.is_text:
        return -HINT if column.numbers else PLAIN
    if column.is_counter:
        look: float = 1 - 2 * (len(numbers) - (0 in numbers))
    elif min(map(abs, numbers), default=0) > _LONGEST_SCORE:
        look = -PLAIN
    elif numbers in ([1], [1, 1]):
        look = MARGIN * bool(column.index)  # Ids come first.
    elif column.is_steady:
        stays = sum(now in (0, was) for was, now in pairwise([0, *numbers]))
        look = 1 + (0 in numbers and column.peak > 0) - wear * max(stays - _FEW_DEALS, 0)
    elif column.is_full:
        # Minutes and sums, unlike a deal's points, are never nought.
        look = PLAIN - (len(numbers) > _FEW_DEALS and 0 not in numbers)
    else:
        look = PLAIN + HINT  # Nor do they have gaps.
    if column.kind or not column.heading:
        look = 1 if look > HINT and not column.kind else min(look, 0) - HINT
    return max(look, -2 * PLAIN)


def _is_counter(cells: Sequence[str]) -> bool:
    """Says whether labels count 1, 2, 3, perhaps starting again, or newest first."""
    counts = [count for cell in cells if (count := read_count(cell)) is not None]
    if len(counts) < 2 or min(counts) < 0 or set(counts) == {0, 1}:
        return False
    first = min(counts)
    forms = Counter(re.sub(r"\d+(st|nd|rd|th)?", "", cell) for cell in cells if cell)
    is_alike = 2 * min(max(forms.values()), len(counts)) > forms.total()
    is_dense = len(set(counts)) >= 0.8 * (max(counts) - first + 1) and (
        first <= 1 or len(counts) > 2
    )
    for order in (counts, counts[::-1]) if is_alike and is_dense else ():
        onward = sum(later == earlier + 1 for earlier, later in pairwise(order))
        anew = sum(first == later < earlier for earlier, later in pairwise(order))
        again = sum(first == later == earlier for earlier, later in pairwise(order))
        explained = onward + (anew + again * (onward > 2 * again)) * (first <= 1)
        if 2 * onward >= len(order) - 1 and explained >= 0.8 * (len(order) - 1):
            return True
    return False


def _totals(column: Column, other: Column) -> bool:
    """Says whether one column keeps the running total of another. A moon may be scored in it."""
    running, points = (
        [read_number(cell) or 0 for cell in each.cells[:_ROWS_COMPARED]] for each in (column, other)
    )
    if running == points or column.is_counter or other.is_counter:
        return False
    steps = [step for step in zip(running, running[1:], points[1:], strict=False) if step[2]]
    added = sum(was + by == now for was, now, by in steps)
    anew = sum(by == now != was + by for was, now, by in steps)
    is_shown = running[0] == points[0] or len(points) > _FEW_DEALS
    return is_shown and added + anew >= 0.75 * len(steps) and added > anew


def _favour_the_clear(columns: Sequence[Column], table: Table, sizes: Collection[int]) -> None:
    """No sum tells a flag from a player who has stayed clear so far, but its place may."""
    likely = [each for each in columns if each.look > (0 if each.peak else -HINT)]
    places = [each.index for each in likely]
    if not 0 < len(places) <= MAX_PLAYERS or places[-1] - places[0] >= len(places):
        return
    lines = [line for line in table.lines if line.numeric.intersection(places)]
    noughts = {
        line.cell(n) == "" for line in lines for n in places if not read_number(line.cell(n))
    }
    clear = [each for each in likely if len(set(each.numbers)) <= 1 and each.look <= 1]
    has_company = len(clear) > 1 and all(each in likely for each in columns[1:])
    for column in clear:
        signs = (len(places) in sizes) + (places[0] < column.index < places[-1]) + has_company
        # A sheet that writes its noughts in two ways has two kinds of column.
        column.look += HINT * (signs > (len(noughts) > 1))

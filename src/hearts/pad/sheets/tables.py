"""A worksheet cut into tables, each of which is a row of headings and the rows below it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, islice

from hearts.core.laws import MAX_PLAYERS, MIN_PLAYERS
from hearts.pad.sheets.cells import Line, read_number, refusal
from hearts.pad.sheets.headings import heading_kind
from hearts.pad.sheets.stamp import NO_GAME, Stamp, read_stamp

# How far below a row of headings its first numbers are looked for.
_LOOK_AHEAD = 8


@dataclass(slots=True)
class Table:
    header: Line
    lines: list[Line] = field(default_factory=list)
    titles: dict[int, str] = field(default_factory=dict)
    """Blocks under the same headings are one table. This has each one's row and title."""
    stamp: Stamp | None = None
    worksheet: str = ""

    @property
    def width(self) -> int:
        return max(len(line.cells) for line in (self.header, *self.lines))

    @property
    def used_columns(self) -> set[int]:
        lines = self.header, *self.lines
        return {n for n in range(self.width) if any(line.cell(n) for line in lines)}


def find_tables(lines: Sequence[Line], fewest: int, worksheet: str) -> list[Table]:
    """A table has at least `fewest` columns of scores, unless its names run down the side."""
    tables = []
    for stamp, section in _sections(lines):
        header = section[0]
        edges = heading_kind(header.cell(0)), heading_kind([*filter(None, header.cells)][-1])
        if stamp and edges == ("deal", "remark"):
            # An export's headings are known, so a player may be called anything, even Total.
            found = [Table(header, section[1:])]
        else:
            found = [part for each in _stacked(section, fewest) for part in _abreast(each, fewest)]
        tables += [replace(each, stamp=stamp, worksheet=worksheet) for each in found]
    return tables


def is_summary(line: Line) -> bool:
    """Says whether a row is labelled as totals, ranks or the like."""
    kinds = [heading_kind(cell) for cell in line.cells if cell]
    return kinds[:1] == ["summary"] or "total" in kinds


def _sections(lines: Sequence[Line]) -> Iterator[tuple[Stamp | None, list[Line]]]:
    """Yields the rows below each stamp. What stands above the first, in an export, is its title."""
    sections: list[tuple[Stamp | None, list[Line]]] = [(None, [])]
    below = sections[0][1]
    for line in lines:
        if line.cell(0) == NO_GAME:
            below = []
        elif stamp := read_stamp(line):
            sections.append((stamp, below := []))
        else:
            below.append(line)
    if len(sections) > 1 and all(len(line.numeric) < 2 for line in sections[0][1]):
        del sections[0]
    return (section for section in sections if section[1])


def _stacked(lines: Sequence[Line], fewest: int) -> list[Table]:
    """Returns the tables that stand one below another."""
    tables: list[Table] = []
    loose: list[Line] = []  # Rows of text: the next table's title, or else this one's notes.
    header: tuple[Line, int] | None = None  # Headings that have no row yet, and how well they fit.
    for index, line in enumerate(lines):
        if tables and not loose and len(line.numeric) == len(line.cells):
            tables[-1].lines.append(line)  # Most rows are only numbers.
            continue
        ahead = lines[index + 1 : index + 1 + _LOOK_AHEAD]
        below = (each for each in ahead if each.numeric and not is_summary(each))
        above = header[0] if header else tables[-1].header if tables else None
        apart = not tables or bool(loose) or line.number > lines[index - 1].number + 1
        is_first_row = header is not None and header[1] >= len(line.numeric)
        fit = _fit_as_header(line, below, above, fewest, apart=apart, is_first_row=is_first_row)
        if fit is not None and (fit or not tables) and (header is None or fit >= header[1]):
            header = line, fit
        elif line.numeric and (header or tables):
            if header:
                _open_table(tables, header[0], loose)
            tables[-1].lines += [*loose, line]
            header, loose = None, []
            continue
        elif len(line.numeric) >= MIN_PLAYERS and header is None:
            names = (each for each in lines if not each.numeric)
            if later := next((each for each in names if each.number > line.number), None):
                raise refusal("numbers-above-names", row=line.number, names=later.number)
            raise refusal("no-names")
        loose.append(line)
    if header and not tables:
        _open_table(tables, header[0], loose)
    if tables:
        tables[-1].lines += loose
    return tables


def _fit_as_header(
    line: Line,
    below: Iterator[Line],
    above: Line | None,
    fewest: int,
    *,
    apart: bool,
    is_first_row: bool,
) -> int | None:
    """Returns how many columns of numbers a row would head, or None if it is no row of headings.

    `above` are the last headings. `apart` says that a gap or a title comes before the row, and
    `is_first_row` that it could be the first under headings as wide as it is.
    """
    numbers = line.numeric
    words = {n: cell for n, cell in enumerate(line.cells) if cell and n not in numbers}
    distinct = set(words.values())
    repeats = bool(words) and above is not None and distinct.issubset(above.cells)
    counts = sorted(read_number(line.cells[n]) or 0 for n in numbers)
    # Deals along the top: Name, 1, 2, 3.
    across = bool(counts) and counts == list(range(1, len(counts) + 1))
    is_expected = above is None or repeats
    if above and apart and len(counts) > 1 and not is_first_row:
        # After a gap, such a row could as well be game 1, deal 2, Ann, 3.
        is_expected |= len(counts) > 3 or bool(above.numeric) or all(map(heading_kind, distinct))
    across &= is_expected
    # One word over and over, such as "points", is a second row of headings.
    if not across and len(distinct) < MIN_PLAYERS and 2 * len(distinct) <= max(len(words), 2):
        return None
    rows = list(islice(below, 3))
    scored = set().union(*(row.numeric for row in rows))
    headed = len(scored.intersection(words))
    named = any(row.cell(n) and n not in row.numeric for row in rows[:1] for n in {0, *words})
    if across and (named or (heading_kind(line.cell(0)) == "deal" and len(counts) >= fewest)):
        return headed + len(numbers)
    if numbers:
        return headed if headed > len(numbers) and len(words) >= fewest else None
    if headed >= fewest or (apart and (named or len(words) >= fewest)) or (repeats and rows):
        return headed
    return None


def _open_table(tables: list[Table], header: Line, loose: list[Line]) -> None:
    """Takes the title and the headings out of `loose`, which keeps the rows below them."""
    place = loose.index(header)
    title = " ".join(cell for line in (*loose[:place], header) for cell in line.cells if cell)
    del loose[: place + 1]
    if not tables or tables[-1].header.cells != header.cells:
        tables.append(Table(header))
    tables[-1].titles[header.number] = title


def _abreast(table: Table, fewest: int) -> list[Table]:
    """Returns the tables that stand side by side, with an empty column between them."""
    header, width, used = table.header, table.width, table.used_columns
    spans = [list(span) for is_used, span in groupby(range(width), used.__contains__) if is_used]
    names = [[header.cell(n) for n in span if header.cell(n)] for span in spans]
    every = [name for each in names for name in each]
    is_several = len(every) > MAX_PLAYERS or len(set(every)) < len(every)
    if sum(len(each) >= fewest for each in names) < 2 or not is_several:
        return [_aligned(table)]

    def part(line: Line, span: list[int]) -> Line:
        return Line(line.number, ("",) * span[0] + line.cells[span[0] : span[-1] + 1])

    parts = ([part(line, span) for line in (header, *table.lines)] for span in spans)
    return [
        replace(table, header=top, lines=[line for line in lines if any(line.cells)])
        for top, *lines in parts
    ]


def _aligned(table: Table) -> Table:
    """People often leave out the empty cell above the deals' labels, so the names sit too early."""
    header = table.header
    past = max(n for n, cell in enumerate(header.cells) if cell) + 1
    beyond = (line for line in table.lines if line.cell(past) and not is_summary(line))
    if not header.cell(0) or heading_kind(header.cell(0)):
        return table
    if all(read_number(line.cell(past)) is None for line in beyond):
        return table
    rows = [line for line in table.lines if len(line.numeric) > 1 and not is_summary(line)]
    labels = [read_number(line.cell(0)) for line in rows if line.cell(0)]
    counted = labels and all(label in (n, 1) for n, label in enumerate(labels[:3], 1))
    worded = len(labels) == len(rows) and set(labels) == {None}
    if worded or (counted and len(set(labels[:2])) == len(labels[:2])):
        return replace(table, header=Line(header.number, ("", *header.cells)))
    return table

"""A table's scores in the order of play, one row a deal, whichever way the table had them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from itertools import pairwise

from hearts.core.errors import InputError, shown
from hearts.locales import Message
from hearts.pad.scores import Flag
from hearts.pad.sheets.cells import Line, day_in, read_count, read_number, refusal, unguarded
from hearts.pad.sheets.headings import heading_kind, names_a_game
from hearts.pad.sheets.roles import Role, Roles
from hearts.pad.sheets.tables import Table


class Break(IntEnum):
    """What the sheet shows, above a row, of a new game."""

    NONE = 0
    GAP = 1
    """An empty row, totals or a new date: a new game if the last one is over."""
    RENUMBERED = 2
    HEADED = 3


@dataclass(slots=True)
class Figures:
    """A row's numbers as written, one for each player or side. None is an empty cell."""

    row: int
    names: tuple[str, ...]
    numbers: tuple[int | None, ...]
    is_numbered: bool = False
    is_totals: bool = False
    """It is labelled so."""
    may_be_totals: bool = False
    """It has no label, and is the last before a break."""
    after: Break = Break.NONE
    day: str = ""

    def only(self, seats: Sequence[int]) -> "Figures":
        names = tuple(self.names[n] for n in seats)
        return replace(self, names=names, numbers=tuple(self.numbers[n] for n in seats))


@dataclass(slots=True)
class Layout:
    table: Table
    roles: Roles
    turns: int | None = None
    """A column that counts a few deals at a time: the dealer's seat, or else short games."""
    rows: list[Figures] = field(default_factory=list)
    places: dict[str, Message] = field(default_factory=dict)
    """Where each name stands."""
    flags: list[Flag] = field(default_factory=list)
    fault: InputError | None = None
    """Why it cannot be read, should it prove to be the layout that was meant."""
    missing: Message | None = None
    """Says that a player has no row for some deal of their game."""

    def columns(self, *roles: Role) -> list[int]:
        return [column for column, role in self.roles.items() if role in roles]

    def number_at(self, line: Line, column: int) -> int | None:
        cell = line.cell(column)
        number = read_number(cell)
        if cell and number is None and not self.fault:
            reason = "formula" if cell.startswith("=") else "not-a-number"
            self.fault = refusal(reason, place=line.place(column), value=shown(cell))
        return number

    def name_at(self, line: Line, column: int) -> str:
        name = unguarded(line.cell(column))
        if name not in self.places:
            self.places[name] = line.place(column)
        return name

    def skip(self, line: Line) -> None:
        text = shown(" ".join(filter(None, line.cells)))
        said = Message("sheet.skipped-row", row=line.number, value=text)
        self.flags.append(Flag("skipped-row", said))


@dataclass(slots=True)
class Labels:
    """What a row's labels, and the rows of text above it, say of its place."""

    line: Line
    block: int
    game: tuple[str, ...]
    deal: tuple[int | None, ...]
    day: str
    apart: bool


def labelled(layout: Layout) -> Iterator[Labels]:
    table = layout.table
    games, deals, dates = (layout.columns(role) for role in ("game", "deal", "date"))
    steps = [b.number - a.number for a, b in pairwise(table.lines)]
    spacing = Counter(steps).most_common(1)[0][0] if steps else 1
    titles = sorted(table.titles.items(), reverse=True)
    block, game, day, last = 0, [""] * len(games), day_in(table.worksheet), table.header.number
    for line in table.lines:
        while titles and titles[-1][0] < line.number:
            block, day = block + 1, day_in(titles.pop()[1]) or day
        text = [cell for cell in line.cells if cell]
        if len(text) <= 2 and all(read_number(cell) is None for cell in text):
            block += names_a_game(" ".join(text)) and heading_kind(text[0]) != "total"
            day = day_in(" ".join(text)) or day
        game = [line.cell(column) or was for column, was in zip(games, game, strict=True)]
        day = next(filter(None, (day_in(line.cell(column)) for column in dates)), day)
        deal = tuple(read_count(line.cell(column)) for column in deals)
        comes_round = layout.turns is not None and read_count(line.cell(layout.turns)) in (0, 1)
        apart = comes_round or line.number - last > spacing
        yield Labels(line, block, tuple(game), deal, day, apart)
        last = line.number

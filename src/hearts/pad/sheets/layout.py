"""A sheet's names, deals and totals, picked out from among its titles, labels and notes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from hearts.core import checks
from hearts.core.errors import InputError, shown
from hearts.core.laws import MAX_DEALS, MAX_PLAYERS
from hearts.locales import Message
from hearts.pad.scores import Flag
from hearts.pad.sheets.cells import Line, plain, read_number, refusal, unguarded
from hearts.pad.sheets.columns import Columns
from hearts.pad.sheets.headings import heading_kind
from hearts.pad.sheets.seating import Seating

_SHORTEST_FOOTNOTE = 6


@dataclass(frozen=True, slots=True)
class Figures:
    """A row's numbers as written, one for each player or side. None is an empty cell."""

    row: int
    label: str
    numbers: tuple[int | None, ...]

    @property
    def is_numbered(self) -> bool:
        return _is_numbered(self.label)

    def signed(self, sign: int) -> tuple[int, ...]:
        return tuple(sign * (number or 0) for number in self.numbers)


@dataclass(slots=True)
class Layout:
    names: tuple[str, ...]
    """One for each seat, even where the columns are sides."""
    deals: list[Figures] = field(default_factory=list)
    totals: list[tuple[int, Figures]] = field(default_factory=list)
    """Each row headed as totals, with the number of deals above it."""
    flags: list[Flag] = field(default_factory=list)

    @property
    def has_minus(self) -> bool:
        return any((number or 0) < 0 for figures in self.deals for number in figures.numbers)

    @property
    def only_last_is_unnumbered(self) -> bool:
        return self.may_end_in_totals and _is_numbered(self.deals[-2].label)

    @property
    def may_end_in_totals(self) -> bool:
        """Is the last row neither labelled as a deal nor followed by totals?"""
        if len(self.deals) < 2 or any(above == len(self.deals) for above, _ in self.totals):
            return False
        return not _is_numbered(self.deals[-1].label)


def lay_out(header: Line, body: Sequence[Line], columns: Columns, seating: Seating) -> Layout:
    seats = columns.players
    if not seating.fits(len(seats)):
        names = [shown(header.cell(column)) for column in seats[: MAX_PLAYERS + 2]]
        reason = "side-count" if seating.teams else "player-count"
        raise refusal(reason, row=header.number, count=len(seats), names=names)
    seated = enumerate(seating.names([unguarded(header.cell(column)) for column in seats]))
    players = tuple(_name(name, header, seats[seat % len(seats)]) for seat, name in seated)
    layout = Layout(players, flags=list(columns.flags))
    skipped: list[tuple[Line, bool]] = []
    for line in body:
        # Where only the totals have a label, it pushes their numbers one column along.
        push = int(heading_kind(line.cell(seats[0])) in ("total", "summary"))
        labels = [cell for cell in line.cells[: seats[0] + push] if cell]
        label = " ".join(labels)
        cells = [line.cell(column + push) for column in seats]
        numbers = tuple(map(read_number, cells))
        kinds = {heading_kind(cell) for cell in labels} - {None}
        if not label:
            kinds = {heading_kind(cell) for cell in line.cells[seats[-1] + 1 :]} & {"total"}
        if "total" in kinds:
            _add_totals(layout, line, cells, numbers)
        elif "summary" in kinds or (not any(cells) and not _is_numbered(label)):
            continue
        elif cells == [header.cell(column) for column in seats] and not _is_numbered(label):
            skipped.append((line, False))
        elif all(number is None for number in numbers) and not (any(cells) and _is_deal(label)):
            skipped.append((line, any(cells) and not kinds and not _is_footnote(cells)))
        elif label and _follows_totals(layout) and not _is_numbered(label):
            skipped.append((line, True))
        else:
            _check_numbers(line, seats, numbers)
            for earlier, _ in skipped:
                if layout.deals and all(earlier.cell(n) == header.cell(n) for n in seats):
                    raise refusal("second-game", row=earlier.number)
                layout.flags.append(_skipped(earlier))
            skipped.clear()
            layout.deals.append(Figures(line.number, label, numbers))
    layout.flags += [_skipped(line) for line, suspect in skipped if suspect]
    if len(layout.deals) > MAX_DEALS + 2:  # a row of noughts and one of totals may be among them
        raise refusal("too-many-deals", most=MAX_DEALS)
    _put_oldest_first(layout)
    _flag_second_game(layout)
    return layout


def _name(text: str, header: Line, column: int) -> str:
    try:
        return checks.player_name(re.sub(r"[\r\n\t]+", " ", text))
    except InputError as error:
        message = Message("sheet.in-cell", place=header.place(column), cause=error.message)
        raise InputError(error.reason, message) from None


def _add_totals(
    layout: Layout, line: Line, cells: Sequence[str], numbers: tuple[int | None, ...]
) -> None:
    written = [cell for cell in cells if cell]
    if all(cell.startswith("=") and read_number(cell) is None for cell in written):
        return  # left blank, or formulas that were never calculated
    if any(cell and number is None for cell, number in zip(cells, numbers, strict=True)):
        layout.flags.append(_skipped(line))
    else:
        layout.totals.append((len(layout.deals), Figures(line.number, "", numbers)))


def _check_numbers(line: Line, seats: Sequence[int], numbers: Sequence[int | None]) -> None:
    for column, number in zip(seats, numbers, strict=True):
        if number is None and (cell := line.cell(column)):
            reason = "formula" if cell.startswith("=") else "not-a-number"
            raise refusal(reason, place=line.place(column), value=shown(cell))


def _follows_totals(layout: Layout) -> bool:
    numbered = bool(layout.deals) and _is_numbered(layout.deals[-1].label)
    return numbered and any(above == len(layout.deals) for above, _ in layout.totals)


def _is_numbered(label: str) -> bool:
    return any(character.isnumeric() for character in label)


def _is_deal(label: str) -> bool:
    return _is_numbered(label) and len(label) <= 10


def _is_footnote(cells: Sequence[str]) -> bool:
    """A sentence under the table, which a mistyped deal would not look like."""
    return len(cells[0]) >= _SHORTEST_FOOTNOTE and not any(cells[1:]) and cells[0][0] not in "-=▲"


def _skipped(line: Line) -> Flag:
    text = shown(" ".join(filter(None, line.cells)))
    return Flag("skipped-row", Message("sheet.skipped-row", row=line.number, value=text))


def _flag_second_game(layout: Layout) -> None:
    """It is no refusal, since some people number the deals of each round of passing anew."""
    counts = [re.findall(r"\d{1,8}", plain(figures.label))[-1:] for figures in layout.deals]
    if counts[:2] == [["1"], ["2"]] and ["1"] in counts[2:]:
        row = layout.deals[counts.index(["1"], 2)].row
        layout.flags.append(Flag("second-game", Message("sheet.numbered-again", row=row)))


def _put_oldest_first(layout: Layout) -> None:
    labels = [read_number(figures.label) for figures in layout.deals]
    if len(labels) > 1 and labels == list(range(len(labels), 0, -1)):
        layout.deals.reverse()
    if layout.deals and len(layout.totals) == 1 and layout.totals[0][0] == 0:
        layout.totals = [(len(layout.deals), layout.totals[0][1])]

"""A table's scores in the order of play, one row a deal, whichever way the table had them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from itertools import pairwise

from hearts.core.errors import InputError, shown
from hearts.locales import Message
from hearts.pad.scores import Flag
from hearts.pad.sheets.cells import (
    Line,
    day_in,
    plain,
    read_count,
    read_number,
    refusal,
    unguarded,
)
from hearts.pad.sheets.headings import heading_kind, names_a_game
from hearts.pad.sheets.roles import Role, Roles
from hearts.pad.sheets.seating import Seating
from hearts.pad.sheets.tables import Table

_SHORTEST_FOOTNOTE = 6
# Where an empty cell is 0, it takes this many of them to show that a player was away.
_DEALS_TO_BE_MISSED = 4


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

    def signed(self, sign: int) -> tuple[int, ...]:
        return tuple(sign * (number or 0) for number in self.numbers)

    def only(self, seats: Sequence[int]) -> "Figures":
        names, numbers = (tuple(each[n] for n in seats) for each in (self.names, self.numbers))
        return replace(self, names=names, numbers=numbers)  # type: ignore[arg-type]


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
class _Labels:
    """What a row's labels, and the rows of text above it, say of its place."""

    line: Line
    block: int
    game: tuple[str, ...]
    deal: tuple[int | None, ...]
    day: str
    apart: bool


def lay_out(table: Table, roles: Roles, seating: Seating, turns: int | None = None) -> Layout:
    layout = Layout(table, roles, turns)
    by_name = len(layout.columns("name")) == 1
    runs = _gathered(layout) if by_name else _row_by_row(layout)
    cells = (number for run in runs for figures in run for number in figures.numbers)
    writes_noughts = 0 in cells or (sum(map(len, runs)) > 5 and all(map(_is_full, runs)))
    for run in runs:
        if len(runs) > 1 and not by_name:
            run = _without_the_absent(run, seating, writes_noughts)
        deals = [figures for figures in run if not figures.is_totals]
        run[-1].may_be_totals = len(deals) > 1 and not (run[-1].is_totals or run[-1].is_numbered)
        layout.rows += run
    return layout


def _labelled(layout: Layout) -> Iterator[_Labels]:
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
        yield _Labels(line, block, tuple(game), deal, day, apart)
        last = line.number


def _row_by_row(layout: Layout) -> list[list[Figures]]:
    """Reads a table with a row for each deal. Returns its runs of rows, with a break between."""
    header, seats = layout.table.header, layout.columns("player", "points")
    named, counters = layout.columns("name"), layout.columns("deal")
    before = [n for n in range(seats[0]) if layout.roles.get(n) not in ("name", "date")]
    names = tuple(layout.name_at(header, column) for column in seats)
    rows: list[tuple[Figures, _Labels]] = []
    skipped: list[tuple[Line, bool]] = []
    for labels in _labelled(layout):
        line = labels.line
        # Where only the totals have a label, it pushes their numbers one column along.
        push = int(heading_kind(line.cell(seats[0])) in ("total", "summary"))
        cells = [line.cell(column + push) for column in seats]
        numbers = tuple(map(read_number, cells))
        label = " ".join(filter(None, map(line.cell, counters or before)))
        numbered = any(character.isnumeric() for character in label) and not heading_kind(label)
        first = heading_kind(next(filter(None, line.cells)))
        others = (cell for n, cell in enumerate(line.cells) if n not in seats and n not in named)
        kinds = {first, heading_kind(label)} | ({*map(heading_kind, others)} & {"total"})
        if named:
            names = tuple(layout.name_at(line, column) for column in named)
        figures = Figures(line.number, names, numbers, numbered, day=labels.day)
        if "total" in kinds and not (numbered and (counters or first != "total")):
            if any(numbers) and numbers.count(None) == cells.count(""):
                figures.is_totals = True
                rows.append((figures, labels))
            elif not all(cell.startswith("=") for cell in cells if cell):
                layout.skip(line)  # Formulas that were never calculated are no loss.
        elif ("summary" in kinds and not numbered) or not (any(cells) or numbered):
            continue
        elif numbers.count(None) == len(seats) and not (any(cells) and numbered and counters):
            title = " ".join(filter(None, line.cells))
            if not (names_a_game(title) or day_in(title)) or (numbered and counters):
                is_note = cells == list(names) or any(kinds) or _is_footnote(cells)
                skipped.append((line, any(cells) and not is_note))
        elif label and not numbered and _follows_totals(rows, labels):
            skipped.append((line, True))
        else:
            for earlier, _ in skipped:
                if _is_among(earlier, rows, labels):
                    layout.skip(earlier)
            skipped.clear()
            figures.numbers = tuple(layout.number_at(line, column) for column in seats)
            _check_named(layout, figures, line, named or seats)
            rows.append((figures, labels))
    for line, is_suspect in skipped:
        if is_suspect:
            layout.skip(line)
    return _in_runs(rows)


def _is_among(line: Line, rows: Sequence[tuple[Figures, _Labels]], following: _Labels) -> bool:
    """Says whether a skipped row stands in a game, and is not one left over after the last."""
    last = rows[-1][1] if rows else following
    same = (last.block, last.game) == (following.block, following.game)
    return same and not (rows and 1 in following.deal and line.number < following.line.number)


def _check_named(layout: Layout, figures: Figures, line: Line, columns: Sequence[int]) -> None:
    for name, number, column in zip(figures.names, figures.numbers, columns, strict=True):
        if not name and number is not None and not layout.fault:
            layout.fault = refusal("no-name", place=line.place(column))


def _follows_totals(rows: Sequence[tuple[Figures, _Labels]], labels: _Labels) -> bool:
    if len(rows) < 2 or rows[-1][1].block != labels.block:
        return False
    return rows[-1][0].is_totals and rows[-2][0].is_numbered


def _is_footnote(cells: Sequence[str]) -> bool:
    """A sentence under the table, which a mistyped deal would not look like."""
    return len(cells[0]) >= _SHORTEST_FOOTNOTE and not any(cells[1:]) and cells[0][0] not in "-=▲"


def _in_runs(rows: Sequence[tuple[Figures, _Labels]]) -> list[list[Figures]]:
    counts = [labels.deal[0] for _, labels in rows if labels.deal and labels.deal[0] is not None]
    newest_first = 2 * sum(a == b + 1 for a, b in pairwise(counts)) > max(len(counts) - 1, 0)
    if newest_first := newest_first and 1 in counts:
        deals = reversed([row for row in rows if not row[0].is_totals])
        # With several games, totals could belong to the deals above them or below.
        totals = [row for row in rows if row[0].is_totals] * (counts.count(1) == 1)
        rows = [*deals, *totals[:1]]
    runs: list[list[Figures]] = []
    last: _Labels | None = None
    above: list[Figures] = []  # Totals that stand above their deals.
    for figures, labels in rows:
        if figures.is_totals:
            is_below = last and (newest_first or labels.block == last.block)
            (runs[-1] if is_below else above).append(figures)
            continue
        figures.after = _break_between(last, labels) if last else Break.HEADED
        if runs and runs[-1][-1].is_totals:
            figures.after = max(figures.after, Break.GAP)
        if figures.after or figures.names != runs[-1][0].names:
            runs.append([])
        runs[-1].append(figures)
        if figures.is_numbered or not last or figures.after:
            last = labels
        else:
            last = replace(labels, deal=last.deal)
    if len(above) == 1 and runs and not any(run[0].after > Break.GAP for run in runs[1:]):
        runs[-1] += above * (not runs[-1][-1].is_totals)
    return runs


def _break_between(last: _Labels, this: _Labels) -> Break:
    pairs = [(a, b) for a, b in zip(last.deal, this.deal, strict=True) if None not in (a, b)]
    anew = [b <= min(a, 1) for a, b in pairs if a is not None and b is not None]
    if this.game != last.game:
        # Words that change, such as a place, may mean anything.
        changed = "".join(b for a, b in zip(last.game, this.game, strict=True) if a != b)
        return Break.HEADED if any(anew) or re.search(r"\d|^.$", changed) else Break.GAP
    if this.block != last.block and (any(anew) or not anew):
        return Break.HEADED
    if anew and all(anew):
        return Break.HEADED if this.day != last.day or this.apart else Break.RENUMBERED
    is_gap = any(anew) or this.day != last.day or this.block != last.block
    return Break.GAP if is_gap or (this.apart and not anew) else Break.NONE


def _is_full(run: Sequence[Figures]) -> bool:
    """Says whether each player's cells are all filled, or all empty."""
    empty = ([number is None for number in each.numbers] for each in run if not each.is_totals)
    return len(set(map(tuple, empty))) == 1


def _without_the_absent(
    run: list[Figures], seating: Seating, writes_noughts: bool
) -> list[Figures]:
    """A club's sheet has a column for every member, empty for the games that they missed."""
    seats = range(len(run[0].names))
    deals = [figures for figures in run if not figures.is_totals]
    present = [n for n in seats if any(figures.numbers[n] is not None for figures in deals)]
    is_plain = (writes_noughts and _is_full(run)) or len(deals) >= _DEALS_TO_BE_MISSED
    is_plain |= not (seating.fits(len(seats)) and all(run[0].names))
    if len(present) < len(seats) and is_plain and seating.fits(len(present)):
        return [figures.only(present) for figures in run]
    return run


@dataclass(slots=True)
class _Game:
    """The cells of one game, gathered from rows that each belong to one player."""

    first: _Labels
    deals: dict[object, dict[str, int | None]] = field(default_factory=dict)
    rows: dict[object, int] = field(default_factory=dict)
    turns: Counter[str] = field(default_factory=Counter)
    """How many rows each player has had."""


def _gathered(layout: Layout) -> list[list[Figures]]:
    """Reads a table with a row for each player, or for each player and deal."""
    header, (name,) = layout.table.header, layout.columns("name")
    points, keys = layout.columns("points"), layout.columns("deal")
    counts = [read_count(header.cell(column)) for column in points]
    if None not in counts:
        points.sort(key=lambda column: read_count(header.cell(column)) or 0)
    rows = [each for each in _labelled(layout) if _is_a_players_row(layout, each.line, points)]
    people = [plain(each.line.cell(name)) for each in rows]
    by_player = 2 * sum(a == b for a, b in pairwise(people)) >= len(people) - 1 > 0
    spelled: dict[str, str] = {}
    games: list[_Game] = []
    playing: dict[object, _Game] = {}
    deal: object = None
    for labels, person in zip(rows, people, strict=True):
        line, key = labels.line, (labels.block, labels.game, labels.day)
        person = spelled.setdefault(person, layout.name_at(line, name))
        game, last = playing.get(key), deal
        label = tuple(map(line.cell, keys))
        if len(points) > 1:
            is_new = game is None or labels.apart or person in game.turns
        else:
            held = game.deals.get(last, {}) if game else {}
            if any(label):
                deal = tuple(
                    n if n is not None else c for n, c in zip(labels.deal, label, strict=True)
                )
            elif by_player:
                deal = game.turns[person] if game else 0
            elif person in held or labels.apart or not held:
                deal = line.number
            seen = game.deals.get(deal) if game else None
            returns = seen is not None and deal != last and not by_player and not labels.game
            is_new = game is None or person in (seen or ()) or returns
        if game is None or is_new:
            games.append(
                game := playing.setdefault(key, _Game(labels)) if game is None else _Game(labels)
            )
            playing[key] = game
        for column in points:
            place = deal if len(points) == 1 else column
            game.deals.setdefault(place, {})[person] = layout.number_at(line, column)
            game.rows.setdefault(place, line.number)
        game.turns[person] += 1
    return [run for n, game in enumerate(games) if (run := _figures_of(layout, game, games[n - 1]))]


def _is_a_players_row(layout: Layout, line: Line, points: Sequence[int]) -> bool:
    (column,) = layout.columns("name")
    labels = [column, *layout.columns("deal", "game")]
    if any(heading_kind(line.cell(n)) in ("total", "summary") for n in labels):
        return False
    has_scores = any(read_number(line.cell(n)) is not None for n in points)
    if has_scores and not line.cell(column):
        layout.skip(line)
    return bool(line.cell(column)) and (
        has_scores or sum(map(bool, line.cells)) > 1 or len(points) > 1
    )


def _figures_of(layout: Layout, game: _Game, earlier: _Game) -> list[Figures]:
    names, order = tuple(game.turns), list(game.deals)
    counted = all(isinstance(key, tuple) and isinstance(key[0], int) for key in order)
    if counted:
        order.sort(key=lambda key: key[0])  # type: ignore[index]
    run = []
    for key in order:
        held, row = game.deals[key], game.rows[key]
        numbers = tuple(map(held.get, names))
        if numbers.count(None) == len(names):
            continue
        if len(held) < len(names) and not layout.missing:
            absent = next(name for name in names if name not in held)
            layout.missing = Message("sheet.no-row", row=row, name=shown(absent))
        heading = layout.table.header.cell(key) if len(layout.columns("points")) > 1 else "1"  # type: ignore[arg-type]
        numbered = any(map(str.isnumeric, heading))
        run.append(Figures(row, names, numbers, numbered, day=day_in(heading) or game.first.day))
    if run:
        # A game that goes on past midnight keeps its numbers.
        same = (earlier.first.block, earlier.first.game) == (game.first.block, game.first.game)
        goes_on = counted and same and order[0] not in earlier.deals
        run[0].after = Break.GAP if goes_on else Break.HEADED
    return run

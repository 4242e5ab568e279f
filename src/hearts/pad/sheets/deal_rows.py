"""Tables with a row for each deal."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from hearts.pad.sheets.cells import Line, day_in, read_number, refusal
from hearts.pad.sheets.figures import Break, Figures, Labels, Layout, labelled
from hearts.pad.sheets.headings import heading_kind, names_a_game

_SHORTEST_FOOTNOTE = 6


def read_deal_rows(layout: Layout) -> list[list[Figures]]:
    """Returns the table's runs of rows, with a break between each and the next."""
    header, seats = layout.table.header, layout.columns("player", "points")
    named, counters = layout.columns("name"), layout.columns("deal")
    before = [n for n in range(seats[0]) if layout.roles.get(n) not in ("name", "date")]
    names = tuple(layout.name_at(header, column) for column in seats)
    rows: list[tuple[Figures, Labels]] = []
    unplayed: list[Line] = []  # They are told of only if the game goes on below them.
    for labels in labelled(layout):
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
            if (names_a_game(title) or day_in(title)) and not (numbered and counters):
                continue
            is_note = not any(cells) or cells == list(names) or any(kinds) or _is_footnote(cells)
            (unplayed.append if is_note else layout.skip)(line)
        elif label and not numbered and _follows_totals(rows, labels):
            layout.skip(line)
        else:
            for earlier in unplayed if unplayed and _is_among(rows, labels) else ():
                layout.skip(earlier)
            unplayed.clear()
            if None in numbers or push:
                figures.numbers = tuple(layout.number_at(line, column) for column in seats)
            _check_named(layout, figures, line, named or seats)
            rows.append((figures, labels))
    return _in_runs(rows)


def _is_among(rows: Sequence[tuple[Figures, Labels]], following: Labels) -> bool:
    """Says whether a skipped row stands in a game, and is not one left over after the last."""
    last = rows[-1][1] if rows else following
    same = (last.block, last.game) == (following.block, following.game)
    return same and not (rows and 1 in following.deal)


def _check_named(layout: Layout, figures: Figures, line: Line, columns: Sequence[int]) -> None:
    for name, number, column in zip(figures.names, figures.numbers, columns, strict=True):
        if not name and number is not None and not layout.fault:
            layout.fault = refusal("no-name", place=line.place(column))


def _follows_totals(rows: Sequence[tuple[Figures, Labels]], labels: Labels) -> bool:
    if len(rows) < 2 or rows[-1][1].block != labels.block:
        return False
    return rows[-1][0].is_totals and rows[-2][0].is_numbered


def _is_footnote(cells: Sequence[str]) -> bool:
    """A sentence under the table, which a mistyped deal would not look like."""
    return len(cells[0]) >= _SHORTEST_FOOTNOTE and not any(cells[1:]) and cells[0][0] not in "-=▲"


def _in_runs(rows: Sequence[tuple[Figures, Labels]]) -> list[list[Figures]]:
    counts = [labels.deal[0] for _, labels in rows if labels.deal and labels.deal[0] is not None]
    newest_first = 1 in counts and 2 * sum(a == b + 1 for a, b in pairwise(counts)) >= len(counts)
    deals = [row for row in rows if not row[0].is_totals]
    totals = [row for row in rows if row[0].is_totals]
    if newest_first or (totals and rows[0] is totals[0]):
        # With several games, such totals could belong to the deals above them or below.
        rows = deals[:: -1 if newest_first else 1] + totals * (len(totals) == 1 >= counts.count(1))
    runs: list[list[Figures]] = []
    last: Labels | None = None
    for figures, labels in rows:
        if figures.is_totals:
            if last and labels.block == last.block:
                runs[-1].append(figures)
            continue
        figures.after = _break_between(last, labels) if last else Break.HEADED
        if runs and runs[-1][-1].is_totals:
            figures.after = max(figures.after, Break.GAP)
        if figures.after or figures.names != runs[-1][0].names:
            runs.append([])
        runs[-1].append(figures)
        if last and not (figures.is_numbered or figures.after):
            labels = replace(labels, deal=last.deal)
        last = labels
    return runs


def _break_between(last: Labels, this: Labels) -> Break:
    pairs = zip(last.deal, this.deal, strict=True)
    anew = [b <= min(a, 1) for a, b in pairs if a is not None and b is not None]
    if this.game != last.game:
        # Words that change, such as a place, may mean anything.
        changed = (pair for pair in zip(last.game, this.game, strict=True) if pair[0] != pair[1])
        are_labels = any(all(re.search(r"\d|^.$", each) for each in pair) for pair in changed)
        return Break.HEADED if any(anew) or are_labels else Break.GAP
    if this.block != last.block and (any(anew) or not anew):
        return Break.HEADED
    if anew and all(anew):
        return Break.HEADED if this.day != last.day or this.apart else Break.RENUMBERED
    is_gap = any(anew) or this.day != last.day or this.block != last.block
    return Break.GAP if is_gap or (this.apart and not anew) else Break.NONE

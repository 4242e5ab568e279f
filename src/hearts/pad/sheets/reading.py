"""What a sheet's numbers mean: points or running totals, and which sign a penalty has.

Every way of reading the sheet is tried, and charged for each row that it fails to explain.
The cheapest is taken if it is clearly the cheapest; otherwise the reader asks.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice, product
from typing import NamedTuple

from hearts.core.rules import Rules
from hearts.core.standing import Standing
from hearts.pad.entries import Numbers
from hearts.pad.outcomes import deck_points
from hearts.pad.scores import Row, score_row
from hearts.pad.sheets.cells import refusal
from hearts.pad.sheets.layout import Figures, Layout

CLEAR_MARGIN = 2
# The charges. A miscount is far likelier than a row that no deal could come near.
_MISCOUNT, _LOST_CARD, _FAR_OFF, _IMPOSSIBLE = 2, 3, 4, 2
_MOST_REPRIEVE_GUESSES = 16


class Way(NamedTuple):
    running: bool
    minus: bool
    ends_in_totals: bool
    """The last row, though it has no such label, is the totals."""


@dataclass(slots=True)
class Reading:
    layout: Layout
    rules: Rules
    way: Way
    rows: list[Row] = field(default_factory=list)
    sheet_rows: list[int] = field(default_factory=list)
    wrong_totals: list[tuple[int, tuple[int, ...], tuple[int, ...]]] = field(default_factory=list)
    """For each row of totals that disagrees: its number, what it says, and what it should."""
    charge: int = 0

    @property
    def result(self) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
        return [(row.points, row.after.totals) for row in self.rows]


def read_as(
    layout: Layout, rules: Rules, way: Way, answers: Mapping[int, Sequence[bool]]
) -> Reading:
    reading = Reading(layout, rules, way)
    running, minus, ends_in_totals = way
    sign = -1 if minus else 1
    deals = layout.deals[:-1] if ends_in_totals else layout.deals
    standings = [Standing.start(rules)]
    for figures in deals:
        before = standings[-1]
        if running and figures is deals[0] and _is_starting_line(rules, figures):
            standings.append(before)
            continue
        if running:
            row = _row_reaching(before, figures, sign)
        else:
            row = score_row(before, Numbers(figures.signed(sign)))
        for answer in answers.get(before.number, ()):
            if row.question is None:
                raise refusal("nothing-asked", deal=before.number + 1)
            row = score_row(before, row.answered(answer))
        standings.append(row.after)
        reading.rows.append(row)
        reading.sheet_rows.append(figures.row)
        reading.charge += _charge(row)
    if max(answers, default=-1) >= len(reading.rows):
        raise refusal("nothing-asked", deal=max(answers) + 1)

    since = 0
    unlabelled = [(len(deals), layout.deals[-1])] if ends_in_totals else []
    for above, figures in [*layout.totals, *unlabelled]:
        above = min(above, len(deals))
        written, due = figures.signed(sign), standings[above].totals
        subtotal = tuple(a - b for a, b in zip(due, standings[since].totals, strict=True))
        if written not in (due, subtotal):
            reading.wrong_totals.append((figures.row, written, due))
            if running or written != _column_sums(deals[:above], sign):
                reading.charge += _totals_charge(reading, figures, written, due)
        since = above
    return reading


def as_written(row: Row) -> Row:
    """The row with every question answered so as to leave its points as they are."""
    while row.question is not None:
        row = score_row(row.before, row.answered(False))
    return row


def _is_starting_line(rules: Rules, figures: Figures) -> bool:
    return not any(figures.numbers) and deck_points(rules.laws) != 0


def _row_reaching(before: Standing, figures: Figures, sign: int) -> Row:
    """The deal that best explains how the totals came to be these."""
    totals = figures.signed(sign)
    # An empty cell is 0, unless the row adds up only if it means "no change".
    pairs = zip(figures.numbers, before.totals, strict=True)
    unchanged = tuple(was if number is None else sign * number for number, was in pairs)
    best = min(_rows_reaching(before, totals), key=_charge)
    if not best.adds_up and unchanged != totals:
        best = min(best, *_rows_reaching(before, unchanged), key=_charge)
    return best


def _rows_reaching(before: Standing, totals: Sequence[int]) -> Iterator[Row]:
    reprieves = before.rules.reprieves
    routes = [
        [now - was, *(key - was for key, lower in reprieves.items() if lower == now and key != was)]
        for was, now in zip(before.totals, totals, strict=True)
    ]
    # An ordinary entry comes first, since it follows a later correction of an earlier row.
    differences = Numbers(tuple(route[0] for route in routes))
    lawful = False
    for points in islice(product(*routes), _MOST_REPRIEVE_GUESSES):
        row = as_written(score_row(before, Numbers(points)))
        if row.points == points and row.after.totals == tuple(totals):
            lawful |= points == differences.points
            yield row
    if not lawful:
        yield score_row(before, replace(differences, as_written=True))


def _charge(row: Row) -> int:
    if row.adds_up:
        return 0
    numbers = row.before.rules.laws
    due = deck_points(numbers)
    off = abs(sum(row.points) - due) / numbers.pot
    lowest = min(due - numbers.pot, -numbers.no_trick_bonus)
    impossible = min(row.points) < lowest or max(row.points) > numbers.pot
    nearness = _MISCOUNT if off <= 0.25 else _LOST_CARD if off <= 0.55 else _FAR_OFF
    return nearness + _IMPOSSIBLE * impossible


def _totals_charge(
    reading: Reading, figures: Figures, written: Sequence[int], due: Sequence[int]
) -> int:
    if not reading.way.ends_in_totals or figures is not reading.layout.deals[-1]:
        return _MISCOUNT
    # With no label, only a row that is nearly right can be taken for the totals.
    errors = [abs(a - b) for a, b in zip(written, due, strict=True) if a != b]
    near = len(errors) == 1 or sum(errors) <= reading.rules.pot / 2
    plausible = near and len(reading.rows) > 1 and not reading.way.running
    return _MISCOUNT if plausible else _FAR_OFF + _IMPOSSIBLE + CLEAR_MARGIN


def _column_sums(deals: Sequence[Figures], sign: int) -> tuple[int, ...]:
    return tuple(map(sum, zip(*(figures.signed(sign) for figures in deals), strict=True)))

"""What a sheet's numbers mean: points or running totals, and which sign a penalty has.

Every way of reading the sheet is tried, and charged for each row that it fails to explain.
The cheapest is taken if it is clearly the cheapest; otherwise the reader asks.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, islice, product
from math import inf
from typing import NamedTuple

from hearts.core.laws import Laws
from hearts.core.rules import Rules
from hearts.core.standing import Standing
from hearts.pad.entries import Numbers
from hearts.pad.outcomes import Outcome, deck_points
from hearts.pad.scores import Row, outcomes, score_row
from hearts.pad.sheets.cells import refusal
from hearts.pad.sheets.layout import Figures, Layout
from hearts.pad.sides import by_side, for_each_seat, partners_agree, side_sums

CLEAR_MARGIN = 2
# The charges. A miscount is far likelier than a row that no deal could come near.
_WRONG_SHARE, _MISCOUNT, _LOST_CARD, _FAR_OFF, _IMPOSSIBLE = 1, 2, 3, 4, 2
_MOST_REPRIEVE_GUESSES = 16


class Way(NamedTuple):
    running: bool
    minus: bool
    ends_in_totals: bool
    """The last row, though it has no such label, is the totals."""

    @property
    def sign(self) -> int:
        return -1 if self.minus else 1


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
    oddities: int = 0
    """Things that are explained, but unusual. They count only between readings that fit alike."""

    @property
    def result(self) -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
        return [(row.points, row.after.totals) for row in self.rows]


def read_as(
    layout: Layout,
    rules: Rules,
    way: Way,
    *,
    answers: Mapping[int, Sequence[bool]] | None = None,
    exported: bool = False,
    budget: float = inf,
) -> Reading:
    """A reading whose charge passes `budget` is left unfinished."""
    reading, answers = Reading(layout, rules, way), answers or {}
    deals = layout.deals[:-1] if way.ends_in_totals else layout.deals
    standings = [Standing.start(rules)]
    repeated = sum(partners_agree(rules.laws, figures.signed(1)) for figures in deals)
    # Running totals are either each partner's own all through, or their side's.
    of_sides = by_side if 2 * repeated > len(deals) else side_sums
    for figures in deals:
        before = standings[-1]
        if way.running and figures is deals[0] and _is_starting_line(rules, figures):
            standings.append(before)
            continue
        if way.running:
            row = _row_reaching(reading, before, figures, of_sides)
        else:
            row = _trusting_the_carry(score_row(before, Numbers(figures.signed(way.sign))))
            if _is_subtotal(reading, figures, row, habit=len(standings) > len(reading.rows) + 1):
                standings.append(before)
                continue
        for answer in answers.get(before.number, ()):
            if row.question is None:
                raise refusal("nothing-asked", deal=before.number + 1)
            row = score_row(before, row.answered(answer))
        if exported:
            row = as_written(row)  # An export holds points as they were scored.
        if row.outcome.rescored:
            row = score_row(before, Numbers(figures.signed(way.sign), row.entry.answers, True))
        standings.append(row.after)
        reading.rows.append(row)
        reading.sheet_rows.append(figures.row)
        reading.charge += _charge(row)
        reading.oddities += row.outcome.by_the_rules is not None
        if reading.charge > budget:
            return reading
    if max(answers, default=-1) >= len(reading.rows):
        raise refusal("nothing-asked", deal=max(answers) + 1)
    _check_totals(reading, deals, standings)
    return reading


def as_written(row: Row) -> Row:
    """The row with its questions answered so as to leave its numbers as they are.

    A question stays open only where the carry depends on it.
    """
    if row.question is None or not isinstance(row.entry, Numbers):
        return row
    laws, possible = row.before.rules.laws, outcomes(row.before, row.entry)
    written = for_each_seat(laws, by_side(laws, row.entry.points))
    kept = [outcome for outcome in possible if outcome.points == written] or [row.outcome]
    if len({outcome.carry for outcome in kept}) == 1:
        kept = kept[:1]
    return _narrowed(row, possible, kept)


def _trusting_the_carry(row: Row) -> Row:
    """A sheet's shares were worked out from its own rows, so a reading that fits them is meant."""
    if row.question is None or row.outcome.rescored:
        return row
    possible = outcomes(row.before, row.entry)
    fitting = [outcome for outcome in possible if not outcome.rescored]
    return row if fitting == possible else _narrowed(row, possible, fitting)


def _narrowed(row: Row, possible: Sequence[Outcome], kept: Sequence[Outcome]) -> Row:
    """The row with every question answered on which the `kept` outcomes agree."""
    facts = {fact for outcome in possible for fact in outcome.facts}
    truths = {fact: {fact in outcome.facts for outcome in kept} for fact in facts}
    answers = {fact: truth.pop() for fact, truth in truths.items() if len(truth) == 1}
    return score_row(row.before, replace(row.entry, answers={**answers, **row.entry.answers}))


def _check_totals(
    reading: Reading, deals: Sequence[Figures], standings: Sequence[Standing]
) -> None:
    """`standings` are those at the start and below each of the `deals`."""
    layout, way, laws = reading.layout, reading.way, reading.rules.laws
    unlabelled = [(len(deals), layout.deals[-1])] if way.ends_in_totals else []
    since = 0
    for above, figures in [*layout.totals, *unlabelled]:
        above = min(above, len(deals))
        numbers, due = figures.signed(way.sign), standings[above].totals[: laws.sides]
        written = by_side(laws, numbers)
        subtotal = tuple(a - b for a, b in zip(due, standings[since].totals, strict=False))
        if written not in (due, subtotal):
            reading.wrong_totals.append((figures.row, written, due))
            reading.oddities += 1
            if way.running or numbers != _column_sums(deals[:above], way.sign):
                reading.charge += _totals_charge(reading, figures, written, due)
        since = above
    if layout.may_end_in_totals and not way.ends_in_totals:
        # A deal that equals the totals above it is a coincidence, unless it just repeats deal 1.
        before = standings[-2]
        telling = len(deals) > 2 or before.over or layout.only_last_is_unnumbered
        if telling and _are_totals(deals[-1].signed(way.sign), before):
            reading.charge += CLEAR_MARGIN


def _is_starting_line(rules: Rules, figures: Figures) -> bool:
    return not any(figures.numbers) and deck_points(rules.laws) != 0


def _is_subtotal(reading: Reading, figures: Figures, row: Row, *, habit: bool) -> bool:
    """On paper, people add up as they go, with no label. `habit`: this sheet has done so above."""
    if (row.adds_up and not habit) or figures.is_numbered or figures is reading.layout.deals[-1]:
        return False
    return len(reading.rows) > 1 and _are_totals(figures.signed(reading.way.sign), row.before)


def _are_totals(numbers: Sequence[int], standing: Standing) -> bool:
    laws = standing.rules.laws
    return by_side(laws, numbers) == standing.totals[: laws.sides]


def _row_reaching(
    reading: Reading,
    before: Standing,
    figures: Figures,
    of_sides: Callable[[Laws, Sequence[int]], tuple[int, ...]],
) -> Row:
    """The deal that best explains how the totals came to be these."""
    sign, laws = reading.way.sign, reading.rules.laws
    totals = of_sides(laws, figures.signed(sign))
    # An empty cell is 0, unless the row adds up only if it means "no change".
    pairs = zip(figures.numbers, before.totals, strict=False)
    unchanged = of_sides(laws, [was if number is None else sign * number for number, was in pairs])
    best = _cheapest(_rows_reaching(before, totals))
    if _charge(best) and unchanged != totals:
        reading.oddities += 1
        best = _cheapest(chain([best], _rows_reaching(before, unchanged)))
    return best


def _cheapest(rows: Iterator[Row]) -> Row:
    best = next(rows)
    while _charge(best) and (row := next(rows, None)):
        best = min(best, row, key=_charge)
    return best


def _rows_reaching(before: Standing, totals: Sequence[int]) -> Iterator[Row]:
    """`totals` are by side."""
    reprieves = before.rules.reprieves
    routes = [
        [now - was, *(key - was for key, lower in reprieves.items() if lower == now and key != was)]
        for was, now in zip(before.totals, totals, strict=False)
    ]
    # An ordinary entry comes first, since it follows a later correction of an earlier row.
    differences = Numbers(tuple(route[0] for route in routes))
    lawful = False
    for points in islice(product(*routes), _MOST_REPRIEVE_GUESSES):
        row = as_written(score_row(before, Numbers(points)))
        if row.points[: len(points)] == points and _are_totals(totals, row.after):
            lawful |= points == differences.points
            yield row
    if not lawful:
        yield score_row(before, replace(differences, as_written=True))


def _charge(row: Row) -> int:
    charge = _IMPOSSIBLE * (row.impossible_points is not None)
    if row.shooter is None and row.outcome.by_the_rules is not None:
        charge += _WRONG_SHARE
    if row.adds_up:
        return charge
    numbers = row.before.rules.laws
    off = abs(row.card_points - deck_points(numbers)) / numbers.pot
    return charge + (_MISCOUNT if off <= 0.25 else _LOST_CARD if off <= 0.55 else _FAR_OFF)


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

"""One row of a sheet as a deal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, product

from hearts.core.standing import Standing
from hearts.pad.entries import Numbers
from hearts.pad.outcomes import Outcome
from hearts.pad.scores import Row, outcomes, score_row
from hearts.pad.sheets.costs import deal_cost
from hearts.pad.sides import by_side, for_each_seat

_MOST_REPRIEVE_GUESSES = 16


def row_of_points(before: Standing, points: tuple[int, ...]) -> Row:
    return _trusting_the_carry(score_row(before, Numbers(points)))


def row_reaching(before: Standing, *totals: Sequence[int]) -> Row:
    """Returns the deal that best explains how the sides' totals came to be any of these."""
    rows = chain.from_iterable(_rows_reaching(before, each) for each in totals)
    best = next(rows)
    while deal_cost(best) and (row := next(rows, None)):
        best = min(best, row, key=deal_cost)
    return best


def are_totals(numbers: Sequence[int], standing: Standing) -> bool:
    laws = standing.rules.laws
    return by_side(laws, numbers) == standing.totals[: laws.sides]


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
        if row.points[: len(points)] == points and are_totals(totals, row.after):
            lawful |= points == differences.points
            yield row
    if not lawful:
        yield score_row(before, replace(differences, as_written=True))

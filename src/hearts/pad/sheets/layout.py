"""From a table and its columns' roles to its figures."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from hearts.core.errors import shown
from hearts.locales import Message
from hearts.pad.sheets.columns import Column
from hearts.pad.sheets.deal_rows import read_deal_rows
from hearts.pad.sheets.figures import Figures, Layout
from hearts.pad.sheets.player_rows import read_player_rows
from hearts.pad.sheets.roles import Roles, with_labels
from hearts.pad.sheets.seating import Seating
from hearts.pad.sheets.tables import Table

# Where an empty cell is 0, it takes this many of them to show that a player was away.
_DEALS_TO_BE_MISSED = 4
# With fewer than this, a game that would be short of a player is asked about.
_DEALS_TO_BE_SURE = 8

_Run: TypeAlias = Sequence[Figures]


def lay_out(
    table: Table, scored: Roles, columns: Sequence[Column], given: Roles, seating: Seating
) -> Layout:
    """`scored` are the columns of names and scores, and `given` what the user has settled."""
    layout = Layout(table, with_labels(scored, columns, given, seating.fewest))
    if layout.columns("player") and not layout.columns("game", "deal"):
        spare = (each for each in columns if each.index not in {*scored, *given})
        layout.turns = next((each.index for each in spare if each.goes_round(len(scored))), None)
    by_name = len(layout.columns("name")) == 1
    runs: Sequence[_Run] = read_player_rows(layout) if by_name else read_deal_rows(layout)
    cells = (number for run in runs for figures in run for number in figures.numbers)
    writes_noughts = 0 in cells or (sum(map(len, runs)) > 5 and all(map(_is_full, runs)))
    if writes_noughts if by_name else len(runs) > 1:
        runs = list(_without_the_absent(layout, runs, seating, writes_noughts))
    for run in runs:
        last = run[-1]
        last.may_be_totals = len(_deals(run)) > 1 and not (last.is_totals or last.is_numbered)
        layout.rows += run
    return layout


def _without_the_absent(
    layout: Layout, runs: Sequence[_Run], seating: Seating, writes_noughts: bool
) -> Iterator[_Run]:
    """A club's sheet has a column for every member, empty for the games that they missed."""
    seats = [_seats_filled(run) for run in runs]
    most = max(map(len, seats), default=0)
    sizes = {
        len(filled)
        for run, filled in zip(runs, seats, strict=True)
        if len(_deals(run)) >= _DEALS_TO_BE_MISSED
    }
    for run, present in zip(runs, seats, strict=True):
        names = run[0].names
        could_all_play = seating.fits(len(names)) and all(names)
        is_brief = len(_deals(run)) < _DEALS_TO_BE_MISSED and not (writes_noughts and _is_full(run))
        is_doubtful = is_brief and could_all_play
        # A brief game cannot show who was away, so it goes by how many play the others.
        all_played = is_doubtful and (sizes or {seating.players}) == {len(names)}
        if all_played or len(present) == len(names) or not seating.fits(len(present)):
            yield run
            continue
        is_short = len(present) < most and len(run) < _DEALS_TO_BE_SURE and not writes_noughts
        if (is_doubtful or is_short) and not layout.missing:
            away = [shown(name) for n, name in enumerate(names) if n not in present]
            layout.missing = Message("sheet.away-or-clear", row=run[0].row, names=away)
        yield [figures.only(present) for figures in run]


def _deals(run: _Run) -> list[Figures]:
    return [figures for figures in run if not figures.is_totals]


def _seats_filled(run: _Run) -> list[int]:
    cells = zip(*(figures.numbers for figures in _deals(run)), strict=True)
    return [seat for seat, numbers in enumerate(cells) if set(numbers) != {None}]


def _is_full(run: _Run) -> bool:
    """Says whether each player's cells are all filled, or all empty."""
    return len({tuple(number is None for number in each.numbers) for each in _deals(run)}) == 1

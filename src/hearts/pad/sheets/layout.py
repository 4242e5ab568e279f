"""From a table and its columns' roles to its figures."""

from collections.abc import Sequence

from hearts.core.errors import shown
from hearts.locales import Message
from hearts.pad.sheets.deal_rows import read_deal_rows
from hearts.pad.sheets.figures import Figures, Layout
from hearts.pad.sheets.player_rows import read_player_rows
from hearts.pad.sheets.roles import Roles
from hearts.pad.sheets.seating import Seating
from hearts.pad.sheets.tables import Table

# Where an empty cell is 0, it takes this many of them to show that a player was away.
_DEALS_TO_BE_MISSED = 4
# With fewer than this, a game that would be short of a player is asked about.
_DEALS_TO_BE_SURE = 8


def lay_out(table: Table, roles: Roles, seating: Seating, turns: int | None = None) -> Layout:
    layout = Layout(table, roles, turns)
    by_name = len(layout.columns("name")) == 1
    runs = read_player_rows(layout) if by_name else read_deal_rows(layout)
    cells = (number for run in runs for figures in run for number in figures.numbers)
    writes_noughts = 0 in cells or (sum(map(len, runs)) > 5 and all(map(_is_full, runs)))
    kept = []
    for run in runs:
        if (len(runs) > 1 and not by_name) or (by_name and writes_noughts):
            run = _without_the_absent(run, seating, writes_noughts)
        deals = [figures for figures in run if not figures.is_totals]
        run[-1].may_be_totals = len(deals) > 1 and not (run[-1].is_totals or run[-1].is_numbered)
        layout.rows += run
        kept.append(run)
    most = max((len(run[0].names) for run in kept), default=0)
    for whole, run in zip(runs, kept, strict=True):
        is_short = (
            len(run[0].names) < min(most, len(whole[0].names)) and len(run) < _DEALS_TO_BE_SURE
        )
        if is_short and not writes_noughts and not layout.missing:
            away = [shown(name) for name in whole[0].names if name not in run[0].names]
            layout.missing = Message("sheet.away-or-clear", row=run[0].row, names=away)
    return layout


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

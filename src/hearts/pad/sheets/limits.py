"""Refusing a table of too many deals or games without reading it through."""

from dataclasses import replace

from hearts.core.laws import MAX_DEALS, MAX_PLAYERS
from hearts.pad.sheets.cells import MAX_GAMES, read_count, refusal
from hearts.pad.sheets.choosing import Chooser
from hearts.pad.sheets.games import Reading
from hearts.pad.sheets.roles import Roles
from hearts.pad.sheets.seating import Seating
from hearts.pad.sheets.tables import Table

# The rows that show a game to be too long, if it has one for each player and deal.
_HEAD = MAX_PLAYERS * (MAX_DEALS + 2)


def check_length(table: Table, seating: Seating, given: Roles, chooser: Chooser) -> None:
    """Goes by the top of a long table. Whatever that cannot show is refused as it is read."""
    if len(table.lines) < 2 * _HEAD:
        return
    head = chooser.choose(replace(table, lines=table.lines[:_HEAD]), seating, given)
    layout, way = head.layout, head.way
    if not (way and chooser.habit):
        return
    Reading(layout.rows if way.cells == "finals" else layout.rows[: MAX_DEALS + 2], way, seating)
    counts = [len({line.cell(n) for line in table.lines} - {""}) for n in layout.columns("game")]
    if layout.columns("player"):
        deals = layout.columns("deal")
        counts += [sum(read_count(line.cell(n)) == 1 for line in table.lines) for n in deals]
        counts += [len(table.titles)] * (not deals)
    if max(counts, default=0) > MAX_GAMES:
        raise refusal("too-many-games", most=MAX_GAMES)

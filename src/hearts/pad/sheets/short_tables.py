"""In a few rows, a flag or a count of minutes looks just like the scores of a winner.

So in a short table, a column's looks never decide who wins. The sums, the size of the table, a
heading, the column's place or the file's other tables must bear them out.
"""

from collections.abc import Sequence

from hearts.pad.sheets.cells import plain
from hearts.pad.sheets.columns import MOST_DEALS_PLAYED, USUAL_PLAYERS, Column
from hearts.pad.sheets.figures import Layout
from hearts.pad.sheets.reading import CLEAR_MARGIN, Reading
from hearts.pad.sheets.roles import Roles
from hearts.pad.sheets.seating import Seating
from hearts.pad.sheets.tables import Table
from hearts.pad.sheets.trials import Habits, Trial, try_readings

_MOST_ROWS = 6


def untold_column(
    table: Table,
    best: Trial,
    columns: Sequence[Column],
    seating: Seating,
    given: Roles,
    habits: Habits,
) -> int | None:
    """Returns a column that fits its other role as well, under which someone else would win."""
    players, way = set(best.layout.columns("player")), best.reading.way
    numeric = [each for each in columns if each.as_points is not None]
    for column in numeric if players and best.reading.count else ():
        if column.index in given or column.kind or plain(column.heading) in habits.players:
            continue
        if (lead := _lead_of(column, best, numeric)) is None:
            continue
        roles = {n: role for n, role in best.layout.roles.items() if n != best.layout.turns}
        roles[column.index] = "other" if column.index in players else "player"
        others = try_readings(table, columns, seating, way.settings, roles, Habits())
        fitting = (each for each in others if each.misfit <= best.misfit - lead)
        if any(_winners(each.reading) != _winners(best.reading) for each in fitting):
            return column.index
    return None


def _lead_of(column: Column, best: Trial, columns: Sequence[Column]) -> int | None:
    """Returns how much better the column's other role must fit to be worth a question.

    It is None where the rows tell the role. Noughts tell nothing, however many there are.
    """
    players = best.layout.columns("player")
    if column.index not in players:
        # A few noughts may be someone who came for one brief game.
        return 0 if column.filled and not (column.peak or column.is_full) else None
    if column.peak and best.reading.count > _MOST_ROWS:
        return None
    if best.reading.way.cells == "finals":
        if column.peak <= MOST_DEALS_PLAYED:
            return 0  # It could count each game's deals, or its minutes.
        always_wins = all(column.heading in each for each in _winners(best.reading))
        return CLEAR_MARGIN if always_wins else None
    if len(players) == USUAL_PLAYERS:
        return CLEAR_MARGIN  # Four often play under rules that were made for three.
    if not column.peak and _is_written_otherwise(column.heading, best.layout):
        return -1
    are_together = players[-1] - players[0] < len(players)
    is_inside = players[0] < column.index < players[-1]
    # Noughts are nothing odd in a sheet of names alone, if someone else has only noughts too.
    others = [each for each in columns if each is not column]
    is_bare = all(each.index in players or each.index < players[0] == 1 for each in others)
    has_company = is_bare and any(each.peak == 0 for each in others if each.index in players)
    return CLEAR_MARGIN * (are_together and (is_inside or has_company))


def _is_written_otherwise(name: str, layout: Layout) -> bool:
    """Says whether one column has empty cells where the sheet writes 0, or the other way round."""
    cells = [cell for row in layout.rows for cell in zip(row.names, row.numbers, strict=True)]
    own = {number for whose, number in cells if whose == name}
    rest = {number for whose, number in cells if whose != name}
    return 0 in own | rest if None in own else None in rest and 0 not in rest


def _winners(reading: Reading) -> list[set[str]]:
    """Returns who wins each game, as it stands."""
    return [
        {name for name, rank in zip(game.headings, game.standing.ranks, strict=False) if rank == 1}
        for game in reading.games
    ]

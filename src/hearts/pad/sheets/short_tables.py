"""In a few rows, a flag or a count of minutes looks just like the scores of a winner.

So in a short table, a column's looks never decide who wins. The sums, the size of the table, a
heading, the column's place or the file's other tables must bear them out.
"""

from collections.abc import Sequence

from hearts.pad.sheets.cells import plain
from hearts.pad.sheets.columns import MOST_DEALS_PLAYED, USUAL_PLAYERS, Column
from hearts.pad.sheets.reading import CLEAR_MARGIN, Reading
from hearts.pad.sheets.roles import Roles
from hearts.pad.sheets.seating import Seating
from hearts.pad.sheets.trials import Habits, Trial, try_readings

_MOST_ROWS = 6


def untold_column(
    best: Trial, columns: Sequence[Column], seating: Seating, given: Roles, habits: Habits
) -> int | None:
    """Returns a column that fits its other role as well, under which someone else would win."""
    players, way = set(best.layout.columns("player")), best.reading.way
    if not players or not 0 < best.reading.count <= _MOST_ROWS:
        return None
    numeric = [each for each in columns if each.as_points is not None]
    for column in numeric:
        if column.index in given or column.kind or plain(column.heading) in habits.players:
            continue
        changed = players ^ {column.index}
        roles: Roles = {
            each.index: "player" if each.index in changed else "other" for each in numeric
        }
        others = try_readings(
            best.layout.table, columns, seating, way.settings, {**roles, **given}, Habits()
        )
        worst = best.misfit - _head_start(column, best, numeric)
        if any(
            each.misfit <= worst and _winners(each.reading) != _winners(best.reading)
            for each in others
        ):
            return column.index
    return None


def _head_start(column: Column, best: Trial, columns: Sequence[Column]) -> int:
    """Returns how much better the column's other role must fit to be worth a question."""
    players = best.layout.columns("player")
    if column.index not in players:
        return 1 if best.reading.way.cells == "finals" else CLEAR_MARGIN
    if best.reading.way.cells == "finals":
        # A small number could count the game's deals, or its minutes.
        return CLEAR_MARGIN * (column.peak > MOST_DEALS_PLAYED)
    if len(players) == USUAL_PLAYERS:
        return CLEAR_MARGIN  # Four often play under rules that were made for three.
    cells = [cell for row in best.layout.rows for cell in zip(row.names, row.numbers, strict=True)]
    is_alike = (column.heading, None) not in cells or all(number != 0 for _, number in cells)
    are_together = players[-1] - players[0] < len(players)
    is_inside = players[0] < column.index < players[-1]
    # Noughts are nothing odd in a sheet of names alone, if someone else has only noughts too.
    others = [each for each in columns if each is not column]
    is_bare = all(each.index in players or each.index < players[0] == 1 for each in others)
    has_company = is_bare and any(each.peak == 0 for each in others if each.index in players)
    return CLEAR_MARGIN * (are_together and is_alike and (is_inside or has_company))


def _winners(reading: Reading) -> list[set[str]]:
    """Returns who wins each game, as it stands."""
    return [
        {name for name, rank in zip(game.headings, game.standing.ranks, strict=False) if rank == 1}
        for game in reading.games
    ]

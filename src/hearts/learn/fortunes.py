"""How each side's chance of winning moved over a game, and the deals that moved it most."""

from collections.abc import Sequence
from heapq import nlargest

from hearts.core.laws import brings_the_end
from hearts.core.standing import Standing
from hearts.kernels.win_chance import FIT, fitted_chance

TURNING_POINTS = 3
LEAST_TURN = 0.1
"""A deal is a turning point only if it moves the chance of winning by this much."""


def chances(standing: Standing) -> list[float]:
    """Returns each side's chance of winning from here. Joint winners share the win."""
    laws = standing.rules.laws
    sides = range(laws.sides)
    if standing.over:
        winners = [side for side in sides if side in standing.winners]
        return [(side in winners) / len(winners) for side in sides]
    return [fitted_chance(laws, standing.totals, standing.number - 1, side, FIT) for side in sides]


def turning_points(own: Sequence[float]) -> list[int]:
    """Returns the places of the deals that moved one side's chance most, in order of play.

    `own` holds its chance before the first deal, and then after each.
    """
    turns = {place: abs(own[place + 1] - own[place]) for place in range(len(own) - 1)}
    large = (place for place, turn in turns.items() if turn >= LEAST_TURN)
    return sorted(nlargest(TURNING_POINTS, large, key=turns.__getitem__))


def totals_matter(start: Standing) -> bool:
    """Says whether the next deal could end a game in which there are totals to play for."""
    laws = start.rules.laws
    worst = max(start.totals) + max(laws.pot, laws.moon_points)
    return any(start.totals) and (start.end_has_come or brings_the_end(laws, worst, start.number))

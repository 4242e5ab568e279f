"""What the end of a deal is worth to a seat, in points, for `master` and the coach alike."""

from typing import Any

from hearts.bots.base import Goal
from hearts.core.standing import Standing
from hearts.kernels.position import Position
from hearts.kernels.win_chance import points_in_a_win, worth_in_points


def worth_of(start: Standing, goal: Goal, win_chance: Any, points_saved: Any) -> Any:
    """Blends the chance of winning after a deal with the points saved in it, as numbers or arrays.

    `points_saved` is the table's mean less the seat's points. Only differences of worth mean
    anything, and at level totals they are differences of `points_saved`.
    """
    if goal == "points":
        return points_saved
    laws, position = start.rules.laws, Position(number=start.number, totals=list(start.totals))
    # A side's own points are part of the mean from which `points_saved` counts.
    in_a_win = points_in_a_win(laws, position) * (laws.sides - 1) / laws.sides
    return worth_in_points(win_chance, points_saved, in_a_win)

"""Chooses how a moon is scored. Both ways give the same leads, but one brings the end nearer."""

from hearts.core.view import MOON_WAYS, MoonWay, View
from hearts.kernels.win_chance import win_chance


def winning_moon(view: View) -> MoonWay:
    """Returns the way that leaves the better chance of winning, or the usual best on a tie."""
    return max(MOON_WAYS, key=lambda way: (chance_after(view, way), way == view.best_moon))


def chance_after(view: View, way: MoonWay) -> float:
    """Returns the shooter's chance of winning the game once the moon is scored this way."""
    totals = view.moon_result(way).after.totals
    return win_chance(view.rules.laws, totals, view.number, view.tiebreak, view.seat)

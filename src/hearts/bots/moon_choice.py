"""Chooses how a moon is scored. Both ways give the same leads, but one brings the end nearer."""

from hearts.core.view import MOON_WAYS, MoonWay, View
from hearts.kernels.win_chance import win_chance


def winning_moon(view: View) -> MoonWay:
    """Returns the way that leaves the better chance of winning, or the usual best on a tie."""
    laws = view.rules.laws

    def merit(way: MoonWay) -> tuple[float, bool]:
        after = view.moon_result(way).after
        chance = win_chance(laws, after.totals, view.number, view.tiebreak, view.seat)
        return chance, way == view.best_moon

    return max(MOON_WAYS, key=merit)

"""Tells when partners must mind a moon that a whole side can shoot, for `easy` and `medium`."""

from hearts.core import laws
from hearts.core.view import View


def is_a_race(rules: laws.Laws) -> bool:
    """Tells whether two sides can each share a moon, which makes high cards worth keeping.

    A side that passes them away and ducks concedes a moon in as many as a third of its deals.
    """
    return rules.sides == 2 and rules.shared_moon and rules.moon != laws.MOON_OFF


def rival_side_has_every_point(view: View) -> bool:
    """Partners who only duck hand the other side a moon, which even a beginner soon learns."""
    rules, piles = view.rules.laws, view.piles
    if not rules.shared_moon or rules.moon == laws.MOON_OFF:
        return False
    scored = [side for side in range(rules.sides) if not laws.is_clear(rules, piles, side)]
    return len(scored) == 1 and not laws.are_partners(rules, view.seat, scored[0])

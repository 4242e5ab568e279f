"""One player's rating, from their lead in points over levels whose own ratings are known.

Leads in the arena nearly add up from level to level, so a rating is a lead on another scale. Each
deal gives a noisy reading of it, and the rating is their weighted mean. The clubs' model would use
only the order at the end of each game, and could not count a game that was left unfinished.
"""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from hearts.core.rules import Rules
from hearts.learn.statistics import PlayedGame, opponents

LEVEL_RATINGS = {"random": 881, "easy": 1347, "medium": 1500, "hard": 1627, "master": 1680}
"""`medium` is fixed, and docs/benchmarks.md says how the arena measured the others."""
RATED_OPPONENTS = ("easy", "medium", "hard", "master")
"""Everyone else takes almost nothing beside `random`, so such a game cannot tell them apart."""
PER_POINT = 50
"""A lead of one point a deal in Black Lady for four is worth this much."""
FEWEST_DEALS, MOST_DEALS = 10, 500

_BLACK_LADY = Rules()
_Z_95 = 1.96
# These are standard deviations. A newcomer is taken for an `easy`, but hardly at all.
_PRIOR_SD, _LEVELS_SD = 300, 20
# That of a deal's lead over one opponent, as a share of the stake. More opponents lessen it.
_LEAD_SD = 0.65
# A player's own scatter replaces that figure once they have played well over this many deals.
_SCATTER_PRIOR_DEALS = 10
# House rules can price a moon at anything, and one deal must not outweigh a hundred.
_MOST_STAKES = 2


class Reading(NamedTuple):
    """What one deal says of a rating."""

    rating: float
    sd: float


class Rating(NamedTuple):
    value: int
    uncertainty: int
    """The true rating is within this much of the value 19 times in 20."""

    @property
    def next_opponents(self) -> str:
        """The nearest level to a cautious estimate, so that early luck does not promote anyone."""
        cautious = self.value - self.uncertainty / _Z_95
        return min(RATED_OPPONENTS, key=lambda level: abs(LEVEL_RATINGS[level] - cautious))


def readings(games: Iterable[PlayedGame]) -> list[Reading]:
    """Reads the latest deals that count, whether their games were finished or abandoned."""
    deals = [(deal, game.rules) for game in games if not game.had_help for deal in game.deals]
    deals.sort(key=lambda each: each[0].account.ended)
    found = (
        reading(rules, deal.seating.levels, deal.points, seat) for (deal, seat, _), rules in deals
    )
    return [each for each in found if each][-MOST_DEALS:]


def reading(
    rules: Rules, levels: Sequence[str | None], points: Sequence[int], seat: int
) -> Reading | None:
    """Returns None for a deal with a partner, or against anyone who is not a rated level."""
    others = opponents(rules, seat)
    met = [level for other in others if (level := levels[other]) in RATED_OPPONENTS]
    if len(met) < rules.players - 1:
        return None
    lead = (fmean(points[other] for other in others) - points[seat]) / _stake(rules)
    lead = max(-_MOST_STAKES, min(lead, _MOST_STAKES))
    # The arena's leads between levels fall about as the square of the size of a hand.
    scale = PER_POINT * _stake(_BLACK_LADY) * (_BLACK_LADY.hand_size / rules.hand_size) ** 2
    opposition = fmean(LEVEL_RATINGS[level] for level in met if level)
    return Reading(opposition + scale * lead, scale * _LEAD_SD / math.sqrt(len(others)))


def rating_of(deals: Sequence[Reading]) -> Rating | None:
    """Returns None until there are `FEWEST_DEALS`."""
    if len(deals) < FEWEST_DEALS:
        return None
    weights = [deal.sd**-2 for deal in deals]
    mean = fmean([deal.rating for deal in deals], weights)
    squares = sum(((deal.rating - mean) / deal.sd) ** 2 for deal in deals)
    scatter = (squares + _SCATTER_PRIOR_DEALS) / (len(deals) - 1 + _SCATTER_PRIOR_DEALS)
    precisions = sum(weights) / scatter, _PRIOR_SD**-2
    value = fmean([mean, LEVEL_RATINGS["easy"]], precisions)
    return Rating(
        max(0, round(value)), round(_Z_95 * math.sqrt(1 / sum(precisions) + _LEVELS_SD**2))
    )


def _stake(rules: Rules) -> int:
    """Returns the points that a deal gives out or takes off, leaving aside a moon."""
    return sum(map(abs, rules.laws.points)) + rules.clear_bonus + rules.no_trick_bonus

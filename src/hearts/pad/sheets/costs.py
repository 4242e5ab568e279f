"""How unlikely things are on a score sheet.

A cost is roughly the natural logarithm of the odds against something, so that costs add up. The
cost of a reading is that of its columns' roles, of what its numbers mean, and of each row.
"""

from collections.abc import Sequence
from math import gcd

from hearts.core.rules import Rules
from hearts.pad.outcomes import deck_points
from hearts.pad.scores import Row

# A reading that costs less than this much more than the best is asked about.
MARGIN = 3
# So is one this far behind, if it gives a game to someone else.
WINNER_MARGIN = 6

# Leaving out a column that looks just like scores.
PLAIN = 8
# Going against a heading, or against a like hint.
HINT = 4
# A deal that is out by a few points, by a queen, or by more.
MISCOUNT, _LOST_CARD, FAR_OFF = 5, 7, 9
# A moon or a bonus that these rules would score otherwise.
OTHER_RULES = 2
# In the course of a whole game, a miscount is nothing strange.
_MISCOUNTED_GAME = 2


def deal_cost(row: Row) -> float:
    cost = HINT * (row.impossible_points is not None)
    cost += OTHER_RULES * (row.outcome.by_the_rules is not None)
    if row.adds_up:
        return cost
    laws = row.before.rules.laws
    pots = abs(row.card_points - deck_points(laws)) / laws.pot
    if pots <= 0.55:
        return cost + (MISCOUNT if pots <= 0.25 else _LOST_CARD)
    return cost + FAR_OFF + 3 * min(max(pots - 1, 0), 4)


def final_cost(rules: Rules, totals: Sequence[int]) -> float:
    # Close or equal scores are more likely the start of a count down, and under a clear bonus a
    # whole game adds up to about as much as a deal.
    is_close = not rules.laws.deals and sum(max(totals) - n for n in totals) <= 2 * rules.pot
    is_level = max(map(totals.count, totals)) > 2
    ties = len(totals) - len(set(totals))
    cost = MISCOUNT * bool(is_close or is_level or rules.clear_bonus) + ties / 2
    cost += _MISCOUNTED_GAME * (not adds_up(rules, totals))
    return cost + FAR_OFF * (not ends_a_game(rules, totals))


def adds_up(rules: Rules, totals: Sequence[int]) -> bool:
    """Says whether some deals could add up to these final scores."""
    laws = rules.laws
    drops = (was - now for was, now in rules.reprieves.items())
    moons = [n * laws.moon_points - laws.pot for n in (-1, laws.sides - 1) if rules.moon != "off"]
    step = gcd(deck_points(laws), laws.no_trick_bonus, *drops, *moons)
    return bool(laws.clear_bonus) or not step or sum(totals) % step == 0


def ends_a_game(rules: Rules, totals: Sequence[int]) -> bool:
    laws, deck = rules.laws, deck_points(rules.laws)
    may_fall = laws.bonus_cards or laws.no_trick_bonus or rules.moon not in ("off", "others")
    if min(totals) < 0 and not (may_fall or laws.clear_bonus):
        return False
    if not laws.deals:
        # The last deal can take nobody much past the target.
        return 0 <= max(totals) - laws.ending_total <= 2 * max(laws.pot, laws.moon_points)
    if laws.clear_bonus:
        # What the cards took has all been paid out again, but for the last carry.
        return abs(sum(totals) - laws.deals * (deck - laws.clear_bonus)) <= 2 * laws.pot
    return sum(totals) > (laws.deals - 0.5) * deck or (min(totals) < 0 and adds_up(rules, totals))

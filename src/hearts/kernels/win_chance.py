"""Estimates each side's chance of winning the game, and what a deal's result is worth by it.

`python -m training.win_chance` fits the constants to games that the network plays.
"""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from hearts.core.laws import (
    MOON_OFF,
    MOON_SHOOTER,
    QUEEN_OF_SPADES,
    Laws,
    brings_the_end,
    game_is_over,
    points_of,
    rank_of,
)
from hearts.kernels.position import Position


class Fit(NamedTuple):
    """The chance is a softmax of the totals. All but the last three set its log temperature."""

    base: float
    deals_to_go: float
    sides: float
    queen: float
    prizes: float
    moon: float
    fixed_length: float
    slowing: float
    """A moon that is taken off the shooter slows the game by this share."""
    last_deal: float
    """However near the end is, this many deals are to go."""
    tail: float
    """A side far behind is likelier to win than a plain softmax says, because of moons."""


FIT = Fit(
    base=-0.44,
    deals_to_go=0.467,
    sides=-0.93,
    queen=-0.238,
    prizes=0.462,
    moon=0.27,
    fixed_length=0.716,
    slowing=0.428,
    last_deal=1.39,
    tail=0.042,
)
# The chance is flat in a decided game, so the deal's points keep this share of a result's worth.
_POINTS_SHARE = 0.2
# A game that is lost for good is worse than one that is nearly lost, by this much of a win.
_DEFEAT = 0.1


def may_end_the_game(laws: Laws, position: Position) -> bool:
    worst = position.totals[0]
    for seat in range(laws.players):
        worst = max(worst, position.totals[seat])
    return position.tiebreak != 0 or brings_the_end(laws, worst + laws.pot, position.number)


def _deals_to_go(laws: Laws, totals: Sequence[int], number: int, fit: Fit) -> float:
    if laws.deals:
        return max(1.0, laws.deals - number - 1)
    room = laws.ending_total - totals[0]
    for side in range(laws.sides):
        room = min(room, laws.ending_total - totals[side])
    added = max(0.2 * laws.pot, laws.pot - _prizes(laws))
    if laws.moon == MOON_SHOOTER:
        added *= 1 - fit.slowing
    return fit.last_deal + max(0, room) * laws.sides / added


def _prizes(laws: Laws) -> int:
    return laws.clear_bonus - points_of(laws, laws.bonus_cards)


def temperature(laws: Laws, totals: Sequence[int], number: int, fit: Fit) -> float:
    """Returns the lead, after deal `number`, that makes a side about e times as likely to win."""
    moon = 0.0 if laws.moon == MOON_OFF else min(4.0, laws.moon_points / laws.pot)
    return laws.pot * math.exp(
        fit.base
        + fit.deals_to_go * math.log(_deals_to_go(laws, totals, number, fit))
        + fit.sides * math.log(laws.sides)
        + fit.queen * max(0, points_of(laws, QUEEN_OF_SPADES)) / laws.pot
        + fit.prizes * math.log(1 + _prizes(laws) / laws.pot)
        + fit.moon * moon
        + fit.fixed_length * (laws.deals != 0)
    )


def fitted_chance(laws: Laws, totals: Sequence[int], number: int, seat: int, fit: Fit) -> float:
    """Returns the chance in a game that goes on after deal `number`."""
    scale, best = temperature(laws, totals, number, fit), totals[0]
    for side in range(laws.sides):
        best = min(best, totals[side])
    own, everyone = 0.0, 0.0
    for side in range(laws.sides):
        behind = min(20.0, (totals[side] - best) / scale)
        odds = math.exp(-behind / (1 + max(0.0, fit.tail) * behind))
        everyone += odds
        if side == seat % laws.sides:
            own = odds
    return own / everyone


def win_chance(laws: Laws, totals: Sequence[int], number: int, tiebreak: bool, seat: int) -> float:
    """Returns the chance for a seat's side after deal `number`. Joint winners share the win."""
    if not game_is_over(laws, totals, number, tiebreak):
        return fitted_chance(laws, totals, number, seat, FIT)
    winners = 0
    for side in range(laws.sides):
        winners += totals[side] == totals[seat]
    return 1 / winners if rank_of(laws, totals, seat) == 1 else 0.0


def points_in_a_win(laws: Laws, position: Position) -> float:
    """Returns one over the chance that a point costs at this stage of a game with level totals."""
    scale = temperature(laws, position.totals, position.number - 1, FIT)
    return scale * laws.sides * laws.sides / (laws.sides - 1)


def worth_in_points(chance: Any, margin: Any, in_a_win: Any) -> Any:
    """Values a result by its `chance`, and by the `margin` of the others' mean points over ours.

    At level totals it moves with the margin, point for point. It takes numbers or arrays.
    """
    winning = (chance - _DEFEAT * (chance == 0)) * in_a_win
    return (1 - _POINTS_SHARE) * winning + _POINTS_SHARE * margin

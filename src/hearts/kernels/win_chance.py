"""Estimates each seat's chance of winning the game from the totals after a deal."""

import math
from collections.abc import Sequence

from hearts.core.laws import Laws, brings_the_end, game_is_over, rank_of
from hearts.kernels.position import Position

# A lead of this share of the pot makes a seat e times as likely to win, with one deal to go.
_TEMPERATURE = 0.28
# The worst total grows this much faster than the average one.
_PACE = 1.3


def may_end_the_game(laws: Laws, position: Position) -> bool:
    worst = position.totals[0]
    for seat in range(laws.players):
        worst = max(worst, position.totals[seat])
    return position.tiebreak != 0 or brings_the_end(laws, worst + laws.pot, position.number)


def _deals_to_go(laws: Laws, totals: Sequence[int], number: int) -> float:
    if laws.deals:
        return max(1.0, laws.deals - number - 1)
    room = laws.ending_total - totals[0]
    for seat in range(laws.players):
        room = min(room, laws.ending_total - totals[seat])
    return 1.0 + max(0, room) * laws.players / (_PACE * laws.pot)


def win_chance(laws: Laws, totals: Sequence[int], number: int, tiebreak: bool, seat: int) -> float:
    """Returns a softmax of the `totals` after deal `number`. Joint winners share the win."""
    odds = 0.0
    if game_is_over(laws, totals, number, tiebreak):
        for other in range(laws.players):
            odds += totals[other] == totals[seat]
        return 1 / odds if rank_of(laws, totals, seat) == 1 else 0.0
    temperature = _TEMPERATURE * laws.pot * math.sqrt(_deals_to_go(laws, totals, number))
    for other in range(laws.players):
        odds += math.exp(min(50.0, (totals[seat] - totals[other]) / temperature))
    return 1 / odds

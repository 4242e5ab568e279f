"""The layout of the network's inputs, which `features` fills.

The inputs are one row for each suit and one for the table. The four rows have the same layout, so
the suits share their weights. A card's *place* is its rank from the top of its suit, counting only
the cards still in play. A seat's *chair* is its index relative to the mover: the mover has chair 0
and its neighbours always have 1 and 6, so tables of every size share their weights too.

The shipped weights were trained on exactly these numbers, so a change here needs new weights.
"""

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hearts.core.laws import Laws

Floats: TypeAlias = NDArray[np.float32]
Places: TypeAlias = NDArray[np.int8]

PLACES = 13
CHAIRS = 7

# A suit's row begins with planes, each with one number for each place. The first `MOVE_PLANES`
# describe a move, and the network scores moves by them.
CHOICE, WORTH, RECEIVED, LOWEST, HIGHEST, BEST_DUCK, BEATS, BELOW, CATCHES = range(0, 117, PLACES)
MOVE_PLANES = 9
MINE, UNSEEN, UNSEEN_WORTH, TO_BEAT = range(117, 169, PLACES)
# Each other chair has a plane: 1 if it holds the card, -1 if it cannot, -0.5 if that is unlikely.
HOLDERS = 169
SUIT_HISTORY, PER_HISTORY = HOLDERS + (CHAIRS - 1) * PLACES, 7
SUIT_SUMMARY = SUIT_HISTORY + CHAIRS * PER_HISTORY
SUIT_COMPANY = SUIT_SUMMARY + 44
SUIT_PASSES = SUIT_COMPANY + 8
SUIT_INPUTS = 352

PER_CHAIR = 24
DEAL = CHAIRS * PER_CHAIR
STANDINGS, WIDOW, BONUSES = DEAL + 27, DEAL + 31, DEAL + 40
TABLE_INPUTS = 224
# This input is 0 in play. Training raises it to make a seat go for the moon at any price.
MOON_BONUS = TABLE_INPUTS - 1

# This is the score of a place that holds no move.
NOT_A_MOVE = -1e9


def blank_inputs(size: int) -> tuple[Floats, Floats, Places]:
    """Allocates the three arrays that `encode` fills, for `size` positions."""
    suits = np.empty((size, 4, SUIT_INPUTS), np.float32)
    return suits, np.empty((size, TABLE_INPUTS), np.float32), np.empty((size, 52), np.int8)


def chair_of(players: int, step: int) -> int:
    """Returns the chair of the seat that is `step` seats to the mover's left."""
    if 2 * step == players:
        return CHAIRS // 2
    return step if 2 * step < players else CHAIRS - players + step


def scaled(laws: Laws, points: int) -> float:
    """Scales points to an input. Half the pot is 1, and a square root keeps one heart visible."""
    size = min(2.0, math.sqrt(2 * abs(points) / laws.pot))
    return size if points >= 0 else -size

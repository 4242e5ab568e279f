"""Encodes a past turn once for each hand that its player may have held, for `bots.inference`."""

import numpy as np

from hearts.core.laws import count, highest
from hearts.kernels.arrays import Integers, LawsArray, Positions
from hearts.kernels.compiler import kernel
from hearts.kernels.features import Floats, Places, encode
from hearts.kernels.position import distinct_moves, equivalents, legal_moves


@kernel
def encode_with_hands(
    all_laws: LawsArray,
    turn: Positions,
    hands: Integers,
    card: int,
    suits: Floats,
    table: Floats,
    cards: Places,
) -> tuple[Integers, Integers, Integers]:
    """Encodes `turn[0]` with each of `hands` that leaves its player a choice.

    Returns the indices of those hands, the place of the played `card` in each of them, and the
    number of cards equivalent to `card` in every hand.
    """
    laws, position = all_laws[0], turn[0]
    which, places, row = np.empty_like(hands), np.zeros_like(hands), 0
    equals = np.empty_like(hands)
    for number, hand in enumerate(hands):
        position.hands[position.turn] = hand
        alike = equivalents(laws, position, legal_moves(laws, position), card)
        equals[number] = count(alike)
        if count(distinct_moves(laws, position)) > 1:
            encode(laws, position, suits[row], table[row], cards[row])
            while cards[row, places[row]] != highest(alike):
                places[row] += 1
            which[row] = number
            row += 1
    return which[:row], places[:row], equals

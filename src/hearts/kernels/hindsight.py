"""An earlier turn of the deal, as its player would have seen it in each of many worlds."""

import numpy as np

from hearts.core.laws import count, highest
from hearts.kernels.compiler import kernel
from hearts.kernels.features import Floats, Places, describe
from hearts.kernels.position import distinct_moves, equals_of, legal_moves
from hearts.kernels.records import Integers, LawsArray, Positions


@kernel
def describe_with(
    laws: LawsArray,
    turn: Positions,
    hands: Integers,
    card: int,
    suits: Floats,
    table: Floats,
    cards: Places,
) -> tuple[Integers, Integers, Integers]:
    """Describe `turn[0]` to the network with each of `hands` that leaves its player a choice.

    Returns which hands those are; for each of them, the place of the move that `card` was; and for
    every hand, how many of its cards would have played just as `card` did.
    """
    rules, position = laws[0], turn[0]
    which, places, row = np.empty_like(hands), np.zeros_like(hands), 0
    equals = np.empty_like(hands)
    for number, hand in enumerate(hands):
        position.hands[position.turn] = hand
        alike = equals_of(rules, position, legal_moves(rules, position), card)
        equals[number] = count(alike)
        if count(distinct_moves(rules, position)) > 1:
            suits[row].fill(0)
            table[row].fill(0)
            describe(rules, position, suits[row], table[row], cards[row])
            while cards[row, places[row]] != highest(alike):
                places[row] += 1
            which[row] = number
            row += 1
    return which[:row], places[:row], equals

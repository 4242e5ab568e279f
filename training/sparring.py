"""Simple players to train against, so that the network meets more than its own habits."""

import numpy as np

from hearts.core.laws import NO_SUIT, Laws, below, count, is_clear, lowest, suit_of, whole_suit
from hearts.kernels.arrays import Integers, LawsArray, Positions
from hearts.kernels.batch import random_card
from hearts.kernels.compiler import helper, kernel
from hearts.kernels.position import Position, card_to_beat, legal_moves, make_move


@kernel
def move_simply(
    all_laws: LawsArray,
    positions: Positions,
    which: Integers,
    careless: np.ndarray,
    rng: np.random.Generator,
) -> None:
    """Move at random in the deals marked `careless`, and by rule of thumb in the others."""
    for row, i in enumerate(which):
        laws, position = all_laws[i], positions[i]
        legal = legal_moves(laws, position)
        best, most = random_card(legal, rng), -np.inf
        while legal and not careless[row]:
            appeal = _appeal(laws, position, lowest(legal)) + 2 * rng.random()
            if appeal > most:
                best, most = lowest(legal), appeal
            legal &= legal - 1
        make_move(laws, position, best)


@kernel
def begin_at_random(
    all_laws: LawsArray,
    positions: Positions,
    as_dealt: Positions,
    which: Integers,
    rng: np.random.Generator,
) -> None:
    """Play part of each deal at random, as people may. Half are tried until a moon threatens."""
    for i in which:
        laws, position = all_laws[i], positions[i]
        cards = laws.players * rng.integers(1, laws.hand_size - 1)
        for _ in range(100 if rng.random() < 0.5 else 1):
            positions[i] = as_dealt[i]
            while count(position.played) < cards:
                make_move(laws, position, random_card(legal_moves(laws, position), rng))
            takers = 0
            for side in range(laws.sides):
                takers += not is_clear(laws, position.taken, side)
            if takers == 1:
                break


@helper
def _appeal(laws: Laws, position: Position, card: int) -> float:
    """Lead low, duck as high as possible, and be rid of high and costly cards."""
    hand, suit, rank = position.hands[position.turn], whole_suit(suit_of(card)), card % 13
    worth = 26 * laws.points[card] / laws.pot
    threats = count(position.heavy & below(card) & ~position.played & ~hand)
    if position.passing or position.led not in (NO_SUIT, suit_of(card)):
        return rank + 2 * worth + 8 * threats - count(hand & suit)
    if position.led == NO_SUIT:
        return -2 * count(below(card) & ~position.played & ~hand) - 2 * worth - 20 * threats
    if 1 << card < card_to_beat(position):
        return 50 + 3 * rank + 3 * worth
    is_last = count(position.trick) == laws.players - 1
    return (3 * rank if is_last else -3 * rank) - 4 * worth

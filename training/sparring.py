"""Simple players to train against, so that the network meets more than its own habits."""

import numpy as np

from hearts.core.laws import NO_SUIT, Laws, below, count, lowest, suit_of, whole_suit
from hearts.kernels.batch import any_card
from hearts.kernels.compiler import helper, kernel
from hearts.kernels.position import Position, card_to_beat, legal_moves, make_move
from hearts.kernels.records import Integers, LawsArray, Positions


@kernel
def move_simply(
    laws: LawsArray,
    positions: Positions,
    which: Integers,
    careless: np.ndarray,
    random: np.random.Generator,
) -> None:
    """Move at random in the deals marked `careless`, and by rule of thumb in the others."""
    for row, i in enumerate(which):
        rules, position = laws[i], positions[i]
        legal = legal_moves(rules, position)
        best, most = any_card(legal, random), -np.inf
        while legal and not careless[row]:
            appeal = _appeal(rules, position, lowest(legal)) + 2 * random.random()
            if appeal > most:
                best, most = lowest(legal), appeal
            legal &= legal - 1
        make_move(rules, position, best)


@kernel
def begin_at_random(
    laws: LawsArray,
    positions: Positions,
    as_dealt: Positions,
    which: Integers,
    random: np.random.Generator,
) -> None:
    """Play part of each deal at random, as people may. Half are tried until a moon threatens."""
    for i in which:
        rules, position = laws[i], positions[i]
        cards = rules.players * random.integers(1, rules.hand_size - 1)
        for _ in range(100 if random.random() < 0.5 else 1):
            positions[i] = as_dealt[i]
            while count(position.played) < cards:
                make_move(rules, position, any_card(legal_moves(rules, position), random))
            takers = 0
            for seat in range(rules.players):
                takers += position.taken[seat] & rules.penalty_cards != 0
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

"""What the network makes of one position, before any search."""

import numpy as np

from hearts.bots.maxims import sensible
from hearts.bots.network import shipped_network
from hearts.core.laws import Laws, count, lowest
from hearts.kernels.features import SUIT_INPUTS, TABLE_INPUTS, Floats, Places, describe
from hearts.kernels.position import Position, distinct_moves, is_decided

# A move that breaks a maxim is put this far behind, so that only a search can choose it.
_FROWN = 6.0


def inputs_for(laws: Laws, position: Position) -> tuple[Floats, Floats, Places]:
    """The network's inputs, as a batch of one, and the card at each place."""
    suits = np.zeros((1, 4, SUIT_INPUTS), np.float32)
    table = np.zeros((1, TABLE_INPUTS), np.float32)
    cards = np.zeros(52, np.int8)
    describe(laws, position, suits[0], table[0], cards)
    return suits, table, cards


def preferences(laws: Laws, position: Position) -> dict[int, float]:
    """The log of the chance that the network gives to each distinct move, best first."""
    moves = distinct_moves(laws, position)
    if count(moves) == 1 or is_decided(laws, position):
        return {lowest(moves): 0.0}
    suits, table, cards = inputs_for(laws, position)
    scores = shipped_network().move_scores(suits, table)[0]
    if frowned_on := moves & ~sensible(laws, position, moves):
        is_frowned_on = np.array(
            [card >= 0 and frowned_on >> card & 1 for card in cards.tolist()], bool
        )
        scores[is_frowned_on] = scores[is_frowned_on].clip(
            max=scores[~is_frowned_on].max() - _FROWN
        )
    scores -= np.logaddexp.reduce(scores)
    best_first = np.argsort(-scores, kind="stable")[: count(moves)]
    return {int(cards[place]): float(scores[place]) for place in best_first}


def first_choice(laws: Laws, position: Position) -> int:
    return next(iter(preferences(laws, position)))

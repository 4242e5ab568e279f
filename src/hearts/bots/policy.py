"""The network's policy: its probability for each move in a position, before any search."""

import numpy as np

from hearts.bots.network import shipped_network
from hearts.bots.overrides import allowed_moves
from hearts.core.laws import Laws, count, lowest
from hearts.kernels.features import encode
from hearts.kernels.inputs import Floats, Places, blank_inputs
from hearts.kernels.position import Position, distinct_moves, is_decided

# An overridden move scores this far below the best allowed one, so only a search can choose it.
_OVERRIDE_PENALTY = 6.0


def network_inputs(laws: Laws, position: Position) -> tuple[Floats, Floats, Places]:
    """Returns the network's inputs as a batch of one, and the card at each place."""
    suits, table, cards = blank_inputs(1)
    encode(laws, position, suits[0], table[0], cards[0])
    return suits, table, cards[0]


def log_policy(laws: Laws, position: Position) -> dict[int, float]:
    """Returns the log-probability of each distinct move, best first."""
    moves = distinct_moves(laws, position)
    if count(moves) == 1 or is_decided(laws, position):
        return {lowest(moves): 0.0}
    suits, table, cards = network_inputs(laws, position)
    scores = shipped_network().move_scores(suits, table)[0]
    if overridden := moves & ~allowed_moves(laws, position, moves):
        places = np.isin(cards, [card for card in range(52) if overridden >> card & 1])
        scores[places] = scores[places].clip(max=scores[~places].max() - _OVERRIDE_PENALTY)
    scores -= np.logaddexp.reduce(scores)
    best_first = np.argsort(-scores, kind="stable")[: count(moves)]
    return {int(cards[place]): float(scores[place]) for place in best_first}


def greedy_move(laws: Laws, position: Position) -> int:
    return next(iter(log_policy(laws, position)))

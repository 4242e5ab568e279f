"""Reading the others: of many ways the cards could lie, those that best explain their plays."""

import numpy as np
from numpy.typing import NDArray

from hearts.bots.network import NOT_A_MOVE
from hearts.bots.quick_network import AT_ONCE, blank_inputs, quick_scores
from hearts.core.view import View
from hearts.kernels import hindsight, records
from hearts.kernels.position import Position, turns_of
from hearts.kernels.records import Integers, LawsArray, Positions

# Nobody says who is a person. So each seat is either a close follower of the network or a loose
# one, and its own plays decide which. For each kind: its share of all seats, how sharply it
# prefers what the network prefers, and how often it plays just any card.
_SHARE = np.array([0.2, 0.8])
_SHARPNESS = np.array([1.7, 0.3])
_WHIM = np.array([0.02, 0.3])
# Each play rules out about a fifth of the candidates.
_THINNING = 1.25
_MOST_CANDIDATES_FOR_A_WORLD = 24


def candidates_for(view: View, worlds: int) -> int:
    """How many candidates it is worth drawing, to keep this many worlds."""
    plays = len(view.played) - (view.rules.hand_size - len(view.hand))
    return round(worlds * min(_THINNING**plays, _MOST_CANDIDATES_FOR_A_WORLD))


def likeliest(
    view: View, position: Position, hands: Integers, size: int, rng: np.random.Generator
) -> Integers:
    """`size` rows of `hands`, drawn by the chance that the others would have played as they did."""
    laws = records.laws_array([view.rules])
    turns = [
        (then.turn, card, records.position_array([then]))
        for then, card in turns_of(view, for_the_game=bool(position.for_the_game))
        if then.turn != view.seat
    ]
    # By candidate, seat and kind of player.
    log_chances = np.tile(np.log(_SHARE), (*hands.shape, 1))
    # Taking the highest after adding this noise is a draw without replacement.
    luck = rng.gumbel(size=len(hands))
    alive = np.arange(len(hands))
    # The unlikeliest drop out after every play, so that few are asked about them all.
    survivors = np.geomspace(len(hands), size, len(turns) + 1)[1:].round().astype(int)
    for (seat, card, then), keep in zip(reversed(turns), survivors, strict=True):
        held = (hands[alive, seat] | position.played_by[seat]) & ~then["played"]
        distinct, same_as = np.unique(held, return_inverse=True)
        log_chances[alive, seat] += _log_chances_of(laws, then, card, distinct)[same_as]
        appeal = np.logaddexp.reduce(log_chances[alive], axis=2).sum(1) + luck[alive]
        alive = alive[np.argsort(-appeal, kind="stable")[:keep]]
    return hands.take(alive[:size], axis=0)


def _log_chances_of(
    laws: LawsArray, then: Positions, card: int, hands: Integers
) -> NDArray[np.float64]:
    """By hand and kind of player: the log of the chance of playing `card`."""
    found = np.zeros((len(hands), len(_SHARE)))
    suits, table, cards = blank_inputs()
    for first in range(0, len(hands), AT_ONCE):
        some = hands[first : first + AT_ONCE]
        which, places, equals = hindsight.describe_with(laws, then, some, card, suits, table, cards)
        if size := len(which):
            scores = quick_scores(suits[:size], table[:size])
            rows, moves = np.nonzero(scores > NOT_A_MOVE)
            behind = scores[rows, moves] - scores.max(1)[rows]
            odds = np.exp(behind[:, None] * _SHARPNESS)
            choices = np.bincount(rows)
            liking = odds[moves == places[rows]] / np.add.reduceat(odds, choices.cumsum() - choices)
            found[first + which] = np.log((1 - _WHIM) * liking + _WHIM / choices[:, None])
        # With an equal card in hand, that one would have come as often.
        found[first : first + AT_ONCE] -= np.log(equals)[:, None]
    return found

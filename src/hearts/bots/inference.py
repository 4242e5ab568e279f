"""Infers the hidden hands by resampling candidates by the likelihood of the others' plays."""

import numpy as np

from hearts.bots.compiled_network import BATCH_SIZE, compiled_scores
from hearts.bots.network import NOT_A_MOVE
from hearts.core.view import View
from hearts.kernels import arrays
from hearts.kernels.arrays import Integers, LawsArray, Positions, Reals
from hearts.kernels.features import blank_inputs
from hearts.kernels.likelihood import encode_with_hands
from hearts.kernels.position import Position, past_turns

# A bot is not told which seats are people, so it models each seat as a mixture of two kinds of
# player, who follow the policy closely or loosely. Each kind has a prior, an inverse temperature
# for the policy, and a chance of playing a card at random.
_PRIOR = np.array([0.2, 0.8])
_SHARPNESS = np.array([1.7, 0.3])
_NOISE = np.array([0.02, 0.3])
# Each play rules out about a fifth of the candidates.
_THINNING = 1.25
_MOST_CANDIDATES_FOR_A_WORLD = 24


def candidates_for(view: View, worlds: int) -> int:
    """Returns how many candidates are worth sampling in order to keep this many worlds."""
    plays = len(view.played) - (view.rules.hand_size - len(view.hand))
    return round(worlds * min(_THINNING**plays, _MOST_CANDIDATES_FOR_A_WORLD))


def resample(
    view: View, position: Position, hands: Integers, size: int, rng: np.random.Generator
) -> Integers:
    """Samples `size` rows of `hands`, weighted by the likelihood of the others' plays so far."""
    all_laws = arrays.laws_array([view.rules])
    turns = [
        (then.turn, card, arrays.position_array([then]))
        for then, card in past_turns(view, plays_to_win=bool(position.plays_to_win))
        if then.turn != view.seat
    ]
    # The weights are indexed by candidate, seat and kind of player.
    log_weights = np.tile(np.log(_PRIOR), (*hands.shape, 1))
    # Taking the highest keys after adding Gumbel noise samples without replacement.
    gumbel = rng.gumbel(size=len(hands))
    alive = np.arange(len(hands))
    # The unlikeliest drop out after every play, so the network scores few candidates on them all.
    survivors = np.geomspace(len(hands), size, len(turns) + 1)[1:].round().astype(int)
    for (seat, card, then), keep in zip(reversed(turns), survivors, strict=True):
        held = (hands[alive, seat] | position.played_by[seat]) & ~then["played"]
        distinct, same_as = np.unique(held, return_inverse=True)
        log_weights[alive, seat] += _log_likelihoods(all_laws, then, card, distinct)[same_as]
        keys = np.logaddexp.reduce(log_weights[alive], axis=2).sum(1) + gumbel[alive]
        alive = alive[np.argsort(-keys, kind="stable")[:keep]]
    return hands.take(alive[:size], axis=0)


def _log_likelihoods(all_laws: LawsArray, then: Positions, card: int, hands: Integers) -> Reals:
    """Returns the log-likelihood of playing `card`, by hand and kind of player."""
    found = np.zeros((len(hands), len(_PRIOR)))
    suits, table, cards = blank_inputs(BATCH_SIZE)
    for first in range(0, len(hands), BATCH_SIZE):
        some = hands[first : first + BATCH_SIZE]
        which, places, equals = encode_with_hands(all_laws, then, some, card, suits, table, cards)
        if size := len(which):
            scores = compiled_scores(suits[:size], table[:size])
            rows, moves = np.nonzero(scores > NOT_A_MOVE)
            behind = scores[rows, moves] - scores.max(1)[rows]
            odds = np.exp(behind[:, None] * _SHARPNESS)
            choices = np.bincount(rows)
            chance = odds[moves == places[rows]] / np.add.reduceat(odds, choices.cumsum() - choices)
            found[first + which] = np.log((1 - _NOISE) * chance + _NOISE / choices[:, None])
        # Any equivalent card in the hand would have been played just as often.
        found[first : first + BATCH_SIZE] -= np.log(equals)[:, None]
    return found

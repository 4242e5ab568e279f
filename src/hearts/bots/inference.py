"""Infers the hidden hands by resampling candidates by the likelihood of the others' plays."""

import numpy as np

from hearts.bots.compiled_network import compiled_weights
from hearts.core.view import View
from hearts.kernels import arrays
from hearts.kernels.arrays import Integers
from hearts.kernels.layers import scratch_for
from hearts.kernels.likelihood import Kinds, log_likelihoods
from hearts.kernels.position import Position, past_turns

# A bot is not told which seats are people, so it models each seat as a mixture of two kinds of
# player, who follow the policy closely or loosely. Each kind has a prior.
_PRIOR = np.array([0.2, 0.8])
_KINDS = Kinds(sharpness=np.array([1.7, 0.3]), noise=np.array([0.02, 0.3]))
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
    """Samples `size` rows of `hands`, weighted by the likelihood of the others' plays so far.

    The last column holds the hidden part of the widow.
    """
    one_laws, weights = arrays.laws_array([view.rules]), compiled_weights()
    scratch = scratch_for(weights)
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
        known = np.stack((held, hands[alive, -1] | position.widow), 1)
        # Equal hands are scored once, unless their player had also seen the widow.
        alike = alive if then["widow_taker"][0] == seat else held
        _, firsts, same_as = np.unique(alike, return_index=True, return_inverse=True)
        found = log_likelihoods(one_laws, then, card, known[firsts], _KINDS, weights, scratch)
        log_weights[alive, seat] += found[same_as]
        keys = np.logaddexp.reduce(log_weights[alive], axis=2).sum(1) + gumbel[alive]
        alive = alive[np.argsort(-keys, kind="stable")[:keep]]
    return hands.take(alive[:size], axis=0)

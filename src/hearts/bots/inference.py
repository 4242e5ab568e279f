"""Infers the hidden hands by resampling candidates by the likelihood of the others' plays."""

from typing import NamedTuple

import numpy as np

from hearts.bots.compiled_network import compiled_weights
from hearts.core.view import View
from hearts.kernels import arrays
from hearts.kernels.arrays import Integers, Reals
from hearts.kernels.layers import scratch_for
from hearts.kernels.likelihood import Kinds, log_likelihoods
from hearts.kernels.position import Position, past_turns

# Each play rules out about a fifth of the candidates.
_THINNING = 1.25


class Reading(NamedTuple):
    """Nobody is told which seats are people, so each is taken as a mixture of kinds of player."""

    kinds: Kinds
    prior: Reals
    heard_twice: float
    """The share of the beliefs that is taken back, because they come from the same plays."""
    most_candidates: float
    """These are sampled for each world that is kept."""


LIGHT = Reading(
    Kinds(sharpness=np.array([1.7, 0.3]), noise=np.array([0.02, 0.3])),
    prior=np.array([0.2, 0.8]),
    heard_twice=0.0,
    most_candidates=24,
)
"""The coach's, which errs towards seeing a moon, and assumes little of anyone's habits."""


def close_reading(most_candidates: float) -> Reading:
    """Returns `master`'s. Its kinds are fitted to the plays of `hard`, `medium` and `easy`."""
    kinds = Kinds(sharpness=np.array([1.7, 0.5, 0.15]), noise=np.array([0.02, 0.05, 0.05]))
    return Reading(kinds, np.array([0.3, 0.35, 0.35]), 0.3, most_candidates)


def candidates_for(view: View, worlds: int, reading: Reading) -> int:
    """Returns how many candidates are worth sampling in order to keep this many worlds."""
    plays = len(view.played) - (view.rules.hand_size - len(view.hand))
    return round(worlds * max(1, min(_THINNING**plays, reading.most_candidates)))


def resample(
    view: View,
    position: Position,
    hands: Integers,
    odds: Reals,
    size: int,
    reading: Reading,
    rng: np.random.Generator,
) -> Integers:
    """Samples `size` rows of `hands`, weighted by the likelihood of the others' plays so far.

    The last column holds the hidden part of the widow. The rows were drawn by these `odds`.
    """
    one_laws, weights = arrays.laws_array([view.rules]), compiled_weights()
    scratch = scratch_for(weights)
    turns = [
        (then.turn, card, arrays.position_array([then]))
        for then, card in past_turns(view, plays_to_win=bool(position.plays_to_win))
        if then.turn != view.seat
    ]
    # These are indexed by candidate, seat and kind of player.
    chance_of_kind = np.tile(reading.prior, (*hands.shape, 1))
    # Taking the highest keys after adding Gumbel noise samples without replacement.
    keys = rng.gumbel(size=len(hands))
    log_odds = np.zeros(len(hands))
    for unseen in view.unseen:
        log_odds += (hands >> unseen.index & 1) @ np.log(odds[unseen.index])
    alive = np.arange(len(hands))
    # The unlikeliest drop out after every play, so the network scores few candidates on them all.
    survivors = np.geomspace(len(hands), size, len(turns) + 1)[1:].round().astype(int)
    for (seat, card, then), keep in zip(reversed(turns), survivors, strict=True):
        held = (hands[alive, seat] | position.played_by[seat]) & ~then["played"]
        known = np.stack((held, hands[alive, -1] | position.widow), 1)
        # Equal hands are scored once, unless their player had also seen the widow.
        alike = alive if then["widow_taker"][0] == seat else held
        _, firsts, same_as = np.unique(alike, return_index=True, return_inverse=True)
        found = log_likelihoods(
            one_laws, then, card, known[firsts], reading.kinds, weights, scratch
        )
        joint = chance_of_kind[alive, seat] * np.exp(found)[same_as]
        likelihood = joint.sum(1)
        chance_of_kind[alive, seat] = joint / likelihood[:, None]
        keys[alive] += np.log(likelihood) - reading.heard_twice / len(turns) * log_odds[alive]
        alive = alive[np.argsort(-keys[alive], kind="stable")[:keep]]
    return hands.take(alive[:size], axis=0)

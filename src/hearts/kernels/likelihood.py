"""Finds how likely a past play was with each hand that its player may have held."""

import math
from typing import NamedTuple

import numpy as np

from hearts.core.laws import count, highest
from hearts.kernels.arrays import Integers, LawsArray, Positions, Reals
from hearts.kernels.compiler import entry, helper
from hearts.kernels.inputs import NOT_A_MOVE, Floats, Places
from hearts.kernels.layers import Scratch, Weights, encode_row, score_moves
from hearts.kernels.position import distinct_moves, equivalents, legal_moves


class Kinds(NamedTuple):
    """Each array has one number for each kind of player."""

    sharpness: Reals
    """The inverse temperature at which the player follows the policy."""
    noise: Reals
    """The chance of playing a card at random."""


def log_likelihoods(
    one_laws: LawsArray,
    turn: Positions,
    card: int,
    hands: Integers,
    kinds: Kinds,
    weights: Weights,
    scratch: Scratch,
) -> Reals:
    """Returns the log-likelihood of playing `card` in `turn[0]`, by hand and kind of player.

    Each row of `hands` holds a hand, and the widow as the player would have seen it.
    """
    found = np.empty((len(hands), len(kinds.noise)))
    choices = np.empty((len(scratch.scores), 2), np.int64)
    _log_likelihoods(one_laws, turn, card, hands, kinds, weights, scratch, choices, found)
    return found


@entry
def _log_likelihoods(
    one_laws: LawsArray,
    turn: Positions,
    card: int,
    hands: Integers,
    kinds: Kinds,
    weights: Weights,
    scratch: Scratch,
    choices: Integers,
    found: Reals,
) -> None:
    """For each row of a batch, `choices` holds its hand's number and the card that was chosen."""
    laws, position, size = one_laws[0], turn[0], 0
    for number in range(len(hands)):
        position.hands[position.turn] = hands[number, 0]
        if position.turn == position.widow_taker:
            position.widow = hands[number, 1]
            position.taken[position.turn] &= position.played
            position.taken[position.turn] |= position.widow
        alike = equivalents(laws, position, legal_moves(laws, position), card)
        # Any equivalent card in the hand would have been played just as often.
        found[number].fill(-math.log(count(alike)))
        if count(distinct_moves(laws, position)) > 1:
            encode_row(laws, position, scratch, size)
            choices[size, 0], choices[size, 1] = number, highest(alike)
            size += 1
        if size == len(choices) or number == len(hands) - 1:
            score_moves(weights, scratch, size)
            for row in range(size):
                scores, cards = scratch.scores[row], scratch.cards[row]
                _add_choice(found[choices[row, 0]], scores, cards, choices[row, 1], kinds)
            size = 0


@helper
def _add_choice(found: Reals, scores: Floats, cards: Places, card: int, kinds: Kinds) -> None:
    """Adds the log-likelihood that each kind of player chooses `card`."""
    best = scores[0]
    for score in scores:
        best = max(best, score)
    for kind in range(len(found)):
        chosen, total, moves = 0.0, 0.0, 0
        for place in range(len(scores)):
            if scores[place] > NOT_A_MOVE:
                odds = math.exp((scores[place] - best) * kinds.sharpness[kind])
                total, moves = total + odds, moves + 1
                if cards[place] == card:
                    chosen = odds
        noise = kinds.noise[kind]
        found[kind] += math.log((1 - noise) * (chosen / total) + noise / moves)

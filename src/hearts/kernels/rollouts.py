"""Plays worlds to their end in lockstep, with the network's best move in every seat."""

from typing import Any

import numpy as np

from hearts.core.laws import Laws, count
from hearts.kernels.arrays import Integers, LawsArray, Positions, Reals
from hearts.kernels.batch import drawn_card, reach_a_choice
from hearts.kernels.compiler import entry, helper
from hearts.kernels.layers import Scratch, Weights, encode_row, score_moves, scratch_for
from hearts.kernels.position import least_revealing, legal_moves, make_move, pass_size


def play_out(
    one_laws: LawsArray,
    worlds: Positions,
    moves: Integers,
    weights: Weights,
    rng: np.random.Generator,
) -> Positions:
    """Returns the end of every world after the first move, then after the second, and so on.

    Each row of `moves` holds the cards of one move. In a pass, `worlds` is changed.
    """
    ends = np.empty(len(moves) * len(worlds), worlds.dtype)
    draws, waiting = rng.random(ends["plays"].shape), np.empty(len(ends), np.int64)
    _play_out(one_laws, worlds, moves, weights, scratch_for(weights), draws, waiting, ends)
    return ends


@entry
def _play_out(
    one_laws: LawsArray,
    worlds: Positions,
    moves: Integers,
    weights: Weights,
    scratch: Scratch,
    draws: Reals,
    waiting: Integers,
    ends: Positions,
) -> None:
    laws = one_laws[0]
    for i in range(len(waiting)):
        waiting[i] = i
    if worlds[0].passing:
        # The others pass first, since their passes are the same whatever this seat passes.
        for i in range(len(worlds)):
            worlds[i].turn = (worlds[i].turn + 1) % laws.players
        for _ in range((laws.players - 1) * pass_size(laws, worlds[0])):
            _make_greedy_moves(laws, worlds, waiting[: len(worlds)], weights, scratch)
    for i in range(len(ends)):
        ends[i] = worlds[i % len(worlds)]
        for card in moves[i // len(worlds)]:
            make_move(laws, ends[i], card)

    while len(waiting):
        waiting = waiting[: _skip_forced_moves(laws, ends, waiting)]
        _make_greedy_moves(laws, ends, waiting, weights, scratch)

    # No card that is left can change the score, so the rest are played at random.
    for i in range(len(ends)):
        for nth in range(count(ends[i].played), laws.players * laws.hand_size):
            make_move(laws, ends[i], drawn_card(legal_moves(laws, ends[i]), draws[i, nth]))


@helper
def _skip_forced_moves(laws: Laws, positions: Positions, which: Integers) -> int:
    """Moves the deals that reach a choice to the front of `which`, and returns their number."""
    found = 0
    for i in which:
        if reach_a_choice(laws, positions[i]):
            which[found] = i
            found += 1
    return found


@helper
def _make_greedy_moves(
    laws: Laws, positions: Positions, which: Integers, weights: Weights, scratch: Scratch
) -> None:
    batch_size = len(scratch.scores)
    for first in range(0, len(which), batch_size):
        some = which[first : first + batch_size]
        for row, i in enumerate(some):
            encode_row(laws, positions[i], scratch, row)
        score_moves(weights, scratch, len(some))
        for row, i in enumerate(some):
            scores, best = scratch.scores[row], 0
            for place in range(len(scores)):
                if scores[place] > scores[best]:
                    best = place
            card: Any = np.int64(scratch.cards[row, best])
            make_move(laws, positions[i], least_revealing(laws, positions[i], card))

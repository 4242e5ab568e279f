"""Determinized Monte Carlo search: each move is played out in the same sampled worlds.

Everything here starts from a view, so no result can depend on where the hidden cards really are.
The kernels check nothing, so the caller must give only legal moves.
"""

import copy
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from hearts.bots.base import Goal
from hearts.bots.compiled_network import compiled_weights
from hearts.bots.inference import LIGHT
from hearts.bots.policy import log_policy
from hearts.bots.worlds import sample_worlds
from hearts.bots.worth import worth_of
from hearts.core.cards import DECK, Card, cards_in
from hearts.core.view import View
from hearts.kernels import arrays, batch
from hearts.kernels.arrays import Integers, Positions, Reals
from hearts.kernels.position import least_revealing, pass_card, position_of
from hearts.kernels.rollouts import play_out

Move: TypeAlias = tuple[Card, ...]
"""A move is one card to play, or the sorted cards to pass."""

_BEAM_WIDTH = 12


class Outcomes(NamedTuple):
    """How the deal ends for the viewer. Each array is indexed by move and then by world."""

    worth: Reals
    """It is `points_saved`, blended with `win_chance` where the goal is to win."""
    points_saved: Reals
    """The table's mean points less the seat's, which values a moon alike however it is scored."""
    win_chance: Reals
    """The chance of winning the game, given the totals after the deal."""
    pile: Integers
    """The mask of the cards that the seat's side has taken by the end, the widow included."""
    shooter: Integers
    """The seat that shoots the moon, or -1."""
    plays: Integers
    """The cards of the deal in the order played, along a third axis."""
    points: Integers
    """Every seat's points in the deal, along a third axis."""
    totals: Integers
    """Every seat's total after it, along a third axis."""


def shortlist(view: View, *, most: int = 8, goal: Goal = "points") -> dict[Move, float]:
    """Returns the policy's likeliest distinct moves, best first, with their log-probabilities."""
    laws, position = view.rules.laws, position_of(view, plays_to_win=goal == "win")
    if not position.passing:
        best = list(log_policy(laws, position).items())[:most]
        return {(DECK[least_revealing(laws, position, card)],): odds for card, odds in best}

    # A beam search picks a pass a card at a time, summing its chance over the orders of picking.
    passes = {0: 0.0}
    for _ in range(view.pass_size):
        longer: dict[int, float] = defaultdict(lambda: -np.inf)
        for begun, odds in passes.items():
            partway = copy.deepcopy(position)
            for card in cards_in(begun):
                pass_card(laws, partway, card.index)
            for index, more in log_policy(laws, partway).items():
                longer[begun | 1 << index] = np.logaddexp(longer[begun | 1 << index], odds + more)
        ranked = sorted(longer.items(), key=lambda item: -item[1])
        passes = dict(ranked[: max(most, _BEAM_WIDTH)])
    return {cards_in(cards): float(odds) for cards, odds in list(passes.items())[:most]}


def evaluate(
    view: View,
    moves: Sequence[Move],
    *,
    seed: int,
    worlds: int,
    goal: Goal = "points",
    infer: bool = False,
) -> Outcomes:
    """Plays out each move in so many worlds, which do not depend on the moves.

    With the goal "win", the seats consider the totals as they play on. With `infer`, the worlds
    are those in which the others' plays so far are likeliest, and cost about twice as much.
    """
    position, rng = position_of(view, plays_to_win=goal == "win"), np.random.default_rng(seed)
    sampled = sample_worlds(view, position, worlds, rng, reading=LIGHT if infer else None)
    return outcomes_in(sampled, view, moves, goal, rng)


def outcomes_in(
    sampled: Positions, view: View, moves: Sequence[Move], goal: Goal, rng: np.random.Generator
) -> Outcomes:
    """Plays out each move in each of these worlds, with the greedy policy in every seat."""
    # Late in a deal few worlds are possible, and each is played once however often it is sampled.
    hands = sampled["hands"][:, : view.rules.players]
    _, firsts, same_as = np.unique(hands, axis=0, return_index=True, return_inverse=True)
    one_laws = arrays.laws_array([view.rules])
    cards = np.array([[card.index for card in move] for move in moves], np.int64)
    ends = play_out(one_laws, arrays.rows_of(sampled, firsts), cards, compiled_weights(), rng)
    scores = batch.score(np.repeat(one_laws, len(ends)), ends)

    rows = np.arange(len(moves))[:, None] * len(firsts) + same_as.reshape(-1)
    rules, points = view.rules, scores.points[rows, : view.rules.players]
    side = list(rules.side_of(view.seat))
    saved, chance = points.mean(2) - points[:, :, view.seat], scores.chances[rows, view.seat]
    return Outcomes(
        worth=worth_of(view.start, goal, chance, saved),
        points_saved=saved,
        win_chance=chance,
        pile=np.bitwise_or.reduce(ends["taken"][:, side], axis=1)[rows],
        shooter=scores.shooters[rows],
        plays=ends["plays"][rows, : rules.players * rules.hand_size],
        points=points,
        totals=scores.totals[rows, : rules.players],
    )

"""Samples worlds from the network's beliefs. A world is a whole deal that fits a seat's view."""

import numpy as np
from numpy.typing import NDArray

from hearts.bots import inference
from hearts.bots.network import shipped_network
from hearts.bots.policy import network_inputs
from hearts.core.clues import Clues
from hearts.core.laws import OPEN_ROTATE, Laws, count, lowest_club
from hearts.core.placing import Limits
from hearts.core.view import View
from hearts.kernels import arrays, sampling
from hearts.kernels.arrays import Integers, Positions, Reals
from hearts.kernels.inputs import chair_of
from hearts.kernels.position import Position

# People do what the network never would, so nothing that the laws allow is ruled out.
_LEAST_BELIEF = 0.01
# The network has no belief about cards already played: the higher, the likelier they were passed.
_PASSED_BY_RANK = np.tile(np.linspace(-3.0, 0.0, 13), 4)
# Where few draws keep the laws, each try draws twice as many as the last, up to this many.
_MOST_DRAWS, _MOST_TRIES = 20_000, 200


def sample_worlds(
    view: View,
    position: Position,
    size: int,
    rng: np.random.Generator,
    *,
    reading: inference.Reading | None = None,
) -> Positions:
    """Returns `size` copies of the view's `position`, each with every hand and the widow filled in.

    The beliefs treat each card alone. A `reading` also weighs whole hands against the plays.
    """
    laws = view.rules.laws
    odds, passed_odds = _beliefs(laws, position)
    candidates = inference.candidates_for(view, size, reading) if reading else size
    hands = _hidden_cards(view, odds, candidates, rng)
    if reading:
        hands = inference.resample(view, position, hands, odds, size, reading, rng)
    worlds = np.repeat(arrays.position_array([position]), size)
    worlds["hands"][:, : laws.players] |= hands[:, :-1]
    worlds["widow"] |= hands[:, -1]
    if view.widow_taker is not None:
        worlds["taken"][:, view.widow_taker] |= hands[:, -1]
    if view.pass_offset and position.passing != 1:
        sampling.sample_passes(arrays.laws_array([view.rules]), worlds, passed_odds, rng)
    return worlds


def _hidden_cards(view: View, odds: Reals, size: int, rng: np.random.Generator) -> Integers:
    """Returns `size` rows, each with the hidden cards of every seat and then those of the widow."""
    clues = Clues.of(view)
    unseen = np.array([card.index for card in view.unseen], np.int64)
    room = [most - count(cards) for most, cards in zip(clues.sizes, clues.held, strict=True)]
    possible = _lacks(clues) >> unseen[:, None] & 1 == 0
    sampler = sampling.Sampler(unseen, odds[unseen] * possible, np.array(room, np.int64))
    found, draws = np.zeros((0, len(room)), np.int64), size
    for _ in range(_MOST_TRIES):
        hands = sampler.draw(draws, rng)
        found = np.vstack((found, hands[_within(clues.limits, hands)]))
        if len(found) >= size:
            break
        draws = min(2 * draws, _MOST_DRAWS)
    if not len(found):
        raise ValueError("no deal leads to this view")
    return np.resize(found, (size, len(room)))


def _beliefs(laws: Laws, position: Position) -> tuple[Reals, Reals]:
    """Returns each card's odds for every seat and the widow, and the logit that it was passed."""
    odds, passed_odds = np.ones((52, laws.players + 1)), _PASSED_BY_RANK.copy()
    if not position.passing:
        suits, table, cards = network_inputs(laws, position)
        holders, passed = shipped_network().beliefs(suits, table)
        steps = np.arange(1, laws.players)
        live = cards >= 0
        log_odds = holders[live][:, [*(chair_of(laws.players, step) - 1 for step in steps), -1]]
        # Training covered only the holders that may have a card, so the others are masked out.
        seats = (position.turn + steps) % laws.players
        is_hiding = count(position.widow) < laws.widow_size
        lacks = np.array(
            [*(position.lacks[seat] for seat in seats), 0 if is_hiding else -1], np.int64
        )
        log_odds[lacks >> cards[live, None] & 1 == 1] = -1e4
        beliefs = np.exp(log_odds - log_odds.max(1, keepdims=True))
        odds[cards[live, None], [*seats, laws.players]] = beliefs + _LEAST_BELIEF
        passed_odds[cards[live]] = passed[live]
    return odds, passed_odds


def _lacks(clues: Clues) -> Integers:
    """Returns the cards that each seat cannot hold, and then those that the widow cannot."""
    laws, lacks, opener = clues.rules.laws, list(clues.limits.lacks), clues.opener
    if laws.opening != OPEN_ROTATE and opener is not None:
        # No other seat has a club below the lowest that the opener can have held.
        hidden = 0 if opener == clues.viewer else ~sum(clues.held) & ~lacks[opener]
        club = lowest_club(laws.deck & (clues.held[opener] | hidden))
        for seat in range(laws.players):
            lacks[seat] |= 0 if seat == opener else 2 * club - 1
    return np.array(lacks, np.int64)


def _within(limits: Limits, hands: Integers) -> NDArray[np.bool_]:
    """Tells which rows keep the limits that turn on more than one hidden card at once."""
    held, kept = hands | np.array(limits.held, np.int64), np.ones(len(hands), bool)
    for cap in limits.caps:
        kept &= np.bitwise_count(held[:, cap.place] & cap.cards) <= cap.most
    if limits.cases:
        kept &= (held[:, None] & np.array(limits.cases, np.int64) == 0).all(2).any(1)
    return kept

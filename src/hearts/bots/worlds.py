"""Samples worlds from the network's beliefs. A world is a whole deal that fits a seat's view."""

import numpy as np
from numpy.typing import NDArray

from hearts.bots import inference
from hearts.bots.network import shipped_network
from hearts.bots.policy import network_inputs
from hearts.core.laws import (
    ALL_CLUBS,
    ALL_HEARTS,
    NO_SUIT,
    OPEN_ROTATE,
    QUEEN_OF_SPADES,
    Laws,
    count,
    legal_cards,
    lowest_club,
)
from hearts.core.view import View
from hearts.kernels import arrays, sampling
from hearts.kernels.arrays import Integers, Positions, Reals
from hearts.kernels.inputs import chair_of
from hearts.kernels.position import Position, receiver_from

# People do what the network never would, so nothing that the laws allow is ruled out.
_LEAST_BELIEF = 0.01
# The network has no belief about cards already played: the higher, the likelier they were passed.
_PASSED_BY_RANK = np.tile(np.linspace(-3.0, 0.0, 13), 4)
# Where few draws keep the laws, each try draws twice as many as the last, up to this many.
_MOST_DRAWS, _MOST_TRIES = 20_000, 200


def sample_worlds(
    view: View, position: Position, size: int, rng: np.random.Generator, *, infer: bool = False
) -> Positions:
    """Returns `size` copies of the view's `position`, each with every hand and the widow filled in.

    The beliefs treat each card alone. `infer` also weighs whole hands against the play so far.
    """
    laws = view.rules.laws
    odds, passed_odds = _beliefs(laws, position)
    candidates = inference.candidates_for(view, size) if infer else size
    hands = _hidden_cards(view, position, odds, candidates, rng)
    if infer:
        hands = inference.resample(view, position, hands, size, rng)
    worlds = np.repeat(arrays.position_array([position]), size)
    worlds["hands"][:, : laws.players] |= hands[:, :-1]
    worlds["widow"] |= hands[:, -1]
    if view.widow_taker is not None:
        worlds["taken"][:, view.widow_taker] |= hands[:, -1]
    if view.received:
        sampling.sample_passes(arrays.laws_array([view.rules]), worlds, passed_odds, rng)
    return worlds


def _hidden_cards(
    view: View, position: Position, odds: Reals, size: int, rng: np.random.Generator
) -> Integers:
    """Returns `size` rows, each with the hidden cards of every seat and then those of the widow."""
    laws = view.rules.laws
    unseen = np.array([card.index for card in view.unseen], np.int64)
    room = [laws.hand_size - count(cards) for cards in position.played_by[: laws.players]]
    room[view.seat] = 0
    room.append(laws.widow_size - len(view.widow))
    possible = np.array(_lacks(view, position), np.int64) >> unseen[:, None] & 1 == 0
    sampler = sampling.Sampler(unseen, odds[unseen] * possible, np.array(room, np.int64))
    found, draws = np.zeros((0, len(room)), np.int64), size
    for _ in range(_MOST_TRIES):
        hands = sampler.draw(draws, rng)
        found = np.vstack((found, hands[_keep_the_laws(view, position, hands)]))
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


def _opener(view: View) -> int | None:
    first = view.tricks[0] if view.tricks else view.trick
    return first.seats[0] if first.seats else view.turn


def _lacks(view: View, position: Position) -> list[int]:
    """Returns the cards that each seat cannot hold, and then those that the widow cannot."""
    laws = view.rules.laws
    first, second = position.passed[view.seat], position.second_passed[view.seat]
    lacks = [cards | first | second for cards in (*position.lacks[: laws.players], 0)]
    receiver = receiver_from(laws, position, view.seat)
    if laws.second_pass and not position.passing:
        onward = receiver_from(laws, position, receiver)
        lacks[onward] = position.lacks[onward] | second
    lacks[receiver] = position.lacks[receiver]

    opener = _opener(view)
    if laws.opening != OPEN_ROTATE and opener is not None:
        # No other seat has a club below the lowest that the opener can have held.
        hidden = (
            0
            if opener == view.seat
            else ~position.played & ~position.hands[view.seat] & ~position.widow & ~lacks[opener]
        )
        club = lowest_club(
            laws.deck & (position.hands[opener] | position.played_by[opener] | hidden)
        )
        for seat in range(laws.players):
            lacks[seat] |= 0 if seat == opener else 2 * club - 1
    return lacks


def _keep_the_laws(view: View, position: Position, hands: Integers) -> NDArray[np.bool_]:
    """Tells which rows keep the three laws that turn on more than one hidden card at once."""
    laws, kept, opener = view.rules.laws, np.ones(len(hands), bool), _opener(view)
    if opener is None:
        return kept
    known = np.array(position.hands, np.int64) | np.array(position.played_by, np.int64)
    held = hands[:, :-1] | known[: laws.players]

    # Only so many cards of the first pass can have gone on in the second.
    if laws.second_pass and position.offset:
        onward = (view.seat + 2 * position.offset) % laws.players
        kept &= np.bitwise_count(held[:, onward] & position.passed[view.seat]) <= laws.second_pass

    # The opener had the lowest club that was dealt to a player.
    if laws.widow_size and laws.opening != OPEN_ROTATE:
        clubs = np.bitwise_or.reduce(held, axis=1) & ALL_CLUBS
        kept &= clubs & -clubs & held[:, opener] != 0

    # Under `queen_escape`, a heart that opened the deal may be legal beside ♠Q, or beside cards
    # barred from the first trick, but not beside both.
    if view.played and laws.queen_escape:
        lead, barred = view.played[0].bit, laws.first_trick_ban & ~ALL_HEARTS & ~QUEEN_OF_SPADES
        spared = (barred | QUEEN_OF_SPADES) & laws.deck & ~position.lacks[opener]
        if lead & ALL_HEARTS and not legal_cards(laws, lead | spared, NO_SUIT, 0) & lead:
            kept &= (held[:, opener] & QUEEN_OF_SPADES == 0) | (held[:, opener] & barred == 0)
    return kept

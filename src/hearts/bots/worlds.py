"""Samples worlds from the network's beliefs. A world is a whole deal that fits a seat's view."""

import numpy as np

from hearts.bots import inference
from hearts.bots.network import shipped_network
from hearts.bots.policy import network_inputs
from hearts.core.laws import ALL_HEARTS, NO_SUIT, QUEEN_OF_SPADES, Laws, count, legal_cards
from hearts.core.view import View
from hearts.kernels import arrays, sampling
from hearts.kernels.arrays import Positions, Reals
from hearts.kernels.features import chair_of
from hearts.kernels.position import Position, receiver_from

# People do what the network never would, so nothing that the laws allow is ruled out.
_LEAST_BELIEF = 0.01
# The network has no belief about cards already played: the higher, the likelier they were passed.
_PASSED_BY_RANK = np.tile(np.linspace(-3.0, 0.0, 13), 4)


def sample_worlds(
    view: View, position: Position, size: int, rng: np.random.Generator, *, infer: bool = False
) -> Positions:
    """Returns `size` copies of the view's `position`, each with every hand filled in.

    The beliefs treat each card alone. `infer` also weighs whole hands against the play so far.
    """
    laws = view.rules.laws
    unseen = np.array([card.index for card in view.unseen], np.int64)
    played = np.array([count(cards) for cards in position.played_by[: laws.players]], np.int64)
    room = laws.hand_size - played
    room[view.seat] = 0
    odds, passed_odds = _beliefs(laws, position)
    candidates = inference.candidates_for(view, size) if infer else size
    for lacks in _constraints(view, position):
        possible = np.array(lacks, np.int64) >> unseen[:, None] & 1 == 0
        hands = sampling.sample_hands(unseen, odds[unseen] * possible, room, candidates, rng)
        if len(hands):
            break
    else:
        raise ValueError("no deal leads to this view")
    if infer:
        hands = inference.resample(view, position, hands, size, rng)
    worlds = np.repeat(arrays.position_array([position]), size)
    worlds["hands"][:, : laws.players] |= hands
    if position.offset and not position.passing:
        sampling.sample_passes(arrays.laws_array([view.rules]), worlds, passed_odds, rng)
    return worlds


def _beliefs(laws: Laws, position: Position) -> tuple[Reals, Reals]:
    """Returns for each card the odds of each seat holding it, and the logit that it was passed."""
    odds, passed_odds = np.ones((52, laws.players)), _PASSED_BY_RANK.copy()
    if not position.passing:
        suits, table, cards = network_inputs(laws, position)
        holders, passed = shipped_network().beliefs(suits, table)
        steps = np.arange(1, laws.players)
        live = cards >= 0
        log_odds = holders[live][:, [chair_of(laws.players, step) - 1 for step in steps]]
        # Training covered only the seats that may hold a card, so the others are masked out.
        seats = (position.turn + steps) % laws.players
        lacks = np.array(position.lacks, np.int64)
        log_odds[lacks[seats] >> cards[live, None] & 1 == 1] = -1e4
        beliefs = np.exp(log_odds - log_odds.max(1, keepdims=True))
        odds[cards[live, None], seats] = beliefs + _LEAST_BELIEF
        passed_odds[cards[live]] = passed[live]
    return odds, passed_odds


def _constraints(view: View, position: Position) -> list[list[int]]:
    """Lists the cards that each seat cannot hold. Only `queen_escape` can give a second list."""
    laws = view.rules.laws
    receiver = receiver_from(laws, position, view.seat)
    given = position.passed[view.seat]
    lacks = [position.lacks[s] | (0 if s == receiver else given) for s in range(laws.players)]
    first = view.tricks[0] if view.tricks else view.trick
    if not first.cards:
        return [lacks]
    # `queen_escape` is the one law that turns on two other cards at once. A heart that opened the
    # deal may be legal beside ♠Q, or beside cards barred from the first trick, but not beside both.
    leader, lead = first.seats[0], first.cards[0].bit
    barred = laws.first_trick_ban & ~ALL_HEARTS & ~QUEEN_OF_SPADES
    spared = (barred | QUEEN_OF_SPADES) & laws.deck & ~position.lacks[leader]
    if legal_cards(laws, lead | spared, NO_SUIT, 0) & lead:
        return [lacks]
    return [
        [*lacks[:leader], lacks[leader] | cards, *lacks[leader + 1 :]]
        for cards in (QUEEN_OF_SPADES, barred)
        if not cards & position.played_by[leader]
    ]

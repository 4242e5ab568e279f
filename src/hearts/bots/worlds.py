"""Worlds: whole deals that a seat cannot tell from the real one, drawn by the network's beliefs."""

import numpy as np
from numpy.typing import NDArray

from hearts.bots import reading
from hearts.bots.instinct import inputs_for
from hearts.bots.network import shipped_network
from hearts.core.cards import cards_in
from hearts.core.deal import Deal
from hearts.core.laws import ALL_HEARTS, NO_SUIT, QUEEN_OF_SPADES, Laws, count, legal_cards
from hearts.core.view import View
from hearts.kernels import records, sampling
from hearts.kernels.features import chair_of
from hearts.kernels.position import Position, receiver_from
from hearts.kernels.records import Positions

# People do what the network never would, so nothing that the laws allow is ruled out.
_LEAST_BELIEF = 0.01
# The network has no belief about cards already played: the higher, the likelier they were passed.
_PASSED_BY_RANK = np.tile(np.linspace(-3.0, 0.0, 13), 4)


def draw_worlds(
    view: View, position: Position, size: int, rng: np.random.Generator, *, reads: bool = False
) -> Positions:
    """`position`, which is `view`'s, `size` times with every hand filled in.

    The beliefs take each card alone. `reads` also asks of whole hands whether they fit the play.
    """
    laws = view.rules.laws
    unseen = np.array([card.index for card in view.unseen], np.int64)
    room = np.array([laws.hand_size - count(position.played_by[s]) for s in range(laws.players)])
    room[view.seat] = 0
    odds, passed_odds = _beliefs(laws, position)
    candidates = reading.candidates_for(view, size) if reads else size
    for lacks in _ways_to_lack(view, position):
        possible = np.array(lacks) >> unseen[:, None] & 1 == 0
        hands = sampling.share_out(unseen, odds[unseen] * possible, room, candidates, rng)
        if len(hands):
            break
    else:
        raise ValueError("no deal leads to this view")
    if reads:
        hands = reading.likeliest(view, position, hands, size, rng)
    worlds = np.repeat(records.position_array([position]), size)
    worlds["hands"][:, : laws.players] |= hands
    if position.offset and not position.passing:
        rules = np.repeat(records.laws_array([view.rules]), size)
        sampling.guess_passes(rules, worlds, passed_odds, rng)
    return worlds


def _beliefs(laws: Laws, position: Position) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """By card: the odds on each seat holding it, and the log-odds that it came in the pass."""
    odds, passed_odds = np.ones((52, laws.players)), _PASSED_BY_RANK.copy()
    if not position.passing:
        suits, table, cards = inputs_for(laws, position)
        holders, passed = shipped_network().beliefs(suits, table)
        steps = np.arange(1, laws.players)
        live = cards >= 0
        log_odds = holders[live][:, [chair_of(laws.players, step) - 1 for step in steps]]
        # Only the odds between the seats that may hold a card were ever taught.
        seats = (position.turn + steps) % laws.players
        log_odds[np.array(position.lacks)[seats] >> cards[live, None] & 1 == 1] = -1e4
        beliefs = np.exp(log_odds - log_odds.max(1, keepdims=True))
        odds[cards[live, None], seats] = beliefs + _LEAST_BELIEF
        passed_odds[cards[live]] = passed[live]
    return odds, passed_odds


def _ways_to_lack(view: View, position: Position) -> list[list[int]]:
    """For each seat, the cards that it cannot hold. There is almost always one such list."""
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


def replay(view: View, world: np.void) -> Deal:
    """A world as a `Deal`, played up to `view` with every move checked."""
    rules, players = view.rules, view.rules.players
    passes = [int(cards) for cards in world["passed"][:players]]
    dealt = [
        int(world["hands"][seat] | world["played_by"][seat])
        & ~passes[(seat - view.pass_offset) % players]
        | passes[seat]
        for seat in range(players)
    ]
    hands = map(cards_in, dealt)
    deal = Deal(rules, hands, number=view.number, totals=view.totals, tiebreak=view.tiebreak)
    for seat, cards in enumerate(passes):
        if cards:
            deal.pass_cards(seat, cards_in(cards))
    for card in view.played:
        deal.play(card)
    return deal

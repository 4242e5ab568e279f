"""Plays many deals in lockstep. Deal `i` is `positions[i]`, played under `all_laws[i]`.

`which` lists the deals that a call works on. The random generator is an argument, because Numba's
own is seeded separately in each thread.
"""

from typing import NamedTuple

import numpy as np

from hearts.core.laws import (
    MAX_PLAYERS,
    Laws,
    count,
    heavy_cards,
    is_played_out,
    lowest,
    moon_shooter,
    new_total,
    opening_seat,
    score_deal,
)
from hearts.kernels.arrays import Integers, LawsArray, Positions, Reals
from hearts.kernels.compiler import entry, helper, kernel
from hearts.kernels.features import encode
from hearts.kernels.inputs import Floats, Places
from hearts.kernels.position import (
    Position,
    distinct_moves,
    is_decided,
    least_revealing,
    legal_moves,
    make_move,
)
from hearts.kernels.win_chance import win_chance


@helper
def drawn_card(cards: int, draw: float) -> int:
    """Returns the card that a uniform `draw` between 0 and 1 picks."""
    for _ in range(int(draw * count(cards))):
        cards &= cards - 1
    return lowest(cards)


@helper
def random_card(cards: int, rng: np.random.Generator) -> int:
    return drawn_card(cards, rng.random())


@kernel
def deal_cards(all_laws: LawsArray, positions: Positions, rng: np.random.Generator) -> None:
    """Deals into blank positions whose `number` and `offset` are set."""
    for i in range(len(positions)):
        laws, position = all_laws[i], positions[i]
        deck = laws.deck
        for nth in range(laws.players * laws.hand_size):
            card = 1 << random_card(deck, rng)
            position.hands[nth % laws.players] |= card
            deck ^= card
        position.widow = deck
        for _ in range(laws.widow_shown):
            position.face_up |= 1 << random_card(deck & ~position.face_up, rng)
        position.heavy = heavy_cards(laws)
        position.passing = position.offset != 0
        position.turn = 0
        if not position.passing:
            position.turn = opening_seat(laws, position.hands, position.number)


@kernel
def play_at_random(all_laws: LawsArray, positions: Positions, rng: np.random.Generator) -> None:
    """Plays every deal to its last card with random legal moves."""
    for i in range(len(positions)):
        laws, position = all_laws[i], positions[i]
        while not is_played_out(laws, position.played):
            make_move(laws, position, random_card(legal_moves(laws, position), rng))


@kernel
def make_choices(
    all_laws: LawsArray, positions: Positions, which: Integers, cards: Integers
) -> None:
    """Makes the moves that the network chose, each of which stands for its equivalent cards."""
    for row, i in enumerate(which):
        make_move(all_laws[i], positions[i], least_revealing(all_laws[i], positions[i], cards[row]))


@helper
def reach_a_choice(laws: Laws, position: Position) -> bool:
    """Plays on until a seat has a choice that matters, and tells whether one has."""
    while not is_decided(laws, position):
        moves = distinct_moves(laws, position)
        if count(moves) > 1:
            return True
        make_move(laws, position, least_revealing(laws, position, lowest(moves)))
    return False


@kernel
def skip_forced_moves(all_laws: LawsArray, positions: Positions, which: Integers) -> Integers:
    """Plays on in each of the deals, and returns those in which a seat reaches a choice."""
    waiting, found = np.empty_like(which), 0
    for i in which:
        if reach_a_choice(all_laws[i], positions[i]):
            waiting[found] = i
            found += 1
    return waiting[:found]


@kernel
def encode_all(
    all_laws: LawsArray,
    positions: Positions,
    which: Integers,
    suits: Floats,
    table: Floats,
    cards: Places,
) -> None:
    """Fills one row of the network's inputs for each of the deals."""
    for row, i in enumerate(which):
        encode(all_laws[i], positions[i], suits[row], table[row], cards[row])


class Scores(NamedTuple):
    """How each deal ended. The first three arrays have a number for each seat."""

    points: Integers
    totals: Integers
    chances: Reals
    shooters: Integers
    carries: Integers


def score(all_laws: LawsArray, positions: Positions) -> Scores:
    """Scores deals that are decided."""
    by_seat = (len(positions), MAX_PLAYERS)
    scores = Scores(
        points=np.zeros(by_seat, np.int64),
        totals=np.zeros(by_seat, np.int64),
        chances=np.zeros(by_seat, np.float64),
        shooters=np.zeros(len(positions), np.int64),
        carries=np.zeros(len(positions), np.int64),
    )
    _score(all_laws, positions, scores)
    return scores


@entry
def _score(all_laws: LawsArray, positions: Positions, scores: Scores) -> None:
    for i in range(len(positions)):
        laws, position = all_laws[i], positions[i]
        points, totals, number = scores.points[i], scores.totals[i], position.number
        scores.carries[i] = score_deal(
            laws, position.taken, position.totals, number, position.carry, points
        )
        scores.shooters[i] = moon_shooter(laws, position.taken)
        for seat in range(laws.players):
            totals[seat] = new_total(laws, position.totals[seat], points[seat])
        for seat in range(laws.players):
            scores.chances[i, seat] = win_chance(laws, totals, number, position.tiebreak != 0, seat)

"""Many deals in lockstep. Deal `i` is `positions[i]`, played under `laws[i]`.

Randomness is handed in, since Numba's own is seeded thread by thread.
"""

import numpy as np
from numpy.typing import NDArray

from hearts.core.laws import (
    Laws,
    count,
    heavy_cards,
    lowest,
    moon_shooter,
    new_total,
    opening_seat,
    score_deal,
)
from hearts.kernels.compiler import helper, kernel
from hearts.kernels.features import Floats, Places, describe
from hearts.kernels.outlook import win_chance
from hearts.kernels.position import (
    MAX_PLAYERS,
    Position,
    distinct_moves,
    is_decided,
    least_telling,
    legal_moves,
    make_move,
)
from hearts.kernels.records import Integers, LawsArray, Positions


@helper
def any_card(cards: int, random: np.random.Generator) -> int:
    for _ in range(int(random.random() * count(cards))):
        cards &= cards - 1
    return lowest(cards)


@kernel
def deal_cards(laws: LawsArray, positions: Positions, random: np.random.Generator) -> None:
    """Deal into blank positions, whose `number` and `offset` are set."""
    for i in range(len(positions)):
        rules, position = laws[i], positions[i]
        deck = rules.deck
        for nth in range(count(deck)):
            card = 1 << any_card(deck, random)
            position.hands[nth % rules.players] |= card
            deck ^= card
        position.heavy = heavy_cards(rules)
        position.passing = position.offset != 0
        position.turn = 0
        if not position.passing:
            position.turn = opening_seat(rules, position.hands, position.number)


@kernel
def play_at_random(laws: LawsArray, positions: Positions, random: np.random.Generator) -> None:
    """Play every deal to its last card."""
    for i in range(len(positions)):
        rules, position = laws[i], positions[i]
        while position.played != rules.deck:
            make_move(rules, position, any_card(legal_moves(rules, position), random))


@kernel
def make_moves(laws: LawsArray, positions: Positions, which: Integers, cards: Integers) -> None:
    for row, i in enumerate(which):
        make_move(laws[i], positions[i], cards[row])


@kernel
def make_choices(laws: LawsArray, positions: Positions, which: Integers, cards: Integers) -> None:
    """Make moves that the network chose, each of which stands for its equals."""
    for row, i in enumerate(which):
        make_move(laws[i], positions[i], least_telling(laws[i], positions[i], cards[row]))


@helper
def _reach_a_choice(laws: Laws, position: Position) -> bool:
    while not is_decided(laws, position):
        moves = distinct_moves(laws, position)
        if count(moves) > 1:
            return True
        make_move(laws, position, least_telling(laws, position, lowest(moves)))
    return False


@kernel
def skip_forced_moves(laws: LawsArray, positions: Positions, which: Integers) -> Integers:
    """Play on until a seat has a choice that could matter. Returns the deals in which one has."""
    waiting, found = np.empty_like(which), 0
    for i in which:
        if _reach_a_choice(laws[i], positions[i]):
            waiting[found] = i
            found += 1
    return waiting[:found]


@kernel
def describe_all(
    laws: LawsArray,
    positions: Positions,
    which: Integers,
    suits: Floats,
    table: Floats,
    cards: Places,
) -> None:
    """Fill one row of the network's inputs for each of the deals `which`."""
    for row, i in enumerate(which):
        suits[row].fill(0)
        table[row].fill(0)
        describe(laws[i], positions[i], suits[row], table[row], cards[row])


@kernel
def score(
    laws: LawsArray, positions: Positions
) -> tuple[Integers, Integers, NDArray[np.float64], Integers]:
    """Of decided deals: each seat's points, new total and chance of winning; and the shooter."""
    points = np.zeros((len(positions), MAX_PLAYERS), np.int64)
    totals = np.zeros((len(positions), MAX_PLAYERS), np.int64)
    chances = np.zeros((len(positions), MAX_PLAYERS), np.float64)
    shooters = np.zeros(len(positions), np.int64)
    for i in range(len(positions)):
        rules, position = laws[i], positions[i]
        score_deal(rules, position.taken, position.totals, position.number, points[i])
        shooters[i] = moon_shooter(rules, position.taken)
        for seat in range(rules.players):
            totals[i, seat] = new_total(rules, position.totals[seat], points[i, seat])
        tiebreak = position.tiebreak != 0
        for seat in range(rules.players):
            chances[i, seat] = win_chance(rules, totals[i], position.number, tiebreak, seat)
    return points, totals, chances, shooters

"""Deals the hidden cards at random, true to what each seat can and must hold."""

import numpy as np
from numpy.typing import NDArray

from hearts.core.laws import count, lowest
from hearts.kernels.compiler import kernel
from hearts.kernels.position import giver_to
from hearts.kernels.records import Integers, LawsArray, Positions


@kernel
def share_out(
    cards: Integers,
    odds: NDArray[np.float64],
    room: Integers,
    size: int,
    random: np.random.Generator,
) -> Integers:
    """`size` ways to give `room[seat]` of the cards to each seat; none if there is no way.

    Each is drawn in proportion to the product of its `odds[nth card, seat]`. The ways are counted
    first, for every amount of room that could be left, so that no draw ever meets a dead end.
    """
    seats = len(room)
    stride = np.ones(seats + 1, np.int64)
    for seat in range(seats):
        stride[seat + 1] = stride[seat] * (room[seat] + 1)
    ways, left = np.zeros(stride[seats]), np.zeros(seats, np.int64)
    ways[0], to_deal = 1.0, 0
    for state in range(1, stride[seats]):
        for seat in range(seats):  # `left` is `state`, written out seat by seat
            if left[seat] < room[seat]:
                left[seat] += 1
                to_deal += 1
                break
            to_deal -= left[seat]
            left[seat] = 0
        for seat in range(seats):
            if left[seat]:
                ways[state] += odds[to_deal - 1, seat] * ways[state - stride[seat]]

    hands = np.zeros((size if ways[stride[seats] - 1] > 0 else 0, seats), np.int64)
    for hand in hands:
        state = stride[seats] - 1
        for nth in range(len(cards) - 1, -1, -1):
            draw, holder = random.random() * ways[state], -1
            for seat in range(seats):
                if count(hand[seat]) < room[seat] and draw >= 0:
                    share = odds[nth, seat] * ways[state - stride[seat]]
                    if share > 0:
                        draw, holder = draw - share, seat
            hand[holder] |= 1 << cards[nth]
            state -= stride[holder]
    return hands


@kernel
def guess_passes(
    laws: LawsArray,
    positions: Positions,
    log_odds: NDArray[np.float64],
    random: np.random.Generator,
) -> None:
    """Fill in each pass that the mover did not see, from the cards that its receiver has held."""
    for i in range(len(positions)):
        rules, position = laws[i], positions[i]
        for seat in range(rules.players):
            giver = giver_to(rules, position, seat)
            while count(position.passed[giver]) < rules.pass_count:
                held = position.hands[seat] | position.played_by[seat]
                rest = held & ~rules.unpassable & ~position.passed[giver]
                best, most = lowest(rest), -np.inf
                while rest:
                    appeal = log_odds[lowest(rest)] - np.log(-np.log(random.random()))
                    if appeal > most:
                        best, most = lowest(rest), appeal
                    rest &= rest - 1
                position.passed[giver] |= 1 << best

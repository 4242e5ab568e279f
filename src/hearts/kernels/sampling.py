"""Samples the hidden cards, consistently with what each seat can and must hold."""

import numpy as np

from hearts.core.laws import count, lowest
from hearts.kernels.arrays import Integers, LawsArray, Positions, Reals
from hearts.kernels.compiler import kernel
from hearts.kernels.position import giver_to


@kernel
def sample_hands(
    cards: Integers, odds: Reals, room: Integers, size: int, rng: np.random.Generator
) -> Integers:
    """Samples `size` ways to give `room[seat]` of the cards to each seat, or none if none exists.

    Each way is drawn in proportion to the product of its `odds[nth card, seat]`. Dynamic
    programming first sums the ways for every amount of room left, so no sample is ever rejected.
    """
    seats = len(room)
    stride = np.ones(seats + 1, np.int64)
    for seat in range(seats):
        stride[seat + 1] = stride[seat] * (room[seat] + 1)
    ways, left = np.zeros(stride[seats]), np.zeros(seats, np.int64)
    ways[0], to_deal = 1.0, 0
    for state in range(1, stride[seats]):
        for seat in range(seats):  # `left` holds the digits of `state`, one for each seat.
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
            draw, holder = rng.random() * ways[state], -1
            for seat in range(seats):
                if count(hand[seat]) < room[seat] and draw >= 0:
                    share = odds[nth, seat] * ways[state - stride[seat]]
                    if share > 0:
                        draw, holder = draw - share, seat
            hand[holder] |= 1 << cards[nth]
            state -= stride[holder]
    return hands


@kernel
def sample_passes(
    all_laws: LawsArray, positions: Positions, log_odds: Reals, rng: np.random.Generator
) -> None:
    """Samples each pass that the mover did not see from the cards that its receiver has held."""
    for i in range(len(positions)):
        laws, position = all_laws[i], positions[i]
        for seat in range(laws.players):
            giver = giver_to(laws, position, seat)
            while count(position.passed[giver]) < laws.pass_count:
                held = position.hands[seat] | position.played_by[seat]
                rest = held & ~laws.unpassable & ~position.passed[giver]
                best, most = lowest(rest), -np.inf  # This is the Gumbel-max trick.
                while rest:
                    key = log_odds[lowest(rest)] - np.log(-np.log(rng.random()))
                    if key > most:
                        best, most = lowest(rest), key
                    rest &= rest - 1
                position.passed[giver] |= 1 << best

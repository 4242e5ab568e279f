"""Samples the hidden cards, consistently with what each seat can and must hold."""

import numpy as np

from hearts.core.laws import count, lowest
from hearts.kernels.arrays import Integers, LawsArray, Positions, Reals
from hearts.kernels.compiler import entry
from hearts.kernels.position import giver_to


def sample_hands(
    cards: Integers, odds: Reals, room: Integers, size: int, rng: np.random.Generator
) -> Integers:
    """Samples `size` ways to give `room[seat]` of the cards to each seat, or none if none exists.

    Each way is drawn in proportion to the product of its `odds[nth card, seat]`. Dynamic
    programming first sums the ways for every amount of room left, so no sample is ever rejected.
    """
    stride = np.cumprod([1, *(room + 1)], dtype=np.int64)
    ways = np.zeros(stride[-1])
    _count_ways(odds, room, stride, np.zeros_like(room), ways)
    hands = np.zeros((size if ways[-1] > 0 else 0, len(room)), np.int64)
    _draw_hands(cards, odds, room, stride, ways, rng.random((len(hands), len(cards))), hands)
    return hands


@entry
def _count_ways(odds: Reals, room: Integers, stride: Integers, left: Integers, ways: Reals) -> None:
    seats, to_deal = len(room), 0
    ways[0] = 1.0
    for state in range(1, len(ways)):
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


@entry
def _draw_hands(
    cards: Integers,
    odds: Reals,
    room: Integers,
    stride: Integers,
    ways: Reals,
    draws: Reals,
    hands: Integers,
) -> None:
    seats = len(room)
    for i in range(len(hands)):
        hand, state = hands[i], len(ways) - 1
        for dealt in range(len(cards)):
            nth = len(cards) - 1 - dealt
            draw, holder = draws[i, dealt] * ways[state], -1
            for seat in range(seats):
                if count(hand[seat]) < room[seat] and draw >= 0:
                    share = odds[nth, seat] * ways[state - stride[seat]]
                    if share > 0:
                        draw, holder = draw - share, seat
            hand[holder] |= 1 << cards[nth]
            state -= stride[holder]


def sample_passes(
    one_laws: LawsArray, positions: Positions, log_odds: Reals, rng: np.random.Generator
) -> None:
    """Samples each pass that the mover did not see from the cards that its receiver has held."""
    # Each pick of a card draws at most one number for each card of a hand.
    most = len(positions) * int(one_laws[0]["pass_count"]) * len(log_odds)
    _draw_passes(one_laws, positions, log_odds, rng.random(most))


@entry
def _draw_passes(one_laws: LawsArray, positions: Positions, log_odds: Reals, draws: Reals) -> None:
    laws, used = one_laws[0], 0
    for i in range(len(positions)):
        position = positions[i]
        for seat in range(laws.players):
            giver = giver_to(laws, position, seat)
            while count(position.passed[giver]) < laws.pass_count:
                held = position.hands[seat] | position.played_by[seat]
                rest = held & ~laws.unpassable & ~position.passed[giver]
                best, most = lowest(rest), -np.inf  # This is the Gumbel-max trick.
                while rest:
                    key = log_odds[lowest(rest)] - np.log(-np.log(draws[used]))
                    used += 1
                    if key > most:
                        best, most = lowest(rest), key
                    rest &= rest - 1
                position.passed[giver] |= 1 << best

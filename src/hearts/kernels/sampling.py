"""Samples the hidden cards, consistently with what each seat can and must hold."""

import numpy as np

from hearts.core.laws import count, lowest
from hearts.kernels.arrays import Integers, LawsArray, Positions, Reals
from hearts.kernels.compiler import entry, helper
from hearts.kernels.position import giver_to


class Sampler:
    """Samples ways to give `room[holder]` of the cards to each holder: a seat, or the widow.

    Each way is drawn in proportion to the product of its `odds[nth card, holder]`. Dynamic
    programming first sums the ways for every amount of room left, so no sample is ever rejected.
    """

    def __init__(self, cards: Integers, odds: Reals, room: Integers) -> None:
        self._cards, self._odds, self._room = cards, odds, room
        self._stride = np.cumprod([1, *(room + 1)], dtype=np.int64)
        self._ways = np.zeros(self._stride[-1])
        _count_ways(odds, room, self._stride, np.zeros_like(room), self._ways)
        if not self._ways[-1]:
            raise ValueError("the cards cannot be shared out")

    def draw(self, size: int, rng: np.random.Generator) -> Integers:
        hands, draws = (
            np.zeros((size, len(self._room)), np.int64),
            rng.random((size, len(self._cards))),
        )
        _draw_hands(self._cards, self._odds, self._room, self._stride, self._ways, draws, hands)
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
    picks = int(one_laws[0]["pass_count"] + one_laws[0]["second_pass"])
    _draw_passes(one_laws, positions, log_odds, rng.random((len(positions), picks * len(log_odds))))


@entry
def _draw_passes(one_laws: LawsArray, positions: Positions, log_odds: Reals, draws: Reals) -> None:
    laws = one_laws[0]
    for i in range(len(positions)):
        position, used = positions[i], 0
        first, second = position.passed, position.second_passed
        for seat in range(laws.players if laws.second_pass and not position.passing else 0):
            giver = giver_to(laws, position, seat)
            held = position.hands[seat] | position.played_by[seat]
            # What the mover passed first can have come this far only in the second pass.
            second[giver] |= held & first[giver_to(laws, position, giver)]
            while count(second[giver]) < laws.second_pass:
                rest = held & ~laws.unpassable & ~second[giver] & ~first[giver]
                second[giver] |= 1 << _pick(rest, log_odds, draws[i, used:])
                used += count(rest)
        for seat in range(laws.players):
            giver = giver_to(laws, position, seat)
            held = (position.hands[seat] | position.played_by[seat]) & ~second[giver] | second[seat]
            while count(first[giver]) < laws.pass_count:
                rest = held & ~laws.unpassable & ~first[giver]
                first[giver] |= 1 << _pick(rest, log_odds, draws[i, used:])
                used += count(rest)


@helper
def _pick(cards: int, log_odds: Reals, draws: Reals) -> int:
    """Picks a card in proportion to its odds, by the Gumbel-max trick."""
    best, most = lowest(cards), -np.inf
    for nth in range(count(cards)):
        key = log_odds[lowest(cards)] - np.log(-np.log(draws[nth]))
        if key > most:
            best, most = lowest(cards), key
        cards &= cards - 1
    return best

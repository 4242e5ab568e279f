"""Deals known only in part: sampling them, recording them and playing on in them."""

import random
from copy import copy

import pytest

from hearts.core.record import read_deal, read_position, written_deal
from tests.support.games import from_one_hand, random_deal, random_move, random_rules, random_totals


def moments(seed, every=9):
    """Yields a random deal under random rules at moments of every phase, with a seat."""
    rng = random.Random(seed)
    rules = random_rules(rng)
    deal = random_deal(rules, rng, number=rng.randrange(6), totals=random_totals(rules, rng))
    while True:
        if len(deal.plays) < 3 or deal.phase != "play" or not rng.randrange(every):
            yield deal, rng.randrange(rules.players), rng
        if deal.phase == "over":
            return
        random_move(deal, rng)


def replayed(deal):
    again = deal.restarted()
    for seat, cards in deal.moves:
        again.move(seat, cards)
    if deal.moon_choice:
        again.choose_moon(deal.moon_choice)
    return again


@pytest.mark.parametrize("seed", range(30))
def test_one_hand_gives_the_whole_records_view_and_every_world_replays_to_it(seed):
    for deal, seat, rng in moments(seed):
        view = deal.view(seat)
        assert read_position(deal.start, from_one_hand(deal, seat), seat).view(seat) == view
        world = view.sample(seed=rng.randrange(1000))
        assert not world.unknown
        assert read_deal(deal.start, written_deal(world)).view(seat) == world.view(seat) == view


@pytest.mark.parametrize("seed", range(100, 120))
def test_what_is_unknown_stays_unknown(seed):
    for deal, seat, rng in moments(seed, every=20):
        known = {"passed": rng.random() < 0.5, "received": rng.random() < 0.5}
        part = read_position(deal.start, from_one_hand(deal, seat, **known), seat)
        view, real, written = part.view(seat), deal.view(seat), written_deal(part)
        is_passing = deal.phase == "pass"
        assert view.hand == real.hand
        assert view.passed == (real.passed if known["passed"] or is_passing else ())
        assert view.received == (real.received if known["received"] or is_passing else ())
        for same in (read_deal(deal.start, written), replayed(part), copy(part)):
            assert (written_deal(same), same.unknown) == (written, part.unknown)
            assert same.view(seat) == view
        assert part.restarted().unknown.hands == part.unknown.hands
        assert part.points == deal.points

        world = view.sample(seed=seed)
        assert world.view(seat) == view
        assert not world.unknown.hands
        assert replayed(world.filled_in()).plays == replayed(part.filled_in()).plays == deal.plays

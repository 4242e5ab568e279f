"""A seat's view and its events are the same wherever the hidden cards lie."""

import random

import pytest

from hearts import Rules
from hearts.table.events import seen_by
from hearts.table.view import table_view
from tests.support.games import random_deal, random_move, random_rules
from tests.support.hidden_cards import hidden_from, swapped, twin_of, widow_points
from tests.support.tables import Logged

ONLY_THE_QUEEN = {f"{rank}H": 0 for rank in "23456789TJQKA"}


def all_that_is_seen(deal, seat):
    seats = ["ann" if number == seat else "bot" for number in range(deal.rules.players)]
    logged = Logged(deal.rules, seats, position=deal)
    seen = [
        (table_view(logged.table, who), [seen_by(event, who) for event in logged.log])
        for who in (seat, None)
    ]
    return seen, logged.table.undo_point(seat)


def midway(rules, rng):
    deal = random_deal(rules, rng)
    passes = rules.players * len(rules.pass_sizes(0))
    for _ in range(rng.randrange(passes + rules.players * (rules.hand_size - 1))):
        random_move(deal, rng)
    return deal


def test_under_random_rules():
    rng, other_hands, other_piles = random.Random(1), 0, 0
    for _ in range(80):
        deal = midway(rules := random_rules(rng), rng)
        seat = rng.randrange(rules.players)
        twin = twin_of(deal, seat, rng)
        assert all_that_is_seen(deal, seat) == all_that_is_seen(twin, seat)
        other_hands += twin.layout != deal.layout
        other_piles += deal.widow_taker is not None and widow_points(twin) != widow_points(deal)
    assert other_hands > 70
    assert other_piles > 3


@pytest.mark.parametrize("widow_to", ["first-trick", "first-penalty", "last-trick"])
def test_whether_or_not_the_only_penalty_card_lies_in_the_widow(widow_to):
    """With her in a pile the score is settled, which only the widow's taker can know."""
    rules = Rules.preset("kitty", players=4, widow_to=widow_to, points=ONLY_THE_QUEEN, sun=False)
    rng, compared = random.Random(widow_to), 0
    while compared < 8:
        deal, seat = midway(rules, rng), rng.randrange(4)
        hidden = hidden_from(deal, seat)
        queen = next(filter(rules.points_of, hidden), None)
        if queen and queen not in deal.widow and deal.widow[0] in hidden:
            twin = swapped(deal, queen, deal.widow[0])
            compared += twin is not None
            assert not twin or all_that_is_seen(deal, seat) == all_that_is_seen(twin, seat)

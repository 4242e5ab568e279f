"""The functions that the kernels compile, run as plain Python."""

import random

import numpy as np
import pytest

from hearts import Card, Rules
from hearts.bots.policy import network_inputs
from hearts.core.cards import cards_in, mask_of
from hearts.kernels import inputs
from hearts.kernels.position import (
    distinct_moves,
    equivalents,
    least_revealing,
    legal_moves,
    position_of,
)
from hearts.kernels.win_chance import win_chance
from tests.support.deal_builder import deal_with
from tests.support.games import random_deal, random_move, random_rules


def moments(seed, deals):
    rng = random.Random(seed)
    for _ in range(deals):
        deal = random_deal(random_rules(rng), rng, number=rng.randrange(6))
        while deal.phase in ("pass", "play"):
            yield deal, deal.view(deal.to_move[0])
            random_move(deal, rng)


def test_a_position_knows_the_public_facts_and_no_hidden_card():
    for deal, view in moments(1, 25):
        position = position_of(view)
        assert cards_in(legal_moves(view.rules.laws, position)) == view.legal
        for seat in range(view.rules.players):
            assert position.taken[seat] == mask_of(deal.taken(seat)) & ~mask_of(view.unseen)
            assert not position.lacks[seat] & mask_of(deal.hand(seat))
            assert position.hands[seat] == (mask_of(view.hand) if seat == view.seat else 0)


def test_every_legal_move_has_one_distinct_move_standing_for_it():
    for _, view in moments(2, 20):
        laws, position = view.rules.laws, position_of(view)
        moves, legal = cards_in(distinct_moves(laws, position)), mask_of(view.legal)
        runs = [equivalents(laws, position, legal, card.index) for card in moves]
        assert sum(runs) == legal
        for card, run in zip(moves, runs, strict=True):
            assert run >> least_revealing(laws, position, card.index) & 1


@pytest.mark.parametrize(
    ("hands", "plays", "distinct"),
    [
        (["2C", "5C 6C 8C -C", "7C"], "2C", "6C 8C"),
        (["2C", "7C", "5C 6C 8C -C"], "2C 7C", "6C 8C"),  # the card to beat parts them
        (["2C", "7C", "KC", "5C 6C 8C -C"], "2C 7C KC", "8C"),
        (["2C", "JS QS KS AS 2D 3D 4D 5D 6D 7D 8D 9D TD"], "2C", "TD JS QS AS"),
    ],
)
def test_cards_are_equivalent_only_with_the_same_points_and_nothing_between(hands, plays, distinct):
    deal = deal_with(Rules(passing="none"), hands, plays)
    moves = distinct_moves(deal.rules.laws, position_of(deal.view(deal.turn)))
    assert cards_in(moves) == tuple(map(Card, distinct.split()))


def test_a_play_rules_out_all_that_would_have_made_it_illegal():
    rules = Rules.preset("classic", passing="none")
    deal = deal_with(rules, ["2C", "2H QS -C -D -S"], "2C 2H")
    harmless = rules.laws.deck & ~rules.laws.penalty_cards
    assert position_of(deal.view(2)).lacks[1] == harmless

    deal = deal_with(Rules(passing="none", opening="any-club"), ["2C 9C"], "9C")
    lacks = position_of(deal.view(1)).lacks
    assert lacks[:4] == [0, *[Card("2C").bit] * 3]


def test_the_inputs_stay_small_under_any_rules_and_totals():
    for _, view in moments(3, 15):
        position = position_of(view, plays_to_win=True)
        position.totals[:3] = [10**8, -(10**8), 0]
        suits, table, _ = network_inputs(view.rules.laws, position)
        assert max(np.abs(suits).max(), np.abs(table).max()) < 8
        assert table[0, inputs.MOON_BONUS] == 0


def test_neighbours_keep_their_chairs_at_any_table():
    for players in range(3, 8):
        chairs = [inputs.chair_of(players, step) for step in range(players)]
        assert chairs == sorted(set(chairs))
        assert (chairs[0], chairs[1], chairs[-1]) == (0, 1, inputs.CHAIRS - 1)


@pytest.mark.parametrize(
    ("rules", "totals", "chances"),
    [
        (Rules(), [106, 45, 45, 20], [0, 0, 0, 1]),
        (Rules(), [106, 20, 20, 45], [0, 0.5, 0.5, 0]),
        (Rules(), [50, 50, 50, 50], [0.25] * 4),
        (Rules(deals=1), [3, 2, 21, 0], [0, 0, 0, 1]),
    ],
)
def test_the_chance_of_winning_where_it_is_plain(rules, totals, chances):
    assert [win_chance(rules.laws, totals, 0, False, s) for s in range(4)] == chances


def test_a_lead_is_worth_more_near_the_end_and_a_game_going_on_is_never_lost():
    def chance(totals, seat=0):
        return win_chance(Rules().laws, totals, 3, False, seat)

    assert 0.25 < chance([0, 10, 10, 10]) < chance([80, 90, 90, 90]) < 1
    assert chance([-(10**8), 100, 0, 0], seat=1) > 0

"""The compiled kernels, against `Deal` and against themselves run as plain Python."""

import itertools
import random
from collections import Counter

import numpy as np
import pytest

from hearts import Deal, Rules
from hearts.bots.policy import network_inputs
from hearts.core.cards import DECK, cards_in, mask_of
from hearts.core.laws import new_total, score_is_settled
from hearts.kernels import arrays, batch, inputs, sampling
from hearts.kernels.position import position_of
from tests.support.games import random_rules, random_totals
from tests.support.worlds import widow_of

pytestmark = pytest.mark.slow


def dealt(seed, size):
    """A batch with other rules in every deal, and the same deals as `Deal`s."""
    rng = random.Random(seed)
    rules = [random_rules(rng) for _ in range(size)]
    laws, positions = arrays.laws_array(rules), arrays.blank_positions(size)
    for each, position in zip(rules, positions, strict=True):
        position["number"] = rng.randrange(6)
        position["offset"] = each.pass_offset(position["number"])
        position["totals"][: each.players] = random_totals(each, rng, below=each.target + 1)
        position["carry"] = rng.randrange(30) * bool(each.clear_bonus)
    positions["plays_to_win"] = 1
    batch.deal_cards(laws, positions, np.random.default_rng(seed))
    deals = [
        Deal(
            each,
            map(cards_in, position["hands"][: each.players].tolist()),
            widow=widow_of(position),
            carry=position["carry"],
            number=position["number"],
            totals=position["totals"][: each.players],
        )
        for each, position in zip(rules, positions, strict=True)
    ]
    return laws, positions, deals


def catch_up(deal, position):
    while deal.phase == "pass" and len(deal.passes) != position["passing"]:
        given = position["passed" if len(deal.passes) == 1 else "second_passed"]
        for seat in deal.to_move:
            deal.pass_cards(seat, cards_in(int(given[seat])))
    for card in position["plays"][len(deal.plays) : int(position["played"]).bit_count()]:
        deal.play(DECK[card])
    if deal.phase == "choose":
        deal.choose_moon(deal.view(deal.turn).best_moon)


def test_random_play_is_legal_and_scores_as_deal_does():
    laws, positions, deals = dealt(1, 1000)
    batch.play_at_random(laws, positions, np.random.default_rng(1))
    points, totals, chances, shooters, carries = batch.score(laws, positions)
    for i, deal in enumerate(deals):
        catch_up(deal, positions[i])
        players, rules = deal.rules.players, deal.rules.laws
        assert tuple(points[i, :players]) == deal.points
        after = [new_total(rules, *pair) for pair in zip(deal.totals, deal.points, strict=True)]
        assert totals[i, :players].tolist() == after
        assert shooters[i] == (-1 if deal.shooter is None else deal.shooter)
        assert carries[i] == deal.result.after.carry
        assert chances[i, : rules.sides].sum() == pytest.approx(1)
    assert (shooters >= 0).sum() > 20


def test_the_network_is_told_the_same_with_every_hand_on_the_table_as_from_a_view():
    laws, positions, deals = dealt(2, 60)
    rng, waiting = random.Random(2), np.arange(60)
    suits = np.ones((60, 4, inputs.SUIT_INPUTS), np.float32)
    table, cards = np.ones((60, inputs.TABLE_INPUTS), np.float32), np.ones((60, 52), np.int8)
    while len(waiting := batch.skip_forced_moves(laws, positions, waiting)):
        batch.encode_all(laws, positions, waiting, suits, table, cards)
        chosen = []
        for row, i in enumerate(waiting):
            catch_up(deals[i], positions[i])
            seat = int(positions[i]["turn"])
            view = deals[i].view(seat)
            seen = position_of(view, plays_to_win=True)
            for name in ("hands", "passed", "second_passed"):
                getattr(seen, name)[seat] = int(positions[i][name][seat])
            expected = network_inputs(view.rules.laws, seen)
            assert np.array_equal(suits[row], expected[0][0])
            assert np.array_equal(table[row], expected[1][0])
            assert np.array_equal(cards[row], expected[2])
            chosen.append(rng.choice(cards_in(mask_of(view.legal) & seen.hands[seat])).index)
        batch.make_choices(laws, positions, waiting, np.array(chosen))
    for deal, position in zip(deals, positions, strict=True):
        catch_up(deal, position)
        assert score_is_settled(
            deal.rules.laws, [mask_of(deal.taken(n)) for n in range(deal.rules.players)]
        )


def test_every_card_is_as_likely_to_go_to_any_seat():
    laws, positions = np.repeat(arrays.laws_array([Rules()]), 8000), arrays.blank_positions(8000)
    batch.deal_cards(laws, positions, np.random.default_rng(3))
    shares = (positions["hands"][:, :4, None] >> np.arange(52) & 1).mean(0)
    assert np.abs(shares - 0.25).max() < 0.02


def test_hidden_cards_are_shared_out_in_proportion_to_their_odds():
    rng = np.random.default_rng(4)
    odds, room = rng.random((5, 4)) + 0.2, np.array([2, 0, 1, 2])
    odds[0, 0] = odds[1, 3] = 0
    weights = {}
    for holders in itertools.permutations([0, 0, 2, 3, 3]):
        way = tuple(sum(1 << n for n in range(5) if holders[n] == seat) for seat in range(4))
        weights[way] = odds[range(5), holders].prod()
    drawn = Counter(
        map(tuple, sampling.Sampler(np.arange(5), odds, room).draw(40_000, rng).tolist())
    )
    assert set(drawn) == {way for way, weight in weights.items() if weight}
    for way, weight in weights.items():
        assert drawn[way] / 40_000 == pytest.approx(weight / sum(weights.values()), abs=0.008)


def test_the_one_way_to_share_out_is_found_and_none_is_made_up():
    rng, room = np.random.default_rng(5), np.full(5, 8)
    # Seat n may hold any card from 8n on, which leaves just one way.
    odds = (np.arange(40)[:, None] >= 8 * np.arange(5)).astype(float)
    assert sampling.Sampler(np.arange(40), odds, room).draw(3, rng).tolist() == (
        [[0xFF << 8 * seat for seat in range(5)]] * 3
    )
    odds[39, 4] = 0
    with pytest.raises(ValueError, match="cannot be shared out"):
        sampling.Sampler(np.arange(40), odds, room)

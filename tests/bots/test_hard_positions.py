"""The positions that other programs' bots get wrong, for the levels that use the network."""

import random
from itertools import islice

import pytest

from hearts import Card, Rules
from hearts.bots import make_bot
from hearts.bots.overrides import allowed_moves
from hearts.core.cards import cards_in, mask_of
from hearts.core.laws import heavy_cards
from hearts.kernels.position import Position, legal_moves, play_card, position_of
from tests.support import game_positions
from tests.support.deal_builder import deal_with
from tests.support.positions import ROWS, build, positions, settings


@pytest.mark.parametrize("row", ROWS)
def test_hard_gets_it_right_in_every_seat_and_setting(row):
    bot = make_bot("hard", seed=1)
    assert [p for p in positions(row) if bot.choose_card(p.view) != p.right] == []


@pytest.mark.slow
@pytest.mark.parametrize("row", ROWS)
def test_master_gets_it_right(row):
    rng, bot = random.Random(row), make_bot("master", seed=1)
    built = [build(row, *setting, 0, rng) for setting in rng.choices(settings(row), k=8)]
    assert [p for p in built if bot.choose_card(p.view) != p.right] == []


@pytest.mark.parametrize("level", ["hard", pytest.param("master", marks=pytest.mark.slow)])
@pytest.mark.parametrize("row", game_positions.ROWS)
def test_it_plays_for_the_game(level, row):
    built = list(game_positions.positions(row))[:: 1 if level == "hard" else 8]
    assert game_positions.misses(make_bot(level, seed=1, goal="win"), built) == []


def test_the_queen_need_not_be_dropped_when_a_moon_or_the_game_is_at_stake():
    def allowed(rules, totals=(0, 0, 0, 0)):
        view = deal_with(rules, ["5S", "AS", "KS QS -S"], "5S AS").view(2)
        position = position_of(view, plays_to_win=True)
        position.totals[:4] = totals
        return cards_in(allowed_moves(rules.laws, position, mask_of(view.legal)))

    rules, both = Rules(passing="none", opening="rotate", moon="off"), (Card("QS"), Card("KS"))
    assert allowed(rules) == (Card("QS"),)
    assert allowed(rules, (10, 95, 60, 60)) == both
    assert allowed(rules.replace(moon="shooter")) == both


@pytest.mark.parametrize(
    ("hands", "plays", "allowed"),
    [
        (["5D", "4D", "8D", "TD JD QD -D"], "5D 4D 8D", "JD"),
        (["5D", "JD", "8D", "2D QD -D"], "5D JD 8D", "QD"),
        (["QD", "KD", "2D JD -D"], "QD KD", "2D"),
        (["KD", "JD AD -D"], "KD", "JD AD"),
        (["5D", "2H -D", "8D", "2D JD -D"], "5D 2H 8D", "2D JD"),
    ],
)
def test_a_bonus_is_taken_and_not_given_away_while_a_moon_is_possible(hands, plays, allowed):
    rules = Rules(passing="none", opening="rotate", points={"JD": -10})
    view = deal_with(rules, hands, plays).view(len(hands) - 1)
    found = allowed_moves(rules.laws, position_of(view), mask_of(view.legal))
    assert " ".join(map(str, cards_in(found))) == allowed


@pytest.mark.parametrize(("moon", "may_throw"), [("off", False), ("others", True)])
def test_a_bonus_is_thrown_away_only_to_keep_a_guard_against_a_moon(moon, may_throw):
    rules = Rules(passing="none", opening="rotate", points={"JD": -10}, moon=moon)
    view = deal_with(rules, ["5C", "JD -C"], "5C").view(1)
    found = allowed_moves(rules.laws, position_of(view), mask_of(view.legal))
    assert (Card("JD") in cards_in(found)) == may_throw


def allowed_at_the_end(rules, hands, hearts_taken, totals=(0, 0, 0, 0)):
    """Seat 3 is last to the last trick but one. `hearts_taken` counts each seat's hearts."""
    laws, hands = rules.laws, [[Card(card) for card in hand.split()] for hand in hands]
    position = Position(turn=0, plays_to_win=1, heavy=heavy_cards(laws))
    position.totals[:4] = totals
    position.played = laws.deck & ~sum(map(mask_of, hands))
    hearts = iter(cards_in(position.played & laws.penalty_cards))
    position.taken[:4] = [mask_of(islice(hearts, count)) for count in hearts_taken]
    position.taken[0] |= position.played & ~sum(position.taken)
    for hand in hands[:3]:
        play_card(laws, position, hand[0].index)
    position.hands[3] = mask_of(hands[3])
    return " ".join(map(str, cards_in(allowed_moves(laws, position, legal_moves(laws, position)))))


@pytest.mark.parametrize(
    ("hearts_taken", "team_moon", "allowed"),
    [
        ((6, 7, 0, 0), "side", "3D"),
        ((13, 0, 0, 0), "side", "3D QS"),
        ((0, 6, 0, 7), "side", "3D QS"),
        ((0, 6, 0, 7), "player", "3D"),
        ((0, 0, 0, 13), "player", "3D QS"),
    ],
)
def test_the_queen_may_go_on_a_partner_only_where_a_moon_is_near(hearts_taken, team_moon, allowed):
    rules, hands = (
        Rules.preset("partners", team_moon=team_moon),
        ["3C 9D", "AC 2D", "4C 8D", "QS 3D"],
    )
    assert allowed_at_the_end(rules, hands, hearts_taken) == allowed


@pytest.mark.parametrize(
    ("options", "allowed"), [({}, "QS"), ({"deals": 1}, "QS"), ({"reprieves": {50: 0}}, "3D QS")]
)
def test_the_leader_gets_the_queen_unless_she_brings_a_reprieve(options, allowed):
    hands, totals = ["3C 9D", "AC 2D", "4C 8D", "QS 3D"], (60, 37, 50, 45)
    assert allowed_at_the_end(Rules(**options), hands, (1, 0, 12, 0), totals) == allowed


@pytest.mark.parametrize(("clear_bonus", "allowed"), [(0, "AD"), (26, "2D AD")])
def test_a_bonus_card_need_not_be_taken_at_the_price_of_a_clear(clear_bonus, allowed):
    rules = Rules(points={"JD": -10}, clear_bonus=clear_bonus)
    assert allowed_at_the_end(rules, ["JD 9C", "2H 8C", "4D 7C", "AD 2D"], (1, 1, 1, 0)) == allowed

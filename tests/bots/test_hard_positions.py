"""The positions that other programs' bots get wrong, for the levels that use the network."""

import random

import pytest

from hearts import Card, Rules
from hearts.bots import make_bot
from hearts.bots.maxims import sensible
from hearts.core.cards import cards_in, mask_of
from hearts.kernels.position import position_of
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


def test_the_queen_need_not_be_dropped_when_a_moon_or_the_game_is_at_stake():
    def allowed(rules, totals=(0, 0, 0, 0)):
        view = deal_with(rules, ["5S", "AS", "KS QS -S"], "5S AS").view(2)
        position = position_of(view, for_the_game=True)
        position.totals[:4] = totals
        return cards_in(sensible(rules.laws, position, mask_of(view.legal)))

    rules, both = Rules(passing="none", opening="rotate", moon="off"), (Card("QS"), Card("KS"))
    assert allowed(rules) == (Card("QS"),)
    assert allowed(rules, (10, 95, 60, 60)) == both
    assert allowed(rules.replace(moon="shooter")) == both

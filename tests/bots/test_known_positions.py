"""Positions that other programs' bots are known to get wrong."""

import random

import pytest

from hearts.bots import make_bot
from tests.support import game_positions
from tests.support.games import play_out
from tests.support.positions import ROWS, positions, settings


@pytest.mark.parametrize("row", ROWS)
def test_medium_gets_it_right_in_every_seat_and_setting(row):
    bot = make_bot("medium", seed=1)
    built = list(positions(row))
    assert len(built) == sum(rules.players for _, rules in settings(row)) > 0
    assert [p for p in built if bot.choose_card(p.view) != p.right] == []


@pytest.mark.parametrize("row", game_positions.ROWS)
def test_medium_plays_for_the_game_in_every_seat(row):
    built = list(game_positions.positions(row, rounds=2))
    assert len(built) == 100
    assert game_positions.misses(make_bot("medium", seed=1, goal="win"), built) == []


def test_the_queen_that_medium_keeps_in_a_game_would_lose_it_and_goes_when_only_points_count():
    bot, rng = make_bot("medium", seed=1), random.Random(1)
    for position in game_positions.positions("queen-ends-game-and-loses"):
        deal, seat = position.deal, position.deal.turn
        assert bot.choose_card(position.view) == game_positions.QUEEN
        deal.play(game_positions.QUEEN)
        after = play_out(deal, rng).result.after
        assert after.over
        assert seat not in after.winners

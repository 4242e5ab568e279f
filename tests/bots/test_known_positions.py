"""Positions that other programs' bots are known to get wrong."""

import pytest

from hearts.bots import make_bot
from tests.support.positions import ROWS, positions, settings


@pytest.mark.parametrize("row", ROWS)
def test_medium_gets_it_right_in_every_seat_and_setting(row):
    bot = make_bot("medium", seed=1)
    built = list(positions(row))
    assert len(built) == sum(rules.players for _, rules in settings(row)) > 0
    assert [p for p in built if bot.choose_card(p.view) != p.right] == []

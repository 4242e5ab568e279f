"""An account is the same without the moves, wherever the outline is said to be enough."""

import random
from collections import defaultdict

import pytest

from hearts import Rules
from hearts.table.account import account_of
from hearts.table.commands import HandOver, StandIn, TakeHint, Undo
from hearts.table.history import OUTLINE_EVENTS, outline_is_enough
from tests.support.tables import Logged

RULES = Rules(deals=2, passing="none", opening="rotate")


def outline(log):
    return [event for event in log if event["type"] in (*OUTLINE_EVENTS, "game-over")]


def account_less_plays(log):
    account = account_of(log, defaultdict(float))
    return account._replace(deals=[deal._replace(play=None) for deal in account.deals])


def game_with(command, *, after_moves, **setup):
    logged, rng = Logged(RULES, **setup), random.Random(1)
    for _ in range(after_moves):
        logged.random_move(rng)
    logged.do(command)
    logged.play_until(rng, "game-over")
    return logged.log


@pytest.mark.parametrize("command", [TakeHint(0), Undo(0)], ids=repr)
def test_a_hint_or_an_undo_in_mid_deal_needs_no_move_read(command):
    log = game_with(command, after_moves=0 if isinstance(command, TakeHint) else 9)
    assert outline_is_enough(outline(log))
    assert account_of(outline(log), defaultdict(float)) == account_less_plays(log)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        (Undo(0), {"after_moves": 52}),
        (Undo(0), {"after_moves": 105}),
        (StandIn(0, "easy"), {"after_moves": 9}),
        (HandOver(("ann",), 1, "medium"), {"after_moves": 9}),
        (TakeHint(0), {"after_moves": 0, "turn_seconds": 30}),
    ],
    ids=["deal undone", "game undone", "stand-in", "new level", "timer"],
)
def test_the_moves_are_read_where_only_they_can_tell(command, options):
    assert not outline_is_enough(outline(game_with(command, **options)))

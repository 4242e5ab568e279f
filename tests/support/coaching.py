"""The real coach on a small budget, and games for it to look at."""

import random

import pytest

from hearts import Game, Record, Rules
from tests.support.games import play_out


@pytest.fixture
def small_budgets(monkeypatch):
    monkeypatch.setattr("hearts.coach.chooser.BUDGET", 4000)
    monkeypatch.setattr("hearts.coach.grades.BUDGET", 2000)
    monkeypatch.setattr("hearts.coach.hints._FEWEST_WORLDS", 16)
    monkeypatch.setattr("hearts.coach.hints._MOST_WORLDS", 24)


def short_record(deals=1, seed=0):
    """Six players with six cards each, playing at random."""
    removed = [rank + suit for rank in "2345" for suit in "CDHS"]
    game, rng = Game(Rules(players=6, removed=removed), seed=seed), random.Random(seed)
    for number in range(deals):
        play_out(game.next_deal() if number else game.deal, rng)
    return Record(game, players=["Ann", "[red]Bo", "", "", "", "<b>花</b>"])

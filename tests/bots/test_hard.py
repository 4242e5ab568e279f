import random
import subprocess
import sys

import numpy as np
import pytest

from hearts.bots import is_ready, make_bot, network
from tests.support.bot_play import played_by
from tests.support.games import random_deal, random_rules, random_totals


def test_it_plays_legally_and_far_better_than_chance_under_random_rules():
    rng, shares = random.Random(1), []
    for _ in range(50):
        rules = random_rules(rng)
        totals = random_totals(rules, rng, below=rules.target)
        ours = np.arange(rules.players) % len(rules.sides) % 2 == 1
        bots = [make_bot("hard" if is_ours else "random", seed=1) for is_ours in ours]
        points = played_by(
            bots, random_deal(rules, rng, number=rng.randrange(6), totals=totals)
        ).points
        shares.append((np.mean(points, where=~ours) - np.mean(points, where=ours)) / rules.pot)
    assert np.mean(shares) > 0.1


def test_it_needs_nothing_but_numpy():
    script = """
import sys
sys.modules.update(numba=None, torch=None, threadpoolctl=None)
from hearts import Game, Rules
from hearts.bots import make_bot
print(len(make_bot("hard").choose_pass(Game(Rules(), seed=1).deal.view(0))))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "3"
    assert is_ready("hard")


def test_the_weights_are_small_and_hold_no_pickle():
    assert network.SHIPPED_WEIGHTS.stat().st_size < 1_500_000
    weights = network.read_weights(network.SHIPPED_WEIGHTS)
    assert all(np.isfinite(each).all() for each in weights.values())


def test_weights_of_another_version_or_with_a_pickle_are_refused(tmp_path):
    path = tmp_path / "weights.npz"
    np.savez(path, version=network.WEIGHTS_VERSION + 1)
    with pytest.raises(ValueError, match="version"):
        network.read_weights(path)
    np.savez(path, version=network.WEIGHTS_VERSION, head=np.array([{}], object))
    with pytest.raises(ValueError, match="pickle"):
        network.read_weights(path)


def test_an_unknown_goal_is_refused():
    with pytest.raises(ValueError, match="goal"):
        make_bot("hard", goal="moon")

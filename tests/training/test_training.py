"""These need PyTorch, which only training does."""

import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

torch = pytest.importorskip("torch")

from hearts import Rules  # noqa: E402
from hearts.bots import network  # noqa: E402
from hearts.bots.policy import network_inputs  # noqa: E402
from hearts.kernels.position import position_of  # noqa: E402
from tests.support.games import random_deal, random_move, random_rules  # noqa: E402
from training import house_rules, model, referee, selfplay, tables  # noqa: E402

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]


def test_numpy_and_pytorch_give_the_same_scores():
    rng, player = random.Random(1), model.read_player(network.SHIPPED_WEIGHTS)
    deal = random_deal(random_rules(rng), rng)
    while deal.phase in ("pass", "play"):
        suits, table, _ = network_inputs(deal.rules.laws, position_of(deal.view(deal.to_move[0])))
        scores, _ = player(torch.from_numpy(suits), torch.from_numpy(table))
        assert np.allclose(scores, network.shipped_network().move_scores(suits, table), atol=1e-3)
        random_move(deal, rng)


def test_other_moves_do_worse_than_a_trained_players_and_returns_cancel_out():
    rng, kept = np.random.default_rng(1), selfplay.Experience()
    player, critic = model.read_player(network.SHIPPED_WEIGHTS), model.Critic()
    critic.load(ROOT / "training" / "critic.npz")
    laws, positions = house_rules.Dealer([Rules(players=5)]).deal(64, rng, plain=True)
    seated = tables.Tables(laws, positions, np.zeros((64, 7), np.int64), np.zeros((64, 7), "f"))
    kept.regret.fill_(np.nan)
    judges = (
        referee.Referee(player.compiled(), player.compiled(), rng),
        critic.requires_grad_(False),
    )
    selfplay.Round(seated, *judges, kept, rng).play(depth=4, lam=1.0)
    assert kept.regret[: kept.size].mean() < -0.02
    assert (kept.moves[: kept.size, 0] != kept.moves[: kept.size, 1]).all()
    assert kept.returns[: kept.size].sum(1).abs().max() < 1e-4
    assert kept.returns[: kept.size].std() > 0.3


def test_a_run_starts_from_the_shipped_weights_and_resumes_from_its_checkpoint(tmp_path):
    def train(minutes):
        command = [sys.executable, "-m", "training", "--run", tmp_path, "--minutes", str(minutes)]
        subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
        return torch.load(tmp_path / "checkpoint.pt", weights_only=True)[0]

    first = train(0.001)
    shipped, start, trained = map(
        network.read_weights,
        (network.SHIPPED_WEIGHTS, tmp_path / "start.npz", tmp_path / "weights.npz"),
    )
    assert np.array_equal(start["head.weight"], shipped["head.weight"])
    assert 0 < np.abs(trained["suit.weight"] - shipped["suit.weight"]).max() < 0.01
    assert (first["rounds"], train(first["minutes"] + 0.001)["rounds"]) == (1, 2)


def test_two_copies_play_twice_the_deals_and_one_of_them_reports(tmp_path):
    launcher = ["-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1"]
    options = ["-m", "training", "--", "--run", tmp_path, "--minutes", "0.001"]
    said = subprocess.check_output([sys.executable, *launcher, *options], cwd=ROOT, text=True)
    assert said.count(f"{2 * selfplay.DEALS_AT_ONCE:,} deals") == 1
    assert network.read_weights(tmp_path / "weights.npz")


def test_a_new_run_does_not_overwrite_weights_that_are_in_its_folder(tmp_path):
    (tmp_path / "weights.npz").write_bytes(b"precious")
    command = [sys.executable, "-m", "training", "--run", tmp_path, "--minutes", "0.001"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, "would overwrite" in done.stderr) == (2, True)
    assert (tmp_path / "weights.npz").read_bytes() == b"precious"

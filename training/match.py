"""A quick duplicate match between two sets of weights: `python -m training.match NEW OLD`."""

import argparse
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from hearts import Rules
from hearts.core.laws import MAX_PLAYERS
from hearts.kernels import batch
from hearts.kernels.layers import Weights
from training.encoder import AT_ONCE
from training.house_rules import Dealer
from training.model import read_player
from training.referee import Referee
from training.tables import DUCKER, LEARNER, RIVAL, Tables


@dataclass(frozen=True)
class Result:
    lead: float
    interval: float  # 95%, either way
    shot: int
    conceded: int

    def __str__(self) -> str:
        return f"{self.lead:+.2f} ± {self.interval:.2f}, moons {self.shot}:{self.conceded}"


def match(player: Weights, rival: Weights | None, rules: Rules, deals: int, seed: int) -> Result:
    """Each deal is played twice, with the sides swapped. With no `rival`, duckers stand in."""
    rng = np.random.default_rng(seed)
    dealer, referee = Dealer([rules]), Referee(player, rival or player, rng)
    leads, shot, moons = np.zeros(deals), 0, 0
    for first in range(0, deals, AT_ONCE):
        size = min(AT_ONCE, deals - first)
        laws, dealt = dealer.deal(size, rng, plain=True)
        sides = rng.permuted(np.tile(np.arange(len(rules.sides)) % 2 == 0, (size, 1)), axis=1)
        half = np.tile(sides, rules.players // len(rules.sides))
        for ours in (half, ~half):
            kinds = np.zeros((size, MAX_PLAYERS), np.int64)
            kinds[:, : rules.players] = np.where(ours, LEARNER, RIVAL if rival else DUCKER)
            tables = Tables(laws, dealt.copy(), kinds, np.zeros((size, MAX_PLAYERS), np.float32))
            referee.play(tables)
            points, _, _, shooters, _ = batch.score(laws, tables.positions)
            signed = np.where(ours, -1, 1) * points[:, : rules.players]
            leads[first : first + size] += signed.sum(1) / rules.players
            moons += int((shooters >= 0).sum())
            shot += int((ours[np.arange(size), shooters] & (shooters >= 0)).sum())
    return Result(leads.mean(), 1.96 * leads.std(ddof=1) / deals**0.5, shot, moons - shot)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", type=Path)
    parser.add_argument("old", type=Path)
    parser.add_argument("--preset", default="black-lady")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--deals", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    torch.set_num_threads(1)
    rules = Rules.preset(args.preset, players=args.players)
    print(
        match(
            read_player(args.new).compiled(),
            read_player(args.old).compiled(),
            rules,
            args.deals,
            args.seed,
        )
    )


if __name__ == "__main__":
    main()

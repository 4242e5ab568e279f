"""Fits the chance of winning to games that the network plays: `python -m training.win_chance`.

It prints the constants for `hearts.kernels.win_chance`. `benchmarks.win_chance` checks them.
"""

import argparse
import random
from pathlib import Path

import numpy as np
import torch

from hearts import Rules
from hearts.bots.network import SHIPPED_WEIGHTS
from hearts.core.laws import MAX_PLAYERS
from hearts.kernels import arrays, batch
from hearts.kernels.arrays import Integers, LawsArray, Reals, rows_of
from hearts.kernels.compiler import kernel
from hearts.kernels.win_chance import FIT, Fit, fitted_chance
from training.house_rules import LONGEST_GAME, are_over, training_rules
from training.model import read_player
from training.referee import Referee
from training.tables import Tables

_STEP = 1e-4
# It keeps a constant that the games hardly bear on near its present value.
_DAMPING = 1.0


def play_games(
    rules: list[Rules], referee: Referee, rng: np.random.Generator
) -> tuple[Integers, Integers, Integers, Reals]:
    """Returns for each deal after which a game went on: the game, its number and the totals.

    The last array has each seat's share of the win in each game.
    """
    laws, standings = arrays.laws_array(rules), arrays.blank_positions(len(rules))
    standings["plays_to_win"] = 1
    going, wins = np.arange(len(rules)), np.zeros((len(rules), MAX_PLAYERS))
    rows = []
    for number in range(LONGEST_GAME):
        some_laws, deals = rows_of(laws, going), rows_of(standings, going)
        deals["number"] = number
        deals["offset"] = [rules[game].pass_offset(number) for game in going]
        batch.deal_cards(some_laws, deals, rng)
        nobody_else = np.zeros((len(going), MAX_PLAYERS), np.int64)
        referee.play(Tables(some_laws, deals, nobody_else, nobody_else.astype(np.float32)))
        scores = batch.score(some_laws, deals)
        standings["totals"][going], standings["carry"][going] = scores.totals, scores.carries
        over = are_over(some_laws, scores.totals, number)
        wins[going[over]] = scores.chances[over]
        going = going[~over]
        rows.append((going, np.full(len(going), number), scores.totals[~over]))
    games, numbers, totals = map(np.concatenate, zip(*rows, strict=True))
    ended = ~np.isin(games, going)
    return games[ended], numbers[ended], totals[ended], wins


@kernel
def _log_likelihoods(
    all_laws: LawsArray, numbers: Integers, totals: Integers, wins: Reals, fit: Fit
) -> Reals:
    found = np.zeros(len(numbers))
    for i in range(len(numbers)):
        for side in range(all_laws[i].sides):
            chance = fitted_chance(all_laws[i], totals[i], numbers[i], side, fit)
            found[i] += wins[i, side] * np.log(chance + 1e-9)
    return found


def fit_to(laws: LawsArray, numbers: Integers, totals: Integers, wins: Reals) -> Fit:
    """Finds the likeliest constants by Fisher scoring, with numerical derivatives."""

    def likelihoods(constants: Reals) -> Reals:
        return _log_likelihoods(laws, numbers, totals, wins, Fit(*constants))

    constants, identity = np.array(FIT), np.eye(len(FIT))
    for _ in range(40):
        here = likelihoods(constants)
        slopes = np.array(
            [(likelihoods(constants + _STEP * each) - here) / _STEP for each in identity]
        )
        constants += 0.5 * np.linalg.solve(slopes @ slopes.T + _DAMPING * identity, slopes.sum(1))
    return Fit(*constants.round(3).tolist())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weights", type=Path, default=SHIPPED_WEIGHTS)
    parser.add_argument("--games", type=int, default=8000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    torch.set_num_threads(1)
    rng, rules_rng, player = (
        np.random.default_rng(args.seed),
        random.Random(args.seed),
        read_player(args.weights),
    )
    rules = [training_rules(rules_rng).replace(ties="share") for _ in range(args.games)]
    games, numbers, totals, wins = play_games(
        rules, Referee(player.compiled(), player.compiled(), rng), rng
    )
    laws = rows_of(arrays.laws_array(rules), games)
    print(f"From {len(games):,} deals:", fit_to(laws, numbers, totals, wins[games]))


if __name__ == "__main__":
    main()

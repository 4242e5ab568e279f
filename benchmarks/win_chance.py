"""How well the chance of winning is calibrated in games between `hard`s.

Run it as `python -m benchmarks.win_chance`. After each deal that does not end a game, every side's
chance is put in its tenth, and compared with the share of those sides that went on to win.
"""

import argparse
import itertools

import numpy as np

from hearts import Game, Rules
from hearts.bots import make_bot
from hearts.kernels.win_chance import win_chance
from tests.support.bot_play import played_by
from tests.support.games import SETTINGS


def tables():
    """Every other game is Black Lady or `classic` for four, and the rest go round all settings."""
    usual = itertools.cycle([("black-lady", 4), ("classic", 4)])
    others = itertools.cycle(each for each in SETTINGS if each[0] != "one-deal")
    return itertools.chain.from_iterable(zip(usual, others, strict=True))


def forecasts(rules, seed):
    """Plays a game, and returns each side's chance after each deal beside its share of the win."""
    game, bots, chances = Game(rules, seed=seed), [make_bot("hard", goal="win")] * rules.players, []
    sides = range(len(rules.sides))
    while played_by(bots, game.deal) and not game.over:
        chances += [
            (side, win_chance(rules.laws, game.totals, game.deal.number, False, side))
            for side in sides
        ]
        game.next_deal()
    winners = [side for side in sides if side in game.winners]
    return [(chance, (side in winners) / len(winners)) for side, chance in chances]


def report(games):
    """A game's forecasts share one outcome, so the interval is taken over games."""
    for tenth in range(10):
        rows = [[each for each in game if min(9, int(10 * each[0])) == tenth] for game in games]
        sizes = np.array([len(row) for row in rows])
        errors = np.array([sum(won - chance for chance, won in row) for row in rows])
        mean = errors.sum() / max(1, sizes.sum())
        interval = 1.96 * np.linalg.norm(errors - mean * sizes) / max(1, sizes.sum())
        found = f"won {100 * mean:+.1f} ± {100 * interval:.1f} points more often than forecast"
        print(f"{10 * tenth:2}% to {10 * tenth + 10:3}%: {sizes.sum():6} sides {found}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=7000)
    args = parser.parse_args()
    games, deals = [], 0
    for seed, (preset, players) in enumerate(tables(), 1_000_000 * args.seed):
        rules = Rules.preset(preset, players=players)
        games.append(forecasts(rules, seed))
        if (deals := deals + len(games[-1]) // len(rules.sides) + 1) >= args.deals:
            break
    print(f"{deals:,} deals of {len(games):,} games")
    report(games)

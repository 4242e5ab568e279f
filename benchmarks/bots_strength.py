"""Leads over many settings: `python -m benchmarks.bots_strength presets hard medium`.

For a single setting, use `hearts arena`.
"""

import argparse
import random

import numpy as np

from hearts import Deal, Rules
from hearts.arena import Tournament
from hearts.bots import make_bot
from hearts.core.laws import new_total
from hearts.core.presets import PRESETS
from hearts.core.shuffle import shuffled
from hearts.kernels.win_chance import win_chance
from tests.support.bot_play import played_by
from tests.support.games import random_rules

SETTINGS = [(name, Rules.preset(name, players=n)) for name in PRESETS for n in range(3, 7)]


def lead(args, rules, deals, seed):
    tournament = Tournament([args.bot, args.over], rules=rules, deals=deals, seed=seed)
    (found,) = tournament.run(workers=1)["leads"]
    return found["lead"] if found["bot"] == args.bot else -found["lead"], found["interval"]


def summary(samples):
    error = np.std(samples, ddof=1) / np.sqrt(len(samples))
    return f"{np.mean(samples):+.3f} ± {1.96 * error:.3f} over {len(samples)} deals"


def presets(args):
    """Every preset at every size of table."""
    for number, (name, rules) in enumerate(SETTINGS):
        mean, (low, high) = lead(args, rules, args.deals, args.seed + number)
        print(
            f"{name:12} {rules.players} players: {mean:+.2f} ± {(high - low) / 2:.2f}", flush=True
        )


def pooled(args, every_rules):
    """One deal under each, with points scaled to the default pot so that they can be pooled."""
    leads = [
        lead(args, rules, 1, args.seed + number)[0] * Rules().pot / rules.pot
        for number, rules in enumerate(every_rules)
    ]
    print(summary(leads))


def others(args):
    """The settings other than four-player Black Lady, in turn."""
    rest = [rules for _, rules in SETTINGS if rules != Rules()]
    pooled(args, (rest[number % len(rest)] for number in range(args.deals)))


def options(args):
    """Random options, from wider ranges than those of training."""
    rng = random.Random(args.seed)
    pooled(args, (random_rules(rng) for _ in range(args.deals)))


def last_deals(args):
    """From totals near the target: the wins gained by playing to win, and not for points."""
    rng, rules, gains = random.Random(args.seed), Rules(deals=1), []
    for number in range(args.deals):
        totals, seat = [rng.randint(75, 100) for _ in range(4)], number % 4
        hands, wins = shuffled(rules, seed=args.seed, number=number).hands, []
        for goal in ("win", "points"):
            bots = [make_bot(args.over, seed=number)] * 4
            bots[seat] = make_bot(args.bot, seed=number, goal=goal)
            points = played_by(bots, Deal(rules, hands, totals=totals)).points
            after = [new_total(rules.laws, *pair) for pair in zip(totals, points, strict=True)]
            wins.append(win_chance(rules.laws, after, 0, False, seat))
        gains.append(wins[0] - wins[1])
    print(summary(gains))


if __name__ == "__main__":
    tests = {test.__name__: test for test in (presets, others, options, last_deals)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("test", choices=tests)
    parser.add_argument("bot")
    parser.add_argument("over")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=7000)
    arguments = parser.parse_args()
    tests[arguments.test](arguments)

"""Leads over many settings: `python -m benchmarks.bots_strength presets hard medium`.

For a single setting, use `hearts arena`.
"""

import argparse
import random

import numpy as np

from hearts import Rules
from hearts.arena import Tournament
from tests.support.games import SETTINGS, random_rules

NEW_PRESETS = ("kitty", "partners", "nakayoshi")
GROUPS = {
    "all": lambda preset, players: True,
    # Commit 9244498 has these.
    "released": lambda preset, players: preset not in NEW_PRESETS and players < 7,
    "newer": lambda preset, players: (
        preset in NEW_PRESETS or (preset, players) == ("black-lady", 7)
    ),
}


def settings(args):
    chosen = (each for each in SETTINGS if GROUPS[args.settings](*each))
    return [(name, Rules.preset(name, players=players)) for name, players in chosen]


def lead(args, rules, deals, seed):
    tournament = Tournament([args.bot, args.over], rules=rules, deals=deals, seed=seed)
    (found,) = tournament.run(workers=1)["leads"]
    return found["lead"] if found["bot"] == args.bot else -found["lead"], found["interval"]


def summary(samples):
    error = np.std(samples, ddof=1) / np.sqrt(len(samples))
    return f"{np.mean(samples):+.3f} ± {1.96 * error:.3f} over {len(samples)} deals"


def presets(args):
    """Every preset at every size of table."""
    for number, (name, rules) in enumerate(settings(args)):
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
    rest = [rules for _, rules in settings(args) if rules != Rules()]
    pooled(args, (rest[number % len(rest)] for number in range(args.deals)))


def options(args):
    """Random options, from wider ranges than those of training."""
    rng = random.Random(args.seed)
    pooled(args, (random_rules(rng) for _ in range(args.deals)))


if __name__ == "__main__":
    tests = {test.__name__: test for test in (presets, others, options)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("test", choices=tests)
    parser.add_argument("bot")
    parser.add_argument("over")
    parser.add_argument("--settings", choices=GROUPS, default="all")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--seed", type=int, default=7000)
    arguments = parser.parse_args()
    tests[arguments.test](arguments)

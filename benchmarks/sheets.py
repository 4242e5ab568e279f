"""How often the reader gets a random season right, by layout: `python -m benchmarks.sheets`.

The reader was tuned on seeds below 80,000, so figures are given for those from 80,000.
"""

from argparse import ArgumentParser
from collections import Counter

from tests.support.layouts import LAYOUTS, outcome, written

OUTCOMES = ("right", "asked", "refused", "misread", "wrong")


def show(name, counts):
    print(
        f"{name:32}{counts['right'] / counts.total():7.1%}",
        *(f"{counts[key]:8}" for key in OUTCOMES),
    )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=200, help="for each layout")
    parser.add_argument("--first-seed", type=int, default=80_000)
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.seasons)
    for tiny in False, True:
        print(f"{'tiny seasons' if tiny else 'seasons':39}", *(f"{key:>8}" for key in OUTCOMES))
        overall = Counter()
        for layout in LAYOUTS:
            counts = Counter(outcome(*written(layout, seed, tiny=tiny)) for seed in seeds)
            show(layout.__name__.replace("_", " "), counts)
            overall += counts
        show("all", overall)


if __name__ == "__main__":
    main()

"""Measures the levels' ratings, and checks that a simulated player of each level is given them.

    python -m benchmarks.rating levels FILE     prints the figures for `LEVEL_RATINGS`
    python -m benchmarks.rating players FILE    rates each level as a player, on other cards

FILE keeps every game as it is played, so either can be stopped and run again. A seat of `master`
costs about a hundred times as much as any other, so `--levels` can leave it out.
"""

import argparse
from statistics import fmean, variance

import numpy as np

from benchmarks.rating_games import Games
from hearts import Rules
from hearts.bots import LEVELS
from hearts.learn.rating import LEVEL_RATINGS, PER_POINT, RATED_OPPONENTS, rating_of, reading

ANCHOR, SEATS = "medium", 4
# A level that sits alone, the level in the other seats, the boards, and the seed.
MATCHES = (
    ("random", "easy", 30, 19400),
    ("easy", "medium", 12, 19402),
    ("medium", "easy", 20, 19403),
    ("hard", "medium", 12, 19404),
    ("medium", "hard", 3, 19405),
    ("hard", "easy", 16, 19406),
    ("master", "hard", 20, 19407),
)
PLAYERS_SEED = 19500
OTHER_TABLES = (
    ("classic", 4),
    ("black-lady", 3),
    ("hearts-only", 4),
    ("black-lady", 5),
    ("omnibus", 4),
    ("nakayoshi", 6),
)


def leads(games, alone, table, boards, seed):
    """Returns the lone level's lead in each deal. It plays each board from every seat."""
    return [
        (sum(points) - points[seat]) / (SEATS - 1) - points[seat]
        for board in range(boards)
        for seat in range(SEATS)
        for points, *_ in games.play(
            [alone if each == seat else table for each in range(SEATS)], seed, board
        )
    ]


def measure_levels(games, levels, more):
    """Fits the ratings to the leads by weighted least squares.

    The intervals take the deals as independent, and so leave out what duplicate play gains.
    """
    free, rows, targets = [level for level in levels if level != ANCHOR], [], []
    for alone, table, boards, seed in MATCHES:
        if not {alone, table} <= {*levels}:
            continue
        found = leads(games, alone, table, boards * more, seed)
        lead, error = fmean(found), (variance(found) / len(found)) ** 0.5
        print(
            f"{alone} alone against {table}: {lead:+.2f} ± {1.96 * error:.2f}, {len(found)} deals"
        )
        rows.append([((level == alone) - (level == table)) / error for level in free])
        targets.append(lead / error)
    design = np.array(rows) / PER_POINT
    covariance = np.linalg.inv(design.T @ design)
    fitted = LEVEL_RATINGS[ANCHOR] + covariance @ design.T @ targets
    for level, rating, error in zip(free, fitted, np.diag(covariance) ** 0.5, strict=True):
        print(f"{level}: {rating:.0f} ± {1.96 * error:.0f}, and {LEVEL_RATINGS[level]} is in use")


def simulated(games, level, seed, tables, count):
    """Rates a player who meets the level that is suggested, with a weaker seat in every third game.

    `hard` is the strongest opponent, because a table of `master` costs too much.
    """
    deals, rating = [], None
    for number in range(count):
        preset, players = tables[number % len(tables)]
        suggested = RATED_OPPONENTS.index(rating.next_opponents) if rating else 0
        strongest = min(suggested, RATED_OPPONENTS.index("hard"))
        weakest = max(0, strongest - (number % 3 == 2))
        lineup = [level, RATED_OPPONENTS[weakest], *[RATED_OPPONENTS[strongest]] * (players - 2)]
        rules = Rules.preset(preset, players=players)
        for points, *_ in games.play(lineup, seed, number, preset):
            deals.append(reading(rules, lineup, points, 0))
        rating = rating_of(deals)
    return rating, len(deals)


def check_players(games, levels, runs, tables, count):
    for level in levels:
        for run in range(runs):
            seed = PLAYERS_SEED + len(LEVELS) * run + LEVELS.index(level)
            rating, deals = simulated(games, level, seed, tables, count)
            miss = rating.value - LEVEL_RATINGS[level]
            verdict = "within" if abs(miss) <= rating.uncertainty else "OUTSIDE"
            print(
                f"{level}: {rating.value} ± {rating.uncertainty} from {deals} deals, "
                f"{miss:+} ({verdict}), suggests {rating.next_opponents}",
                flush=True,
            )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=("levels", "players"))
    parser.add_argument("file")
    parser.add_argument("--runs", type=int, default=1, help="times as many boards, or players")
    parser.add_argument("--games", type=int, default=30, help="for each player")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--other-tables", action="store_true", help="other rules and sizes")
    args = parser.parse_args()
    if args.what == "levels":
        measure_levels(Games(args.file), args.levels, args.runs)
    else:
        tables = OTHER_TABLES if args.other_tables else [("black-lady", SEATS)]
        check_players(Games(args.file), args.levels, args.runs, tables, args.games)


if __name__ == "__main__":
    main()

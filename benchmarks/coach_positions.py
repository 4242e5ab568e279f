"""Is the hint right where one move plainly is? `python -m benchmarks.coach_positions`"""

import argparse

from hearts import coach
from tests.support import game_positions

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4, help="of 50 positions of each kind")
    parser.add_argument("--seed", type=int, default=17_000)
    args = parser.parse_args()
    for row in game_positions.ROWS:
        built = list(game_positions.positions(row, rounds=args.rounds, seed=args.seed))
        wrong = [each for each in built if coach.hint(each.view).cards[0] not in each.right]
        right = f"{row}: {len(built) - len(wrong)} of {len(built)}"
        print(right, *wrong[:3], sep="\n  ", flush=True)

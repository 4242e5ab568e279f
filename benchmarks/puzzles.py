"""How many puzzles does each level solve? `python -m benchmarks.puzzles`

With `--confirm N`, N puzzles are also played out again, in worlds that the miner never drew.
"""

import argparse
import random
from collections import Counter
from collections.abc import Sequence

from hearts.bots import make_bot
from hearts.bots.base import move_of
from hearts.coach import budget
from hearts.coach.rollouts import Rollouts
from hearts.learn.bank.course import COURSE_PUZZLES
from hearts.learn.bank.puzzles import MinedPuzzle, bank
from hearts.learn.puzzles import DIFFICULTIES
from mining.weighing import FACTOR, LEAST_GAP

LEVELS = ("easy", "medium", "hard")


def solves(level: str, puzzle: MinedPuzzle, seed: int) -> bool:
    """A bot makes a whole pass, which is right if it holds the card that is asked for."""
    move = move_of(make_bot(level, seed=seed, goal="win"), puzzle.position.view)
    return not set(move).isdisjoint(puzzle.right)


def guessed(puzzle: MinedPuzzle) -> float:
    return len(puzzle.right) / len(puzzle.position.choices)


def report_shares(puzzles: Sequence[MinedPuzzle], seed: int) -> None:
    solved = {(level, each): solves(level, each, seed) for level in LEVELS for each in puzzles}
    groups = {f"Difficulty {d}": [p for p in puzzles if p.difficulty == d] for d in DIFFICULTIES}
    groups |= {"All": list(puzzles), "The course": [p for p in puzzles if p.id in COURSE_PUZZLES]}
    print("| Puzzles | Count | A guess |", " | ".join(LEVELS), "|")
    for name, group in groups.items():
        counts = [sum(map(guessed, group)), *(sum(solved[at, p] for p in group) for at in LEVELS)]
        shares = " | ".join(f"{count / max(1, len(group)):.0%}" for count in counts)
        print(f"| {name} | {len(group)} | {shares} |")
    print(dict(Counter(puzzle.theme for puzzle in puzzles).most_common()))


def least_gap(puzzle: MinedPuzzle, seed: int) -> float:
    """Plays it out in ten times the most worlds that the coach may draw, even for a close call."""
    position, rivals = puzzle.position, [wrong.cards[0] for wrong in puzzle.wrong]
    best, *others = moves = [position.move(card) for card in (puzzle.right[0], *rivals)]
    worlds = FACTOR * max(budget.worlds_for(position.view, len(moves)))
    rollouts = Rollouts(position.view, worlds=worlds, seed=seed)
    rollouts.play_out(moves)
    return min(rollouts.gap(best, other)[0] for other in others)


def confirm(puzzles: Sequence[MinedPuzzle], seed: int) -> None:
    gaps = []
    for puzzle in puzzles:
        gaps.append(least_gap(puzzle, seed))
        held, failed = sum(gap >= LEAST_GAP for gap in gaps), gaps[-1] < LEAST_GAP
        note = f"; {puzzle.id} leads by only {gaps[-1]:.2f}" if failed else ""
        print(f"{held} of {len(gaps)} confirmed, the least by {min(gaps):.2f}{note}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--confirm", type=int, default=0, help="the course's positions go first")
    parser.add_argument("--seed", type=int, default=19_000)
    options = parser.parse_args()
    puzzles = list(bank().values())
    report_shares(puzzles, options.seed)
    random.Random(options.seed).shuffle(puzzles)
    puzzles.sort(key=lambda puzzle: puzzle.id not in COURSE_PUZZLES)
    confirm(puzzles[: options.confirm], options.seed)


if __name__ == "__main__":
    main()

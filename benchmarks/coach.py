"""Is the coach right, and how fast is it? `python -m benchmarks.coach`

Every level plays the same seat of the same deals against `hard`, and the coach grades it. Each
mistake and blunder is then tried again in ten times as many worlds, none of them used before.
"""

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context

from hearts import Deal, Game, Rules, View, coach
from hearts.bots import LEVELS, make_bot, warm_up
from hearts.coach.grades import verdict_on
from hearts.coach.ranking import Ranking
from hearts.coach.rollouts import Rollouts
from hearts.coach.verdicts import USUAL_POT, Review, Verdict, choices
from tests.support.bot_play import played_by

TABLES = (
    *(("black-lady", 4), ("classic", 4), ("black-lady", 3), ("black-lady", 4)),
    *(("omnibus", 4), ("classic", 5), ("black-lady", 4), ("pink-lady", 6)),
)
RECHECK_FACTOR = 10
RECHECK_SEED = 1_000_000
HINTS_IN_EVERY = 5


@dataclass
class Findings:
    costs: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    grades: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    rechecked: list[tuple[float, float]] = field(default_factory=list)
    """Each cost claimed, and the gap found afresh."""
    review_seconds: list[float] = field(default_factory=list)
    hint_seconds: list[float] = field(default_factory=list)

    def add(self, other: "Findings") -> None:
        for level in other.costs:
            self.costs[level] += other.costs[level]
            self.grades[level] += other.grades[level]
        self.rechecked += other.rechecked
        self.review_seconds += other.review_seconds
        self.hint_seconds += other.hint_seconds


def played_deal(number: int, level: str, seed: int) -> tuple[Deal, int]:
    preset, players = TABLES[number % len(TABLES)]
    deal = Game(Rules.preset(preset, players=players), seed=seed + number).deal
    seat = number % players
    # Not the coach's own seed, or `master` would agree with it by construction.
    bots = [
        make_bot(level if each == seat else "hard", seed=RECHECK_SEED + number)
        for each in range(players)
    ]
    return played_by(bots, deal), seat


def recheck(view: View, verdict: Verdict, worlds: int) -> float:
    # The worlds are played in two batches, which halves the memory that they take.
    rollouts = Rollouts(view, worlds=RECHECK_FACTOR * worlds // 2, seed=RECHECK_SEED)
    rollouts.add(rollouts.worlds)
    return rollouts.gap(verdict.best, verdict.played)[0]


def examine(found: Findings, number: int, level: str, seed: int, rechecks: bool) -> None:
    deal, seat = played_deal(number, level, seed)
    verdicts, seconds = [], 0.0
    for position, move in choices(deal, seat):
        view, began = position.view(seat), time.process_time()
        ranking = Ranking(view)
        rollouts, verdict = ranking.rollouts, verdict_on(ranking, move)
        seconds += time.process_time() - began
        verdicts.append(verdict)
        found.grades[level].append(verdict.grade)
        if rechecks and verdict.grade in ("mistake", "blunder"):
            found.rechecked.append((verdict.cost, recheck(view, verdict, rollouts.worlds)))
        if rechecks and level == "medium" and number % HINTS_IN_EVERY == 0:
            began = time.process_time()
            coach.hint(view)
            found.hint_seconds.append(time.process_time() - began)
    found.costs[level].append(Review(deal, seat, tuple(verdicts)).cost * USUAL_POT / deal.rules.pot)
    found.review_seconds.append(seconds)


def examine_deal(number: int, levels: Sequence[str], seed: int, rechecks: bool) -> Findings:
    warm_up("master")
    found = Findings()
    for level in levels:
        examine(found, number, level, seed, rechecks)
    return found


def with_interval(values: Sequence[float]) -> str:
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):.2f} ± {margin:.2f}"


def report(found: Findings) -> None:
    for level, weaker in zip(found.costs, (None, *found.costs), strict=False):
        costs, grades = found.costs[level], found.grades[level]
        line = f"{level:7} cost a deal {with_interval(costs)}"
        if weaker:
            steps = [theirs - own for own, theirs in zip(costs, found.costs[weaker], strict=True)]
            line += f", less than {weaker} by {with_interval(steps)}"
        counts = (
            f"{grades.count(grade)} {grade}" for grade in ("inaccuracy", "mistake", "blunder")
        )
        print(f"{line}; of {len(grades)} moves: {', '.join(counts)}")
    for name, seconds in (("review", found.review_seconds), ("hint", found.hint_seconds)):
        if seconds:
            median, most = statistics.median(seconds), max(seconds)
            print(f"{name}: CPU seconds median {median:.2f}, most {most:.2f}, of {len(seconds)}")
    if found.rechecked:
        claimed, gaps = zip(*found.rechecked, strict=True)
        print(
            f"mistakes and blunders confirmed: {sum(gap > 0 for gap in gaps)} of {len(gaps)};",
            f"mean cost {statistics.mean(claimed):.2f} claimed, {statistics.mean(gaps):.2f} found",
        )
    print(flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=24)
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--seed", type=int, default=6000)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--costs-only", action="store_true", help="no rechecks and no hints")
    options = parser.parse_args()
    found, rechecks = Findings(), not options.costs_only
    work = partial(examine_deal, levels=options.levels, seed=options.seed, rechecks=rechecks)
    with get_context("spawn").Pool(options.workers) as pool:
        for done, more in enumerate(pool.imap(work, range(options.deals)), 1):
            found.add(more)
            if done % len(TABLES) == 0 or 1 < done == options.deals:
                print(f"After {done} deals")
                report(found)


if __name__ == "__main__":
    main()

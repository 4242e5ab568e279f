"""Are the coach's grades right, and how fast is it? `python -m benchmarks.coach`

Whole games are played by a table of mixed levels, and decisions are drawn evenly from each. Every
level says what it would do there, and the coach grades that. Each mistake and blunder is then tried
again in ten times as many worlds, none of them used before.
"""

import argparse
import random
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from hearts import Game, Rules, View, coach
from hearts.bots import LEVELS, make_bot, warm_up
from hearts.bots.base import move_of
from hearts.coach.grades import verdict_on
from hearts.coach.ranking import Ranking
from hearts.coach.rollouts import Rollouts
from hearts.coach.verdicts import GRADED_FROM, USUAL_POT, Move
from hearts.kernels.position import position_of
from hearts.kernels.win_chance import may_end_the_game
from tests.support.bot_play import moves

TABLES = (
    *(("black-lady", 4), ("classic", 4), ("black-lady", 3), ("partners", 4)),
    *(("omnibus", 4), ("classic", 5), ("black-lady", 4), ("pink-lady", 6)),
)
PLAYERS = ("easy", "medium", "hard")
DECISIONS_IN_A_GAME = 25
TIMED_IN_EVERY = 5
RECHECK_FACTOR = 10
RECHECK_SEED = 1_000_000


def decisions(number: int, seed: int) -> list[View]:
    preset, players = TABLES[number % len(TABLES)]
    rng, game = random.Random(seed), Game(Rules.preset(preset, players=players), seed=seed)
    bots = [make_bot(rng.choice(PLAYERS), seed=seed, goal="win") for _ in range(players)]
    views = [view for view, _ in moves(game.deal, bots)]
    while not game.over:
        views += [view for view, _ in moves(game.next_deal(), bots)]
    return rng.sample([v for v in views if len(v.legal) > v.cards_due], DECISIONS_IN_A_GAME)


def stage_of(view: View) -> str:
    if may_end_the_game(view.rules.laws, position_of(view)):
        return "a deal that may end the game"
    return "a middle deal" if view.number else "the first deal"


def with_interval(values: Sequence[float]) -> str:
    margin = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{statistics.mean(values):.2f} ± {margin:.2f}"


class Recheck(NamedTuple):
    stage: str
    levels: set[str]
    """The levels that would have made the move."""
    claimed: float
    found: float


def confirmed(rechecks: Sequence[Recheck]) -> str:
    worse = sum(each.found > 0 for each in rechecks)
    errors = sum(each.found >= GRADED_FROM["inaccuracy"] for each in rechecks)
    claimed = statistics.mean(each.claimed for each in rechecks)
    found = statistics.mean(each.found for each in rechecks)
    return (
        f"of {len(rechecks)} mistakes and blunders, {worse} are worse afresh and {errors} at least"
        f" an inaccuracy; mean cost {claimed:.2f} claimed, {found:.2f} found"
    )


class Findings:
    """Points are scaled to the usual pot."""

    def __init__(self, levels: Sequence[str]) -> None:
        self.bots = {level: make_bot(level, seed=RECHECK_SEED, goal="win") for level in levels}
        self.costs: dict[str, list[float]] = defaultdict(list)
        self.blunders: Counter[str] = Counter()
        self.rechecks: list[Recheck] = []
        self.seconds: list[float] = []

    def examine(self, view: View) -> None:
        ranking, scale = Ranking(view), USUAL_POT / view.rules.pot
        made_by: dict[Move, set[str]] = defaultdict(set)
        for level, bot in self.bots.items():
            verdict = verdict_on(ranking, tuple(sorted(move_of(bot, view))))
            self.costs[level].append(verdict.cost * scale)
            self.blunders[level] += verdict.grade == "blunder"
            if verdict.grade in ("mistake", "blunder"):
                made_by[ranking.stand_in(verdict.played)].add(level)
        afresh = Rollouts(view, worlds=RECHECK_FACTOR * ranking.rollouts.worlds, seed=RECHECK_SEED)
        for move, levels in made_by.items():
            claimed, found = ranking.loss(move).points, afresh.gap(ranking.best, move)[0]
            self.rechecks.append(Recheck(stage_of(view), levels, claimed * scale, found * scale))

    def time(self, view: View) -> None:
        began = time.process_time()
        coach.analyse(view)
        self.seconds.append(time.process_time() - began)

    def report(self) -> Iterator[str]:
        for level, costs in self.costs.items():
            blunders = f"{self.blunders[level]} blunders in {len(costs)} moves"
            yield f"{level:7} cost a move {with_interval(costs)}, {blunders}"
        median, most = statistics.median(self.seconds), max(self.seconds)
        yield f"analyse: CPU seconds median {median:.2f}, most {most:.2f}, of {len(self.seconds)}"
        groups = defaultdict(list)
        for each in self.rechecks:
            for group in ("all", f"in {each.stage}", *(f"by {level}" for level in each.levels)):
                groups[group].append(each)
        for group, rechecks in sorted(groups.items()):
            yield f"{group}: {confirmed(rechecks)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--mistakes", type=int, default=300, help="stop once so many are rechecked")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=("random", *PLAYERS))
    parser.add_argument("--seed", type=int, default=16_000)
    options = parser.parse_args()
    warm_up("master")
    found = Findings(options.levels)
    for number in count():
        for nth, view in enumerate(decisions(number, options.seed + number)):
            found.examine(view)
            if nth % TIMED_IN_EVERY == 0:
                found.time(view)
        print(f"After {number + 1} games", *found.report(), "", sep="\n", flush=True)
        if len(found.rechecks) >= options.mistakes:
            return


if __name__ == "__main__":
    main()

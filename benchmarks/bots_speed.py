"""CPU time and memory of the kernels and the bots: `python -m benchmarks.bots_speed`."""

import argparse
import random
import sys
from time import process_time

import numpy as np

from hearts import Rules
from hearts.bots import make_bot, search, warm_up
from hearts.bots.base import move_of
from hearts.kernels import arrays, batch
from tests.support.bot_play import moves
from tests.support.games import random_deal

TABLES = [("black-lady", players) for players in range(3, 8)]
TABLES += [("kitty", 3), ("kitty", 7), ("partners", 6), ("nakayoshi", 5), ("nakayoshi", 7)]


def seconds(work, *args, **options):
    began = process_time()
    work(*args, **options)
    return process_time() - began


def views(rules, deals):
    """Those in which there is a choice, from deals between `hard`s."""
    rng, bots = random.Random(rules.players), [make_bot("hard")] * rules.players
    for _ in range(deals):
        for view, _ in moves(random_deal(rules, rng), bots):
            if len(view.legal) > 1:
                yield view


def time_moves(level, deals):
    bot = make_bot(level, seed=1, goal="win")
    for preset, players in TABLES:
        times = {"play": [], "pass": []}
        for view in views(Rules.preset(preset, players=players), deals):
            times[view.phase].append(1000 * seconds(move_of, bot, view))
        parts = [
            f"{phase} median {np.median(ms):.1f}, 99% {np.quantile(ms, 0.99):.1f}, "
            f"worst {max(ms):.1f} of {len(ms)}"
            for phase, ms in times.items()
        ]
        print(f"{level}, {preset} for {players}, ms: {'; '.join(parts)}", flush=True)


def network_rollouts():
    """Whole deals a second, from the first trick."""
    view = next(view for view in views(Rules(), 1) if view.phase == "play")
    moves = [(card,) for card in view.legal[:2]]
    return 1000 / seconds(search.evaluate, view, moves, seed=1, worlds=500)


def random_playouts(size=20_000):
    """Deals a second from the first pass, under OpenSpiel's rules."""
    rng, rules = np.random.default_rng(1), Rules.preset("classic", break_hearts="penalty")
    laws, positions = np.repeat(arrays.laws_array([rules]), size), arrays.blank_positions(size)
    positions["offset"] = 1
    batch.deal_cards(laws, positions, rng)
    return size / (
        seconds(batch.play_at_random, laws, positions, rng) + seconds(batch.score, laws, positions)
    )


def openspiel_playouts(size=20_000):
    import pyspiel

    state, rng = pyspiel.load_game("hearts").new_initial_state(), random.Random(1)
    state.apply_action(1)  # pass to the left
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    # Python cannot call the evaluator, but a search of one simulation calls it once, on the root.
    evaluator = pyspiel.RandomRolloutEvaluator(size, 1)
    searcher = pyspiel.MCTSBot(state.get_game(), evaluator, 2.0, 1, 100, False, 1, False)
    return size / seconds(searcher.mcts_search, state)


def peak_megabytes():
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=3, help="for `master`, at each size of table")
    args = parser.parse_args()
    time_moves("hard", 20)
    print(f"master warms up in {seconds(warm_up, 'master'):.1f} s")
    time_moves("master", args.deals)
    if sys.platform != "win32":
        print(f"peak memory: {peak_megabytes():.0f} MB")
    print(f"network rollouts: {network_rollouts():,.0f} deals a second")
    random_playouts(10)
    ours, theirs = random_playouts(), openspiel_playouts()
    print(f"random playouts: {ours:,.0f} a second; OpenSpiel {theirs:,.0f}; {ours / theirs:.1f}x")

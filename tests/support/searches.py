"""Searches that run alike here and in the site's Python, which is given a copy of this file."""

import base64
import pickle
from pathlib import Path

import numpy as np

from hearts import bots, coach
from hearts.bots import search
from hearts.bots.base import move_of
from hearts.bots.compiled_network import compiled_weights
from hearts.bots.inference import LIGHT
from hearts.bots.worlds import sample_worlds
from hearts.kernels import arrays
from hearts.kernels.position import position_of
from hearts.kernels.rollouts import play_out

_CALL = """
import base64, json, pickle, searches
name, arguments = pickle.loads(base64.b64decode(json.loads(given)))
json.dumps(base64.b64encode(pickle.dumps(getattr(searches, name)(*arguments), 5)).decode())
"""


def runner_in(python):
    """Returns a way to call a function of this file in a `SitePython`."""
    python.write("/hearts/searches.py", Path(__file__).read_bytes())
    python.run("import sys; sys.path_importer_cache.clear(); 'null'")

    def run(function, *arguments):
        call = base64.b64encode(pickle.dumps((function.__name__, arguments))).decode()
        return pickle.loads(base64.b64decode(python.run(_CALL, call)))

    return run


def worlds_and_ends(views, size):
    """Samples worlds for each view, and plays them out after its first legal move."""
    found = []
    for seed, view in enumerate(views):
        rng, position = np.random.default_rng(seed), position_of(view, plays_to_win=seed % 2 == 0)
        worlds = sample_worlds(view, position, size, rng, reading=LIGHT if seed % 10 == 0 else None)
        moves = np.array([[card.index for card in view.legal[: view.cards_due]]], np.int64)
        laws = arrays.laws_array([view.rules])
        ends = play_out(laws, worlds.copy(), moves, compiled_weights(), rng)
        found.append((worlds.tobytes(), ends.tobytes()))
    return found


def warm_up(level):
    bots.warm_up(level)


def rollouts(view, worlds):
    return search.evaluate(view, [view.legal[:1]], seed=1, worlds=worlds).points_saved.tolist()


def master(view):
    return move_of(bots.make_bot("master", seed=1, goal="win"), view)


def hint(view):
    return coach.hint(view)


def analyse(view):
    return coach.analyse(view)


def judge(view, cards):
    return coach.judge(view, cards)


def review(deal, seat):
    return coach.review(deal, seat).moves

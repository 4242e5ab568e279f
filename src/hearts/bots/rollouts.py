"""Plays worlds out with the network's first choice in every seat."""

import numpy as np

from hearts.bots.quick_network import AT_ONCE, blank_inputs, quick_scores
from hearts.kernels import batch
from hearts.kernels.records import Integers, LawsArray, Positions


def play_out(laws: LawsArray, positions: Positions) -> None:
    """Play until no card can change the score."""
    waiting = np.arange(len(positions))
    while len(waiting := batch.skip_forced_moves(laws, positions, waiting)):
        _move(laws, positions, waiting)


def let_the_others_pass(laws: LawsArray, positions: Positions) -> None:
    """Make every pass but that of the seat to move, whose turn it then is again."""
    players, pass_count = int(laws[0]["players"]), int(laws[0]["pass_count"])
    positions["turn"] = (positions["turn"] + 1) % players
    for _ in range((players - 1) * pass_count):
        _move(laws, positions, np.arange(len(positions)))


def _move(laws: LawsArray, positions: Positions, which: Integers) -> None:
    suits, table, cards = blank_inputs()
    for first in range(0, len(which), AT_ONCE):
        some = which[first : first + AT_ONCE]
        batch.describe_all(laws, positions, some, suits, table, cards)
        places = quick_scores(suits[: len(some)], table[: len(some)]).argmax(1)
        chosen = cards[np.arange(len(some)), places].astype(np.int64)
        batch.make_choices(laws, positions, some, chosen)

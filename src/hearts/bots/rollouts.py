"""Plays worlds out with the network's first choice in every seat."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache

import numpy as np
from threadpoolctl import ThreadpoolController  # type: ignore[import-untyped]

from hearts.bots.quick_network import quick_network
from hearts.kernels import batch
from hearts.kernels.features import SUIT_INPUTS, TABLE_INPUTS
from hearts.kernels.records import Integers, LawsArray, Positions

# So many positions at a time stay in the processor's cache.
AT_ONCE = 128


def play_out(laws: LawsArray, positions: Positions) -> None:
    """Play until no card can change the score."""
    waiting = np.arange(len(positions))
    with _one_thread():
        while len(waiting := batch.skip_forced_moves(laws, positions, waiting)):
            _move(laws, positions, waiting)


def let_the_others_pass(laws: LawsArray, positions: Positions) -> None:
    """Make every pass but that of the seat to move, whose turn it then is again."""
    players, pass_count = int(laws[0]["players"]), int(laws[0]["pass_count"])
    positions["turn"] = (positions["turn"] + 1) % players
    with _one_thread():
        for _ in range((players - 1) * pass_count):
            _move(laws, positions, np.arange(len(positions)))


def _move(laws: LawsArray, positions: Positions, which: Integers) -> None:
    suits = np.empty((AT_ONCE, 4, SUIT_INPUTS), np.float32)
    table = np.empty((AT_ONCE, TABLE_INPUTS), np.float32)
    cards = np.empty((AT_ONCE, 52), np.int8)
    for first in range(0, len(which), AT_ONCE):
        some = which[first : first + AT_ONCE]
        batch.describe_all(laws, positions, some, suits, table, cards)
        places = quick_network().best_places(suits[: len(some)], table[: len(some)])
        chosen = cards[np.arange(len(some)), places].astype(np.int64)
        batch.make_choices(laws, positions, some, chosen)


_lock = threading.Lock()
_searches: list[None] = []
_limit = ExitStack()
_thread_pools = cache(ThreadpoolController)


@contextmanager
def _one_thread() -> Iterator[None]:
    """NumPy's threads would fight each other and a server. The last search out restores them."""
    with _lock:
        if not _searches:
            _limit.enter_context(_thread_pools().limit(limits=1, user_api="blas"))
        _searches.append(None)
    try:
        yield
    finally:
        with _lock:
            _searches.pop()
            if not _searches:
                _limit.close()

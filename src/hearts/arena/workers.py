"""Spreading boards over this computer's cores. Results come back in order, wherever they ran."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing.connection import Connection
from typing import TypeAlias, TypeVar

from threadpoolctl import threadpool_limits  # type: ignore[import-untyped, unused-ignore]

from hearts.arena.referee import PlayedBoard, Referee
from hearts.arena.schedule import Schedule
from hearts.core.errors import refusal

Boards: TypeAlias = Generator[PlayedBoard, None, None]
_Ticket = TypeVar("_Ticket")

MOST_WORKERS = 61 if sys.platform == "win32" else 1024

# Enough that one stalled board does not leave the other workers idle.
_BOARDS_AHEAD = 64

_referee: Referee | None = None


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_WORKERS)


def play_here(schedule: Schedule, boards: range) -> Boards:
    referee = Referee(schedule)
    try:
        with threadpool_limits(1):
            yield from map(referee.play, boards)
    finally:
        referee.close()


def play_on_cores(schedule: Schedule, boards: range, workers: int) -> Boards:
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, context, _start_worker, (lifeline,))

    def submit(board: int) -> Callable[[], PlayedBoard]:
        with _interrupts_held():
            return pool.submit(play_in_worker, schedule, board).result

    try:
        for result in ahead(submit, boards, workers):
            yield result()
    except BrokenProcessPool:
        raise refusal("arena.worker-died") from None
    finally:
        our_end.close()
        pool.shutdown()
        lifeline.close()


def ahead(submit: Callable[[int], _Ticket], boards: range, workers: int) -> Iterator[_Ticket]:
    """What `submit` returns for each board in turn, while it is called well in advance."""
    tickets = map(submit, boards)
    waiting = deque(islice(tickets, workers * _BOARDS_AHEAD))
    while waiting:
        yield waiting.popleft()
        waiting.extend(islice(tickets, 1))


def play_in_worker(schedule: Schedule, board: int) -> PlayedBoard:
    """A worker keeps its referee, and so its bots' processes, from one board to the next."""
    global _referee
    if _referee is None or _referee.schedule != schedule:
        if _referee:
            _referee.close()
        _referee = Referee(schedule)
        threadpool_limits(1)
    return _referee.play(board)


def _start_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_when_cut, args=(lifeline,), daemon=True).start()


def _leave_when_cut(lifeline: Connection) -> None:
    """However the tournament's process ends, its workers and their bots end too."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    try:
        if _referee:
            _referee.close()
    finally:
        os._exit(0)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker started in here cannot be hit by Ctrl-C before it is ready to ignore it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)

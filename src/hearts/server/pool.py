"""The server's runner: a pool of processes that are started as they are needed."""

import asyncio
import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Collection
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection, wait
from typing import Any

from hearts import bots
from hearts.app.runner import Asker, Result, Urgency
from hearts.server.turns import Shares, Turns

log = logging.getLogger(__name__)

MOST_CORES = 8
MOST_ATTEMPTS = 3
SPARE_YIELDS_SECONDS = 1.0
"""A spare job lets live ones go first for this long."""

_BLAS_THREADS = ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_SPAWN = multiprocessing.get_context("spawn")


@dataclass(eq=False)
class _Job:
    work: Callable[[], Any]
    urgency: Urgency
    address: str
    due: float
    begun: asyncio.Future[asyncio.Future[Any]]
    """Once a worker takes the job, this holds the future of its result."""


@dataclass(eq=False)
class _Worker:
    """Each has an executor of its own, since one death breaks a whole executor."""

    executor: ProcessPoolExecutor
    levels: frozenset[str] = frozenset()
    """It has loaded these bots."""


class Pool:
    """There is one worker more than there are cores. No one person can fill them all, nor can
    spare work, so someone else's move or hint seldom waits for a job to end."""

    def __init__(self, cores: int | None = None) -> None:
        # By default NumPy spreads each small product over every core. Workers inherit this.
        os.environ.update(dict.fromkeys(_BLAS_THREADS, "1"))
        self._cores = cores or min(os.cpu_count() or 1, MOST_CORES)
        self._shares = {"live": Shares(self._cores), "spare": Shares(1)}
        self._turns = {urgency: Turns() for urgency in ("quick", "live", "spare")}
        self._thread = ThreadPoolExecutor(1, "quick")
        self._lifeline, self._server_end = _SPAWN.Pipe(duplex=False)
        self._waiting: list[_Job] = []
        self._idle: list[_Worker] = []
        self._busy: dict[_Worker, _Job] = {}
        self._loading: asyncio.Task[None] | None = None
        self._levels, self._compiler = frozenset[str](), asyncio.Lock()

    async def run(self, job: Callable[[], Result], urgency: Urgency, asker: Asker) -> Result:
        if urgency == "quick":  # It runs in a thread, so a game against quick bots needs no worker.
            async with self._turns[urgency].of(asker):
                return await asyncio.wrap_future(self._thread.submit(job))
        async with self._shares[urgency].of(asker):
            for _ in range(MOST_ATTEMPTS - 1):
                try:
                    return await self._attempt(job, urgency, asker)
                except BrokenExecutor:
                    if not self._server_end.closed:
                        log.warning("a worker has died, so its job will be run again")
            return await self._attempt(job, urgency, asker)

    async def warm_up(self, level: str) -> None:
        """One worker compiles the level. The others load it from Numba's cache."""
        async with self._compiler:
            if not self.is_ready(level):
                await self.run(partial(_load, [level]), "live", Asker())
                self._levels |= {level}

    def is_ready(self, level: str) -> bool:
        return level in self._levels or bots.is_ready(level)

    def close(self) -> None:
        """Ends every worker at once, even in the middle of a job."""
        self._server_end.close()
        self._thread.shutdown(wait=False)

    async def _attempt(self, work: Callable[[], Result], urgency: Urgency, asker: Asker) -> Result:
        async with self._turns[urgency].of(asker):
            due = time.monotonic() + (SPARE_YIELDS_SECONDS if urgency == "spare" else 0)
            self._waiting.append(job := _Job(work, urgency, asker.address, due, asyncio.Future()))
            self._dispatch()
            result: asyncio.Future[Result] = await job.begun
        try:
            return await asyncio.shield(result)
        finally:
            # A job that has begun cannot be dropped, so it keeps its asker's share until it ends.
            await asyncio.wait([result])

    def _next_job(self) -> _Job | None:
        self._waiting = [job for job in self._waiting if not job.begun.done()]
        running, now = self._busy.values(), time.monotonic()
        served = Counter(job.address for job in running)
        no_more_spare = sum(job.urgency == "spare" for job in running) >= self._cores
        return min(
            (job for job in self._waiting if job.urgency == "live" or not no_more_spare),
            key=lambda job: (job.due > now, served[job.address], job.due),
            default=None,
        )

    def _dispatch(self) -> None:
        while not self._server_end.closed and (job := self._next_job()):
            ready = [worker for worker in self._idle if worker.levels == self._levels]
            if not ready:
                # The job goes to whichever worker is free first, which may not be this one.
                if not self._loading and len(self._busy) <= self._cores:
                    self._loading = asyncio.create_task(self._load_worker())
                return
            self._idle.remove(worker := ready[-1])
            try:
                result = asyncio.wrap_future(worker.executor.submit(job.work))
            except BrokenExecutor:  # It died while it was idle.
                continue
            self._busy[worker] = job
            result.add_done_callback(partial(self._release, worker))
            job.begun.set_result(result)

    def _release(self, worker: _Worker, result: asyncio.Future[Any]) -> None:
        del self._busy[worker]
        if not isinstance(result.exception(), BrokenExecutor):
            self._idle.append(worker)
        self._dispatch()

    async def _load_worker(self) -> None:
        """Starts a worker, or has an idle one load the levels that it lacks."""
        try:
            if not self._idle:
                executor = ProcessPoolExecutor(1, _SPAWN, _become_worker, (self._lifeline,))
                self._idle.append(_Worker(executor))
            worker, levels = self._idle.pop(), self._levels
            await asyncio.wrap_future(worker.executor.submit(_load, levels))
            worker.levels = levels
            self._idle.append(worker)
        except Exception as error:
            # A job must fail for it, or workers that cannot start would be started for ever.
            if job := self._next_job():
                job.begun.set_exception(error)
        self._loading = None
        self._dispatch()


def _become_worker(lifeline: Connection) -> None:
    def exit_with_the_server() -> None:
        wait([lifeline])  # The other end closes when the server stops, however it is stopped.
        os._exit(0)

    threading.Thread(target=exit_with_the_server, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process of a terminal.
    if sys.platform != "win32":
        os.nice(5)  # People's own moves, on the event loop, come first.


def _load(levels: Collection[str]) -> None:
    gc.set_threshold(100_000)  # Imports and jobs alike make many objects, and few cycles.
    import_module("hearts.app.routes")
    for level in levels:
        bots.warm_up(level)
        import_module("hearts.coach.grades")
    gc.freeze()  # What has been loaded never becomes garbage.

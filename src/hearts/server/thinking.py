"""Bots think here, off the event loop, in a bounded number of threads."""

import asyncio
import logging
import os
import secrets
import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, TypeVar

from hearts import bots
from hearts.bots.base import goal_at_a_table, move_of
from hearts.core.cards import Card
from hearts.core.view import View

log = logging.getLogger(__name__)

_Result = TypeVar("_Result")

_DEEP_LEVELS = ("master",)


class _Lane:
    """A queue of work. Unlike an executor's, its threads never hold up a shutdown."""

    def __init__(self, name: str, threads: int) -> None:
        self._jobs: SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None] = SimpleQueue()
        self._threads = threads
        for _ in range(threads):
            threading.Thread(target=self._work, name=name, daemon=True).start()

    def run(self, job: Callable[[], _Result]) -> asyncio.Future[_Result]:
        future: Future[_Result] = Future()
        self._jobs.put((future, job))
        return asyncio.wrap_future(future)

    def stop(self) -> None:
        for _ in range(self._threads):
            self._jobs.put(None)

    def _work(self) -> None:
        while item := self._jobs.get():
            future, job = item
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)


class Thinking:
    """Quick bots never queue behind deep ones, nor live moves behind reviews."""

    def __init__(self) -> None:
        # Known to nobody, or a bot's choices would tell its hand.
        self._seed = secrets.randbits(64)
        self._quick = _Lane("quick bots", 1)
        self._deep = _Lane("deep bots", min(8, max(1, (os.cpu_count() or 1) - 1)))
        self._spare = _Lane("reviews", 1)
        self._compiler = _Lane("warm-up", 1)
        self._warming: dict[str, asyncio.Future[None]] = {}

    def warm_up(self, level: str) -> asyncio.Future[None]:
        """Done once the level can answer at once, or has failed to get there."""
        if level not in self._warming:
            self._warming[level] = self._compiler.run(lambda: _warm_up(level))
        return self._warming[level]

    async def choose(self, level: str, view: View) -> tuple[Card, ...]:
        """The cards that a bot passes, or the one that it plays."""
        if len(view.legal) == (view.rules.pass_count if view.phase == "pass" else 1):
            return view.legal
        if not bots.is_ready(level):
            await asyncio.shield(self.warm_up(level))
        lane = self._deep if level in _DEEP_LEVELS else self._quick
        return await lane.run(lambda: self._choice(level, view))

    async def quick(self, job: Callable[[], _Result]) -> _Result:
        """Work of a few milliseconds."""
        return await self._quick.run(job)

    async def live(self, job: Callable[[], _Result]) -> _Result:
        """Work that a person at a table is waiting for, such as a hint."""
        return await self._deep.run(job)

    async def background(self, job: Callable[[], _Result]) -> _Result:
        """Work that can wait, such as one step of a review."""
        return await self._spare.run(job)

    def stop(self) -> None:
        for lane in (self._quick, self._deep, self._spare, self._compiler):
            lane.stop()

    def _choice(self, level: str, view: View) -> tuple[Card, ...]:
        bot = bots.make_bot(level, seed=self._seed, goal=goal_at_a_table(view.rules))
        cards = move_of(bot, view)
        count = view.rules.pass_count if view.phase == "pass" else 1
        if not len(cards) == len(set(cards) & set(view.legal)) == count:
            raise ValueError("the bot chose an illegal move")
        return cards


def _warm_up(level: str) -> None:
    try:
        bots.warm_up(level)
    except Exception:
        log.exception("the %s bot could not warm up", level)

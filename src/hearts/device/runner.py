"""The device's `Runner`. A second worker does slow jobs, so that a review holds up no card."""

import asyncio
import pickle
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial
from typing import TypeAlias

from hearts import bots
from hearts.app.runner import Asker, Result, Urgency

LoadPack: TypeAlias = Callable[[str], Awaitable[bool]]
"""It unpacks the files that hold a module, and answers False if there are none left to unpack."""


class WorkerRunner:
    """`ask_second` takes a job to `serve` in the second worker, and returns what that gives.

    `tell_busy` hears whether anyone is waiting, so that the page can show what is downloading.
    """

    def __init__(
        self,
        load_pack: LoadPack,
        ask_second: Callable[[bytes], Awaitable[bytes]],
        tell_busy: Callable[[bool], None],
    ) -> None:
        self._load_pack, self._ask_second, self._tell_busy = load_pack, ask_second, tell_busy
        self._turn, self._spare_turn = asyncio.Lock(), asyncio.Lock()
        self._waiting = 0

    async def run(self, job: Callable[[], Result], urgency: Urgency, asker: Asker) -> Result:
        self._waiting += 1
        self._tell_busy(True)
        try:
            if urgency == "quick":
                return await with_packs(job, self._load_pack)
            # Only one spare job queues at a time, so a live one waits for no more than that.
            async with self._spare_turn if urgency == "spare" else nullcontext():
                return await self._run_in_second(job)
        finally:
            self._waiting -= 1
            self._tell_busy(self._waiting > 0)

    async def warm_up(self, level: str) -> None:
        """Nothing is compiled on a device, and a job waits for whatever it needs to be loaded."""

    def is_ready(self, level: str) -> bool:
        return True

    async def prepare_search(self) -> None:
        """Loads the search ahead of the first hint. It takes no turn, as its download may stall."""
        with suppress(Exception):  # The hint that needs it will meet the failure and report it.
            await self._ask_second(pickle.dumps(partial(bots.warm_up, "master")))

    async def _run_in_second(self, job: Callable[[], Result]) -> Result:
        async with self._turn:
            outcome = await self._ask_second(pickle.dumps(job))
        result: Result
        result, error = await with_packs(partial(pickle.loads, outcome), self._load_pack)
        if error:
            raise error
        return result


async def serve(job: bytes, load_pack: LoadPack) -> bytes:
    """Does a pickled job, and returns its result and its error, pickled."""
    try:
        return pickle.dumps((await with_packs(lambda: pickle.loads(job)(), load_pack), None))
    except Exception as error:
        return pickle.dumps((None, error))


async def with_packs(job: Callable[[], Result], load_pack: LoadPack) -> Result:
    """A library is downloaded once a job needs it. Jobs are pure, so the job can begin again."""
    while True:
        try:
            return job()
        except ModuleNotFoundError as missing:
            if not await load_pack(missing.name or ""):
                raise

"""A runner whose jobs run in threads."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from hearts import bots
from hearts.app.runner import Asker, Result, Urgency


class ThreadRunner:
    """Each urgency has one thread, so a quick bot never queues behind a search."""

    def __init__(self) -> None:
        self._lanes = {
            lane: ThreadPoolExecutor(1, lane) for lane in ("quick", "live", "spare", "warm")
        }

    async def run(self, job: Callable[[], Result], urgency: Urgency, asker: Asker) -> Result:
        return await asyncio.wrap_future(self._lanes[urgency].submit(job))

    async def warm_up(self, level: str) -> None:
        await asyncio.wrap_future(self._lanes["warm"].submit(bots.warm_up, level))

    def is_ready(self, level: str) -> bool:
        return bots.is_ready(level)

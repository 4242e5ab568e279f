"""Sets the application up in Pyodide, and answers what `web/src/device/app-worker.ts` passes on."""

import asyncio
from collections.abc import Mapping
from typing import Any

from pyodide.ffi import to_js

from hearts.app.call import App
from hearts.app.services import Services
from hearts.app.store import to_json
from hearts.device.door import Door
from hearts.device.indexeddb import IndexedDbStore
from hearts.device.runner import WorkerRunner
from hearts.locales import Language

IDLE_SECONDS = 120.0
SEARCH_AFTER_SECONDS = 3.0
"""The search is loaded this long after a table opens, so that the hand is not kept waiting."""


class Worker:
    """`host` is the `Host` of `app-worker.ts`. The page numbers its requests and followings."""

    def __init__(self, host: Any) -> None:
        async def ask_second(job: bytes) -> bytes:
            outcome: bytes = (await host.askSecond(to_js(job))).to_bytes()
            return outcome

        self._host, self._runner = host, WorkerRunner(host.loadPack, ask_second, host.busy)
        self._services = Services(IndexedDbStore(host.transact), self._runner)
        self._door = Door(App(self._services))
        self._following: dict[int, asyncio.Task[None]] = {}
        self._has_search = False
        self._services.spawn(self._door.app.hub.sweep_forever(IDLE_SECONDS))

    def request(
        self, number: int, method: str, target: str, body: Any, language: Language, now: float
    ) -> None:
        async def answer(content: bytes) -> None:
            given = await self._door.answer(method, target, content, language, now)
            self._host.answer(number, given.status, given.media_type, to_js(given.content))

        self._services.spawn(answer(body.to_bytes()))
        if target == "/analysis":
            self._want_search(after_seconds=0)

    def follow(self, number: int, target: str) -> None:
        async def send(message: Mapping[str, object]) -> None:
            self._host.message(number, to_json(message))

        async def follow() -> None:
            try:
                await self._door.follow(target, send)
            finally:
                self._host.closed(number)

        self._following[number] = self._services.spawn(follow())
        if target.startswith("/tables/"):
            self._want_search(after_seconds=SEARCH_AFTER_SECONDS)

    def unfollow(self, number: int) -> None:
        if task := self._following.pop(number, None):
            task.cancel()

    def hear_of(self, log: str, seq: int) -> None:
        """Another tab has brought a log this far."""
        self._door.app.hub.look_at({log: seq})

    def _want_search(self, *, after_seconds: float) -> None:
        async def prepare() -> None:
            await asyncio.sleep(after_seconds)
            await self._runner.prepare_search()

        if not self._has_search:
            self._has_search = True
            self._services.spawn(prepare())

"""The rooms in this server's memory: loading them, keeping them current and letting them go."""

import asyncio
import logging
import time
from collections.abc import Coroutine, Mapping, Sequence
from contextlib import suppress
from contextvars import copy_context
from typing import Any, TypeVar

from hearts.server.live.presence import Presence
from hearts.server.live.room import Room
from hearts.server.refusals import Refused, refused
from hearts.server.storage import metering
from hearts.server.storage.database import Database, StorageFailure
from hearts.server.storage.logs import Event, Logs, is_id, new_id
from hearts.server.storage.notices import Listener, Notice
from hearts.server.thinking import Thinking

log = logging.getLogger(__name__)

_Kind = TypeVar("_Kind", bound=Room[Any])

SWEEP_SECONDS = 1.0


class Hub:
    def __init__(
        self, database: Database, logs: Logs, thinking: Thinking, *, idle_seconds: float
    ) -> None:
        self.logs, self.thinking = logs, thinking
        self.rooms: dict[str, Room[Any]] = {}
        self.presence = Presence(database, self.rooms)
        self._database, self._idle_seconds = database, idle_seconds
        self._tasks: set[asyncio.Task[None]] = set()
        self._listener: Listener | None = None

    def start(self) -> None:
        self.spawn(self._sweep_forever())
        if self._database.is_postgres:
            self.spawn(self.presence.tell_forever())
            self._listener = Listener(self._database.url, self._hear, self.presence.greet)

    async def stop(self) -> None:
        if self._listener:
            self._listener.stop()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run something in the background, until it ends or the server stops."""
        context = copy_context()
        context.run(metering.in_background.set, True)
        task = asyncio.create_task(work, context=context)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    async def open(self, kind: type[_Kind], events: Sequence[Event]) -> _Kind:
        """A new log, stored."""
        id = new_id()
        await self.logs.append(kind.opening(id, events))
        log.info("%s %s… opened", kind.kind, id[:6])
        return self._hold(kind, id, events)

    async def room(self, kind: type[_Kind], id: str) -> _Kind:
        """It may lag another server's writes: `change` allows for that, and `catch_up` mends it."""
        found = self.rooms.get(id)
        if found is None and is_id(id):
            events = await self.logs.load(
                id,
                kind.kind,
                version=kind.version,
                checkpoint=kind.checkpoint,
                lasting=kind.lasting,
            )
            found = self._hold(kind, id, events) if events else None
        if not isinstance(found, kind):
            raise refused(404, f"no-such-{kind.kind}")
        found.used_at = time.monotonic()
        return found

    def _hold(self, kind: type[_Kind], id: str, events: Sequence[Event]) -> _Kind:
        # Another request may have loaded it meanwhile.
        room = self.rooms.get(id)
        if not isinstance(room, kind):
            room = self.rooms[id] = kind(self, id, events)
            room.changed(here=True)
        return room

    def _hear(self, notice: Notice) -> None:
        self._look_at(notice.get("heads", {}))
        self.presence.hear(notice)

    def _look_at(self, heads: Mapping[str, int]) -> None:
        for id, seq in heads.items():
            if (room := self.rooms.get(id)) and seq > room.seq:
                self.spawn(room.hear_of(seq))

    async def _sweep_forever(self) -> None:
        """Notices can be lost, and SQLite has none, so the followed logs are polled as well."""
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            idle_since = time.monotonic() - self._idle_seconds
            busy = []
            for id, room in list(self.rooms.items()):
                if room.busy:
                    busy.append(id)
                elif room.used_at < idle_since:
                    del self.rooms[id]
            if busy:
                with suppress(StorageFailure):
                    self._look_at(await self.logs.heads(busy))

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Refused):
            log.error("background work failed", exc_info=error)

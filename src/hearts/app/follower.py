"""One caller following one room, as a socket does."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, Literal, TypeAlias

from typing_extensions import TypedDict

from hearts.app.room import Room
from hearts.app.store import StorageFailure
from hearts.table.identity import Identity

HEARTBEAT_SECONDS = 10.0
_PAGE = 200

Send: TypeAlias = Callable[[Mapping[str, object]], Awaitable[None]]


class Heartbeat(TypedDict):
    type: Literal["heartbeat"]


class Follower:
    """It has a place in the log and no queue, so one that never reads holds a page at most."""

    def __init__(self, room: Room[Any, Any], who: Identity, *, since: int, snapshots: bool) -> None:
        self.room, self.who = room, who
        self._sent, self._snapshots = since, snapshots
        self._awake, self._heartbeat_due = asyncio.Event(), False

    def wake(self) -> None:
        self._awake.set()

    @contextmanager
    def present(self) -> Iterator[None]:
        self._set_alarm(heartbeat_due=False)
        self.room.followers.add(self)
        self.room.presence_changed()
        try:
            yield
        finally:
            self._alarm.cancel()
            self.room.followers.remove(self)
            self.room.used_at = time.monotonic()
            self.room.presence_changed()

    async def write_forever(
        self, send: Send, identify: Callable[[], Awaitable[Identity]] | None = None
    ) -> None:
        """`identify` is asked before each batch, since a browser may be linked or unlinked."""
        room, self._sent = self.room, min(self._sent, self.room.seq)
        notices: dict[str, object] = {}
        shown = None
        while True:
            self._awake.clear()
            with suppress(StorageFailure):
                if identify and (who := await identify()) != self.who:
                    self.who, shown = who, None
                    room.presence_changed()
            while self._sent < room.seq:
                await self._send_events(send)
            if self._snapshots and shown != self._sent:
                shown = self._sent
                await send(room.snapshot(self.who))
            for notice in room.notices(notices):
                await send(notice)
            if self._heartbeat_due:
                self._heartbeat_due = False
                await send(Heartbeat(type="heartbeat"))
            await self._awake.wait()

    def _set_alarm(self, heartbeat_due: bool) -> None:
        self._alarm = asyncio.get_running_loop().call_later(
            HEARTBEAT_SECONDS, self._set_alarm, True
        )
        self._heartbeat_due = heartbeat_due
        self.wake()

    async def _send_events(self, send: Send) -> None:
        try:
            events = await self.room.events_after(self._sent, _PAGE)
        except StorageFailure:
            events = []
        if not events:
            await asyncio.sleep(0.5)
        for event in events:
            await send(self.room.seen_by(event, self.who))
        self._sent += len(events)


async def woken(signal: asyncio.Event, seconds: float) -> None:
    """Waits for a signal, but no longer than this."""
    alarm = asyncio.get_running_loop().call_later(seconds, signal.set)
    try:
        await signal.wait()
    finally:
        alarm.cancel()

"""One socket following one room."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic_core import to_json
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.websockets import WebSocket, WebSocketDisconnect

from hearts.server.identity import Caller
from hearts.server.limits import Limiter
from hearts.server.live.room import Room
from hearts.server.refusals import Refused
from hearts.server.storage.database import StorageFailure
from hearts.table.state import Table

HEARTBEAT_SECONDS = 10.0
_PAGE = 200


class Follower:
    """It has a place in the log and no queue, so one that never reads holds a page at most."""

    def __init__(self, socket: WebSocket, room: Room[Any], caller: Caller, snapshots: bool) -> None:
        self._caller = caller
        self._socket, self._room, self._snapshots = socket, room, snapshots
        self._awake = asyncio.Event()
        self._notices: dict[object, Mapping[str, object]] = {}
        self._heartbeat_at = time.monotonic() + HEARTBEAT_SECONDS

    @property
    def identities(self) -> tuple[str, ...]:
        state = self._room.state
        return self._caller.at(state) if isinstance(state, Table) else self._caller.ids

    def wake(self) -> None:
        self._awake.set()

    async def write_forever(self, since: int) -> None:
        room = self._room
        sent, snapshot_of = min(since, room.seq), None
        alarm = asyncio.get_running_loop().call_later(HEARTBEAT_SECONDS, self.wake)
        try:
            while True:
                self._awake.clear()
                if await self._relinked():
                    snapshot_of = None
                while sent < room.seq:
                    sent = await self._send_events(sent)
                if self._snapshots and snapshot_of != sent:
                    snapshot_of = sent
                    await self._send(room.snapshot(self.identities))
                await self._send_notices()
                if time.monotonic() >= self._heartbeat_at - 1:
                    alarm.cancel()
                    alarm = asyncio.get_running_loop().call_later(HEARTBEAT_SECONDS, self.wake)
                    self._heartbeat_at = time.monotonic() + HEARTBEAT_SECONDS
                    await self._send({"type": "heartbeat"})
                await self._awake.wait()
        finally:
            alarm.cancel()

    async def _relinked(self) -> bool:
        """Ask again who the caller is, since its browser may have been linked or unlinked."""
        before = self._caller
        with suppress(StorageFailure):
            self._caller = await self._socket.app.state.services.identities.known_caller(
                self._socket
            )
        if self._caller != before:
            self._room.hub.presence.changed(self._room)
        return self._caller != before

    async def _send_events(self, sent: int) -> int:
        try:
            events = await self._room.events_after(sent, _PAGE)
        except StorageFailure:
            events = []
        if not events:
            await asyncio.sleep(0.5)
        for event in events:
            await self._send(self._room.seen_by(event, self.identities))
        return sent + len(events)

    async def _send_notices(self) -> None:
        for notice in self._room.current_notices():
            if self._notices.get(notice["type"]) != notice:
                self._notices[notice["type"]] = notice
                await self._send(self._room.as_sent(notice))

    async def _send(self, message: Mapping[str, object]) -> None:
        await self._socket.send_text(to_json(message).decode())


async def follow(
    socket: WebSocket,
    room: Room[Any],
    caller: Caller,
    limiter: Limiter,
    *,
    since: int,
    snapshots: bool,
) -> None:
    """Accept a socket, and send it the events after `since` and then new ones, until it closes."""
    member = not set(caller.ids).isdisjoint(room.members(room.state))
    player = caller.id if caller.ids else None
    with limiter.socket(player, caller.address, room.id, member=member):
        follower = Follower(socket, room, caller, snapshots)
        room.followers.add(follower)
        try:
            await room.catch_up()
            await socket.accept()
            room.arrived()
            room.hub.presence.changed(room)
            count = partial(limiter.count_request, player, caller.address)
            await _until_one_ends(follower.write_forever(since), _ignore_messages(socket, count))
        finally:
            room.followers.remove(follower)
            room.used_at = time.monotonic()
            room.hub.presence.changed(room)


async def _ignore_messages(socket: WebSocket, count: Callable[[], None]) -> None:
    """Moves come by HTTP. A message only counts as a request, so that a flood ends."""
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            count()
    except Refused as refusal:
        await socket.close(WS_1008_POLICY_VIOLATION, refusal.reason)


async def _until_one_ends(*works: Coroutine[Any, Any, None]) -> None:
    tasks = [asyncio.create_task(work) for work in works]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            with suppress(WebSocketDisconnect):
                task.result()
    finally:
        for task in tasks:
            task.cancel()

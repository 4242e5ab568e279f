"""A WebSocket that follows a table, a pad or a club."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial

from pydantic_core import to_json
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.websockets import WebSocket, WebSocketDisconnect

from hearts.app.follower import Follower
from hearts.app.refusals import Refused
from hearts.server.calls import HttpCall


async def follow(socket: WebSocket, call: HttpCall, follower: Follower) -> None:
    """Accepts a socket, and sends it the follower's messages until it closes."""
    room, limiter, player = follower.room, call.parts.limiter, call.browser or None

    async def send(message: Mapping[str, object]) -> None:
        await socket.send_text(to_json(message).decode())

    member = not set(call.who.ids).isdisjoint(room.members(room.state))
    with limiter.socket(player, call.address, room.id, member=member), follower.present():
        await socket.accept()
        writing = follower.write_forever(send, partial(call.parts.identities.known, socket))
        reading = _ignore_messages(socket, partial(limiter.count_request, player, call.address))
        tasks = [asyncio.create_task(writing), asyncio.create_task(reading)]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                with suppress(WebSocketDisconnect):
                    task.result()
        finally:
            for task in tasks:
                task.cancel()


async def _ignore_messages(socket: WebSocket, count: Callable[[], None]) -> None:
    """Moves come by HTTP. A message only counts as a request, so that a flood ends."""
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            count()
    except Refused as refusal:
        await socket.close(WS_1008_POLICY_VIOLATION, refusal.reason)

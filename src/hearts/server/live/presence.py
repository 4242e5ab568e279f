"""Who is connected to each room, on this server and on the others that share its database."""

import asyncio
import secrets
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from hearts.server.live.room import Room
from hearts.server.storage.database import Database, StorageFailure
from hearts.server.storage.notices import Notice, announce

ALIVE_SECONDS = 2.0
GONE_SECONDS = 7.0


@dataclass(frozen=True, slots=True)
class Present:
    members: frozenset[str] = frozenset()
    others: int = 0


@dataclass(slots=True)
class _Server:
    heard_at: float = 0
    rooms: dict[str, Present] = field(default_factory=dict)


class Presence:
    """Each server tells the others of every change, and all of it to one that says hello."""

    def __init__(self, database: Database, rooms: Mapping[str, Room[Any]]) -> None:
        self._database, self._rooms = database, rooms
        self._name = secrets.token_hex(8)
        self._servers: dict[str, _Server] = {}
        self._untold: set[str] = set()
        self._must_greet = False
        self._has_news = asyncio.Event()

    def of(self, room: Room[Any]) -> Present:
        present = _here(room)
        for server in self._servers.values():
            if there := server.rooms.get(room.id):
                present = Present(present.members | there.members, present.others + there.others)
        return present

    def changed(self, room: Room[Any]) -> None:
        """A socket came or went here, or someone took a seat."""
        room.wake_followers()
        if self._database.is_postgres:
            self._untold.add(room.id)
            self._has_news.set()

    def greet(self) -> None:
        """Notices may have been missed, so ask for everything and tell everything."""
        self._must_greet = True
        self._forget(list(self._servers))
        self._tell_all()

    def hear(self, notice: Notice) -> None:
        name = notice.get("server")
        if name in (None, self._name):
            return
        if name not in self._servers:
            self._servers[name] = _Server()
            self._must_greet = True
            self._has_news.set()
        server = self._servers[name]
        server.heard_at = time.monotonic()
        if notice.get("hello"):
            self._tell_all()
        if id := notice.get("room"):
            server.rooms[id] = Present(frozenset(notice["members"]), notice["others"])
            if server.rooms[id] == Present():
                del server.rooms[id]
            self._wake([id])

    async def tell_forever(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(ALIVE_SECONDS):
                    await self._has_news.wait()
            self._has_news.clear()
            silent_since = time.monotonic() - GONE_SECONDS
            self._forget([name for name, s in self._servers.items() if s.heard_at < silent_since])
            await self._tell()

    async def _tell(self) -> None:
        untold, self._untold = self._untold, set()
        greeting, self._must_greet = self._must_greet, False
        notices: list[Notice] = [{"server": self._name, "hello": greeting}]
        for id in untold:
            here = _here(self._rooms[id]) if id in self._rooms else Present()
            who = {"members": sorted(here.members)[:100], "others": here.others}
            notices.append({"server": self._name, "room": id, **who})
        try:
            await self._database.write(lambda connection: announce(connection, notices))
        except StorageFailure:
            self._untold |= untold
            self._must_greet |= greeting

    def _tell_all(self) -> None:
        self._untold.update(id for id, room in self._rooms.items() if room.followers)
        self._has_news.set()

    def _forget(self, names: Iterable[str]) -> None:
        for name in names:
            self._wake(self._servers.pop(name).rooms)

    def _wake(self, ids: Iterable[str]) -> None:
        for id in ids:
            if room := self._rooms.get(id):
                room.wake_followers()


def _here(room: Room[Any]) -> Present:
    members = room.members(room.state)
    found = [
        next((player for player in follower.identities if player in members), None)
        for follower in room.followers
    ]
    return Present(frozenset(filter(None, found)), found.count(None))

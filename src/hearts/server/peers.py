"""What servers on one PostgreSQL tell each other: who is connected, what is new, and reactions."""

import asyncio
import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass, field

from hearts.app.follower import woken
from hearts.app.hub import Hub
from hearts.app.reactions import Reacted
from hearts.app.services import Peers, Present
from hearts.app.store import StorageFailure
from hearts.app.table_room import TableRoom
from hearts.server.storage.database import Database
from hearts.server.storage.notices import Listener, Notice, announce

ALIVE_SECONDS = 2.0
GONE_SECONDS = 7.0


@dataclass(slots=True)
class _Server:
    heard_at: float = 0
    rooms: dict[str, Present] = field(default_factory=dict)


class PostgresPeers(Peers):
    """Each server tells the others of every change, and all of it to one that says hello."""

    _hub: Hub

    def __init__(self, database: Database) -> None:
        self._database = database
        self._name = secrets.token_hex(8)
        self._servers: dict[str, _Server] = {}
        self._untold: dict[str, Present] = {}
        self._reactions: list[Notice] = []
        self._must_greet = False
        self._has_news = asyncio.Event()

    def present(self, log: str) -> Present:
        present = Present()
        for server in self._servers.values():
            present = present.plus(server.rooms.get(log, Present()))
        return present

    def tell(self, log: str, here: Present) -> None:
        self._untold[log] = here
        self._has_news.set()

    def pass_on(self, table: str, reacted: Reacted) -> None:
        self._reactions.append({"server": self._name, "table": table, "reacted": reacted})
        self._has_news.set()

    async def talk_forever(self, hub: Hub) -> None:
        self._hub = hub
        listener = Listener(self._database.url, self._hear, self._greet)
        try:
            while True:
                await woken(self._has_news, ALIVE_SECONDS)
                self._has_news.clear()
                silent_since = time.monotonic() - GONE_SECONDS
                self._forget(
                    [n for n, each in self._servers.items() if each.heard_at < silent_since]
                )
                await self._send()
        finally:
            listener.stop()

    def _greet(self) -> None:
        """Notices may have been missed, so it asks for everything and tells everything."""
        self._must_greet = True
        self._forget(list(self._servers))
        self._tell_all()

    def _hear(self, notice: Notice) -> None:
        self._hub.look_at(notice.get("heads", {}))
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
        if isinstance(table := self._hub.rooms.get(notice.get("table", "")), TableRoom):
            table.hear_reaction(notice["reacted"])
        if id := notice.get("room"):
            server.rooms[id] = Present(frozenset(notice["members"]), notice["others"])
            if server.rooms[id] == Present():
                del server.rooms[id]
            self._wake([id])

    async def _send(self) -> None:
        untold, self._untold = self._untold, {}
        greeting, self._must_greet = self._must_greet, False
        # A reaction that cannot be sent now is dropped, since later it would be out of place.
        reactions, self._reactions = self._reactions, []
        notices: list[Notice] = [{"server": self._name, "hello": greeting}, *reactions]
        for id, here in untold.items():
            who = {"members": sorted(here.members)[:100], "others": here.others}
            notices.append({"server": self._name, "room": id, **who})
        try:
            await self._database.write(lambda connection: announce(connection, notices))
        except StorageFailure:
            self._untold = untold | self._untold
            self._must_greet |= greeting

    def _tell_all(self) -> None:
        rooms = self._hub.rooms.items()
        self._untold |= {id: room.present_here() for id, room in rooms if room.followers}
        self._has_news.set()

    def _forget(self, names: Iterable[str]) -> None:
        for name in names:
            self._wake(self._servers.pop(name).rooms)

    def _wake(self, ids: Iterable[str]) -> None:
        for id in ids:
            if room := self._hub.rooms.get(id):
                room.wake_followers()

"""The rooms in memory: loading them, keeping them current and letting them go."""

import asyncio
import logging
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar, cast
from weakref import WeakSet, WeakValueDictionary

from hearts.app.ids import is_id, new_id
from hearts.app.refusals import refused
from hearts.app.room import Room
from hearts.app.services import Services
from hearts.app.store import StorageFailure

log = logging.getLogger(__name__)

Kind = TypeVar("Kind", bound=Room[Any, Any])

SWEEP_SECONDS = 1.0


class Hub:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.rooms: dict[str, Room[Any, Any]] = {}
        self._loading = WeakValueDictionary[str, asyncio.Lock]()
        self._showing_others = WeakSet[Room[Any, Any]]()

    async def open(self, kind: type[Kind], events: Sequence[Any]) -> Kind:
        """Stores a new log."""
        id = new_id()
        await self._services.store.append(kind.opening(id, events))
        log.info("%s %s… opened", kind.kind, id[:6])
        return self._hold(kind(self._services, id, kind.fold(events, None), events[-1]["seq"]))

    async def room(self, kind: type[Kind], id: str) -> Kind:
        """The room may lag another server. `change` allows for that, and `catch_up` mends it."""
        if id not in self.rooms and is_id(id):
            async with self._loading.setdefault(id, asyncio.Lock()):
                if id not in self.rooms and (events := await kind.load(self._services.store, id)):
                    self._hold(await kind.from_events(self._services, id, events))
        found = self.rooms.get(id)
        if not isinstance(found, kind) or found.is_pruned:
            raise refused(404, f"no-such-{kind.kind}")
        return found

    def look_at(self, heads: Mapping[str, int]) -> None:
        """Has each room take in what other servers have stored, up to the given `seq`."""
        for id, seq in heads.items():
            if (room := self.rooms.get(id)) and seq > room.seq:
                self._services.spawn(room.hear_of(seq))
        for room in self._showing_others:
            room.hear_of_others(heads)

    async def sweep_forever(self, idle_seconds: float) -> None:
        """Lets idle rooms go, and polls the others, since news from other servers can be lost."""
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            idle_since = time.monotonic() - idle_seconds
            for id, room in list(self.rooms.items()):
                if room.is_pruned or (room.used_at < idle_since and not room.busy):
                    del self.rooms[id]
            if busy := [id for id, room in self.rooms.items() if room.busy]:
                busy += [other for id in busy for other in self.rooms[id].polled_others()]
                with suppress(StorageFailure):
                    heads = await self._services.store.rows("logs", "id", "seq", id=busy)
                    self.look_at({head["id"]: head["seq"] for head in heads})

    def _hold(self, room: Kind) -> Kind:
        held = self.rooms.setdefault(room.id, room)  # A new log may have been loaded meanwhile.
        if held.shows_others:
            self._showing_others.add(held)
        held.changed(here=True)
        return cast(Kind, held)

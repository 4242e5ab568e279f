"""The running application, and one caller's request of it."""

import json
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from hearts.app.coaching import Coaching
from hearts.app.hub import Hub, Kind
from hearts.app.room import Room
from hearts.app.runner import Asker, Result, Urgency
from hearts.app.services import Services
from hearts.app.store import Row, Store
from hearts.locales import Language
from hearts.table.identity import Identity

MOST_LISTED = 200


class App:
    """`public_url` is where other people can reach this door, if they can."""

    def __init__(self, services: Services, *, public_url: str | None = None) -> None:
        self.services, self.public_url = services, public_url
        self.hub, self.coaching = Hub(services), Coaching(services)
        self.worths: OrderedDict[Hashable, Any] = OrderedDict()
        """The latest answers of `worth.worth_of`."""


class Done(TypedDict):
    """An answer with nothing more to say."""


class File(NamedTuple):
    """An answer that is sent as it is. One that has a name is saved, and not shown."""

    content: bytes
    media_type: str
    name: str | None = None


@dataclass(frozen=True)
class Call:
    """Every route takes one first. A door that serves strangers overrides `count_new` and `run`."""

    app: App
    who: Identity
    language: Language = "en"
    address: str = ""
    now: float = field(default_factory=time.time)
    """When it was asked, in seconds since 1970."""

    @property
    def store(self) -> Store:
        return self.app.services.store

    @property
    def asker(self) -> Asker:
        return Asker(self.address, self.who.id)

    def count_new(self) -> None:
        """Is called before a table, pad, challenge or record is made, and may refuse."""

    async def run(self, job: Callable[[], Result], urgency: Urgency) -> Result:
        return await self.app.services.runner.run(job, urgency, self.asker)

    async def open(self, kind: type[Kind], events: Sequence[Any]) -> Kind:
        self.count_new()
        room = await self.app.hub.open(kind, events)
        room.touch(self.asker)
        return room

    async def room(self, kind: type[Kind], id: str) -> Kind:
        """Returns a room to change. It may lag another server, which `change` allows for."""
        room = await self.app.hub.room(kind, id)
        room.touch(self.asker)
        return room

    async def current(self, kind: type[Kind], id: str) -> Kind:
        """Returns a room to read, as it stands whichever server last changed it."""
        return await (await self.room(kind, id)).catch_up()

    async def listed(self, kind: type[Room[Any, Any]], *, most: int = MOST_LISTED) -> list[Row]:
        """Returns the summaries of the caller's logs, latest first, with `id` and `updated`."""
        own = await self.store.rows("members", "log", player=self.who.ids, listed=True)
        ids = list({row["log"] for row in own})
        fields = ("id", "updated", "summary")
        rows = await self.store.rows(
            "logs", *fields, latest=("updated", most), id=ids, kind=kind.kind
        )
        return [{**json.loads(row["summary"]), **row} for row in rows]

    async def unlist(self, kind: type[Room[Any, Any]], id: str) -> Done:
        """Takes a log off the caller's list. Its link goes on working."""
        room = await self.room(kind, id)
        await self.store.update("members", {"listed": False}, player=self.who.ids, log=room.id)
        return {}

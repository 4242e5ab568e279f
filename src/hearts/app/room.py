"""One log in memory: its state, one change at a time, and whoever follows it."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from hearts.app.refusals import refused
from hearts.app.runner import Asker, Result
from hearts.app.services import Present, Services
from hearts.app.store import (
    END,
    EVENT_FIELDS,
    PRUNED,
    Append,
    Conflict,
    Receipt,
    Row,
    StorageFailure,
    Store,
    read_events,
)
from hearts.core.errors import InputError
from hearts.table.identity import Identity

State = TypeVar("State")
Event = TypeVar("Event", bound=Mapping[str, Any])

SHORT_LOG = 200
"""So many events take only a few milliseconds to read. More than that are work for the runner."""
_RECENT_EVENTS = 32
_MOST_ATTEMPTS = 50


class Watcher(Protocol):
    who: Identity

    def wake(self) -> None: ...


class Room(ABC, Generic[State, Event]):
    """Any number of servers may hold the same room, since the store decides who wrote first."""

    kind: ClassVar[str]
    """An unknown id is refused with `refusal.no-such-<kind>`."""
    version: ClassVar[int]
    checkpoint: ClassVar[str | None] = None
    """Loading starts at the last event of this type, after any earlier ones of `lasting` types."""
    lasting: ClassVar[tuple[str, ...]] = ()
    shows_others: ClassVar[bool] = False
    """It shows what is in other logs, and so is told of their changes."""

    def __init__(self, services: Services, id: str, state: State, seq: int) -> None:
        self.services, self.id, self.state, self.seq = services, id, state, seq
        self.followers: set[Watcher] = set()
        self.used_at, self.used_by = time.monotonic(), Asker()
        self.is_pruned = False
        self._recent: deque[Event] = deque(maxlen=_RECENT_EVENTS)
        self._lock = asyncio.Lock()

    # What a kind of log defines

    @staticmethod
    @abstractmethod
    def fold(events: Sequence[Event], state: State | None) -> State:
        """Returns the state after these events, and leaves the old state as it was."""

    @staticmethod
    @abstractmethod
    def summary(state: State) -> Mapping[str, object]:
        """Returns what a list needs to show."""

    @staticmethod
    @abstractmethod
    def members(state: State) -> Collection[str]:
        """Returns the players on whose lists the log stands."""

    def identities(self, who: Identity) -> Sequence[str]:
        return who.ids

    def seen_by(self, event: Event, who: Identity) -> Mapping[str, object]:
        return {"seq": event["seq"], "type": event["type"]}

    def snapshot(self, who: Identity) -> Mapping[str, object]:
        return {"type": "snapshot"}

    def notices(self, sent: dict[str, object]) -> list[Mapping[str, object]]:
        """Returns new messages that take no `seq`. `sent` is one follower's memory of the last."""
        return []

    def changed(self, *, here: bool) -> None:
        """Is called once loaded, and after every change made `here` or on another server."""

    def hear_of_others(self, heads: Mapping[str, int]) -> None:
        """These logs, which may be nothing to this one, have come this far."""

    def polled_others(self) -> Iterable[str]:
        """Returns the other logs to look at while it is followed, in case news is lost."""
        return ()

    def touch(self, asker: Asker) -> None:
        self.used_at, self.used_by = time.monotonic(), asker

    @property
    def busy(self) -> bool:
        """A busy room stays in memory."""
        return bool(self.followers) or self._lock.locked()

    # What every kind gets

    @classmethod
    def opening(cls, id: str, events: Sequence[Event]) -> Append:
        """Returns what stores a new log."""
        return cls._append(id, events, None, cls.fold(events, None), None)

    @classmethod
    def extension(cls, id: str, events: Sequence[Event], state: State) -> Append:
        """Returns what stores more events in a log that is in this state."""
        return cls._append(id, events, state, cls.fold(events, state), None)

    @classmethod
    async def load(cls, store: Store, id: str) -> list[Event]:
        """Returns enough events to fold, or none if no log of this kind has the id."""
        if not await store.rows("logs", "id", id=id, kind=cls.kind):
            return []
        if cls.checkpoint is None:
            return read_events(await store.rows("events", *EVENT_FIELDS, log=id), cls.version)
        marks = await store.rows("events", "seq", log=id, type=cls.checkpoint)
        start = max((mark["seq"] for mark in marks), default=0)
        rows = await store.rows("events", *EVENT_FIELDS, log=id, type=cls.lasting, seq=range(start))
        rows += await store.rows("events", *EVENT_FIELDS, log=id, seq=range(start, END))
        return read_events(rows, cls.version)

    @classmethod
    async def from_events(cls, services: Services, id: str, events: Sequence[Event]) -> Self:
        fold = partial(cls.fold, events, None)
        if len(events) <= SHORT_LOG:
            state = fold()
        else:
            # Many people may be waiting for one log, so it takes its turn under its own name.
            state = await services.runner.run(fold, "spare", Asker(player=id))
        return cls(services, id, state, events[-1]["seq"])

    async def change(
        self,
        decide: Callable[[State], Sequence[Event]],
        *,
        receipt: Receipt | None = None,
        also: Callable[[State], Sequence[Append]] = lambda state: (),
    ) -> Self:
        """Stores the events that `decide` gives, and only then tells anyone.

        `decide` may refuse, and is asked again if another server wrote first. A request whose
        receipt is stored does nothing more. `also` is stored with the events, if there are any.
        """
        async with self._lock:
            for _ in range(_MOST_ATTEMPTS):
                try:
                    if await self._store(decide(self.state), receipt, also):
                        return self
                except (InputError, Conflict) as error:
                    if isinstance(error, StorageFailure):
                        raise
                    was_behind = await self._catch_up()
                    if receipt and await self._was_done(receipt):
                        await self._catch_up()
                        return self
                    if isinstance(error, InputError) and not was_behind:
                        raise
        raise StorageFailure("storage-locked")

    async def catch_up(self) -> Self:
        """Takes in whatever other servers have stored."""
        for head in await self.services.store.rows("logs", "seq", id=self.id):
            await self.hear_of(head["seq"])
        return self

    async def hear_of(self, seq: int) -> None:
        """Another server may have brought the log this far."""
        if seq > self.seq:
            async with self._lock:
                if seq > self.seq:
                    await self._catch_up()

    async def events_after(self, seq: int, most: int) -> list[Event]:
        """Returns the next events, but never more than the room has taken in."""
        if self._recent and (known := seq + 1 - self._recent[0]["seq"]) >= 0:
            return list(self._recent)[known:]
        return await self._events(seq=range(seq + 1, min(seq + most, self.seq) + 1))

    async def digest(self, types: Sequence[str], job: Callable[[list[Event]], Result]) -> Result:
        """Returns what a job makes of all the log's events of these types."""
        asker, where = self.used_by, {"log": self.id, "type": types, "seq": range(self.seq + 1)}
        rows = await self.services.store.rows("events", *EVENT_FIELDS, latest=None, **where)
        work = partial(_digest, rows, self.version, job)
        if len(rows) <= SHORT_LOG:
            return work()
        return await self.services.runner.run(work, "spare", asker)

    def present_here(self) -> Present:
        members = self.members(self.state)
        found = [
            next((player for player in self.identities(each.who) if player in members), None)
            for each in self.followers
        ]
        return Present(frozenset(filter(None, found)), found.count(None))

    def presence_changed(self) -> None:
        """Someone has come, gone, or taken a seat."""
        self.services.peers.tell(self.id, self.present_here())
        self.wake_followers()

    def wake_followers(self) -> None:
        for follower in self.followers:
            follower.wake()

    async def _events(self, **where: Any) -> list[Event]:
        rows = await self.services.store.rows("events", *EVENT_FIELDS, log=self.id, **where)
        return read_events(rows, self.version)

    async def _store(
        self,
        events: Sequence[Event],
        receipt: Receipt | None,
        also: Callable[[State], Sequence[Append]],
    ) -> bool:
        """Returns False if there was nothing to do, but by a state that turns out to be stale."""
        store = self.services.store
        if not events:
            if await self._catch_up():
                return False
            if receipt:
                await store.append(self._append(self.id, (), self.state, self.state, receipt))
            return True
        state = self.fold(events, self.state)
        await store.append(self._append(self.id, events, self.state, state, receipt), *also(state))
        self._take_in(events, state, here=True)
        return True

    async def _catch_up(self) -> bool:
        """Returns whether there was anything to take in."""
        events = await self._events(seq=range(self.seq + 1, END))
        if events and events[-1]["type"] == PRUNED:
            self.is_pruned = True
            raise refused(404, f"no-such-{self.kind}")
        if events:
            self._take_in(events, self.fold(events, self.state), here=False)
        return bool(events)

    async def _was_done(self, receipt: Receipt) -> bool:
        found = await self.services.store.rows("receipts", "request", log=self.id, key=receipt.key)
        if found and found[0]["request"] != receipt.request:
            raise refused(409, "id-reused") from None
        return bool(found)

    def _take_in(self, events: Sequence[Event], state: State, *, here: bool) -> None:
        self.state, self.seq = state, events[-1]["seq"]
        self._recent.extend(events)
        self.changed(here=here)
        self.wake_followers()

    @classmethod
    def _append(
        cls,
        id: str,
        events: Sequence[Event],
        before: State | None,
        after: State,
        receipt: Receipt | None,
    ) -> Append:
        old, new = set(() if before is None else cls.members(before)), set(cls.members(after))
        return Append(
            log=id,
            kind=cls.kind,
            version=cls.version,
            events=events,
            summary=cls.summary(after),
            receipt=receipt,
            joined=new - old,
            left=old - new,
        )


def _digest(rows: Sequence[Row], version: int, job: Callable[[list[Event]], Result]) -> Result:
    return job(read_events(rows, version))

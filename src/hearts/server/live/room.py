"""One log in memory: its state, one change at a time, and the sockets that follow it."""

from __future__ import annotations

import asyncio
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Generic, Self, TypeVar

from hearts.core.errors import InputError
from hearts.server.refusals import refused
from hearts.server.storage.database import Conflict, StorageFailure
from hearts.server.storage.logs import Append, Event, Receipt
from hearts.server.storage.pruning import PRUNED

if TYPE_CHECKING:
    from hearts.server.live.follower import Follower
    from hearts.server.live.hub import Hub

State = TypeVar("State")

_RECENT_EVENTS = 32
_MOST_ATTEMPTS = 50


class Room(ABC, Generic[State]):
    """Any number of servers may hold the same room: the database decides who wrote first."""

    kind: ClassVar[str]
    """An unknown id is refused with `refusal.no-such-<kind>`."""
    version: ClassVar[int] = 1
    """Of its events."""
    checkpoint: ClassVar[str | None] = None
    """A type of event that makes all before it needless to `fold`, but for the `lasting` types."""
    lasting: ClassVar[tuple[str, ...]] = ()

    def __init__(self, hub: Hub, id: str, events: Sequence[Event]) -> None:
        self.hub, self.id = hub, id
        self.state = self.fold(events, None)
        self.seq: int = events[-1]["seq"]
        self.followers: set[Follower] = set()
        self.used_at = time.monotonic()
        self._recent: deque[Event] = deque(maxlen=_RECENT_EVENTS)
        self._lock = asyncio.Lock()
        self._notices: Sequence[Mapping[str, object]] | None = None

    # What a kind of log defines

    @staticmethod
    @abstractmethod
    def fold(events: Sequence[Event], state: State | None) -> State:
        """The state after these events. It must leave the old state as it was."""

    @staticmethod
    @abstractmethod
    def summary(state: State) -> Mapping[str, object]:
        """What a list needs to show, as JSON."""

    @staticmethod
    @abstractmethod
    def members(state: State) -> Collection[str]:
        """The players on whose lists it stands."""

    @abstractmethod
    def seen_by(self, event: Event, identities: Sequence[str]) -> Mapping[str, object]: ...

    @abstractmethod
    def snapshot(self, identities: Sequence[str]) -> Mapping[str, object]: ...

    def notices(self) -> Sequence[Mapping[str, object]]:
        """Messages that take no `seq`. A socket is sent each whenever it differs from the last."""
        return ()

    def as_sent(self, notice: Mapping[str, object]) -> Mapping[str, object]:
        """A notice as it reads at this instant."""
        return notice

    def changed(self, *, here: bool) -> None:
        """Called once loaded, and after every change, made `here` or on another server."""
        return

    def arrived(self) -> None:
        """Called when a socket has begun to follow."""
        return

    @property
    def busy(self) -> bool:
        """A busy room stays in memory."""
        return bool(self.followers) or self._lock.locked()

    # What every kind gets

    @classmethod
    def opening(cls, id: str, events: Sequence[Event]) -> Append:
        """What stores a new log."""
        return cls._append(id, events, None, cls.fold(events, None), None)

    async def change(
        self,
        decide: Callable[[State], Sequence[Event]],
        *,
        receipt: Receipt | None = None,
        also: Callable[[State], Sequence[Append]] = lambda state: (),
    ) -> Self:
        """Store the events that `decide` gives, numbered on from `seq`; only then tell anyone.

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
        """Take in whatever other servers have stored."""
        head = (await self.hub.logs.heads([self.id])).get(self.id, 0)
        if head > self.seq:
            await self.hear_of(head)
        return self

    async def hear_of(self, seq: int) -> None:
        """Another server may have brought the log this far."""
        async with self._lock:
            if seq > self.seq:
                await self._catch_up()

    async def events_after(self, seq: int, most: int) -> list[Event]:
        """The next events, never past those that the room has taken in."""
        if self._recent and self._recent[0]["seq"] <= seq + 1:
            return [event for event in self._recent if event["seq"] > seq]
        most = min(most, self.seq - seq)
        return await self.hub.logs.after(self.id, seq, version=self.version, most=most)

    async def events_of(self, types: Collection[str]) -> list[Event]:
        return await self.hub.logs.of_types(self.id, types, version=self.version, up_to=self.seq)

    def current_notices(self) -> Sequence[Mapping[str, object]]:
        if self._notices is None:
            self._notices = self.notices()
        return self._notices

    def wake_followers(self) -> None:
        """Something that a socket is sent may have changed."""
        self._notices = None
        for follower in self.followers:
            follower.wake()

    async def _store(
        self,
        events: Sequence[Event],
        receipt: Receipt | None,
        also: Callable[[State], Sequence[Append]],
    ) -> bool:
        """False if there was nothing to do, but by a state that turns out to be stale."""
        if not events:
            if await self._catch_up():
                return False
            if receipt:
                await self.hub.logs.append(self._append(self.id, (), None, self.state, receipt))
            return True
        state = self.fold(events, self.state)
        own = self._append(self.id, events, self.state, state, receipt)
        await self.hub.logs.append(own, *also(state))
        self._take_in(events, state, here=True)
        return True

    async def _catch_up(self) -> bool:
        """Was there anything to take in?"""
        events = await self.hub.logs.after(self.id, self.seq, version=self.version)
        if events and events[-1]["type"] == PRUNED:
            self.hub.rooms.pop(self.id, None)
            raise refused(404, f"no-such-{self.kind}")
        if events:
            self._take_in(events, self.fold(events, self.state), here=False)
        return bool(events)

    async def _was_done(self, receipt: Receipt) -> bool:
        request = await self.hub.logs.request_of(self.id, receipt.key)
        if request is not None and request != receipt.request:
            raise refused(409, "id-reused") from None
        return request is not None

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

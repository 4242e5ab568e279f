"""Taking people in turn, so that one who asks for a great deal delays nobody else for long."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from hearts.app.runner import Asker


class Shares:
    """A semaphore for each key, which lasts while anyone holds it or waits for it."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._in_use = WeakValueDictionary[Hashable, asyncio.Semaphore]()

    def of(self, key: Hashable) -> asyncio.Semaphore:
        return self._in_use.setdefault(key, asyncio.Semaphore(self._size))


class Turns:
    """Lets in only so many askers from each address at a time, and its players in rotation.

    The address counts first, since anyone can make up any number of cookies.
    """

    def __init__(self, for_an_address: int = 1) -> None:
        self._askers, self._addresses = Shares(1), Shares(for_an_address)

    @asynccontextmanager
    async def of(self, asker: Asker) -> AsyncIterator[None]:
        async with self._askers.of(asker), self._addresses.of(asker.address):
            yield

"""What a door lends to the application: a store, a runner, and news of other servers."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Coroutine, Sequence
from contextvars import ContextVar, copy_context
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from hearts.app.reactions import Reacted
from hearts.app.refusals import Refused
from hearts.app.runner import Runner
from hearts.app.store import Store
from hearts.core.cards import Card
from hearts.core.view import MoonWay, View
from hearts.table.advance import Dealer, random_hands

log = logging.getLogger(__name__)

in_background: ContextVar[bool] = ContextVar("in_background", default=False)
"""It is true in work that no request is waiting for."""


class Present(NamedTuple):
    """Who is following a log: its own people by name, and how many others."""

    members: frozenset[str] = frozenset()
    others: int = 0

    def plus(self, more: "Present") -> "Present":
        return Present(self.members | more.members, self.others + more.others)


class Peers:
    """The other servers that share the store. By default there are none."""

    def present(self, log: str) -> Present:
        return Present()

    def tell(self, log: str, here: Present) -> None:
        """Is told who follows a log here, whenever that may have changed."""

    def pass_on(self, table: str, reacted: Reacted) -> None:
        """Is told of each reaction that is made here."""


@dataclass(frozen=True, slots=True)
class Services:
    store: Store
    runner: Runner
    peers: Peers = field(default_factory=Peers)
    dealer: Dealer = random_hands
    bot_seed: int = field(default_factory=lambda: secrets.randbits(64))
    """No opponent may know it, or a bot's choices would tell its hand."""
    outside_move: Callable[[View], Sequence[Card] | MoonWay | None] | None = None
    """It is asked before a seat's own bot, which moves if the answer is None."""
    _tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Runs something in the background, until it ends or the application stops."""
        context = copy_context()
        context.run(in_background.set, True)
        task = asyncio.create_task(work, context=context)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    async def stop(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Exception) and not isinstance(error, Refused):
            log.error("background work failed", exc_info=error)

"""What the application needs for work that takes long, such as a search or reading a workbook."""

from collections.abc import Callable
from typing import Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from hearts import bots

Result = TypeVar("Result")

Urgency: TypeAlias = Literal["quick", "live", "spare"]
"""A `quick` job takes a few milliseconds. A person at a table is waiting for a `live` one, such
as a hint. A `spare` one can wait, as a step of a review can."""


class Asker(NamedTuple):
    """Whose work it is. A runner that serves many people takes them in turn."""

    address: str = ""
    player: str = ""


class Runner(Protocol):
    async def run(self, job: Callable[[], Result], urgency: Urgency, asker: Asker) -> Result:
        """The job may run in another process, or twice, so it must be picklable and pure.

        Cancelling the call drops a job that has not begun.
        """

    async def warm_up(self, level: str) -> None:
        """Returns once a level's jobs can be run without a wait for the compiler."""

    def is_ready(self, level: str) -> bool: ...


class InlineRunner:
    """Runs each job on the spot, for a door that serves one person."""

    async def run(self, job: Callable[[], Result], urgency: Urgency, asker: Asker) -> Result:
        return job()

    async def warm_up(self, level: str) -> None:
        bots.warm_up(level)

    def is_ready(self, level: str) -> bool:
        return bots.is_ready(level)

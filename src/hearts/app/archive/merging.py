"""How a log in a file stands to the versions of it that are here."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from hearts.app.room import Room
from hearts.app.store import Append

Change: TypeAlias = Literal["same", "longer", "new", "other-way"]

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, StopIteration)
"""Reading an item that has the wrong shape, or breaks the rules, raises one of these."""


class Version(NamedTuple):
    steps: Sequence[Any]
    may_grow: bool


class Merge(NamedTuple):
    """What is to be done about one log."""

    change: Change
    id: str
    append: Append | None = None
    outdated: Sequence[str] = ()
    """Nobody went on with these versions, so they leave the caller's list."""
    is_private: bool = True

    def storing(
        self,
        kind: type[Room[Any, Any]],
        events: Sequence[Any],
        state: object,
        times: Sequence[float],
        joined: Sequence[str],
    ) -> "Merge":
        """`joined` is given, because a table's absent people must not become its members."""
        append = Append(
            log=self.id,
            kind=kind.kind,
            version=kind.version,
            events=events,
            summary=kind.summary(state),
            joined=joined,
            times=times,
        )
        return self._replace(append=append)


def compare(
    steps: Sequence[Any],
    versions: Mapping[str, Version],
    new_id: str,
    is_idle: Callable[[Sequence[Any]], bool] = lambda rest: not rest,
) -> Merge:
    """`is_idle` says whether the end of a log holds nothing that a person did."""
    common = {id: _in_common(steps, version.steps) for id, version in versions.items()}
    for id in versions:
        if common[id] == len(steps):
            return Merge("same", id)
    for id, version in versions.items():
        if version.may_grow and common[id] == len(version.steps):
            return Merge("longer", id)
    for id in versions:
        if is_idle(steps[common[id] :]):
            return Merge("same", id)
    idle = [
        id for id, each in versions.items() if each.may_grow and is_idle(each.steps[common[id] :])
    ]
    if len(idle) < len(versions):
        return Merge("other-way", new_id, outdated=idle)
    return Merge("longer" if idle else "new", new_id, outdated=idle)


def _in_common(one: Sequence[Any], other: Sequence[Any]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((place for place, (a, b) in pairs if a != b), min(len(one), len(other)))

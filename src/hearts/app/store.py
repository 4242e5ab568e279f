"""What the application needs of storage: logs of numbered events, and a few sets of plain rows."""

import json
import time
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from hearts.app.refusals import Refused
from hearts.locales import Message

Row: TypeAlias = Mapping[str, Any]
RowSet: TypeAlias = Literal[
    "logs", "events", "receipts", "members", "accounts", "reviews", "records", "practice"
]

KEYS: dict[RowSet, tuple[str, ...]] = {
    "logs": ("id",),
    "events": ("log", "seq"),
    "receipts": ("log", "key"),
    "members": ("player", "log"),
    "accounts": ("log",),
    "reviews": ("game", "deal", "seat"),
    "records": ("id",),
    "practice": ("player", "puzzle"),
}
"""The fields that name a row in each set."""

END = 2**31 - 1
"""No log reaches this `seq`."""
PRUNED = "pruned"
"""A deleted log leaves one last event of this type, for whoever still holds it in memory."""


class StorageFailure(Refused):
    """The work may or may not have been done. Asking again with the same id is safe."""

    def __init__(self, reason: str) -> None:
        super().__init__(503, reason, Message(f"refusal.{reason}"), retry_after=1)


class Damaged(StorageFailure):
    """The work met something that cannot be read. Work on other rows may still succeed."""

    def __init__(self) -> None:
        Refused.__init__(self, 503, "storage-damaged", Message("serve.storage-damaged"))


class Conflict(Exception):
    """A key was taken, so someone else wrote first."""


class Receipt(NamedTuple):
    key: str
    """It names a request within its log."""
    request: str
    """It spells what was asked, which tells a retry from an id that is used twice."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Append:
    """What one request adds to one log. A log begins with its event 1."""

    log: str
    kind: str
    version: int
    events: Sequence[Mapping[str, Any]]
    summary: Mapping[str, object]
    receipt: Receipt | None = None
    joined: Collection[str] = ()
    left: Collection[str] = ()
    times: Sequence[float] = ()
    """When each event happened, if that was elsewhere and not now."""

    def rows(self) -> dict[RowSet, list[Row]]:
        """Returns the rows to store. The one in `logs` has `created` only if the log is new."""
        log, times = self.log, self.times or [time.time()] * len(self.events)
        events = [
            {"log": log, "seq": event["seq"], "type": event["type"], "version": self.version}
            | {"at": at, "data": to_json({k: event[k] for k in event if k not in ("seq", "type")})}
            for event, at in zip(self.events, times, strict=True)
        ]
        heads: list[Row] = []
        if events:
            head = {"id": log, "seq": events[-1]["seq"], "summary": to_json(self.summary)}
            birth = {"kind": self.kind, "created": times[0]} if events[0]["seq"] == 1 else {}
            heads.append({**head, **birth, "updated": times[-1]})
        return {
            "events": list(events),
            "receipts": [{"log": log, **self.receipt._asdict()}] if self.receipt else [],
            "logs": heads,
            "members": [{"player": player, "log": log, "listed": True} for player in self.joined],
        }


class Store(Protocol):
    """In `where`, a field must equal a value, or be in a list, tuple or range of them."""

    async def append(self, *appends: Append) -> None:
        """Stores all of these or none. `Conflict` means that a `seq` or a receipt was taken."""

    async def rows(
        self, name: RowSet, *fields: str, latest: tuple[str, int] | None = None, **where: object
    ) -> list[Row]:
        """Returns these fields, or all. `latest` keeps so many rows, highest first by a field."""

    async def put(self, name: RowSet, *rows: Row) -> None:
        """Adds rows, in place of any that have the same keys."""

    async def update(self, name: RowSet, values: Row, **where: object) -> None: ...

    async def delete(self, name: RowSet, **where: object) -> None: ...


EVENT_FIELDS = ("seq", "type", "version", "data")


def read_events(rows: Iterable[Row], version: int) -> list[Any]:
    """Turns rows of `events` into events, in order. `version` is the newest that can be read."""
    ordered = sorted(rows, key=lambda row: row["seq"])
    if any(row["version"] > version for row in ordered):
        raise StorageFailure("newer-log")
    # One call of the parser is much the quickest.
    events: list[Any] = json.loads(f"[{','.join(row['data'] for row in ordered)}]")
    for event, row in zip(events, ordered, strict=True):
        event["seq"], event["type"] = row["seq"], row["type"]
    return events


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))

"""Logs that charge each request for its own part of a shared commit."""

import json

from hearts.server.storage import metering
from hearts.server.storage.logs import Append, Logs


class MeteredLogs(Logs):
    async def append(self, *appends: Append) -> None:
        payer = metering.share.get()
        size = sum(map(_size, appends)) if payer else 0
        # A bot's move is counted but never refused, or one person could stall a table of friends.
        may_refuse = not metering.in_background.get()
        with metering.charged(payer, size, may_refuse=may_refuse), metering.paid_by(None):
            await super().append(*appends)


def _size(append: Append) -> int:
    rows: list[object] = [*append.events, *append.joined]
    if append.receipt:
        rows.append(append.receipt)
    if append.events and append.events[0]["seq"] == 1:
        rows.append(append.summary)
    return len(json.dumps(rows)) + len(rows) * metering.ROW_BYTES

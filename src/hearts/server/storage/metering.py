"""Counting what is stored against whoever asked for it, on every route alike."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from hearts.server.limits import StorageShare

ROW_BYTES = 100
"""What a row takes beyond its values, with its indexes."""

share: ContextVar[StorageShare | None] = ContextVar("share", default=None)
"""It is the share of the request in hand. The tasks that a request starts inherit it."""


@contextmanager
def charged(rows: Sequence[object], *, may_refuse: bool = True) -> Iterator[None]:
    """Goes around the write of these rows, which costs nothing if it fails."""
    payer = share.get()
    if payer is None or not rows:
        yield
        return
    size = len(json.dumps(rows)) + len(rows) * ROW_BYTES
    payer.spend(size, may_refuse=may_refuse)
    try:
        yield
    except Exception:
        payer.spend(-size, may_refuse=False)
        raise

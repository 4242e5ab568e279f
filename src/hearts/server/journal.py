"""The log's lines about requests. None holds a cookie, a name, a card or a whole invitation."""

import logging
import re
import time

from starlette.requests import HTTPConnection

from hearts.core.errors import printable

log = logging.getLogger(__name__)

_SECRET_TAIL = re.compile(r"(?<=[\w-]{6})[\w-]{14,}")
_WORTH_TELLING = (403, 413, 429, 503)
_MOST_A_MINUTE = 60


class Journal:
    """Logs every request at debug level, and at info the refusals that an operator should see."""

    def __init__(self) -> None:
        self._minute, self._told = 0, 0

    def answered(self, connection: HTTPConnection, status: int, seconds: float) -> None:
        level = logging.INFO if status in _WORTH_TELLING and self._has_room() else logging.DEBUG
        if log.isEnabledFor(level):
            log.log(level, "%s %d %.0f ms", _described(connection), status, seconds * 1000)

    def failed(self, connection: HTTPConnection, error: Exception) -> None:
        log.error("%s failed", _described(connection), exc_info=error)

    def _has_room(self) -> bool:
        """A flood of refusals must not fill the disk."""
        minute = int(time.monotonic() // 60)
        self._told = self._told + 1 if minute == self._minute else 1
        self._minute = minute
        return self._told <= _MOST_A_MINUTE


def _described(connection: HTTPConnection) -> str:
    address = connection.client.host if connection.client else "-"
    path = _SECRET_TAIL.sub("…", connection.scope["path"][:200])
    return printable(f"{address[:60]} {connection.scope.get('method', 'WS')} {path}")

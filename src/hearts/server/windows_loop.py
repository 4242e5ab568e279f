"""Windows's event loop, kept listening.

Python's own closes the listening socket for good when one accept fails, as it does if a client
resets its connection at that moment. The selector loop would fail at 512 sockets instead.
"""

import asyncio
import socket
import sys
from typing import Any

assert sys.platform == "win32"

_PAUSE_SECONDS = 0.01


class _Proactor(asyncio.IocpProactor):
    def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
        return asyncio.ensure_future(self._accept_one(listener))

    async def _accept_one(self, listener: socket.socket) -> Any:
        while True:
            try:
                return await super().accept(listener)
            except OSError:
                if listener.fileno() == -1:
                    raise
                await asyncio.sleep(_PAUSE_SECONDS)


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    # Python awaits each accept in a second task, which would log the error that was just handled.
    if "accept_coro" not in repr(context.get("future")):
        loop.default_exception_handler(context)


def new_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.ProactorEventLoop(_Proactor())
    loop.set_exception_handler(_report)
    return loop

"""Running the application under uvicorn, until it is told to stop."""

import asyncio
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from hearts.server.application import create_app
from hearts.server.settings import Settings
from hearts.server.storage.database import Database

log = logging.getLogger(__name__)

STALL_SECONDS = 20.0
SHUTDOWN_SECONDS = 5


class _Socket(WebSocketsSansIOProtocol):
    """Drops a peer that has stopped reading. A polite close would wait on it for ever."""

    _stall: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._stall = self.loop.call_later(STALL_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()
            self._stall = None

    def handle_ping(self) -> None:
        # Pongs skip flow control, so pinging without reading would pile them up.
        if self._stall:
            self.transport.abort()
        else:
            super().handle_ping()

    def shutdown(self) -> None:
        super().shutdown()
        if self.transport.get_write_buffer_size():
            self.transport.abort()


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()


def make_server(
    app: ASGIApp, *, proxies: Sequence[str] = (), on_ready: Callable[[], None]
) -> uvicorn.Server:
    """`proxies` are the addresses whose X-Forwarded-For is believed."""
    config = uvicorn.Config(
        app,
        loop="hearts.server.windows_loop:new_loop" if sys.platform == "win32" else "auto",
        http="h11",  # unlike httptools, it bounds the size of headers
        ws=_Socket,
        ws_max_size=1024,
        ws_per_message_deflate=False,  # its buffers would be most of a socket's memory
        ws_ping_interval=10,
        ws_ping_timeout=15,
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=list(proxies),
        timeout_keep_alive=75,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    return _Server(config, on_ready)


def run(
    settings: Settings,
    listener: socket.socket,
    *,
    proxies: Sequence[str],
    on_ready: Callable[[], None],
) -> None:
    """Gives this process over to a server. An `InputError` says why the database is refused."""

    def ready() -> None:
        # What has been imported never becomes garbage, so spare each collection the walk.
        gc.freeze()
        on_ready()

    with suppress(KeyboardInterrupt):
        app = create_app(settings, database=Database(settings.database))
        _tune_process()
        make_server(app, proxies=proxies, on_ready=ready).run([listener])
    log.info("stopped")


def _tune_process() -> None:
    # uvicorn raises the signal again once it has shut down; a clean stop is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # The event loop waits this long for a quick bot or a query to let go of the interpreter.
    sys.setswitchinterval(0.0005)
    if sys.platform != "win32":
        import resource

        # A socket is a file, and macOS starts a process with 256 of them.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10240 if hard == resource.RLIM_INFINITY else min(hard, 65536)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))

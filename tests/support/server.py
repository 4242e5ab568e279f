"""A real server on loopback with a database of its own: a process, or a thread of this one."""

import asyncio
import os
import pickle
import re
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import count
from unittest import mock

from sqlalchemy import event

from hearts import bots
from hearts.app.services import Services
from hearts.server import application
from hearts.server.network import LOOPBACK, listen, local_url
from hearts.server.run import make_server
from hearts.server.settings import Settings
from hearts.server.storage.database import Database
from tests.support import seeded_server

_numbers = count()
_threads_by_port = {}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=30, what="the condition"):
    """What the condition gives, once that is true."""
    deadline, pause = time.monotonic() + seconds, 0.005
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{what} did not come within {seconds} s")
        time.sleep(pause := min(1.2 * pause, 0.05))  # Each look at a server costs it some work.
    return found


def let_bots_move(port, id):
    """Pauses for a table's bots. With a server in this process, it ends when they have moved."""
    server = _threads_by_port.get(port)
    room = server and server.parts.app.hub.rooms.get(id)
    if not room:
        time.sleep(0.01)
        return
    for _ in range(100):
        time.sleep(0.002)
        table = room.state
        if not any(table.seats[seat].level for seat in table.to_move):
            return


class Server:
    """`hearts serve`. A restart keeps the port and the database.

    `{port}` in a flag is the server's own: `--public-url http://hearts.test:{port}`.
    """

    def __init__(self, folder, flags, *, db=None, env=None, port=None, python=sys.executable):
        self._python = python
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.db = db or folder / "hearts.db"
        self.process = None
        self._flags = [str(flag).replace("{port}", str(self.port)) for flag in flags]
        self._log = folder / f"server-{next(_numbers)}.log"
        self._env = {**os.environ, "PYTHONUTF8": "1", **(env or {})}

    @property
    def output(self):
        """Its stdout and stderr, over every run."""
        return self._log.read_text("utf-8") if self._log.exists() else ""

    def launch(self):
        module = seeded_server.__name__ if seeded_server.TEST_NAME_FILE in self._env else "hearts"
        command = [self._python, "-m", module, "serve", "--no-browser"]
        command += ["--port", str(self.port), "--db", str(self.db), *self._flags]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, env=self._env
            )

    def start(self):
        seen = len(self.output)
        self.launch()

        def is_up():
            assert self.process.poll() is None, f"the server exited:\n{self.output}"
            return re.search(r"Ctrl\+C", self.output[seen:])

        wait_until(is_up, 90, "the server")

    def kill(self):
        """As `kill -9` does."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        """Ask it to shut down, and give its exit status."""
        self.process.terminate()
        return self.process.wait(30)

    def restart(self):
        self.kill()
        self.start()


@contextmanager
def running_server(folder, *flags, **options):
    server = Server(folder, flags, **options)
    try:
        server.start()
        yield server
    finally:
        if server.process:
            server.kill()


class ThreadRunner:
    """Runs jobs where a test's patches reach them, but pickles all that the pool would pickle."""

    def __init__(self):
        self._lanes = {lane: ThreadPoolExecutor(1) for lane in ("quick", "live", "spare")}

    async def run(self, job, urgency, asker):
        if urgency == "quick":
            return await asyncio.wrap_future(self._lanes[urgency].submit(job))
        try:
            return pickled(await asyncio.wrap_future(self._lanes[urgency].submit(pickled(job))))
        except Exception as error:
            raise pickled(error) from error

    async def warm_up(self, level):
        await asyncio.to_thread(bots.warm_up, level)

    def is_ready(self, level):
        return bots.is_ready(level)


def pickled(value):
    return pickle.loads(pickle.dumps(value))


class ServerThread:
    def __init__(self, app, listener, proxies):
        self.uvicorn = make_server(app, proxies=proxies, on_ready=self.on_ready)
        self.app, self.url, self.port = app, local_url(listener), listener.getsockname()[1]
        self.ready = threading.Event()
        self.loop = None

    @property
    def parts(self):
        return self.app.state.parts

    @property
    def store(self):
        return self.parts.app.services.store

    def call(self, coroutine):
        """Run something on the server's event loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(30)

    def run_out_of_time(self, id):
        """Ends a timed table's turn at once, so that no test has to race a real clock."""

        async def run_out():
            room = self.parts.app.hub.rooms[id]
            room._clock = (room._clock[0], time.monotonic())
            room._wake_mover()

        self.call(run_out())

    def transport_to(self, client):
        """The server's end of a client's socket."""
        ends = [each.transport for each in list(self.uvicorn.server_state.connections)]
        return next(end for end in ends if end.get_extra_info("peername") == client.getsockname())

    def on_ready(self):
        self.loop = asyncio.get_running_loop()
        self.ready.set()


def unsynced(location):
    """Only a power cut could tell that a commit does not wait for the disk."""
    database = Database(location)
    if not database.is_postgres:
        database.engine.dispose()
        event.listen(database.engine, "connect", lambda db, _: db.execute("PRAGMA synchronous = 0"))
    return database


@contextmanager
def server_thread(database, *, port=0, proxies=(), **settings):
    """Starts in a fraction of a process's time, and can be patched and looked into."""
    with listen(LOOPBACK, port) as listener:
        runner = nullcontext(ThreadRunner())
        app = application.create_app(
            Settings(**settings), database=unsynced(database), runner=runner
        )
        handle = ServerThread(app, listener, proxies)
        thread = threading.Thread(target=handle.uvicorn.run, args=([listener],), daemon=True)
        try:
            with mock.patch.object(application, "Services", partial(Services, bot_seed=0)):
                thread.start()
                assert handle.ready.wait(60), "the server did not start"
            _threads_by_port[handle.port] = handle
            yield handle
        finally:
            _threads_by_port.pop(handle.port, None)
            handle.uvicorn.should_exit = True
            thread.join(30)

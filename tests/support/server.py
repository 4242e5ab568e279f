"""A real server on loopback with a database of its own: a process, or a thread of this one."""

import asyncio
import os
import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from itertools import count

from hearts.server.network import LOOPBACK, listen, local_url
from hearts.server.run import make_server
from hearts.server.settings import Settings
from hearts.server.starting import Starting

_numbers = count()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=30, what="the condition"):
    """What the condition gives, once that is true."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{what} did not come within {seconds} s")
        time.sleep(0.01)
    return found


class Server:
    """`hearts serve`. A restart keeps the port and the database.

    `{port}` in a flag is the server's own: `--public-url http://hearts.test:{port}`.
    """

    def __init__(self, folder, flags, *, db=None, env=None, port=None):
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
        command = [sys.executable, "-m", "hearts", "serve", "--no-browser"]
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
def running_server(folder, *flags, db=None, env=None, port=None):
    server = Server(folder, flags, db=db, env=env, port=port)
    try:
        server.start()
        yield server
    finally:
        if server.process:
            server.kill()


class ServerThread:
    def __init__(self, starting, listener):
        self.starting, self.url, self.port = (
            starting,
            local_url(listener),
            listener.getsockname()[1],
        )
        self.ready = threading.Event()
        self.loop = None

    @property
    def app(self):
        return self.starting.app

    @property
    def parts(self):
        return self.app.state.parts

    @property
    def store(self):
        return self.parts.app.services.store

    def call(self, coroutine):
        """Run something on the server's event loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(30)

    def on_ready(self):
        self.loop = asyncio.get_running_loop()
        self.ready.set()


@contextmanager
def server_thread(database, *, port=0, proxies=(), **settings):
    """Starts in a fraction of a process's time, and can be patched and looked into."""
    with listen(LOOPBACK, port) as listener:
        handle = ServerThread(Starting(Settings(database=database, **settings)), listener)
        server = make_server(handle.starting, proxies=proxies, on_ready=handle.on_ready)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            assert handle.ready.wait(60), "the server did not start"
            yield handle
        finally:
            server.should_exit = True
            thread.join(30)

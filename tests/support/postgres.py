"""A private PostgreSQL cluster in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest

from tests.support.server import free_port


def missing(what):
    """Skip for want of a program, but never in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"install {what} to run this test")


def _programs():
    on_path = shutil.which("initdb")
    # Debian keeps them off the PATH.
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not found:
        missing("PostgreSQL")
    return found[-1].resolve().parent


class Cluster:
    def __init__(self, folder, *, fsync):
        self.port = free_port()
        self._programs, self._folder, self._names = _programs(), folder, count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._run("initdb", "-D", "data", "-U", "hearts", "-A", "trust", "-E", "UTF8", "--no-sync")
        with (folder / "data" / "postgresql.conf").open("a", encoding="utf-8") as settings:
            settings.write(f"port = {self.port}\nlisten_addresses = '127.0.0.1'\n")
            settings.write("unix_socket_directories = ''\n")
            settings.write(f"fsync = {fsync}\n")

    def url(self, name):
        return f"postgresql://hearts@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """The URL of an empty database."""
        import psycopg

        name = f"test_{next(self._names)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def start(self):
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-w")

    def stop(self):
        """As a crash does: it recovers from its log when started again."""
        if (self._folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate", "-w")

    def _run(self, program, *arguments):
        as_user = {"user": self._user} if self._user else {}
        done = subprocess.run(
            [self._programs / program, *arguments],
            cwd=self._folder,
            env={**os.environ, "LC_ALL": "C"},
            capture_output=True,
            **as_user,
        )
        assert done.returncode == 0, done.stdout + done.stderr


@contextmanager
def running_postgres(*, fsync=False):
    """Only a power cut needs `fsync`, and with it a recovery can take half a minute."""
    try:
        import psycopg  # noqa: F401
    except ImportError:
        missing("the extra `postgres`")
    # Not under pytest's folder, which another user may not enter.
    with tempfile.TemporaryDirectory(prefix="hearts-pg-") as folder:
        cluster = Cluster(Path(folder), fsync=fsync)
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()

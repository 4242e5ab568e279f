"""What goes wrong only on Windows or macOS. These run everywhere, and matter there."""

import errno
import os
import socket
import struct
import sys
from contextlib import suppress

import pytest

from hearts.arena import Tournament
from hearts.core.errors import InputError
from hearts.server import network
from tests.support.clients import Person
from tests.support.outside_bots import PROGRAM
from tests.support.server import running_server


@pytest.mark.slow
def test_the_server_goes_on_accepting_after_connections_are_reset(tmp_path):
    reset_on_close = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
    with running_server(tmp_path) as server:
        for _ in range(300):
            with socket.create_connection((network.LOOPBACK, server.port)) as client:
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, reset_on_close)
        assert Person(server.url).get("/health").status_code == 200
        assert "Accept failed" not in server.output
        assert "never retrieved" not in server.output


@pytest.mark.parametrize("order", [1, -1])
def test_a_port_is_taken_whether_on_loopback_or_on_every_address(order):
    theirs, ours = (network.LOOPBACK, network.EVERYWHERE)[::order]
    with (
        socket.create_server((theirs, 0)) as other,
        pytest.raises(InputError, match="is in use"),
    ):
        network.listen(ours, other.getsockname()[1]).close()


@pytest.mark.parametrize("order", [1, -1])
def test_also_where_the_system_would_let_both_be_bound(order, monkeypatch):
    theirs, ours = (network.LOOPBACK, network.EVERYWHERE)[::order]

    class AsOnMacOS(socket.socket):
        def bind(self, address):
            if address == (theirs, 8000):
                raise OSError(errno.EADDRINUSE, "Address already in use")
            super().bind((network.LOOPBACK, 0))

        def connect(self, address):
            self.bind(address)

    monkeypatch.setattr(socket, "socket", AsOnMacOS)
    monkeypatch.setattr(sys, "platform", "darwin")
    network.listen(ours, 8001).close()
    with pytest.raises(InputError, match="is in use"):
        network.listen(ours, 8000).close()


@pytest.fixture
def script(tmp_path, monkeypatch):
    """Writes `mybot`, a script on the PATH that runs a command as its child."""
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    def write(command):
        if sys.platform == "win32":
            (tmp_path / "mybot.cmd").write_text(f"@echo off\n{command}\n")
        else:
            (tmp_path / "mybot").write_text(f"#!/bin/sh\n{command}\nexit\n")
            (tmp_path / "mybot").chmod(0o755)

    return write


@pytest.mark.parametrize("named", ["mybot now", "./mybot"])
def test_a_bot_behind_a_script_is_found(script, named, tmp_path, monkeypatch):
    script(f"{PROGRAM} behaves")
    monkeypatch.chdir(tmp_path)
    assert Tournament([named, "easy"], deals=1, seed=1, timeout=60).run(workers=1)["faults"] == []


@pytest.mark.slow
def test_a_bot_behind_a_script_ends_with_its_timeout(script, tmp_path):
    """The bot holds a connection for as long as it lives."""
    with socket.create_server((network.LOOPBACK, 0)) as listener:
        (tmp_path / "bot.py").write_text(
            "import socket, time\n"
            f"held = socket.create_connection({listener.getsockname()})\n"
            "time.sleep(60)\n"
        )
        script(f'"{sys.executable}" "{tmp_path / "bot.py"}"')
        (path,) = tmp_path.glob("mybot*")
        result = Tournament([str(path), "easy"], deals=1, seed=1, timeout=2).run(workers=1)
        assert result["faults"][0]["reason"] == "timeout"
        listener.settimeout(5)
        with listener.accept()[0] as held, suppress(ConnectionResetError):
            held.settimeout(5)
            assert held.recv(1) == b""

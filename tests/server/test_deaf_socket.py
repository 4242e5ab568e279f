"""A socket that never reads cannot stall a table or grow memory without bound."""

import socket
from contextlib import contextmanager, suppress

import pytest

from hearts.server import run
from tests.support.clients import friends, table_of
from tests.support.server import wait_until

PING = b"\x89\xfd\0\0\0\0" + b"x" * 125
MOST_BUFFERED = 128 * 1024


@pytest.fixture
def deaf_socket(server):
    """Gives our end of a socket that is never read, and the server's."""

    @contextmanager
    def connect(id):
        with socket.socket() as raw:
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            raw.settimeout(30)
            raw.connect(("127.0.0.1", server.port))
            raw.sendall(
                f"GET /api/tables/{id}/events?snapshots=true HTTP/1.1\r\nHost: localhost\r\n"
                "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                "Sec-WebSocket-Key: aGVhcnRzIGFuZCBxdWVlbg==\r\n\r\n".encode()
            )
            assert raw.recv(12) == b"HTTP/1.1 101"
            transport = server.transport_to(raw)
            # The system's own buffers would take megabytes to fill.
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
            yield raw, transport

    return connect


def rename(person, id, times):
    for number in range(times):
        table = table_of(person.ask(id, "join", name=f"name {number}"))
    return table


def test_the_table_goes_on_and_nothing_queues_for_it(server, deaf_socket):
    id, (ann, bob, _) = friends(server.url, 3)
    with deaf_socket(id) as (_, transport), bob.socket(id) as listening:
        rename(ann, id, 60)
        held = transport.get_write_buffer_size()
        assert transport.get_write_buffer_limits()[1] < held < MOST_BUFFERED
        listening.until(seq=rename(ann, id, 30)["seq"])
        assert transport.get_write_buffer_size() <= held


def test_it_is_dropped_in_the_end(server, deaf_socket, monkeypatch):
    monkeypatch.setattr(run, "STALL_SECONDS", 0.05)
    id, (ann, *_) = friends(server.url, 3)
    with deaf_socket(id) as (_, transport):
        rename(ann, id, 60)
        wait_until(lambda: not server.parts.app.hub.rooms[id].followers, 10)
        assert transport.get_write_buffer_size() == 0


def test_pinging_without_reading_piles_nothing_up(server, deaf_socket):
    id, _ = friends(server.url, 3)
    with deaf_socket(id) as (raw, transport):
        with suppress(OSError):
            raw.sendall(PING * 20_000)
        wait_until(transport.is_closing, 10)
        assert transport.get_write_buffer_size() == 0

"""`hearts serve` and `hearts backup`."""

import logging
import socket
import sqlite3
import threading
import webbrowser
from contextlib import closing
from unittest import mock

import pytest
import segno

from hearts.server import network, run
from hearts.server.storage.database import Database
from tests.support.cli import hearts
from tests.support.clients import Person, friends, play
from tests.support.server import free_port, server_thread, wait_until


@pytest.fixture(autouse=True)
def the_log_level_is_put_back(caplog):
    caplog.set_level(logging.NOTSET, "hearts")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--port", "70000"], "65535"),
        (["--public-url", "hearts.example.org"], "--public-url must be like"),
        (["--public-url", "https://example.org/hearts"], "with no path"),
        (["--public-url", "https://example.org:x"], "--public-url must be like"),
        (["--proxy", "somewhere"], "--proxy must be"),
        (["--limit", "speed=1"], "sockets_per_address"),
        (["--limit", "sockets=-1"], "NAME=N"),
        (["--log-level", "loud"], "debug, info"),
        (["--host", "x" * 99], "not an address of this computer"),
        (["--db", "mysql://user:pass@localhost/db"], "--db must be"),
        (["--db", "."], "Cannot open the database"),
    ],
)
def test_bad_options_get_one_line(flags, cause):
    assert cause in hearts("serve", "--no-browser", "--port", "0", *flags).refusal()


def test_a_file_that_is_not_ours_is_left_alone(tmp_path):
    text, other = tmp_path / "notes.txt", tmp_path / "other.db"
    text.write_text("not a database at all " * 20, "utf-8")
    with closing(sqlite3.connect(other)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    for path, cause in ((text, "not a database"), (other, "another program's")):
        before = path.read_bytes()
        assert cause in hearts("serve", "--no-browser", "--port", "0", "--db", path).refusal()
        assert cause in hearts("backup", tmp_path / "copy.db", "--db", path).refusal()
        assert path.read_bytes() == before


@pytest.mark.slow
def test_a_database_that_is_down_is_named_without_its_password():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"postgresql://ann:hunter2@127.0.0.1:{deaf.getsockname()[1]}/hearts"
        refusal = hearts("serve", "--no-browser", "--port", "0", "--db", url).refusal()
    assert "Cannot open the database postgresql://127.0.0.1" in refusal
    assert "hunter2" not in refusal


def test_a_taken_port_is_passed_over_unless_it_was_asked_for(monkeypatch):
    with network.listen(network.LOOPBACK, 0) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in hearts("serve", "--port", port).refusal()
        monkeypatch.setattr(network, "DEFAULT_PORT", port)
        with network.listen(network.LOOPBACK, None) as listener:
            assert listener.getsockname()[1] != port


def test_a_public_url_is_spelled_as_a_browser_spells_its_origin():
    assert (
        network.read_public_url(" HTTPS://Hearts.Example.org:443/") == "https://hearts.example.org"
    )
    assert network.read_public_url("http://[::1]:81") == "http://[::1]:81"
    assert network.read_public_url("https://ハーツ.example").startswith("https://xn--")


@pytest.fixture
def opened_pages(monkeypatch, tmp_path):
    """The command gets as far as being ready, with no server and no real browser."""
    pages = []
    monkeypatch.setenv("HEARTS_DB", str(tmp_path / "hearts.db"))
    monkeypatch.setattr(run, "run", lambda settings, listener, proxies, on_ready: on_ready())
    monkeypatch.setattr(webbrowser, "open", pages.append)
    return pages


def test_the_plain_command_serves_on_loopback_and_opens_the_browser(opened_pages):
    out = hearts("--port", "0").out
    (page,) = wait_until(lambda: opened_pages)
    assert page.startswith("http://127.0.0.1:")
    assert page in out


@pytest.mark.parametrize(("encoding", "light"), [("utf-8", "██"), ("cp932", "##")])
def test_lan_shows_the_address_and_its_qr_code(opened_pages, monkeypatch, encoding, light):
    port = free_port()
    url = f"http://192.168.0.5:{port}"
    monkeypatch.setattr(network, "lan_url", lambda listener: url)
    out = hearts("--lan", "--no-browser", "--port", port, "--lang", "ja", encoding=encoding).out
    assert (url in out, opened_pages) == (True, [])
    drawn = [
        line.replace(light, "0").replace("  ", "1") for line in out.splitlines() if light in line
    ]
    assert drawn == ["".join(map(str, row)) for row in segno.make_qr(url).matrix_iter(border=2)]


def test_with_no_route_out_the_address_is_the_computers_name(monkeypatch):
    monkeypatch.setattr(socket, "socket", mock.Mock(side_effect=OSError))
    monkeypatch.setattr(socket, "gethostname", lambda: "Study.example")
    monkeypatch.setattr(socket, "gethostbyname_ex", lambda name: (name, [], ["127.0.1.1"]))
    listener = mock.Mock(getsockname=lambda: (network.EVERYWHERE, 8000))
    assert network.lan_url(listener) == "http://study.local:8000"


def test_a_backup_taken_in_mid_play_is_whole_and_plays_on(database, tmp_path):
    with server_thread(database) as server:
        id, people = friends(server.url, 3, rules={"target": 1000})
        done = threading.Event()
        playing = threading.Thread(target=play, args=(id, people, lambda table: done.is_set()))
        playing.start()
        try:
            watcher = Person(server.url)
            with watcher.socket(id) as following:
                following.until("trick-taken")
            assert hearts("backup", tmp_path / "copy.db", "--db", database).status == 0
            after_the_copy = watcher.look(id)["seq"]
            wait_until(lambda: watcher.look(id)["seq"] > after_the_copy)
        finally:
            done.set()
            playing.join()
        history = people[0].backlog(id)

    assert [path.name for path in tmp_path.iterdir() if "hearts.db" not in path.name] == ["copy.db"]
    with server_thread(tmp_path / "copy.db") as restored:
        for person in people:
            person.go_to(restored.url)
        copied = people[0].backlog(id)
        assert len(following.events) <= len(copied) < len(history)
        assert copied == history[: len(copied)]
        assert restored.call(restored.store.rows("logs", "seq", id=id)) == [{"seq": len(copied)}]
        assert play(id, people, until=lambda table: table["seq"] > len(copied) + 3)


def test_a_backup_restores_into_an_empty_database_and_overwrites_nothing(database, tmp_path):
    with server_thread(tmp_path / "old.db") as server:
        id, (ann, *_) = friends(server.url, 3)
        before = ann.look(id)
    assert hearts("backup", database, "--db", tmp_path / "old.db").status == 0
    assert "already exists" in hearts("backup", database, "--db", tmp_path / "old.db").refusal()
    with server_thread(database) as server:
        ann.go_to(server.url)
        assert (ann.look(id), len(ann.tables())) == (before, 1)


def test_a_backup_that_cannot_be_made_leaves_nothing_behind(tmp_path):
    assert (
        "no Hearts database" in hearts("backup", tmp_path / "a", "--db", tmp_path / "b").refusal()
    )
    assert list(tmp_path.iterdir()) == []
    Database(tmp_path / "b").close()
    assert "Cannot copy" in hearts("backup", tmp_path / "b" / "a", "--db", tmp_path / "b").refusal()

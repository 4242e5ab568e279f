"""Storage, on SQLite and on PostgreSQL."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from hearts.app import hub, table_room
from hearts.core.errors import InputError
from hearts.server.storage import engines, schema
from hearts.server.storage.database import Database
from hearts.server.storage.migrate import migrate
from hearts.server.storage.sql_store import SqlStore
from tests.support.clients import Person, first_move, friends, play, reason, table_of
from tests.support.server import server_thread, wait_until


@contextmanager
def opened(location):
    with closing(Database(location)) as database:
        yield database


@pytest.mark.parametrize("migrated", [True, False], ids=["migrated", "new"])
def test_a_database_has_the_schema_that_the_code_expects(database, migrated):
    if migrated:
        migrate(engines.make_engine(engines.database_url(database)), to="0001")
    with opened(database) as store, store.engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []


def test_sqlite_syncs_every_commit(tmp_path):
    with (
        opened(tmp_path / "ゲーム 1%?#" / "hearts.db") as store,
        store.engine.connect() as connection,
    ):
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    assert (tmp_path / "ゲーム 1%?#" / "hearts.db").stat().st_size > 0


def test_a_later_releases_database_is_left_alone(database):
    with opened(database) as store, store.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InputError) as caught:
        Database(database)
    assert caught.value.reason == "newer-database"


def test_two_servers_share_a_table_with_no_sticky_sessions(database, monkeypatch):
    monkeypatch.setattr(hub, "SWEEP_SECONDS", 0.05)
    with server_thread(database) as one, server_thread(database) as other:
        id, (ann, bob, cat) = friends(one.url, 3)
        bob.go_to(other.url)
        with bob.socket(id) as socket:
            move = {"id": "\0", **first_move(ann.look(id))}
            stored = table_of(ann.move(id, move))
            ann.go_to(other.url)
            assert table_of(ann.move(id, move)) == stored
            assert reason(ann.move(id, {"id": "\0", "next": True}), 409) == "id-reused"
            table = play(id, [ann, bob, cat], until=lambda table: len(table["tricks"]) == 2)
            socket.until(seq=table["seq"])
        assert socket.events == bob.backlog(id)

        heir = Person(one.url)
        heir.post("/me/claim", {"token": bob.post("/me/links").json()["token"]})
        heir.go_to(other.url)
        assert [(table["id"], table["seat"]) for table in heir.tables()] == [(id, 1)]


def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(database, monkeypatch):
    monkeypatch.setattr(hub, "SWEEP_SECONDS", 0.02)
    with server_thread(database, idle_seconds=0.05) as server:
        (idle, people), (followed, [ann, *_]) = friends(server.url, 3), friends(server.url, 3)
        play(idle, people, until=lambda table: table["tricks"])
        before = people[0].look(idle)
        with ann.socket(followed):
            wait_until(lambda: list(server.parts.app.hub.rooms) == [followed])
        wait_until(lambda: ann.get("/health").json()["tables"] == 0)
        assert people[0].look(idle) == before


@contextmanager
def locked(store):
    with store.engine.connect() as connection:
        lock = "LOCK TABLE events IN EXCLUSIVE MODE" if store.is_postgres else "BEGIN IMMEDIATE"
        connection.exec_driver_sql(lock)
        yield


def test_a_locked_database_refuses_the_move_and_play_goes_on_after(database, monkeypatch):
    monkeypatch.setattr(engines, "LOCK_SECONDS", 0.05)
    monkeypatch.setattr(table_room, "RETRY_SECONDS", 0.01)
    with server_thread(database) as server, opened(database) as rival:
        id, (ann, bob, cat) = friends(server.url, 3)
        before = ann.look(id)
        move = {"id": "a", **first_move(before)}
        with bob.socket(id) as socket:
            with locked(rival):
                refusal = ann.move(id, move)
                assert reason(refusal, 503) == "storage-locked"
                assert refusal.headers["retry-after"]
                assert ann.look(id) == before
            assert table_of(ann.move(id, move))["seq"] == before["seq"] + 1
            play(id, [ann, bob, cat], until=lambda table: table["tricks"])
            socket.until("trick-taken")
        assert socket.events == bob.backlog(id), "nobody heard of what was not stored"


def test_bots_wait_out_a_locked_database(database, monkeypatch, caplog):
    monkeypatch.setattr(engines, "LOCK_SECONDS", 0.05)
    monkeypatch.setattr(table_room, "RETRY_SECONDS", 0.01)
    with server_thread(database) as server, opened(database) as rival:
        runner, go = server.parts.app.services.runner, asyncio.Event()
        run = runner.run

        async def when_told(*job):
            await go.wait()
            return await run(*job)

        monkeypatch.setattr(runner, "run", when_told)
        me = Person(server.url)
        id = me.create(seats=["me", "easy", "easy", "easy"])["id"]
        with locked(rival):
            server.loop.call_soon_threadsafe(go.set)
            wait_until(lambda: "storage failed" in caplog.text)
        wait_until(lambda: me.look(id)["to_move"] == [0])


def test_a_full_database_refuses_the_move_and_play_goes_on_after(tmp_path):
    with server_thread(tmp_path / "hearts.db") as server:
        id, people = friends(server.url, 3)
        most_pages = 1  # SQLite takes this to mean no more than it has

        @sa.event.listens_for(server.parts.database.engine, "checkout")
        def cap(connection, *_):
            connection.execute(f"PRAGMA max_page_count = {most_pages}")

        with pytest.raises(AssertionError, match="storage-full"):
            play(id, people)
        stuck = people[0].look(id)
        most_pages = 10**6
        assert play(id, people, until=lambda table: table["seq"] > stuck["seq"] + 5)
        with closing(sqlite3.connect(server.parts.database.url.database)) as check:
            assert check.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def make_read_only(database):
    """In ways that hold for root too, whom a file's permissions do not stop."""
    if isinstance(database, str):
        with opened(database) as store, store.engine.begin() as connection:
            setting = "SET default_transaction_read_only = on"
            connection.exec_driver_sql(f"ALTER DATABASE {store.url.database} {setting}")
        return
    Database(database).close()
    with database.open("r+b") as file:
        file.seek(18)  # the version of the format that a writer must know
        file.write(b"\3")


def test_a_read_only_database_is_refused_with_the_cause(database):
    make_read_only(database)
    with pytest.raises(InputError, match=r"is read-only.*\(.*read-?only") as caught:
        Database(database)
    assert caught.value.reason == "read-only-database"


@pytest.mark.slow
def test_a_role_that_may_only_read_is_refused_with_the_cause(postgres):
    url = postgres.new_database()
    with opened(url) as store, store.engine.begin() as connection:
        connection.exec_driver_sql("CREATE ROLE reader LOGIN IN ROLE pg_read_all_data")
    with pytest.raises(InputError, match="permission denied for table"):
        Database(url.replace("hearts@", "reader@"))


def test_a_database_that_someone_has_locked_still_opens(tmp_path, monkeypatch):
    monkeypatch.setattr(engines, "LOCK_SECONDS", 0.01)
    Database(tmp_path / "db").close()
    with closing(sqlite3.connect(tmp_path / "db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with opened(tmp_path / "db") as store:
            assert asyncio.run(SqlStore(store).rows("logs", id="none")) == []

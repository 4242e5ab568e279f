"""A backup of a damaged database, and one that is stopped halfway."""

import asyncio
import random
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from hearts.app.store import Append, Receipt
from hearts.core.errors import InputError
from hearts.server.storage.database import Database
from hearts.server.storage.sql_store import SqlStore
from tests.support.cli import hearts
from tests.support.clients import Person, play
from tests.support.server import server_thread, wait_until

PAGE = 4096
EVENTS_LEAF, LOGS_LEAF = 10, 13  # the first byte of such a page
TABLES = ("logs", "events", "receipts", "members", "records")


def fill(path, *, games, seed=1):
    """Logs of 20 events each, and some records that are longer than a page."""
    rng = random.Random(seed)
    ids = [f"{rng.getrandbits(80):020x}" for _ in range(games)]
    events = [{"seq": seq, "type": "note", "text": "x" * 90} for seq in range(1, 21)]
    more = {"kind": "table", "version": 1, "events": events, "summary": {"text": "x" * 300}}
    with closing(Database(path)) as database:
        appends = [
            Append(log=id, receipt=Receipt("k", "x" * 300), joined=[id], **more) for id in ids
        ]
        asyncio.run(SqlStore(database).append(*appends))
    with closing(sqlite3.connect(path)) as connection, connection:
        add = "INSERT INTO records (id, player, summary, data, created) VALUES (?, '', '{}', ?, 0)"
        connection.executemany(add, [(id, f'"{"x" * 6000}"') for id in ids[:4]])
    return ids


def rows_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return {table: set(connection.execute(f"SELECT * FROM {table}")) for table in TABLES}


def overwrite(path, start, data):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)


def pages_holding(path, text):
    data = path.read_bytes()
    return sorted({found.start() // PAGE for found in re.finditer(re.escape(text.encode()), data)})


def check_the_copy(folder, whole):
    """The ids of the games lost, given that every loss is named and all else is as it was."""
    copy = folder / "copy.db"
    copy.unlink(missing_ok=True)
    before = (folder / "db").read_bytes()
    run = hearts("backup", copy, "--db", folder / "db")
    assert (folder / "db").read_bytes() == before
    assert run.status in (0, 1), run.err
    copied, named = rows_of(copy), set(re.findall(r"Left out: .* (\w+)", run.err))
    assert run.status == 1 or copied == whole
    assert named == {row[0] for row in whole["logs"] - copied["logs"]}
    assert copied["events"] == {row for row in whole["events"] if row[0] not in named}
    for table in TABLES:
        assert copied[table] <= whole[table]
        missing = [row for row in whole[table] - copied[table] if row[0] not in named]
        assert not missing or f"“{table}”" in run.err
    return named


@pytest.mark.parametrize(
    ("leaf", "after_the_id", "damage"),
    [
        (EVENTS_LEAF, 'note{"text":', bytes(PAGE)),
        (LOGS_LEAF, "table", random.Random(1).randbytes(PAGE)),
    ],
    ids=["events zeroed", "logs garbled"],
)
def test_several_damaged_pages_cost_only_the_games_on_them(tmp_path, leaf, after_the_id, damage):
    path = tmp_path / "db"
    ids = fill(path, games=100)
    whole, data = rows_of(path), path.read_bytes()
    on_page = {}
    for id in ids:
        for found in re.finditer(f"{id}.?{re.escape(after_the_id)}".encode(), data, re.DOTALL):
            if data[found.start() // PAGE * PAGE] == leaf:
                on_page.setdefault(found.start() // PAGE, set()).add(id)
    in_order = sorted(on_page, key=lambda page: min(on_page[page]))
    struck = [in_order[0], in_order[len(in_order) // 2], in_order[-1]]
    for page in struck:
        overwrite(path, page * PAGE, damage)
    assert check_the_copy(tmp_path, whole) == set().union(*map(on_page.get, struck))


@pytest.mark.slow
@pytest.mark.parametrize("spared", [0, PAGE // 2], ids=["whole", "half"])
def test_whichever_page_is_damaged_the_rest_is_copied_and_the_loss_named(tmp_path, spared):
    fill(tmp_path / "db", games=16)
    whole, data = rows_of(tmp_path / "db"), (tmp_path / "db").read_bytes()
    with closing(sqlite3.connect(tmp_path / "db")) as connection:
        roots = "SELECT rootpage - 1 FROM sqlite_schema WHERE tbl_name = 'alembic_version'"
        schema = {0, *(row[0] for row in connection.execute(roots))}
    schema |= set(pages_holding(tmp_path / "db", "CREATE "))
    losses = []
    for page in set(range(len(data) // PAGE)) - schema:
        (tmp_path / "db").write_bytes(data)
        overwrite(tmp_path / "db", page * PAGE + spared, bytes(PAGE - spared))
        losses.append(len(check_the_copy(tmp_path, whole)))
    # Only the top page of a tree holds the way to every game.
    assert losses.count(16) <= 2
    assert {0, 2} <= set(losses)


def test_a_damaged_game_is_named_as_such_and_the_others_play_on_from_the_copy(database, tmp_path):
    path = tmp_path / "damaged.db"
    with server_thread(path) as server:
        me = Person(server.url)
        ids = sorted(me.create(preset="one-deal", seats=["me", *["easy"] * 3])["id"] for _ in "abc")
        for id in ids:
            play(id, [me], until=lambda table: table["seq"] > 60)
    data = path.read_bytes()
    # The first leaf of events holds nothing of the last game.
    page = next(p for p in pages_holding(path, ids[0] + "opened") if data[p * PAGE] == EVENTS_LEAF)
    overwrite(path, page * PAGE, bytes(PAGE))
    with closing(Database(path)) as damaged, pytest.raises(InputError, match="is damaged"):
        asyncio.run(SqlStore(damaged).rows("events", log=ids[0]))

    run = hearts("backup", database, "--db", path)
    assert (run.status, f"Left out: the game {ids[0]}" in run.err) == (1, True)
    with server_thread(database) as server:
        me.go_to(server.url)
        assert {table["id"] for table in me.tables()} == set(ids[1:])
        assert play(ids[-1], [me])["phase"] == "game-over"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_backup_that_is_stopped_leaves_nothing(tmp_path, name):
    fill(tmp_path / "db", games=1000)
    (folder := tmp_path / "backups").mkdir()
    command = [sys.executable, "-m", "hearts", "backup", folder / "copy", "--db", tmp_path / "db"]

    def as_at_a_terminal():
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=as_at_a_terminal) as backup:
        wait_until(lambda: any(folder.glob("*-wal")), 60)
        backup.send_signal(stop := getattr(signal, name))
        assert (backup.stderr.read(), backup.wait()) == (b"", -stop)
    assert list(folder.iterdir()) == []


def test_a_backup_spares_the_journal_of_another_database(tmp_path):
    Database(tmp_path / "db").close()
    (tmp_path / "copy-wal").write_bytes(b"moves")
    assert (
        "copy-wal already" in hearts("backup", tmp_path / "copy", "--db", tmp_path / "db").refusal()
    )
    assert (tmp_path / "copy-wal").read_bytes() == b"moves"

"""`tests/site/test_in_pyodide.py` runs this folder's tests again, in the site's worker."""

import asyncio
import sys
from contextlib import closing

import pytest

from hearts.app.memory import MemoryStore
from hearts.app.store import KEYS
from hearts.device.indexeddb import IndexedDbStore

FORMS = ["memory", "sqlite", pytest.param("postgres", marks=pytest.mark.slow)]
if sys.platform == "emscripten":
    FORMS = ["indexeddb"]
    collect_ignore = ["test_alone.py"]  # It starts a process, to imitate a place like this.


@pytest.fixture(params=FORMS)
def run(request, tmp_path):
    """Runs an async function on an empty store of each form."""
    if request.param == "memory":
        yield lambda test: asyncio.run(test(MemoryStore()))
    elif request.param == "indexeddb":
        yield lambda test: asyncio.run(_on_indexeddb(test))
    else:
        from hearts.server.storage.database import Database
        from hearts.server.storage.sql_store import SqlStore

        is_file = request.param == "sqlite"
        place = tmp_path / "db" if is_file else request.getfixturevalue("postgres").new_database()
        with closing(Database(place)) as database:
            yield lambda test: asyncio.run(test(SqlStore(database)))


async def _on_indexeddb(test):
    from js import host

    store = IndexedDbStore(host.transact)
    for name in KEYS:
        await store.delete(name)
    await test(store)

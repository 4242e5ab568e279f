import asyncio
import gc
import inspect
import os
import random
import sys

# Or a server's thread would import it later, and `pytest.approx` could find it half made.
import numpy  # noqa: F401
import pytest

from hearts.core.shuffle import shuffled
from hearts.table import advance
from tests.support.clients import Person
from tests.support.places import SHUFFLES
from tests.support.postgres import running_postgres
from tests.support.seeded_server import TEST_NAME_FILE
from tests.support.server import server_thread

# Containers often forbid bytecode, and then every process that a test starts compiles all that it
# imports, which more than doubles a server's start.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# Each full collection walks every library that any test has imported.
gc.set_threshold(100_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Files with long tests go first, so that no core is left with one at the end."""
    long = {item.path for item in items if any(map(item.get_closest_marker, ("slow", "browser")))}
    items.sort(key=lambda item: item.path not in long)


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs `async` tests, each in a loop of its own."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    SHUFFLES.seed(pyfuncitem.name)
    names = inspect.signature(pyfuncitem.obj).parameters
    asyncio.run(pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in names}))
    return True


@pytest.fixture(scope="session", autouse=True)
def name_file(tmp_path_factory):
    """Every server that a test starts reads the running test's name from it."""
    file = tmp_path_factory.mktemp("running") / "test"
    file.touch()
    os.environ[TEST_NAME_FILE] = str(file)
    return file


@pytest.fixture(autouse=True)
def the_same_cards_every_run(name_file, request, monkeypatch):
    name_file.write_text(request.node.name, "utf-8")
    seeds = random.Random(request.node.name)
    monkeypatch.setattr(
        advance, "shuffled", lambda rules: shuffled(rules, seed=seeds.getrandbits(32))
    )


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test that leaves it as it was."""
    with server_thread(tmp_path_factory.mktemp("server") / "hearts.db") as running:
        yield running


@pytest.fixture
def me(server):
    return Person(server.url)


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as cluster:
        yield cluster


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.slow)])
def database(request, tmp_path):
    """The location of an empty database of each kind."""
    if request.param == "sqlite":
        return tmp_path / "hearts.db"
    return request.getfixturevalue("postgres").new_database()

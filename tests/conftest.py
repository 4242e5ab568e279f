import pytest

from tests.support.clients import Person
from tests.support.postgres import running_postgres
from tests.support.server import server_thread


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

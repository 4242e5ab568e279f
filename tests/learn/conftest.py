import pytest

from tests.support.clients import Person
from tests.support.server import server_thread


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with server_thread(tmp_path_factory.mktemp("learn") / "hearts.db") as running:
        yield running


@pytest.fixture
def me(server):
    return Person(server.url)

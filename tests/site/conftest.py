import random
from pathlib import Path

import pytest

from tests.browser.conftest import chromium
from tests.support.browser import Visitor
from tests.support.site import built_site, serving

__all__ = ["chromium"]


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    return built_site(tmp_path_factory)


@pytest.fixture
def host(site_folder):
    with serving(site_folder) as server:
        yield server


@pytest.fixture
def visit(chromium, host, request):
    """Opens the static site in a browser of its own. Any console error fails the test."""
    visitors, seeds = [], random.Random(request.node.name)

    def open_site(address="./", **device):
        visitors.append(Visitor(chromium, host.url, **device))
        visitors[-1].deal_from(seeds)
        visitors[-1].page.goto(address)
        return visitors[-1]

    yield open_site
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []

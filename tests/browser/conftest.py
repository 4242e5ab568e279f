import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import HOME_NETWORK_HOST, PATIENCE_MS, Visitor
from tests.support.chromium import chromium_path
from tests.support.server import running_server

expect.set_options(timeout=PATIENCE_MS)


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="module")
def chromium():
    """Playwright holds this thread's event loop while it runs, so it must not outlive its tests."""
    with sync_playwright() as playwright:
        found = chromium_path(playwright)
        if found is None:
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop("no Chromium: install it, or run `uv run playwright install chromium`")
        browser = playwright.chromium.launch(
            executable_path=found,
            args=[
                f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1",
                "--no-proxy-server",
                # Optimizing all of Python takes longer than a short test runs it.
                "--js-flags=--wasm-tiering-budget=1000000000",
            ],
        )
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("site")) as server:
        yield server


@pytest.fixture
def visit(chromium, site):
    """Opens the site in a browser of its own. Any console error fails the test."""
    visitors = []

    def open_site(path="/", *, url=None, **device):
        visitors.append(Visitor(chromium, url or site.url, **device))
        visitors[-1].page.goto(path)
        return visitors[-1]

    yield open_site
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []

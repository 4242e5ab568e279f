"""Safari's engine plays a deal, takes it up again after a restart, and reviews it."""

import json

import pytest

from tests.support.installing import IS_KEPT
from tests.support.on_device import code_of
from tests.support.server import running_server
from tests.support.site import built_site, serving
from tests.support.webkit import WebKitVisitor, virtual_screen

pytestmark = [
    pytest.mark.browser,
    # Selenium's driver for WebKitGTK sets off Selenium's own warning.
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),
]

# The server's first review may have to wait for the search to compile.
REVIEW_SECONDS = 240
HAND = ".hand [data-card]"


@pytest.fixture(scope="module")
def display():
    with virtual_screen() as name:
        yield name


@pytest.fixture
def visitor(display, tmp_path):
    visitor = WebKitVisitor(display, tmp_path, "ja")
    yield visitor
    visitor.quit()


def begin_a_deal(visitor, url):
    """Returns the hand after the pass and two cards, all of them dragged."""
    visitor.driver.get(url)
    visitor.saying("body > :not(.prerendered) button", "home.deal")
    # Six players have eight cards each, which keeps the deal and its review short.
    settings = json.dumps({"speed": "instant", "rulesCode": code_of(players=6)})
    visitor.driver.execute_script("localStorage['hearts.settings'] = arguments[0]", settings)
    visitor.driver.refresh()
    visitor.press("home.deal")
    for _ in range(3):
        assert visitor.has_move()
        visitor.make_move(dragging=True)
    assert visitor.has_move()
    return visitor.cards(HAND)


def resume_and_review(visitor, url, hand):
    visitor.driver.get(url)
    visitor.click(lambda: visitor.find("main a[href*='/t/']"))
    assert visitor.has_move()
    assert (len(hand), visitor.cards(HAND)) == (6, hand)
    while visitor.has_move():
        visitor.make_move()
    visitor.press("review.title")
    visitor.saying("main *", "review.luck", REVIEW_SECONDS)
    visitor.click(lambda: visitor.find(".decisions button"))
    assert visitor.find(".said .grade").text
    assert visitor.errors == []


def test_the_site_goes_on_after_a_restart_with_its_host_gone(visitor, tmp_path_factory):
    with serving(built_site(tmp_path_factory)) as host:
        hand = begin_a_deal(visitor, host.url)
        visitor.until(lambda: visitor.driver.execute_script(f"return {IS_KEPT}"), "the whole site")
        visitor.quit()
    visitor.start()
    resume_and_review(visitor, host.url, hand)


def test_the_server_goes_on_after_both_ends_restart(visitor, tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("server")) as server:
        hand = begin_a_deal(visitor, server.url)
        visitor.quit()
        server.restart()
        visitor.start()
        resume_and_review(visitor, server.url, hand)

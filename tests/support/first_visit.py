"""A first visit, on the server or the site, with some of the page's files held back."""

import re

from playwright.sync_api import expect

from tests.support.page_weight import first_screen_files

APP_SCRIPT = re.compile(r"/assets/index-[^/]*\.js$")
# The notice of a download floats over the page, and comes after a delay of its own.
_BOXES = """() => [...document.querySelectorAll("h1, h2, p, a, button, figure")]
    .filter(each => each.offsetHeight && !each.closest("[data-downloading]"))
    .map(each => [each.textContent.trim(), ...Object.values(each.getBoundingClientRect().toJSON())
        .slice(0, 4).map(Math.round)])"""


def open_without_app(visitor, address):
    """Returns a function that lets the app come, and waits until it has taken over."""
    visitor.page.route(APP_SCRIPT, lambda route: None)
    visitor.page.goto(address, wait_until="commit")
    expect(visitor.page.locator(".prerendered:visible")).to_have_count(1)
    visitor.page.locator("#not-loaded").wait_for(state="attached")

    def let_app_come():
        visitor.page.unroute(APP_SCRIPT)
        expect(visitor.page.locator(".prerendered")).to_have_count(0)

    return let_app_come


def boxes(visitor):
    """Returns the words and the place of everything that is drawn."""
    return visitor.page.evaluate(_BOXES)


def refuse_all_but_the_first_screen(visitor, built):
    allowed = tuple(first_screen_files(visitor.language, built))
    visitor.expects_failed_requests = True
    visitor.page.route(
        lambda url: (
            url.endswith((".js", ".css")) and "worker" not in url and not url.endswith(allowed)
        ),
        lambda route: route.abort(),
    )

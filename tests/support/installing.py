"""The static site as an app: waiting for it to be kept, and making a later release of it."""

import re
import shutil
from contextlib import suppress

from playwright.sync_api import Error as PlaywrightError

from publishing.offline import list_files
from tests.support.server import wait_until

IS_KEPT = "navigator.serviceWorker.controller?.state === 'activated'"
IS_WAITING = "async () => !!(await navigator.serviceWorker.getRegistration()).waiting"
NEXT = "script[type=module][src$='-next.js']"


def wait_for(page, expression, seconds=120):
    """Unlike Playwright's own wait, it takes a promise, and needs no `eval` in the page."""
    return wait_until(lambda: page.wait_for_timeout(100) or page.evaluate(expression), seconds)


def wait_until_kept(page):
    """The service worker takes charge only once it holds every file."""
    wait_for(page, IS_KEPT)


def wait_for_next_release(page):
    """Chromium puts a switch off if a request wakes the old worker just as it is being stopped.

    It switches once it stops that worker for being idle, which it never does to one that is being
    driven. So this stops it. That alone switches nothing: the tabs must still have asked.
    """
    browser = page.context.new_cdp_session(page)
    browser.send("ServiceWorker.enable")

    def has_switched():
        with suppress(PlaywrightError):
            page.locator(NEXT).wait_for(state="attached", timeout=3000)
            return True
        with suppress(PlaywrightError):  # The page may be reloading.
            if page.evaluate(IS_WAITING):
                browser.send("ServiceWorker.stopAllWorkers")
        return False

    wait_until(has_switched, 60, "the next release")


def next_release(site, folder):
    """Copies the site with every script renamed, as a change to the page would. The packs stay."""
    shutil.copytree(site, folder)
    scripts = list(folder.glob("assets/*.js"))
    names = re.compile("|".join(re.escape(script.name) for script in scripts))
    for file in [*scripts, *folder.rglob("*.html")]:
        text = names.sub(lambda name: name[0].replace(".js", "-next.js"), file.read_text("utf-8"))
        file.write_text(text, "utf-8")
    for script in scripts:
        script.rename(script.with_stem(f"{script.stem}-next"))
    list_files(folder)
    return folder


def set_hidden(page, hidden):
    """A browser that is being driven never hides a page by itself."""
    page.evaluate(
        """value => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )

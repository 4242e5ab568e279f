"""A person at a browser."""

import json
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error

from hearts.locales import say
from tests.support.clients import Person
from tests.support.server import wait_until

# Plain HTTP on a name other than localhost is not a secure context, as on home Wi-Fi.
HOME_NETWORK_HOST = "hearts.test"
PHONE, SIDEWAYS, TABLET, DESKTOP = (360, 640), (640, 360), (768, 1024), (1280, 720)
LONG_SIDEWAYS = (844, 340)
# A busy machine can be slow to start Python in a page, and only a failing test waits this long.
PATIENCE_MS = 60_000

_AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
# A script taps sooner than a finger, and the page would take that for a double tap. So by the
# events' clock, a second passes before each touch unless `hurried` is set.
_FINGERS_PACE = """(() => {
    const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    let waited = 0;
    addEventListener("pointerdown", () => (waited += window.hurried ? 0 : 1000), true);
    Object.defineProperty(Event.prototype, "timeStamp", {
        get() { return real.call(this) + waited; },
    });
})()"""
_THREE_FRAMES = """async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""
_SEEDED_RANDOMNESS = """seed => {
    const states = {};
    // Each size has its own stream, so that a deal does not depend on the ids drawn before it.
    crypto.getRandomValues = array => {
        const size = array.byteLength;
        const bytes = new Uint8Array(array.buffer, array.byteOffset, size);
        for (let at = 0; at < size; at++) {
            states[size] = (Math.imul(states[size] ?? seed + size, 1664525) + 1013904223) >>> 0;
            bytes[at] = states[size] >>> 24;
        }
        return array;
    };
}"""


def first_held(page, routes):
    """Waits for a request that a route holds up. Playwright hears of it only while it is called."""
    return wait_until(lambda: page.wait_for_timeout(10) or routes, what="a request")[0]


class Visitor:
    """`settings` are those that the browser remembers from an earlier visit.

    Drawing motion takes much of a test's time, so only a test that asks for it has any.
    """

    def __init__(
        self, browser, url, *, size=DESKTOP, language="en", touch=False, motion=False, **settings
    ):
        self.language, self.touch = language, touch
        self.errors = []
        self.expects_failed_requests = False
        remembered = {
            "name": "hearts.settings",
            "value": json.dumps({"speed": "instant", **settings}),
        }
        origins = {url, url.replace("127.0.0.1", HOME_NETWORK_HOST)}
        self.context = browser.new_context(
            base_url=url,
            viewport={"width": size[0], "height": size[1]},
            locale=language,
            has_touch=touch,
            is_mobile=touch,
            reduced_motion="no-preference" if motion else "reduce",
            storage_state={
                "origins": [{"origin": o, "localStorage": [remembered]} for o in origins]
            },
        )
        self.context.set_default_timeout(PATIENCE_MS)
        if touch:
            self.context.add_init_script(_FINGERS_PACE)
        self.page = self.context.new_page()
        self.page.on("console", self._note)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack or str(error)))

    def deal_from(self, seeds):
        """Each worker of the static site takes one of these in place of the system's randomness."""

        def seed(worker):
            if "app-worker" in worker.url:
                with suppress(Error):  # The page may have moved on already.
                    worker.evaluate(_SEEDED_RANDOMNESS, seeds.getrandbits(32))

        self.page.on("worker", seed)

    def words(self, key, **args):
        return say(self.language, key, **args)

    def button(self, key, **args):
        return self.page.get_by_role("button", name=self.words(key, **args), exact=True)

    def link(self, key, **args):
        return self.page.get_by_role("link", name=self.words(key, **args))

    def press(self, locator, **where):
        (locator.tap if self.touch else locator.click)(**where)

    def resize(self, width, height):
        """Waits until the table has settled: the hand follows the screen, and the felt the hand."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(_THREE_FRAMES)
        self.page.wait_for_function("() => !document.getAnimations().length")

    def script(self, server_url):
        """Returns the same player as a script, which moves behind the browser's back."""
        (cookie,) = self.context.cookies()
        return Person(server_url, headers={"Cookie": f"hearts={cookie['value']}"})

    def check_page(self):
        """No serious accessibility finding, and nothing wider than the screen."""
        self.page.wait_for_function(
            "() => !document.getAnimations().some(a => a.playState === 'running')"
        )
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(_AXE.read_text("utf-8"))
        # Without preloading, axe fetches nothing that the page's policy would refuse.
        found = self.page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
        serious = [
            (violation["id"], [node["html"] for node in violation["nodes"]])
            for violation in found["violations"]
            if violation["impact"] in ("serious", "critical")
        ]
        assert not serious, serious
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], f"the page is {width} px wide"

    def _note(self, message):
        failed_request = "Failed to load resource" in message.text or "WebSocket" in message.text
        if message.type == "error" and not (failed_request and self.expects_failed_requests):
            self.errors.append(message.text)
